#include <QAction>
#include <QTest>

#include "tests/driver/colors.h"
#include "tests/editor/drawing/gestures.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// Acts at random, as a designer could, but keeps to one level and out of dialogs.
class Monkey {
public:
    Monkey(Driver& editor, Random& random) : editor_(editor), random_(random) {
        for (const Actions::Entry& entry : editor.window().commands().entries()) {
            const QString id = entry.spec.id;
            const bool leaves = entry.spec.text.contains(u'…') || id.startsWith("file.") || id.startsWith("sample.") ||
                                id == "help.about" || id == "view.full-screen" || id == "view.light";
            if (!leaves) commands_.push_back(&entry);
        }
    }

    void act() {
        begin();
        while (openMenu() != nullptr) useMenu();
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return *(list.begin() + random_.below(static_cast<int>(list.size())));
    }

    void begin() {
        const int choice = random_.below(20);
        if (choice < 7) return drawOnPlan();
        if (choice < 9) return drawInView();
        if (choice < 11) return editField();
        if (choice < 13 && editor_.play().session() != nullptr) return playABit();
        runCommand();
    }

    void useMenu() {
        const QString item = anyOf(menuItems());
        item.contains(u'…') || random_.chance(0.1) ? Driver::press("Esc") : chooseItem(item);
    }

    void freePointer() {
        if (editor_.play().holdsPointer()) Driver::press("Esc");
    }

    void drawOnPlan() {
        freePointer();
        const QRect plan = editor_.workspace().plan.rect().adjusted(20, 20, -20, -160);  // Notices lie below.
        std::vector<Vec2> path(static_cast<std::size_t>(1 + random_.below(3)));
        for (Vec2& place : path) place = editor_.workspace().plan.toWorld(anyPointIn(plan));
        if (random_.chance(0.3) && !editor_.level().targets->empty()) {
            const Vec2 target = anyOf(*editor_.level().targets).at;
            if (plan.contains(editor_.workspace().plan.toView(target).toPoint())) path.front() = target;
        }
        if (random_.chance(0.3)) return rightDrag(editor_, path);
        if (random_.chance(0.1))
            return scrollIn(editor_.window().windowHandle(), editor_.onPlan(path.front()),
                            {0, 120 * (random_.below(9) - 4)}, Qt::ControlModifier);
        const auto modifiers =
            anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        editor_.drag(path, modifiers, [this] {
            if (random_.chance(0.15)) runCommand();
        });
    }

    void drawInView() {
        const QRect view = editor_.workspace().viewport.rect();
        editor_.dragInView({anyPointIn(view), anyPointIn(view)},
                           anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}));
    }

    void editField() {
        freePointer();
        QWidget* field =
            editor_.shown(anyOf(QStringList{"id", "radius", "elevation", "facing", "hits", "height", "at", "size"}));
        if (field == nullptr || !field->isEnabled() || field->visibleRegion().boundingRect() != field->rect()) return;
        Driver::enter(field, anyOf(QStringList{"0", "1,5", "3", "-1", "0.001", "40", "1e99", "<b>: #"}));
        Driver::press("Esc");
    }

    void playABit() {
        const Qt::Key key = anyOf(std::array{Qt::Key_W, Qt::Key_D, Qt::Key_E, Qt::Key_Space});
        Driver::hold(key);
        QTest::qWait(20);
        Driver::hold(key, false);
    }

    void runCommand() {
        const Actions::Entry& entry = *anyOf(commands_);
        if (entry.keys.isEmpty()) return entry.action->trigger();
        Driver::press(entry.keys.front().toString());
    }

    QPoint anyPointIn(const QRect& rect) {
        return rect.topLeft() + QPoint(random_.below(rect.width()), random_.below(rect.height()));
    }

    Driver& editor_;
    Random& random_;
    std::vector<const Actions::Entry*> commands_;
};

}  // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// MAZEWRIGHT_MONKEY_ACTIONS and MAZEWRIGHT_MONKEY_SEED give a longer or another run.
    void undoingEverythingGivesTheFirstLevelBack() {
        const int actions = qEnvironmentVariable("MAZEWRIGHT_MONKEY_ACTIONS", "400").toInt();
        Random random(qEnvironmentVariable("MAZEWRIGHT_MONKEY_SEED", "1").toULongLong());
        const Level first = randomLevel(12, 10, random);
        Driver editor(first);
        editor.workspace().toolbox.bench().random = Random(random.next());
        Monkey monkey(editor, random);
        int playing = 0;
        for (int count = 0; count < actions; ++count) {
            const bool plays = editor.play().session() != nullptr;
            playing += plays ? 1 : 0;
            if (count % 100 == 80 && !plays) Driver::press("F5");
            if (count % 100 == 0 && plays) Driver::press("F5");
            monkey.act();
        }
        editor.play().stop();
        QUndoStack& history = editor.document().history();
        QVERIFY(playing > 0);
        QVERIFY(history.index() > actions / 40);
        const Level last = editor.level();
        const Result<ReadLevel> reread = readLevelYaml(writeLevelYaml(last, {}), {});
        QVERIFY2(reread.has_value(), reread ? "" : reread.error().text().c_str());
        QVERIFY(reread->level == last);
        const int end = history.index();
        history.setIndex(0);
        QVERIFY(editor.level() == first);
        history.setIndex(end);
        QVERIFY(editor.level() == last);
    }
};

REGISTER_SUITE(MonkeyTest);

}  // namespace mazewright::test

#include "monkey_test.moc"
