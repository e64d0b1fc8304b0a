#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

QByteArray jsonText(const QJsonObject& object) { return QJsonDocument(object).toJson(); }

/// One row of values, whose names are those of the definition 1.
QJsonObject intGrid(const QString& name, const QJsonArray& values, int size = 16, int offset = 0) {
    return {{"__identifier", name}, {"__type", "IntGrid"}, {"__cWid", values.size()},    {"__cHei", 1},
            {"__gridSize", size},   {"layerDefUid", 1},    {"__pxTotalOffsetX", offset}, {"intGridCsv", values}};
}

QJsonObject ldtkLevel(const QJsonArray& layers, const QString& name = "A") {
    return {{"identifier", name}, {"layerInstances", layers}};
}

QJsonObject ldtkProject(const QJsonArray& levels, const QStringList& valueNames = {}) {
    QJsonArray values;
    for (const QString& name : valueNames) values << QJsonObject{{"value", values.size() + 1}, {"identifier", name}};
    const QJsonObject layer{{"uid", 1}, {"intGridValues", values}};
    return {{"defs", QJsonObject{{"layers", QJsonArray{layer}}}}, {"levels", levels}};
}

Result<ReadLevel> importLayers(const QJsonArray& layers, const QStringList& valueNames = {},
                               const ImportOptions& options = {}) {
    return importBytes(jsonText(ldtkProject({ldtkLevel(layers)}, valueNames)), options);
}

