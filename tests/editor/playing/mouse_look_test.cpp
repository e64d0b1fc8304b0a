#include <QTest>

#include "core/base/heading.h"
#include "tests/editor/playing/range_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

/// Sees each move of the pointer just before the editor does.
struct PointerWatch : QObject {
    QPoint seen = QCursor::pos();
    std::function<void()> beforeNextMove;

    PointerWatch() { QCoreApplication::instance()->installEventFilter(this); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (!watched->isWindowType() || (event->type() != QEvent::MouseMove && event->type() != QEvent::Enter))
            return false;
        seen = static_cast<QSinglePointEvent*>(event)->globalPosition().toPoint();
        if (beforeNextMove) std::exchange(beforeNextMove, {})();
        return false;
    }
};

/// Waits for the move's event, and for that of the editor's own warp. Qt reads them on another thread, so a round trip
/// to the server does not bring them.
void movePointerTo(QPoint at, std::function<void()> meanwhile = {}) {
    PointerWatch watch;
    watch.beforeNextMove = std::move(meanwhile);
    QCursor::setPos(at);
    QVERIFY(eventually([&] { return watch.seen == QCursor::pos(); }));
}

}  // namespace

class MouseLookTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseLooksAndAClickFires() {
        Driver editor(rangeLevel());
        Driver::press("F5");
        QTest::qWait(100);
        QCursor::setPos(QCursor::pos() + QPoint(60, -20));
        QVERIFY(eventually([&] { return editor.state().aim.heading != 90; }));
        VERIFY_NEAR(editor.state().aim.heading, 99, 0.01);  // 0.15 degrees a pixel.
        VERIFY_NEAR(editor.state().aim.pitch, 3, 0.01);
        editor.dragInView({editor.workspace().viewport.mapFromGlobal(QCursor::pos())});
        QVERIFY(eventually([&] { return editor.state().lastShot == 1; }));
    }

    void aWindowThatMovesDoesNotTurnTheAim() {
        Driver editor(rangeLevel());
        Driver::press("F5");
        QTest::qWait(100);
        editor.window().move(editor.window().pos() + QPoint(40, 30));
        QTest::qWait(100);
        QCursor::setPos(QCursor::pos() + QPoint(20, 0));
        QVERIFY(eventually([&] { return editor.state().aim.heading != 90; }));
        VERIFY_NEAR(editor.state().aim.heading, 93, 0.01);
        VERIFY_NEAR(editor.state().aim.pitch, 0, 0.01);
    }

    void anAbsolutePointerTurnsAsFarAsAMouse_data() {
        QTest::addColumn<QPoint>("start");
        QTest::newRow("from the middle") << QPoint(0, 0);
        QTest::newRow("across the middle") << QPoint(-220, 0);
        QTest::newRow("from the plan") << QPoint(-500, 90);
    }
    void anAbsolutePointerTurnsAsFarAsAMouse() {
        QFETCH(QPoint, start);
        Driver editor(rangeLevel());
        const Viewport& view = editor.workspace().viewport;
        start += view.mapToGlobal(QPoint(view.width() / 2, view.height() / 2));
        movePointerTo(start);
        Driver::press("F5");
        for (int step = 1; step <= 30; ++step) movePointerTo(start + QPoint(10 * step, 0));
        Driver::press("N");
        VERIFY_NEAR(editor.state().aim.heading, 90 + 45, 0.01);
        VERIFY_NEAR(editor.state().aim.pitch, 0, 0.01);
    }

    void aMouseTurnsWithoutLimitAtAnyPace() {
        Driver editor(rangeLevel());
        Driver::press("F5");
        int pixels = 0;
        for (int round = 0; round < 4; ++round) {
            for (const int step : {3, 10, 40, 120, 260, 300, 260, 90, 5, -60, -200, -30}) {
                movePointerTo(QCursor::pos() + QPoint(step, 0));
                pixels += step;
            }
        }
        Driver::press("N");
        VERIFY_NEAR(editor.state().aim.heading, wrapHeading(90 + pixels * 0.15), 0.01);
    }

    void aFlickThatOutrunsTheEditorIsCountedWhole() {
        Driver editor(rangeLevel());
        Driver::press("F5");
        const QPoint centre = QCursor::pos();
        movePointerTo(centre + QPoint(5, 0));
        movePointerTo(centre + QPoint(260, 0), [&] { QCursor::setPos(centre + QPoint(350, 0)); });
        Driver::press("N");
        VERIFY_NEAR(editor.state().aim.heading, 90 + 350 * 0.15, 0.01);
    }
};

REGISTER_SUITE(MouseLookTest);

}  // namespace mazewright::test

#include "mouse_look_test.moc"
