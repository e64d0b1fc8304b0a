#include <QDir>
#include <QImage>

#include "core/exchange/art/images.h"
#include "core/exchange/files.h"
#include "core/exchange/pack/gathering.h"
#include "core/exchange/pack/pack_writer.h"
#include "core/exchange/props/model_cache.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/zips.h"

namespace mazewright::test {

/// A designer's folders, with pictures of one colour each.
struct Desk : ScratchFolder {
    QString put(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        return write(name, bytes);
    }
    QString paint(const QString& name, QColor color) const {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(color);
        image.save(put(name, {}), "PNG");
        return filePath(name);
    }
    QString level(const QString& name, const QByteArray& more) const {
        return put(name, "mazewright: 2\nplayer: {at: [1, 1]}  # The porch\nmaze: {size: [2, 2]}\n" + more);
    }
};

namespace {

const QByteArray kPackedTriangle = "mtllib paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

const QByteArray kGltfWithoutBuffer =
    R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "gone.bin", "byteLength": 4}]})";

Result<QByteArray> zipOfLevels(const QStringList& paths) {
    return openLevels(paths)
        .and_then([](const auto& levels) { return packOf("No: 1", levels); })
        .map([](const FileContent& zip) { return QByteArray::fromStdString(zip.bytes); });
}

QColor textureOfModel(const Level& level, const std::string& name) {
    const ModelRef model = currentModel(level.settings, name);
    const QImage& image = model->parts.front().finish.texture.image;
    return image.isNull() || model->isPlaceholder ? QColor() : image.pixelColor(0, 0);
}

