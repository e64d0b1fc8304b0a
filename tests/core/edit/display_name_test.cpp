#include "core/edit/display_name.h"

#include "core/edit/entities.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class DisplayNameTest : public QObject {
    Q_OBJECT

private slots:
    void numbersWhatNobodyNamed() {
        Random random(5);
        Level level;
        level.targets.edit().resize(3);
        level.boxes.edit().resize(2);
        QCOMPARE(displayName(level, subjectOf(level.targets->at(1))), "Target 2");
        for (int round = 0; round < 200; ++round) {
            level.targets.edit()[2].id = freshId(level, "target", random);
            level.boxes.edit()[0].id = freshId(level, "box", random);
            level.boxes.edit()[1].id = freshId(level, "wall", random);
            QCOMPARE(displayName(level, subjectOf(level.targets->at(2))), "Target 3");
            QCOMPARE(displayName(level.boxes->at(0), 0), "Box 1");
            QCOMPARE(displayName(level.boxes->at(1), 1), "Wall 2");
        }
        QCOMPARE(displayName(level, subjectOf(Door{})), "");
    }

    void keepsChosenIds() {
        Target target;
        for (const std::string id : {"bell", "target-north", "target-7", "target-", "target-bcdfgh", "wall-bcdfg"}) {
            target.id = id;
            QCOMPARE(displayName(target, 0), id);
        }
        target.id = "a\nb\x1b[2J";
        QCOMPARE(displayName(target, 0), "a\\nb\\x1b[2J");
    }
};

REGISTER_SUITE(DisplayNameTest);

}  // namespace mazewright::test

#include "display_name_test.moc"