/// Without the start and the exit that a narrow maze gets by itself.
QString blocksOf(const Result<ReadLevel>& read) { return sketchOf(read).replace('S', '.').replace('E', '.'); }

}  // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void readsValuesAndEntities() {
        const Import import =
            openWithChoices(sourcePath("tests/fixtures/ldtk/cellar.ldtk"), {.cell = {}, .level = "cellar"});
        QCOMPARE(sketchOf(import.read) + messagesOf(import.read), "######/#S..TE/#.####");
        QCOMPARE(import.choices.levels, (QStringList{"Blank", "Cellar"}));
        QCOMPARE(import.choices.layers.size(), 3U);
        for (const ImportLayer& layer : import.choices.layers) QCOMPARE(layer.isDefault, layer.name == "Plan");
        const Symbol& wall = import.choices.symbols.at(0);
        QVERIFY(wall.name == "1" && wall.label == "wall" && wall.color == qRgb(0x10, 0x20, 0x30));
        const Level& level = import.read->level;
        QVERIFY(level.keys->at(0).at == (Vec2{5, 3}) && level.keys->at(0).name == "blue");
        const Door& door = level.doors->at(0);
        QVERIFY(door.at == (Vec2{7, 3}) && door.facing == 90 && door.key == "blue" && door.openTime == 2.5);
        QVERIFY(level.targets->at(0).isEnemy() && level.targets->at(0).id == "Gloop");
    }

    void readsTheOldFormat() {
        const auto read = importBytes(sample("ldtk/old.ldtk"));
        QCOMPARE(sketchOf(read) + messagesOf(read), "#../.#S");
    }

    void choosesALevel() {
        VERIFY_SAYS(importBytes(sample("ldtk/cellar.ldtk")),
                    "the level `Cellar`; choose another with `--level`: `Blank`");
        VERIFY_REFUSED(importBytes(sample("ldtk/cellar.ldtk"), {.cell = {}, .level = "Attic"}),
                       "are `Blank`, `Cellar`");
        const auto world = [](const char* name, const QJsonArray& values) {
            return QJsonObject{{"identifier", name}, {"levels", QJsonArray{ldtkLevel({intGrid("Walls", values)})}}};
        };
        const QByteArray worlds = jsonText({{"worlds", QJsonArray{world("Up", {0, 1}), world("Down", {1, 0})}}});
        QCOMPARE(blocksOf(importBytes(worlds)), ".#");
        QCOMPARE(blocksOf(importBytes(worlds, {.cell = {}, .level = "Down/A"})), "#.");
    }

    void readsLevelsInTheirOwnFiles() {
        const ScratchFolder folder;
        const QJsonObject stub{{"identifier", "A"}, {"layerInstances", QJsonValue()}, {"externalRelPath", "w/a.ldtkl"}};
        const QString project = folder.write("w.ldtk", jsonText(ldtkProject({stub}, {"water", "wall"})));
        VERIFY_REFUSED(openLevel(project), "`w/a.ldtkl`, which cannot be read");
        QVERIFY(QFileInfo(project).dir().mkdir("w"));
        folder.write("w/a.ldtkl", "{\n\n]");
        VERIFY_REFUSED(openLevel(project), "`w/a.ldtkl`, line 3: this is not valid JSON");
        const QByteArray level = jsonText(ldtkLevel({intGrid("Map", {2, 0, 1})}));
        QCOMPARE(blocksOf(openLevel(folder.write("w/a.ldtkl", level))), "#..");
        QCOMPARE(blocksOf(openLevel(project)), "#..");
        // Without its project, the values have no names.
        QCOMPARE(blocksOf(importBytes(level)), "#.#");
        VERIFY_SAYS(importBytes(level), "`1` as block");
    }

    void judgesValuesByTheirNames() {
        const QJsonArray layers{intGrid("Map", {1, 0, 2, 3})};
        QCOMPARE(blocksOf(importLayers(layers, {"dirt", "ladder", "stone"})), "#..#");
        QCOMPARE(sketchOf(importLayers(layers, {"wall", "exit", "moss"})), "#SE.");
        QCOMPARE(importLayers(layers, {"wall", "RedDoor", "RedKey"}).value().level.doors->at(0).key, "red");
        VERIFY_SAYS(importLayers(layers, {"wall", "exit", "moss"}), "guess: `3` as floor;");
        for (const auto& floors : {importLayers({intGrid("Map", {0, 1, 1, 0})}, {"floor"}),
                                   importLayers({intGrid("Walkable", {0, 1, 1, 0})})}) {
            QCOMPARE(blocksOf(floors), "#..#");
            VERIFY_SAYS(floors, "`0` as block");
        }
    }

    void laysLayersOnTheFinestGrid() {
        const QJsonArray layers{intGrid("Walls", {0, 0, 0, 0, 0, 1}, 8), intGrid("Solid", {1, 0, 0}, 16, 8)};
        QCOMPARE(blocksOf(importLayers(layers)), ".##..#/.##...");
        QCOMPARE(blocksOf(importLayers(layers, {}, {.cell = {}, .layers = {"Walls"}})), ".....#/......");
        QCOMPARE(blocksOf(importLayers({intGrid("Walls", {1, 0, 1}, 16, 8)})), "#.#");
    }

    void readsTilesWhereThereAreNoValues() {
        QJsonObject tiles = intGrid("Art", {0, 0, 0});
        tiles["__type"] = "Tiles";
        tiles["gridTiles"] = QJsonArray{QJsonObject{{"px", QJsonArray{32, 0}}, {"t", 0}}};
        QCOMPARE(blocksOf(importLayers({tiles})), "..#");
        QCOMPARE(blocksOf(importLayers({tiles, intGrid("Map", {1, 0, 0})})), "#..");
    }

    void refusesWhatItCannotUnderstand() {
        const auto changed = [](const char* key, const QJsonValue& value) {
            QJsonObject layer = intGrid("Walls", {1, 0});
            layer[key] = value;
            return importLayers({layer});
        };
        VERIFY_REFUSED(changed("__cHei", 2), "layer `Walls`: it has 2 values for its 2 x 2 cells");
        VERIFY_REFUSED(changed("__cHei", 100'000), "the limit is 2048 x 2048");
        VERIFY_REFUSED(changed("__gridSize", 0), "`__gridSize` of 1 or more");
        VERIFY_REFUSED(changed("intGridCsv", QJsonArray{1, "x"}), "not a whole number");
        VERIFY_REFUSED(importBytes(sample("ldtk/cellar.ldtk").left(900)), "not valid JSON");
        VERIFY_REFUSED(importBytes(R"({"__header__": {"fileType": "LDtk Project JSON"}})"), "has no levels");
    }
};

REGISTER_SUITE(LdtkTest);

}  // namespace mazewright::test

#include "ldtk_test.moc"
