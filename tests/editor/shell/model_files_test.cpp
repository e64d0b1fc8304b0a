#include "tests/core/exchange/model_files.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTest>

#include "core/exchange/bake/bake.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class ModelFilesTest : public QObject {
    Q_OBJECT

    /// A pyramid on a square of 2 m, whose material is in `paint.mtl`.
    static QByteArray pyramid(const QByteArray& height) {
        return "mtllib paint.mtl\nusemtl paint\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nv 0 " + height +
               " 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";
    }
    static QString swatchFile(const ScratchFolder& folder, const QString& name, QRgb color) {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(color);
        return folder.write(name, pngOf(image));
    }
    static void dropAt(QWindow* window, QPoint point, const QStringList& paths) {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
        data.setUrls(urls);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop}) QCoreApplication::sendEvent(window, event);
        QCoreApplication::processEvents();
    }
    static void dropOnPlan(Driver& editor, Vec2 place, const QStringList& paths) {
        dropAt(editor.window().windowHandle(), editor.onPlan(place), paths);
    }
    static void dropInView(Driver& editor, Vec3 place, const QStringList& paths) {
        dropAt(editor.window().windowHandle(),
               editor.workspace().viewport.mapTo(&editor.window(), editor.inView(place)), paths);
    }
    static Level yard() {
        return levelFrom("player: {at: [1, 7]}\nmaze: {size: [4, 4]}\nboxes: [{at: [6, 6], size: [2, 1, 2]}]");
    }
    static QColor onPlanAt(Driver& editor, Vec2 place) {
        PlanView& plan = editor.workspace().plan;
        return Driver::onScreen(plan).pixelColor(plan.toView(place).toPoint());
    }

