#include <QTest>

#include "core/edit/difference.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class DifferenceTest : public QObject {
    Q_OBJECT

private slots:
    void thePatchLeadsThereAndBack() {
        Random random(5);
        for (int round = 0; round < 50; ++round) {
            const Level before = randomLevel(6, 5, random);
            Level after = randomLevel(6 + round % 2, 5, random);
            auto& targets = after.targets.edit();
            std::swap(targets.front(), targets[static_cast<std::size_t>(random.below(3))]);
            if (random.chance(0.5)) targets.pop_back();
            inheritSerials(after, before);
            const Patch patch = patchBetween(before, after);
            QVERIFY(patched(before, patch) == after);
            QVERIFY(patched(after, inverted(patch)) == before);
            QVERIFY(patchBetween(after, after).empty());
        }
    }

    void entitiesKeepTheirIdentityByTheirIds() {
        Random random(6);
        const Level before = randomLevel(6, 5, random);
        Level after = randomLevel(6, 5, random);
        std::swap(after.targets.edit().front(), after.targets.edit().back());
        const Serial own = after.targets->front().serial;
        const auto formerly = inheritSerials(after, before);
        QCOMPARE(after.targets->front().serial, before.targets->back().serial);
        QCOMPARE(withSerials(after, formerly).targets->front().serial, own);
    }
};

REGISTER_SUITE(DifferenceTest);

}  // namespace mazewright::test

#include "level_difference_test.moc"
