#include <QTest>

#include "core/edit/sites.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "editor/play/play_session.h"
#include "editor/view/orbit.h"
#include "editor/view/still.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class DistantPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize{640, 360};

    /// Blue walls on a white floor under a black sky, without fog. `T` is a red tower.
    static Level largeMaze(int side) {
        Level level = generateLevel({"backtracker", side, side}).value();
        level.settings = readLevelYaml(R"(mazewright: 2
player: {at: [1, 1]}
maze: {size: [1, 1]}
environment: {sky: none, floor: white, fog: none}
materials: {white: {color: white}, red: {color: "#ff0000"}, blue: {color: "#0000ff"}}
)",
                                       {})
                             .value()
                             .level.settings;
        level.maze.material = "blue";
        level.maze.legend['T'] = {"red", 150};
        return level;
    }

    static QColor seenAt(const Level& level, Vec3 place) {
        const QPointF point = projected(PlaySession(level).drawnPose(), kSize, place).value();
        return renderStill(level, {kSize}).value().pixelColor(point.toPoint());
    }

private slots:
    // In full, as a coarse mesh and as a relief.
    void aTowerShowsOverTheWallsAtAnyDistance() {
        for (const int cells : {6, 36, 110}) {
            Level level = largeMaze(200);
            level.player.at = level.maze.centreOf({100, 190}) + Vec2{0, 0.6};
            level.player.facing = 0;
            level.maze.wallHeight = 2;
            forEachCell({{99, 189 - cells}, {101, 190 - cells}},
                        [&](Cell cell) { level.maze.set(blockOf(cell), 'T'); });
            const Vec2 foot = level.maze.centreOf({100, 190 - cells});
            QVERIFY(isRed(seenAt(level, atHeight(foot, cells))));
            QCOMPARE(seenAt(level, atHeight(foot + Vec2{9, 0}, cells)).value(), 0);
        }
    }

    void lowWallsHideTheGroundUpToTheHorizon() {
        Level level = largeMaze(200);
        level.player.at = level.maze.centreOf({100, 190});
        level.player.facing = 0;
        level.player.eyeHeight = 5;
        const QImage picture = renderStill(level, {kSize}).value();
        const auto rowOf = [&](double metres) {
            return qRound(
                projected(PlaySession(level).drawnPose(), kSize, atHeight(level.player.at - Vec2{0, metres}, 3))
                    .value()
                    .y());
        };
        for (int y = rowOf(150); y < rowOf(20); ++y) {
            for (int x = 200; x < 440; ++x)
                QVERIFY2(isBlue(picture.pixelColor(x, y)), qPrintable(QString("%1, %2").arg(x).arg(y)));
        }
    }

    void aLampLightsTheFarEndOfADarkHall() {
        Level level = largeMaze(200);
        level.maze.reset(200, 200);
        level.maze.ceiling = "white";
        level.settings.environment.lighting = Lighting::Full;
        level.player.at = level.maze.centreOf({100, 190});
        level.player.facing = 0;
        forEachCell({{0, 120}, {199, 120}}, [&](Cell cell) { level.maze.set(blockOf(cell), kPlain); });
        const Vec3 wall = atHeight(level.maze.cornerOf({100, 121}), 1.5);
        const int dark = seenAt(level, wall).blue();
        level.lights.edit().emplace_back().at = onFloor(wall) + Vec2{0, 2};
        QVERIFY(dark < 90 && seenAt(level, wall).blue() > dark + 30);
    }

    void theOverviewOfALargeMazeHasHeightsAndShowsWhatStandsInIt() {
        Level level = largeMaze(300);
        forEachCell({{150, 150}, {153, 153}}, [&](Cell cell) { level.maze.set(blockOf(cell), 'T'); });
        Orbit orbit;
        orbit.fit(level.maze, 0, kSize);
        const QImage bare = renderStill(level, {kSize, {}, true}).value();
        QVERIFY(isRed(bare.pixelColor(projected(orbit.pose(), kSize, {304, 120, 304}).value().toPoint())));
        for (int column = 20; column < 100; ++column) {
            Target& target = level.targets.edit().emplace_back();
            target.at = level.maze.centreOf({column, 250});
            target.radius = 0.9;
        }
        QVERIFY(renderStill(level, {kSize, {}, true}).value() != bare);
    }

    void anEditOfAFarTileShowsAndIsUndone() {
        const Level level = largeMaze(300);
        Driver editor(level);
        Viewport& viewport = editor.workspace().viewport;
        const auto redPixels = [&] {
            const QImage picture = viewport.picture();
            int count = 0;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) count += isRed(picture.pixelColor(x, y)) ? 1 : 0;
            }
            return count;
        };
        const int before = redPixels();
        editor.document().apply(paintSites(level.maze, {blockOf({60, 60}), blockOf({61, 60}), blockOf({61, 61})}, 'T'),
                                "Tower");
        QVERIFY(redPixels() > before + 30);
        Driver::press("Ctrl+Z");
        QVERIFY(redPixels() < before + 10);
    }
};

REGISTER_SUITE(DistantPicturesTest);

}  // namespace mazewright::test

#include "distant_pictures_test.moc"