QString causeFor(const QString& path) {
    const auto levels = openLevels({path});
    return levels ? QString() : QString::fromStdString(levels.error().text());
}

}  // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void aPackNeedsNothingOfTheDesignersMachine() {
        const ScratchFolder away;
        {
            const Desk desk;
            desk.paint("art/wall.png", Qt::red);
            desk.paint("other art/Wall.png", Qt::green);
            desk.paint("kit/textures/grün.png", Qt::blue);
            desk.put("kit/meshes/crate.obj", kPackedTriangle);
            desk.put("kit/meshes/paint.mtl", "newmtl paint\nmap_Kd ..\\textures\\grün.png\n");
            desk.put("more/crate.obj", kPackedTriangle);
            desk.put("more/paint.mtl", "newmtl paint\nmap_Kd " + desk.paint("more/deep/skin.png", Qt::cyan).toUtf8());
            const QString one = desk.level("levels/zoo.yaml",
                                           "materials: {a: {texture: ../art/wall.png}, b: {texture: brick}}\n"
                                           "models: {up: {file: ../kit/meshes/crate.obj}}\n");
            const QString two = desk.level("zoo.yaml",
                                           "materials: {a: {texture: art/wall.png}, b: {texture: other art/Wall.png}}\n"
                                           "models: {whole: {file: more/crate.obj}}\n");
            const Result<QByteArray> zip = zipOfLevels({one, two, desk.put("maze.txt", "#####\n#S.E#\n#####\n")});
            QVERIFY(zip && zip == zipOfLevels({one, two, desk.filePath("maze.txt")}));
            away.write("game.zip", *zip);
        }
        const QStringList names = unzipped(away.filePath("game.zip"), away.filePath("by hand"));
        QCOMPARE(names.mid(0, 4), (QStringList{"mazewright-pack.yaml", "01-zoo.yaml", "02-zoo.yaml", "03-maze.yaml"}));
        QCOMPARE(names.size(), 4 + 2 + 2 * 3);  // The shared image is there once.
        QVERIFY(contentOf(away.filePath("by hand/01-zoo.yaml")).contains("# The porch"));

        for (const QStringList& paths :
             {QStringList{away.filePath("game.zip")},
              {away.filePath("by hand/01-zoo.yaml"), away.filePath("by hand/02-zoo.yaml")}}) {
            const auto levels = openLevels(paths);
            QVERIFY(levels && levels->size() >= 2);
            const Level& first = levels->at(0).read.level;
            const Level& second = levels->at(1).read.level;
            QCOMPARE(materialColor(first.settings, "a"), QColor(Qt::red));
            QVERIFY(first.settings.materials.at("b").texture == "brick");
            QCOMPARE(materialColor(second.settings, "a"), QColor(Qt::red));
            QCOMPARE(materialColor(second.settings, "b"), QColor(Qt::green));
            QCOMPARE(textureOfModel(first, "up"), QColor(Qt::blue));
            QCOMPARE(textureOfModel(second, "whole"), QColor(Qt::cyan));
        }
        QCOMPARE(Pack::open(away.filePath("game.zip")).value()->name(), "No: 1");
        QCOMPARE(zipOfLevels({away.filePath("game.zip")}).value(), contentOf(away.filePath("game.zip")));
    }

    void aMissingImageStopsThePacking() {
        const Desk desk;
        const Result<QByteArray> zip = zipOfLevels({desk.level("a.yaml", "materials: {a: {texture: gone.png}}")});
        QVERIFY(!zip && zip.error().message.find("gone.png is missing") != std::string::npos);
    }

    void soDoesWhatCannotBeRead() {
        const Desk desk;
        desk.put("junk.png", "junk");
        desk.put("m.gltf", kGltfWithoutBuffer);
        for (const auto& [more, named] : {std::pair{"materials: {a: {texture: junk.png}}", "junk.png"},
                                          {"models: {m: {file: m.gltf}}", "gone.bin"}}) {
            const Result<QByteArray> zip = zipOfLevels({desk.level("a.yaml", more)});
            QVERIFY(!zip && zip.error().message.find(named) != std::string::npos);
        }
    }

    void anSvgIsPackedAsPixelsAndNeverReadInAPack() {
        const Desk desk;
        desk.put("a.svg",
                 "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='4' "
                 "height='4'><image width='4' height='4' xlink:href='" +
                     desk.paint("secret.png", Qt::red).toUtf8() + "'/></svg>");
        desk.put("m.obj", kPackedTriangle);
        desk.put("paint.mtl", "newmtl paint\nmap_Kd a.svg");
        const QString level = desk.level("a.yaml", "materials: {a: {texture: a.svg}}\nmodels: {m: {file: m.obj}}");
        const auto colorsIn = [](const QString& path) {
            const OpenedLevel opened = openLevels({path}).value().front();
            return QList{materialColor(opened.read.level.settings, "a"), textureOfModel(opened.read.level, "m")};
        };
        QCOMPARE(colorsIn(level), QList<QColor>(2, Qt::red));
        QCOMPARE(colorsIn(desk.put("own.zip", zipOfLevels({level}).value())).front(), QColor(Qt::red));
        QVERIFY(makeZip(desk.filePath("p.zip"),
                        "for n in 'a.yaml', 'a.svg', 'm.obj', 'paint.mtl': z.write(sys.argv[1][:-5] + n, n)"));
        QVERIFY(!colorsIn(desk.filePath("p.zip")).contains(QColor(Qt::red)));
    }

    void aCopyOfAModelFindsItsFilesAndKeepsOneNumber() {
        const Desk desk;
        desk.paint("skins/._a.png", Qt::blue);
        desk.put("spare/unused", {});
        desk.put("m.obj", kPackedTriangle);
        desk.put("paint.mtl", "newmtl paint\nmap_Kd spare/../skins/._a.png");
        const QString level = desk.level("07-yard.yaml", "models: {m: {file: m.obj}}");
        const OpenedLevel packed = openLevels({desk.put("p.zip", zipOfLevels({level}).value())}).value().front();
        QCOMPARE(textureOfModel(packed.read.level, "m"), QColor(Qt::blue));
        QCOMPARE(packed.pack->levels(), QStringList{"01-yard.yaml"});
    }

    void aZipMadeByHandIsAPack() {
        const ScratchFolder folder;
        const QString path = folder.filePath("mine.zip");
        QVERIFY(makeZip(path,
                        "z.writestr('game/', '')\nz.writestr('game\\\\level 10.yaml', level('Ten'))\n"
                        "z.writestr('game/Level 9.YML', level('Nine').encode('utf-16'))\n"
                        "z.writestr('__MACOSX/game/._a.yaml', level())\nz.writestr('game/typo.yaml', 'mazewrite: 2')\n"
                        "z.writestr('game/prefabs/porch.yaml', level())\n"
                        "z.writestr('game/best.yaml', 'mazewright-run: 1\\nsteps: []')"));
        const auto levels = openLevels({path});
        QVERIFY(levels && levels->size() == 2);
        QCOMPARE(levels->front().read.level.settings.name, "Nine");
        QCOMPARE(levels->back().file, path + "/game/level 10.yaml");
        QCOMPARE(levels->back().pack->name(), "mine");
        const auto passedOver = [](const Diagnostic& each) { return each.message.starts_with("this is not played"); };
        const Warnings& warnings = levels->front().read.warnings;
        QVERIFY(std::ranges::count_if(warnings, passedOver) == 1 && warnings.back().file.ends_with("game/typo.yaml"));

        QVERIFY(makeZip(path,
                        "z.writestr('g/a.yaml', level('A'))\nz.writestr('g/b.yaml', level('B'))\n"
                        "z.writestr('g/mazewright-pack.yaml', 'mazewright-pack: 1\\nlevels: [b.yaml, ./a.yaml]')"));
        QCOMPARE(Pack::open(path).value()->levels(), (QStringList{"g/b.yaml", "g/a.yaml"}));
    }

    void anUnfitPackIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& lines, const char* cause) {
            QTest::newRow(name) << lines << cause;
        };
        const QString plain = "z.writestr('a.yaml', level())\n";
        row("up", plain + "z.writestr('b/../../x', '')", "leads out of the pack");
        row("up, on Windows", plain + "z.writestr('..\\\\x', '')", "leads out of the pack");
        row("root", plain + "z.writestr('/x', '')", "leads out of the pack");
        row("drive", plain + "z.writestr('C:x', '')", "leads out of the pack");
        row("link", plain + "i = zipfile.ZipInfo('art'); i.external_attr = 0o120777 << 16; z.writestr(i, '..')",
            "is a link");
        row("twice", plain + "z.writestr('./a.yaml', '')", "two files named");
        row("file as folder", plain + "z.writestr('a.yaml/b', '')", "cannot be unpacked");
        row("password", plain + "z.filelist[0].flag_bits |= 1", "password");
        row("large file", plain + "z.filelist[0].file_size = 1 << 40", "limit of 64 MiB");
        row("large sum", "for n in range(9): z.writestr(str(n), ''); z.filelist[n].file_size = 60 << 20",
            "limit of 512 MiB");
        row("false size", plain + "z.writestr('b', bytes(1 << 22)); z.filelist[1].file_size = 9", "is damaged");
        row("false sum", plain + "z.filelist[0].CRC ^= 1", "is damaged");
        row("many files", "for n in range(10001): z.writestr(str(n), '')", "limit of 10000 files");
        row("many levels", "for n in range(201): z.writestr('%d.yaml' % n, level())", "at most 200 levels");
        row("empty", "pass", "holds no level");
        row("newer", plain + "z.writestr('mazewright-pack.yaml', 'mazewright-pack: 2')",
            "mazewright-pack.yaml:1:18: the file has format version 2");
        row("listed outside", plain + "z.writestr('mazewright-pack.yaml', 'mazewright-pack: 1\\nlevels: [../a.yaml]')",
            "is not in the pack");
        for (const char* named : {"../x.png", "/x.png", "a/../../x.png", "..\\\\x.png"}) {
            row(named, QString("z.writestr('a.yaml', level(more='materials: {a: {texture: %1}}'))").arg(named),
                "a.yaml:5:26: ");
        }
        row("model outside", "z.writestr('b/a.yaml', level(more='models: {a: {file: ../../x.obj}}'))",
            "lies outside the pack");
    }

    void anUnfitPackIsRefusedWithItsCause() {
        QFETCH(const QString, lines);
        QFETCH(const QString, cause);
        const ScratchFolder folder;
        QVERIFY(makeZip(folder.filePath("bad.zip"), lines));
        const QString said = causeFor(folder.filePath("bad.zip"));
        QVERIFY2(said.contains(cause) && said.startsWith(folder.filePath("bad.zip")), qPrintable(said));
    }

    void aModelInAPackReadsNothingOutsideIt() {
        const Desk desk;
        const QString secret = desk.paint("secret.png", Qt::red);
        desk.put("m.obj", kPackedTriangle);
        const QString level = desk.level("a.yaml", "models: {m: {file: m.obj}}");
        for (const QString& named : {secret, QString("../").repeated(12) + secret.mid(1)}) {
            desk.put("paint.mtl", "newmtl paint\nmap_Kd " + named.toUtf8());
            QCOMPARE(textureOfModel(openLevel(level).value().level, "m"), QColor(Qt::red));
            QVERIFY(makeZip(desk.filePath("p.zip"),
                            "for n in 'a.yaml', 'm.obj', 'paint.mtl': z.write(sys.argv[1][:-5] + n, n)"));
            std::string unpacked;
            {
                const std::vector<OpenedLevel> levels = openLevels({desk.filePath("p.zip")}).value();
                const Level& packed = levels.front().read.level;
                QCOMPARE(textureOfModel(packed, "m"), QColor());
                QVERIFY(!currentModel(packed.settings, "m")->isPlaceholder);
                unpacked = packed.settings.models.at("m").file;
            }
            QVERIFY(!QFileInfo(QString::fromStdString(unpacked)).dir().exists());
        }
    }

    void damageNeverChangesALevel() {
        const Desk desk;
        const QByteArray whole = zipOfLevels({desk.level("a.yaml", "name: Kept\nexits: [{at: [3, 3]}]")}).value();
        const Level level = openLevels({desk.write("p.zip", whole)}).value().front().read.level;
        for (qsizetype place = 0; place < whole.size(); ++place) {
            QByteArray flipped = whole;
            flipped[place] = static_cast<char>(whole[place] ^ (1 << (place % 8)));
            const auto levels = openLevels({desk.write("p.zip", flipped)});
            QVERIFY2(!levels || (levels->size() == 1 && levels->front().read.level == level),
                     qPrintable(QString::number(place)));
        }
        QVERIFY(causeFor(desk.write("p.zip", whole.chopped(30))).contains("cut short"));
    }

    void filesBroughtAlongReplaceNoOthers() {
        const Desk desk;
        const QString image = desk.paint("art/wall.png", Qt::red);
        const Level level = openLevel(desk.level("a.yaml", "materials: {a: {texture: art/wall.png}}")).value().level;
        QVERIFY(!usesFilesOutside(level, desk.path()) && usesFilesOutside(level, desk.filePath("ar")));
        const auto bring = [&] {
            const FilesAlong along = filesAlong(level, desk.filePath("copy.yaml")).value();
            return along.write()
                       ? QDir(desk.path())
                             .relativeFilePath(along.level.settings.materials.at("a").texture.value_or("").c_str())
                       : QString();
        };
        QCOMPARE(bring(), "copy-files/images/wall.png");
        QCOMPARE(bring(), "copy-files/images/wall.png");
        desk.paint("art/wall.png", Qt::blue);
        QCOMPARE(bring(), "copy-files-2/images/wall.png");
        QCOMPARE(QImage(desk.filePath("copy-files/images/wall.png")).pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(contentOf(desk.filePath("copy-files-2/images/wall.png")), contentOf(image));
    }
};

REGISTER_SUITE(PackTest);

}  // namespace mazewright::test

#include "pack_test.moc"
