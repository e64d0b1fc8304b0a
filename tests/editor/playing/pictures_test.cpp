#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTest>

#include "editor/shell/player_window.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

Outcome runWithDisplay(const QStringList& arguments) {
    return runMazewright(arguments, QProcessEnvironment::systemEnvironment());
}

/// The stand-alone player, paused.
struct PausedPlayer : PlayerWindow {
    QImage pictureOf(const Level& level) {
        start(level, {});
        play().setPaused(true);
        return QTest::qWaitForWindowExposed(viewport().surface()) ? Driver::onScreen(*this) : QImage();
    }
};

}  // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteShowsTheRightFrameFromEverySide() {
        constexpr int kFrames = 8;
        const ScratchFolder folder;
        QImage sheet(4 * 32, 2 * 32, QImage::Format_ARGB32);
        for (int frame = 0; frame < kFrames; ++frame)
            QPainter(&sheet).fillRect(frame % 4 * 32, frame / 4 * 32, 32, 32, QColor::fromHsv(frame * 45, 255, 255));
        QVERIFY(sheet.save(folder.filePath("hues.png")));
        Level level = levelFrom(
            "player: {at: [1, 1]}\nmaze: {size: [20, 20]}\nsprites: [{at: [20, 20], facing: 90, sheet: hues, height: "
            "3}]\n"
            "sheets: {hues: {image: '" +
            folder.filePath("hues.png").toStdString() + "', frames: 8, columns: 4}}");
        PausedPlayer player;
        for (int side = 0; side < kFrames; ++side) {
            const double bearing = 45.0 * side + 10;
            level.player.at = Vec2{20, 20} + directionOf(bearing) * 12;
            level.player.facing =
                wrapHeading(bearing + 180 + (side % 2 == 0 ? 0 : 40));  // Every other, at the view's edge.
            const QImage picture = player.pictureOf(level);
            const QPointF at =
                projected(player.play().session()->drawnPose(), player.size(), {20, 0.6, 20}).value_or(QPointF());
            const int frame = (side + kFrames - 2) % kFrames;  // It faces two steps round from north.
            VERIFY_NEAR(turnBetween(picture.pixelColor(at.toPoint()).hue(), frame * 45), 0, 12);
        }
    }

    void fogHidesWhatLiesPastItsEnd() {
        const std::string world =
            "player: {at: [21, 39]}\nmaze: {size: [20, 20]}\nmaterials: {loud: {color: '#ff00ff'}}\nboxes: [{at: [21, "
            "9], size: [20, 12, 1], material: loud}]\n";
        QVERIFY(countPixels(PausedPlayer().pictureOf(levelFrom(world + "environment: {fog: none}")), isMagenta) >
                10'000);
        const QImage foggy = PausedPlayer().pictureOf(
            levelFrom(world + "environment: {fog: [5, 20], fog_color: '#ff0000', floor: grass}"));
        QCOMPARE(countPixels(foggy.copy(400, 200, 480, 120), isMagenta), 0);
        QVERIFY(isRed(foggy.pixelColor(500, 410)));
        QVERIFY(isGreen(foggy.pixelColor(500, 700)));
        QVERIFY(isBlue(foggy.pixelColor(500, 20)));
    }

    void aDoorOpensWhenItsTargetIsDown() {
        PausedPlayer player;
        const QImage shut = player.pictureOf(levelFrom(R"(
player: {at: [5, 9]}
maze: {size: [5, 5]}
materials: {loud: {color: '#ff00ff'}}
targets: [{id: bell, at: [5, 7], radius: 0.2}]
exits: [{at: [1, 9]}]
doors: [{at: [5, 4], width: 4, opens_after: [bell], open_time: 0.2}]
boxes: [{at: [5, 1], size: [2, 2, 1], material: loud}])"));
        QCOMPARE(countPixels(shut.copy(400, 200, 480, 400), isMagenta), 0);
        QVERIFY(QTest::qWaitForWindowActive(&player));
        Driver::press("Space");
        for (int tick = 0; tick < 40; ++tick) Driver::press("N");
        QVERIFY(countPixels(Driver::onScreen(player).copy(400, 200, 480, 400), isMagenta) > 5000);
    }

    void renderShowsTheStartOrTheEndOfARun() {
        const ScratchFolder folder;
        const QString level = folder.write("level.yaml",
                                           "mazewright: 1\nenvironment: {floor: grass}\nplayer: {at: [5, 9]}\nmaze: "
                                           "{size: [5, 5]}\ntargets: [{at: [5, 5], radius: 1}]");
        const QString run =
            folder.write("run.yaml", "mazewright-run: 1\nsteps: [{ticks: 1, hold: [fire]}, {ticks: 120}]");
        const QString out = folder.filePath("out.png");
        const auto render = [&](const QStringList& more) {
            const Outcome outcome = runWithDisplay(QStringList{"render", level, "-o", out, "--size", "320x200"} + more);
            return outcome.status == 0 ? QImage(out) : QImage();
        };
        const QImage start = render({});
        QCOMPARE(start.size(), QSize(320, 200));
        QVERIFY(isBlue(start.pixelColor(10, 10)) && isGreen(start.pixelColor(10, 190)));
        QVERIFY(countPixels(start, isRed) > 1000);
        // No window's pixels are read, so the screen's scale is of no account.
        QProcessEnvironment scaled = QProcessEnvironment::systemEnvironment();
        scaled.insert("QT_SCALE_FACTOR", "1.5");
        QCOMPARE(runMazewright({"render", level, "-o", out, "--size", "320x200"}, scaled).status, 0);
        QCOMPARE(QImage(out), start);
        const QImage end = render({"--run", run});
        QVERIFY(isBlue(end.pixelColor(160, 90)));
        const int fromAbove = countPixels(render({"--camera", "overview"}), isRed);
        QVERIFY(fromAbove > 20 && fromAbove < 1000);
        QCOMPARE(runWithDisplay({"render", level, "-o", out, "--camera", "drone"}).status, 2);
        QCOMPARE(runWithDisplay({"play", folder.filePath("gone.yaml")}).status, 2);
    }

    void benchPrintsBothFigures() {
        const Outcome outcome = runWithDisplay({"bench", sourcePath("resources/samples/maze-walk.yaml"), "--json"});
        const QJsonObject figures = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        QCOMPARE(outcome.status, 0);
        QVERIFY(figures["first_frame_ms"].toDouble() > 0 && figures["frame_ms"].toDouble() > 0);
        const QString level = sourcePath("resources/samples/maze-walk.yaml");
        QCOMPARE(runWithDisplay({"bench", level, "--camera", "overview"}).status, 0);
        QCOMPARE(runWithDisplay({"bench", level, "--camera", "drone"}).status, 2);
    }

    void withoutOpenGlItSaysSoAndThePlanWorks() {
        if (qEnvironmentVariable("QT_XCB_GL_INTEGRATION") == "none") {
            Driver editor;
            QVERIFY(!editor.workspace().viewport.canDraw());
            Driver::press("B");
            editor.click({5, 5});
            QVERIFY(editor.level().maze.isSolid({Layer::Block, 2, 2}));
            QVERIFY(editor.converse("F5", {Driver::clicking("OK")}));
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        const Outcome outcome = runMazewright({"play", sourcePath("resources/samples/maze-walk.yaml")}, environment);
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("OpenGL 3.3"));
        QVERIFY(passesIn(environment, {"pictures", QTest::currentTestFunction()}));
    }
};

REGISTER_SUITE(PicturesTest);

}  // namespace mazewright::test

#include "pictures_test.moc"
