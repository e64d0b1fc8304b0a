#include <QTest>

#include <fmt/format.h>

#include "editor/view/still.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Light and materials, by the pixels of the 3D view.
class LightingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kBlackAndWhite =
        "materials: {white: {}}\nenvironment: {sky: none, fog: none, floor: white, ambient: black}\n";

    static void settle(Driver& editor) {
        QVERIFY(eventually([&] { return editor.workspace().viewport.isSettled(); }));
    }

    static void lookAt(Driver& editor, const Area& area) {
        editor.workspace().editMode.frameArea(area, {0, 1});
        settle(editor);
    }

    /// What a player at [5, 9] sees of the north.
    static QImage viewNorth(const std::string& more) {
        const Level level = levelFrom("player: {at: [5, 9]}\nmaze: {size: [5, 5]}\n" + more, 2);
        return renderStill(level, {{320, 240}}).value();
    }

private slots:
    void lightStopsAtWallsAndFloors() {
        Driver editor(levelFrom(
            std::string(kBlackAndWhite) +
                "player: {at: [1, 1]}\nlights: [{at: [5, 5], color: red, range: 20}]\nstoreys: [{}]\n"
                "maze: {material: white, walls: \"+-+-+-+-+-+-+\\n|     |     |\\n+ + + + + + +\\n|     |     |\\n"
                "+ + + + + + +\\n|     |     |\\n+ + + + + + +\\n      |\\n+ + + + + + +\"}",
            2));
        lookAt(editor, {{2, 1}, {10, 8}});
        QVERIFY(isRed(editor.colorAt({3, 0, 4})));
        for (const double x : {6.8, 7.5, 10.0}) QCOMPARE(editor.colorAt({x, 0, 4}).red(), 0);

        // The switch shows all of it, and keeps the level as it is.
        Driver::press("Ctrl+Shift+L");
        QVERIFY(editor.colorAt({9, 0, 4}).green() > 120 && !isRed(editor.colorAt({3, 0, 4})));
        Driver::press("Ctrl+Shift+L, PgUp");
        settle(editor);
        QCOMPARE(editor.document().storey(), 1);
        QCOMPARE(editor.colorAt({5, 3.25, 4}).red(), 0);
    }

    void thereIsNoSeamBetweenChunks() {
        Driver editor(
            levelFrom(std::string(kBlackAndWhite) +
                          "player: {at: [1, 1]}\nlights: [{at: [30.3, 31], color: white}]\nmaze: {size: [32, 32]}",
                      2));
        lookAt(editor, {{29, 29}, {35, 35}});
        const QImage view = editor.view();
        // Four chunks meet at [32, 32].
        for (const auto& [from, to] :
             {std::pair<Vec3, Vec3>{{30.5, 0, 32.7}, {33.5, 0, 32.7}}, {{32.7, 0, 31}, {32.7, 0, 33.5}}}) {
            int last = view.pixelColor(editor.inView(from)).green();
            const int first = last;
            for (int step = 1; step <= 400; ++step) {
                const int green = view.pixelColor(editor.inView(mix(from, to, step / 400.0))).green();
                QVERIFY(std::abs(green - std::exchange(last, green)) <= 4);
            }
            QVERIFY(first > last + 30 && last > 0);
        }
    }

    void lightFollowsADragAndEndsAsItWouldFromScratch() {
        QImage edited;
        Level level = levelFrom("player: {at: [1, 1]}\nenvironment: {sky: night}\nmaze: {size: [18, 6]}", 2);
        {
            Driver editor(level);
            Driver::press("Shift+L");
            editor.click({6, 6});
            settle(editor);
            const int dim = editor.colorAt({29, 0, 8}).red();
            editor.drag({{6, 6}, {12, 6}, {30, 6}}, {}, [&] {
                QVERIFY(eventually([&] { return editor.colorAt({29, 0, 8}).red() > dim + 30; }));
            });
            Driver::press("R");
            editor.drag({{27, 3}, {33, 9}});
            Driver::press("Shift+D");
            editor.click({26, 7});
            Driver::press("Shift+Q");
            editor.click({31, 7});
            Driver::press("B");
            editor.click({33, 5});
            Driver::press("Ctrl+Z, V, Ctrl+Shift+A");
            editor.workspace().toolbox.leave();
            editor.findings();
            settle(editor);
            edited = editor.view();
            level = editor.level();
        }
        QVERIFY(level.maze.hasOwnCeilings() && level.maze.hasOpenings());
        Driver fresh(level);
        fresh.findings();
        settle(fresh);
        QCOMPARE(fresh.view(), edited);
    }

    void materialsCanBeSeenThrough() {
        const ScratchFolder folder;
        QImage stripes(2, 1, QImage::Format_ARGB32);
        stripes.setPixel(0, 0, 0xff00ff00);
        stripes.setPixel(1, 0, 0);
        QVERIFY(stripes.save(folder.filePath("grate.png")));
        const auto behind = [&](const std::string& material) {
            return viewNorth(fmt::format("materials: {{red: {{color: red, glow: 1}}, front: {{{}}}}}\nboxes:\n"
                                         "- {{at: [5, 1], size: [10, 6, 1], material: red}}\n"
                                         "- {{at: [5, 6], size: [10, 6, 0.1], material: front}}",
                                         material))
                .copy(80, 60, 160, 40);
        };
        const QImage grate =
            behind(fmt::format("texture: '{}', scale: 0.5, sharp: true", folder.filePath("grate.png").toStdString()));
        VERIFY_NEAR(countPixels(grate, isRed) / 6400.0, 0.5, 0.1);
        VERIFY_NEAR(countPixels(grate, isGreen) / 6400.0, 0.5, 0.1);
        const QColor glass = behind("color: blue, opacity: 0.25, glow: 1").pixelColor(80, 20);
        VERIFY_NEAR(glass.red(), 0.75 * 255, 3);
        VERIFY_NEAR(glass.blue(), 0.25 * 255, 3);
    }

    void aGlowingMaterialShowsInTheDark() {
        const QImage view = viewNorth(
            "environment: {sky: none, ambient: black, lighting: full}\nmaterials: {lava: {color: red, glow: 0.5}}\n"
            "boxes: [{at: [5, 5], size: [1, 3, 1], material: lava}]");
        VERIFY_NEAR(view.pixelColor(160, 110).red(), 128, 2);
        QCOMPARE(view.pixelColor(60, 200), QColor(Qt::black));
    }

    void ofFlushFacesOneWins() {
        for (const double facing : {0.0, 17.0, 63.0}) {
            const QImage view =
                viewNorth(fmt::format("materials: {{red: {{color: red}}, blue: {{color: blue}}}}\nboxes:\n"
                                      "- {{at: [5, 3], size: [9, 6, 1], facing: {0}, material: red}}\n"
                                      "- {{at: [5, 3], size: [7, 5, 1], facing: {0}, material: blue}}",
                                      facing))
                    .copy(145, 80, 30, 40);
            QCOMPARE(std::max(countPixels(view, isRed), countPixels(view, isBlue)), 30 * 40);
        }
    }
};

REGISTER_SUITE(LightingTest);

}  // namespace mazewright::test

#include "lighting_test.moc"
