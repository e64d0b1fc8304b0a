#include <QDirIterator>

#include "core/exchange/import/importers.h"
#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

QByteArray roomWith(const char* name, const QByteArray& before, const QByteArray& after) {
    return sample(QString("tiled/room_") + name).replace(before, after);
}

QByteArray mapOf(const QByteArray& layers, const QByteArray& size = "width='4' height='3'") {
    return "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size + ">\n" + layers + "</map>";
}

QByteArray zlibLayer(const QByteArray& bytes) {
    return "<layer name='wall'><data encoding='base64' compression='zlib'>" + qCompress(bytes).mid(4).toBase64() +
           "</data></layer>";
}

ImportOptions choosing(const QStringList& layers) { return {.cell = {}, .layers = layers}; }

}  // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryEncoding() {
        const QFileInfoList rooms = QDir(sourcePath("tests/fixtures/tiled")).entryInfoList({"room_*"});
        QCOMPARE(rooms.size(), 10);
        for (const QFileInfo& room : rooms) {
            const QByteArray bytes = contentOf(room.filePath());
            for (const QByteArray& stored : {bytes, "\xef\xbb\xbf" + QByteArray(bytes).replace("\n", "\r\n")}) {
                const auto read = importBytes(stored);
                QCOMPARE(room.fileName() + sketchOf(read) + messagesOf(read), room.fileName() + "#S##/#..#/##E#");
            }
        }
        // Flags alone are no tile.
        QCOMPARE(sketchOf(importBytes(roomWith("csv.tmx", "3,0,0", "3,4026531840,0"))), "#S##/#..#/##E#");
    }

    void readsGroupsObjectsAndOffsets() {
        for (const char* name : {"tiled/yard.tmx", "tiled/yard.json"}) {
            const auto read = importBytes(sample(name), {.cell = 4});
            QCOMPARE(sketchOf(read), ".##T/S.../...E");
            const Level& level = read->level;
            QCOMPARE(level.player.at, (Vec2{2, 6}));
            QCOMPARE(level.targets->at(0).at, (Vec2{15, 1}));
            QCOMPARE(level.boxes->size(), 2U + 3U);  // The small ellipse takes three.
            QVERIFY(level.boxes->at(0).at == (Vec2{8, 7}) && level.boxes->at(0).size == (Vec3{8, 3, 2}));
            // Turned a quarter clockwise about its corner at (48, 8) pixels, it covers x 40 to 48 and y 8 to 24.
            const Box& turned = level.boxes->at(1);
            QVERIFY(turned.at == (Vec2{11, 4}) && turned.size == (Vec3{4, 3, 2}) && turned.facing == 90);
            QCOMPARE(read->warnings.size(), 1U);
            VERIFY_SAYS(read, "name or class is not");
        }
    }

    void choosesLayers() {
        const QString yard = sourcePath("tests/fixtures/tiled/yard.tmx");
        QStringList offered;
        for (const Import import = openWithChoices(yard); const ImportLayer& layer : import.choices.layers) {
            offered << layer.name + (layer.holdsObjects ? " objects" : "") + (layer.isDefault ? " default" : "");
        }
        QCOMPARE(offered,
                 (QStringList{"ground", "built/Walls default", "built/collision objects default", "things objects"}));
        QVERIFY(openWithChoices(sourcePath("tests/fixtures/every_key.yaml")).choices.layers.empty());
        for (const auto& [names, blocks, boxes] : std::initializer_list<std::tuple<QStringList, int, std::size_t>>{
                 {{"ground"}, 12, 0}, {{"walls"}, 2, 0}, {{"built"}, 2, 5}, {{"built/collision", "ground"}, 12, 5}}) {
            const Level level = openLevel(yard, choosing(names)).value().level;
            QVERIFY2(blockCount(level.maze) == blocks && level.boxes->size() == boxes, qPrintable(names.join(' ')));
        }
        VERIFY_REFUSED(openLevel(yard, choosing({"wall"})), "no tile or object layer `wall`; tile layers: `ground`");
        const QByteArray unnamed = contentOf(yard).replace("Walls", "a").replace("collision", "b");
        VERIFY_REFUSED(importBytes(QByteArray(unnamed).replace("ground", "c").replace("1,1,1,1,", "0,0,0,0,")),
                       "tile layers: `c`, `built/a`; object layers: `built/b`, `things`");
    }

    void takesFromTemplatesAndTilesetsThatArePresent() {
        const ScratchFolder folder;
        const QString map =
            folder.write("map", mapOf("<tileset firstgid='5' source='set.tsx'/><objectgroup name='solid'>"
                                      "<object template='a.tj' x='32' y='16'/>"
                                      "<object class='goal' gid='6' x='0' y='16'/></objectgroup>"));
        QCOMPARE(sketchOf(openLevel(map)), "E.../..../....");
        VERIFY_SAYS(openLevel(map), "`a.tj`");
        folder.write("set.tsx", "<tileset objectalignment='topleft'/>");
        folder.write("a.tj",
                     "{\"type\": \"template\", \"object\": {\"name\": \"start\", \"width\": 40, \"height\": 8}}");
        QCOMPARE(sketchOf(openLevel(map)), "..../E..S/....");
    }

    void standsATileObjectOfNoSizeOnItsPlace() {
        const QByteArray exit = "<object name='exit' gid='1' x='32' y='32' width='0' height='0'/>";
        QCOMPARE(sketchOf(importBytes(mapOf("<objectgroup name='wall'>" + exit + "</objectgroup>"))), "S.../..E./....");
    }

    void startsClearOfBoxes() {
        const QByteArray wall =
            "<objectgroup name='walls'><object x='-16' y='32' width='48' height='16'/>"
            "<object x='-16' y='48' width='16' height='16'/></objectgroup>";
        QCOMPARE(sketchOf(importBytes(mapOf(wall, "infinite='1'"))), ".../.S.");
    }

    void refusesWhatItCannotUnderstand() {
        VERIFY_REFUSED(importBytes(roomWith("csv.tmx", "orthogonal", "isometric")), "2:0: the map is isometric");
        VERIFY_REFUSED(importBytes(roomWith("csv.tmx", "3,0,0", "3,x,0")), "12:0: layer `rock`: `x` is not");
        VERIFY_REFUSED(importBytes(roomWith("csv.tmx", "3,0,0", "3,0")), "fewer tiles than its size of 4 x 3");
        VERIFY_REFUSED(importBytes(roomWith("csv.tmx", "</layer>", "")), "not valid XML");
        VERIFY_REFUSED(importBytes(roomWith("zlib.tmx", "eJ", "eK")), "damaged");
        VERIFY_REFUSED(importBytes(roomWith("zlib.tmx", "eJ", "e?")), "not valid base64");
        VERIFY_REFUSED(importBytes(roomWith("zlib.tmx", "\"zlib", "\"lzma")), "`lzma`");
        VERIFY_REFUSED(importBytes(sample("tiled/room_csv.json").chopped(20)), "not valid JSON");
        VERIFY_REFUSED(importBytes("<!-- a --><tileset name='a'/>"), "tileset, not a map");
        VERIFY_REFUSED(importBytes(mapOf("<objectgroup><object><polygon points='0,0 8'/></object></objectgroup>")),
                       "2:0: `8` is not a point");
        for (const char* other : {"<?xml version='1.0'?><!-- <map> --><svg/>", R"({"layers": [[1, 0]]})"})
            QVERIFY2(!isTiled({.bytes = other, .name = {}, .folder = {}, .options = {}, .text = other}), other);
        VERIFY_REFUSED(importBytes(mapOf("<layer name='a'/>", "infinite='1'")), "are empty");
    }

    void keepsToTheLimits() {
        const QByteArray full = "width='2048' height='2048'";
        const QByteArray layer = zlibLayer(QByteArray(4 * 2048 * 2048, '\0'));
        QCOMPARE(importBytes(mapOf(layer, full)).value().level.maze.rows(), 2048);
        VERIFY_REFUSED(importBytes(mapOf(layer)), "more tiles than its size of 4 x 3");
        VERIFY_REFUSED(importBytes(mapOf(layer.repeated(17), full)), "the limit is 16 layers");
        VERIFY_REFUSED(importBytes(mapOf(layer, "width='100000' height='2049'")), "the limit is 2048 x 2048");
        VERIFY_REFUSED(importBytes(roomWith("infinite.tmx", "x=\"0\"", "x=\"5000\"")), "5004 x 3 cells");
        VERIFY_REFUSED(importBytes(mapOf(QByteArray("<group>").repeated(100'000))), "the limit is 32 levels");
        VERIFY_REFUSED(importBytes(QByteArray("{\"tilewidth\": 1, \"layers\": [").repeated(100'000)),
                       "the limit is 32 levels");
        // Cut off, so only a count before parsing can tell.
        VERIFY_REFUSED(
            importBytes("{\"tilewidth\": 1, \"layers\": [{\"objects\": [" + QByteArray("{},").repeated(300'000)),
            "300,000 elements");
        VERIFY_REFUSED(importBytes("<!DOCTYPE map [<!ENTITY a 'b'>]>" + mapOf("&a;")), "cannot declare XML entities");
        const QByteArray comb =
            "<object><polygon points='" + QByteArray("0,0 0,32768 ").repeated(1100) + "'/></object>";
        VERIFY_REFUSED(
            importBytes(mapOf("<objectgroup name='wall'>" + comb + "</objectgroup>", "width='1' height='2048'")),
            "cover too much");
        const QByteArray targets = QByteArray("<object name='target'/>").repeated(100'001);
        VERIFY_REFUSED(importBytes(mapOf("<objectgroup name='wall'>" + targets + "</objectgroup>")),
                       "100,000 entities");
    }

    void importsTheRealMaps() {
        SKIP_WITHOUT_DATA();
        QStringList maps;
        for (const QStringList& expected : dataTable("tiled/expected.tsv")) {
            const QString& path = maps.emplace_back(dataPath("tiled/" + expected[0]));
            if (expected[1] != "orthogonal") {
                VERIFY_REFUSED(openLevel(path), expected[1]);
                continue;
            }
            QStringList names;
            for (const QString& layer : expected[5].split("; ")) {
                if (layer.endsWith("[image]") || layer.endsWith("[group]")) continue;
                names << layer.section('=', 0, 0);
                const Maze maze = openLevel(path, choosing(names.last(1))).value().level.maze;
                // Where tiles have collision shapes, those without stay free.
                const bool hasShapes = path.endsWith("templates/example.tmx");
                if (!layer.endsWith(']') && !hasShapes) QCOMPARE(blockCount(maze), layer.section('=', 1).toInt());
                if (expected[4] == "0") QCOMPARE(QString("%1x%2").arg(maze.columns()).arg(maze.rows()), expected[3]);
            }
            const std::vector<ImportLayer> offered = openWithChoices(path).choices.layers;
            QCOMPARE(std::ssize(offered), names.size());
            QCOMPARE(openLevel(path).has_value(), std::ranges::any_of(offered, &ImportLayer::isDefault));
        }
        QCOMPARE(maps.size(), 32);
        for (QDirIterator files(dataPath("tiled"), {"*.t?x", "*.tx", "*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (!maps.contains(files.next())) VERIFY_REFUSED(openLevel(files.filePath()), "not a map");
        }
    }
};

REGISTER_SUITE(TiledTest);

}  // namespace mazewright::test

#include "tiled_test.moc"