private slots:
    void aDroppedModelBecomesAPropInOneStep() {
        const ScratchFolder folder;
        const QString paint = folder.write("paint.mtl", "newmtl paint\nKd 1 0 0\n");
        const QString file = folder.write("Crate.obj", pyramid("1.21"));
        Driver editor(yard());
        const Level before = editor.level();
        dropOnPlan(editor, {3, 3}, {paint, file});
        const Prop prop = editor.level().props->at(0);
        QCOMPARE(prop.model, "crate-2");
        QVERIFY(prop.at == (Vec2{3, 3}) && prop.size == (Vec3{2, 1.21, 2}));
        QVERIFY(isRed(editor.colorAt({3, 0.4, 3.6})));
        QVERIFY(isRed(onPlanAt(editor, {3.5, 3.2})));
        const QListWidgetItem* swatch =
            editor.shown("panel.palette")->findChild<QListWidget*>()->findItems("crate-2", Qt::MatchExactly).at(0);
        QVERIFY(eventually([&] { return countPixels(swatch->icon().pixmap(40).toImage(), isRed) > 200; }));

        dropAt(editor.workspace().viewport.surface(), editor.inView({6, 1, 6}), {file});
        QVERIFY(editor.level().props->at(1).at == (Vec2{6, 6}) && editor.level().props->at(1).elevation == 1);
        QCOMPARE(editor.level().settings.models.size(), 1);
        Driver::press("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == before);

        dropOnPlan(editor, {3, 3}, {folder.write("torn.glb", "glTF")});
        QVERIFY(editor.level() == before);
        QVERIFY(editor.workspace().notices.textOf("drop").contains("torn.glb"));
    }

    void aModelIsAddedFromTheMenu() {
        const ScratchFolder folder;
        Driver editor(yard());
        QVERIFY(editor.converse([&] { editor.window().commands()["level.model"]->trigger(); },
                                {Driver::choosingFile(folder.write("tent.obj", pyramid("2")))}));
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("models").contains("paint.mtl"); }));
        editor.click({3, 3});
        QCOMPARE(editor.level().props->at(0).model, "tent");
    }

    void aDroppedImagePaintsTheSurfaceUnderIt() {
        const ScratchFolder folder;
        Level level = yard();
        level.maze.set({Layer::Block, 1, 0}, kPlain);
        Driver editor(level);
        dropInView(editor, {3, 1.5, 2}, {swatchFile(folder, "moss.png", 0xff00ff00)});
        QVERIFY(isGreen(editor.colorAt({3, 1.5, 2})));
        dropInView(editor, {6, 1, 6}, {swatchFile(folder, "rust.png", 0xffff0000)});
        QCOMPARE(editor.level().boxes->at(0).material, "rust");
        dropOnPlan(editor, {3, 5}, {folder.filePath("rust.png")});
        QVERIFY(isRed(editor.colorAt({3, 0, 5})));
        QCOMPARE(editor.level().settings.materials.size(), 2);
        Driver::press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.level() == level);
    }

    void anImageDroppedElsewhereOpensAsAMaze() {
        const ScratchFolder folder;
        QImage maze(3, 5, QImage::Format_RGB32);
        maze.fill(Qt::black);
        for (int row = 0; row < 5; ++row) maze.setPixelColor(1, row, Qt::white);
        Driver editor(yard());
        dropOnPlan(editor, {4, -0.6}, {folder.write("alley.png", pngOf(maze))});
        QVERIFY(eventually([&] { return editor.document().origin().importedFrom.endsWith("alley.png"); }));
    }

    void aModelFollowsItsFilesAndSurvivesTheirLoss() {
        const ScratchFolder folder;
        swatchFile(folder, "skin.png", 0xffff0000);
        folder.write("paint.mtl", "newmtl paint\nmap_Kd skin.png\n");
        const QString file = folder.write("tent.obj", pyramid("2"));
        const QByteArray text = R"(mazewright: 2
player: {at: [1, 7]}
maze: {size: [4, 4]}
models: {tent: {file: tent.obj}}
props:
  - {at: [3, 3], model: tent, size: [2, 2, 2]}
  - {at: [6, 6], model: tent, size: [1, 1, 1]}  # Only its core is solid.
)";
        const QString path = folder.write("camp.yaml", text);
        Driver editor;
        QVERIFY(editor.converse("Ctrl+O", {Driver::choosingFile(path)}));
        const auto shows = [&](bool (*isColor)(QColor)) {
            return eventually([&] { return countPixels(editor.view(), isColor) > 2000; });
        };
        QVERIFY(shows(isRed));
        swatchFile(folder, "skin.png", 0xff00ff00);
        QVERIFY(shows(isGreen));
        QVERIFY(!editor.document().isModified());

        folder.write("tent.obj", pyramid("3"));
        QVERIFY(eventually([&] { return editor.level().props->at(0).size == Vec3{2, 3, 2}; }));
        QVERIFY(editor.level().props->at(1).size == (Vec3{1, 1, 1}));
        QVERIFY(editor.workspace().notices.textOf("sizes").contains("tent"));
        Driver::press("Ctrl+Z");

        folder.write("tent.obj", "v 0 0\n");
        QVERIFY(shows(isMagenta));
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("models").contains("tent.obj:1"); }));
        QVERIFY(std::ranges::count(editor.findings().problems, ProblemCode::BadModel, &Problem::code) == 1);
        QVERIFY(QFile::remove(file));
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("models").contains("no such file"); }));
        Driver::press("Ctrl+S");
        QCOMPARE(contentOf(path), text);

        QVERIFY(editor.converse([&] { Driver::clickButton(editor.workspace().notices, "Locate…"); },
                                {Driver::choosingFile(folder.write("moved.obj", pyramid("3")))}));
        QVERIFY(shows(isGreen));
        QVERIFY(eventually([&] { return editor.workspace().notices.textOf("models").isEmpty(); }));
    }

    void aBakedSpriteHasItsModelsSize() {
        const ScratchFolder folder;
        const BakedSheet sheet = bakeSheet(folder.write("tent.obj", pyramid("1.21")), {1, 256}).value();
        QVERIFY(saveSheet(folder.filePath("tent.png"), sheet.image));
        Level level = yard();
        level.settings.sheets["tent"] = {folder.filePath("tent.png").toStdString(), 1, 1};
        Driver editor(level);
        editor.takeSwatch("tent");
        editor.click({3, 3});
        VERIFY_NEAR(editor.level().sprites->at(0).height, 1.21, 0.035);  // With the frame's margin.
        editor.takeSwatch("dish");
        editor.click({6, 1});
        QCOMPARE(editor.level().sprites->at(1).height, 2);
    }
};

REGISTER_SUITE(ModelFilesTest);

}  // namespace mazewright::test

#include "model_files_test.moc"
