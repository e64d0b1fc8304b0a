#include <random>

#include "core/exchange/import/map/map_words.h"
#include "core/level/custom_map.h"
#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {
namespace {

/// Of 16 pixels a tile.
QByteArray tiledMap(int columns, int rows, const QByteArray& content) {
    return QString("<map tilewidth='16' tileheight='16' width='%1' height='%2'>").arg(columns).arg(rows).toUtf8() +
           content + "</map>";
}

QByteArray tileLayer(const QByteArray& name, const QByteArray& csv, const QByteArray& more = {}) {
    return "<layer name='" + name + "'>" + more + "<data encoding='csv'>" + csv + "</data></layer>";
}

QByteArray oneProperty(const QByteArray& name, const QByteArray& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

QByteArray solidObjects(const QByteArray& objects) { return "<objectgroup name='walls'>" + objects + "</objectgroup>"; }

/// One row of four tiles, with the start in the last.
Result<ReadLevel> importRow(const QByteArray& content, const ImportOptions& options = {}) {
    return importBytes(tiledMap(4, 1, content + "<objectgroup><object name='start' x='56' y='8'/></objectgroup>"),
                       options);
}

QString outcomeOfRow(const QByteArray& content) {
    const Result<ReadLevel> read = importRow(content);
    return sketchOf(read) + messagesOf(read);
}

bool isInAnyBox(const Level& level, Vec2 place) {
    return std::ranges::any_of(
        *level.boxes, [&](const Box& box) { return distance(solidOf(level.maze, box).nearest(place), place) < 1e-6; });
}

}  // namespace

class TiledMeaningTest : public QObject {
    Q_OBJECT

private slots:
    void readsNamesAsWords() {
        for (const char* name : {"water_blocking", "Obstacles", "Colliders", "innerwalls", "WALLS2", "North Walls",
                                 "non-walkable", "impassable", "decor_blocking", "Blocks", "Murs", "paredes"})
            QVERIFY2(maps::solidityOfName(name) == true, name);
        for (const char* name : {"NoCollision", "nonblocking", "non-solid", "Walls (no collision)", "Walkable"})
            QVERIFY2(maps::solidityOfName(name) == false, name);
        for (const char* name : {"wallpaper", "WallShadows", "consolidated", "Ground", ""})
            QVERIFY2(!maps::solidityOfName(name), name);
        using enum maps::Role;
        for (const auto& [role, names] : std::initializer_list<std::pair<maps::Role, QStringList>>{
                 {Start, {"Spawn Point", "PlayerStart", "player_spawn", "spawnpoint", "Player1", "info_player_start"}},
                 {Exit, {"LevelExit", "exit_door", "goal2", "End"}},
                 {Key, {"RedKey", "key_blue", "boss key"}},
                 {Door, {"Door", "boss_door", "gate 3"}},
                 {Enemy, {"enemy_spawn", "Monster", "EnemySpawner"}},
                 {None, {"monkey", "indoor", "coin_spawn", "enemy_path", "exit sign", "player_bullet", "friend"}}}) {
            for (const QString& name : names) QVERIFY2(maps::roleOf(name) == role, qPrintable(name));
        }
    }

    void keepsToTheWallsLayerWhereThereIsOne() {
        const QByteArray walls = tileLayer("Walls and decorations", "1,0,0,0");
        const QByteArray hitboxes =
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='1'><objectgroup>"
            "<object width='16' height='16'/></objectgroup></tile></tileset>";
        for (const QByteArray& other :
             {tileLayer("Coins", "0,2,0,0"), tileLayer("Floor", "2,2,2,2"), tileLayer("Maze", "3,4,4,3")})
            QVERIFY2(outcomeOfRow(hitboxes + walls + other).startsWith("#..S0:0: tile layers that are not"), other);
        const auto boxesOf = [&](const QByteArray& objects) { return *importRow(walls + objects).value().level.boxes; };
        QVERIFY(boxesOf("<objectgroup name='Boundaries'><object width='64' height='16'/></objectgroup>").empty());
        const QByteArray object = "<object name='wall by the exit' x='16' width='16' height='16'>";
        QCOMPARE(boxesOf(solidObjects(object + oneProperty("height", "16") + "</object>")).at(0).size.y, 3.0);
        QVERIFY(boxesOf(solidObjects(object + oneProperty("sensor", "true") + "</object>")).empty());
        VERIFY_SAYS(importRow("<objectgroup><object name='locked door' x='24' y='8'/></objectgroup>" + walls),
                    "no key is known");
    }

    void takesScatteredTilesForTheObstacles() {
        const auto read = importBytes(tiledMap(5, 4, tileLayer("Ice", "1,1,1,1,1, 1,2,1,1,1, 1,1,1,2,1, 1,1,2,1,1")));
        QCOMPARE(sketchOf(read), "S..../.#.../...#./..#..");
        VERIFY_SAYS(read, "`2` as block");
    }

    void takesCollisionFromTiles() {
        const auto withSecondTile = [](const QByteArray& tile) {
            return "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='1' " + tile + "</tile></tileset>" +
                   tileLayer("Ground", "2,1,1,1") + tileLayer("Props", "0,0,2147483650,0");
        };
        for (const QByteArray& tile :
             {'>' + oneProperty("Collides", "True"), '>' + oneProperty("isSolid", "1"), '>' + oneProperty("wall", ""),
              '>' + oneProperty("walkable", "false"), '>' + oneProperty("type", "wall"), QByteArray("class='Wall'>"),
              '>' + oneProperty("ge_collide", "true"), '>' + oneProperty("collidable", "true"),
              QByteArray("><objectgroup><object width='16' height='12'/></objectgroup>")})
            QCOMPARE(tile + outcomeOfRow(withSecondTile(tile)), tile + QString("#.#S"));
        for (const QByteArray& tile : {'>' + oneProperty("collides", "false"), '>' + oneProperty("wall_height", "3")})
            QVERIFY2(sketchOf(importRow(withSecondTile(tile))).startsWith('.'), tile);
        VERIFY_SAYS(importRow(withSecondTile("><objectgroup><object width='16' height='2'/></objectgroup>")),
                    "`2` as block");
    }

    void takesCollisionFromTilesetFiles() {
        const ScratchFolder folder;
        const QString map = folder.write(
            "map", tiledMap(4, 1, "<tileset firstgid='7' source='set'/>" + tileLayer("Ground", "7,8,7,8")));
        VERIFY_SAYS(openLevel(map), "cannot be read, so the collisions, classes and sizes that they give are missing");
        for (const char* tileset : {"<tileset><tile id='1' type='solid'/></tileset>",
                                    R"({"tiles": [{"id": 1, "properties": [{"name": "solid", "value": true}]}]})",
                                    R"({"tileproperties": {"1": {"blocked": "true"}}})"}) {
            folder.write("set", tileset);
            QCOMPARE(blockCount(openLevel(map).value().level.maze), 2);
            QVERIFY(openLevel(map)->level.maze.isSolid(blockOf({1, 0})));
        }
    }

    void takesCollisionFromLayers() {
        QCOMPARE(outcomeOfRow(tileLayer("Walls", "1,0,0,0", oneProperty("collides", "false")) +
                              tileLayer("Trees", "0,1,0,0", oneProperty("solid", "true")) + "<group name='Collision'>" +
                              tileLayer("NoCollision", "1,0,0,0") + tileLayer("more", "0,0,1,0") + "</group>"),
                 ".##S");
    }

    void warnsOfAGuessedLayer() {
        const QByteArray floor = tileLayer("a", "1,1,1,1") + tileLayer("Shadows", "0,5,0,0");
        const auto read = importRow(floor + tileLayer("b", "2,0,2,0"));
        QCOMPARE(sketchOf(read), "#.#S");
        VERIFY_SAYS(read, "the walls are taken from `b`");
        VERIFY_REFUSED(importRow(floor + tileLayer("b", "2,0,0,0") + tileLayer("c", "0,0,2,0")), "--layer");
        QCOMPARE(outcomeOfRow(tileLayer("a", "1,0,1,0")), "#.#S");
        VERIFY_SAYS(importRow(tileLayer("a", "1,2,1,0")), "the walls are taken from `a`");
    }

    void leavesAFullLayerToTheLegend() {
        const QByteArray full = tileLayer("a", "2,1,2,1");
        QCOMPARE(sketchOf(importRow(full, {.cell = {}, .legend = *parseLegend({"2=block,1=floor"})})), "#.#S");
        VERIFY_SAYS(importRow(full), "--legend");
        QCOMPARE(sketchOf(importRow(tileLayer("a", "1,1,1,1"))), "...S");
    }

    void namesATileThatIsTwoThingsByItsLayer() {
        const QByteArray layers = "<tileset firstgid='1'><tile id='1' class='wall'/></tileset>" +
                                  tileLayer("Ground", "2,1,1,1") + tileLayer("Collision", "0,1,0,0");
        QCOMPARE(outcomeOfRow(layers), "##.S");
        QCOMPARE(sketchOf(importRow(layers, {.cell = {}, .legend = *parseLegend({"Collision/1=floor"})})), "#..S");
    }

    /// A skyline's cells are known from its heights.
    void fillsExactlyTheCellsOfAPolygonOnTheGrid() {
        std::mt19937 random(17);
        for (int round = 0; round < 10; ++round) {
            std::array<int, 7> heights{};
            QByteArray points = "112,0 0,0";
            for (std::size_t column = 0; column < heights.size(); ++column) {
                heights[column] = static_cast<int>(random() % 6);
                points +=
                    QString(" %1,%3 %2,%3").arg(16 * column).arg(16 * column + 16).arg(16 * heights[column]).toUtf8();
            }
            const Level level =
                importBytes(tiledMap(7, 6, solidObjects("<object><polygon points='" + points + "'/></object>")))
                    .value()
                    .level;
            QVERIFY(level.boxes->empty());
            forEachCell(allCellsOf(level.maze), [&](Cell cell) {
                QCOMPARE(level.maze.isSolid(blockOf(cell)), cell.row < heights[static_cast<std::size_t>(cell.column)]);
            });
        }
    }

    void buildsShapesThatAreOffTheGrid() {
        const auto levelWith = [](const QByteArray& object) {
            return importBytes(tiledMap(4, 4, solidObjects(object))).value().level;
        };
        const QByteArray triangle = "<object><polygon points='0,0 64,0 0,64'/></object>";
        const Level slope = levelWith(triangle);
        QCOMPARE(blockCount(slope.maze), 3 + 2 + 1);
        QVERIFY(isInAnyBox(slope, {1, 7}) && isInAnyBox(slope, {6, 2}) && !isInAnyBox(slope, {4.2, 4.2}));
        QCOMPARE(blockCount(levelWith(triangle + "<object name='start' x='8' y='8'/>").maze), 0);

        // Its radii are 4 m and 2 m.
        const Level oval = levelWith("<object y='16' width='64' height='32'><ellipse/></object>");
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const Vec2 rim{4 * std::cos(toRadians(degrees)), 2 * std::sin(toRadians(degrees))};
            QVERIFY(isInAnyBox(oval, Vec2{4, 4} + rim * 0.85) && !isInAnyBox(oval, Vec2{4, 4} + rim * 1.01));
        }
        const Level fence = levelWith("<object x='8' y='8' rotation='90'><polyline points='0,0 32,0'/></object>");
        QCOMPARE(fence.boxes->size(), 1U);
        QVERIFY(fence.boxes->front().at == (Vec2{1, 3}) && fence.boxes->front().size == (Vec3{4, 3, 0.2}));
    }

    void placesTileObjectsAsTiledDrawsThem() {
        const auto boxOf = [](const QByteArray& tileset, const QByteArray& object) {
            const Box box =
                importBytes(tiledMap(8, 8,
                                     "<tileset firstgid='1' tilewidth='32' tileheight='16' " + tileset + "</tileset>" +
                                         solidObjects("<object x='64' y='64' " + object + "/>")))
                    .value()
                    .level.boxes->at(0);
            return QList{box.at.x, box.at.z, box.size.x, box.size.z};
        };
        QCOMPARE(boxOf(">", "gid='1'"), (QList<double>{10, 7, 4, 2}));
        QCOMPARE(boxOf("objectalignment='center'>", "gid='1'"), (QList<double>{8, 8, 4, 2}));
        // The offset is stretched with the tile.
        QCOMPARE(boxOf("><tileoffset x='8' y='8'/>", "gid='1' width='64' height='16'"), (QList<double>{14, 8, 8, 2}));
        QCOMPARE(boxOf("><tile id='0'><image width='8' height='8'/></tile>", "gid='1'"), (QList{8.5, 7.5, 1.0, 1.0}));
        const QByteArray post = "><tile id='0'><objectgroup><object width='8' height='16'/></objectgroup></tile>";
        QCOMPARE(boxOf(post, "gid='1'"), (QList<double>{8.5, 7, 1, 2}));
        QCOMPARE(boxOf(post, "gid='2147483649'"), (QList<double>{11.5, 7, 1, 2}));
    }

    void makesEntitiesOfObjects() {
        for (const char* name : {"tiled/vault.tmx", "tiled/vault.json"}) {
            const auto read = importBytes(sample(name));
            QCOMPARE(sketchOf(read) + messagesOf(read), "####TT/S...../#####E");
            const Level& level = read->level;
            QVERIFY(level.maze.isSolid(edgeOf({5, 0}, 0)) && level.maze.isSolid(edgeOf({5, 2}, 1)));
            QVERIFY(!level.maze.isSolid(edgeOf({5, 2}, 2)) && level.boxes->empty());
            QVERIFY(level.player.facing == 180 && level.player.health);
            QVERIFY(level.keys->at(0).name == "red" && level.exits->at(0).id.empty());
            const Door& door = level.doors->at(0);
            QVERIFY(door.at == (Vec2{5, 3}) && door.facing == 90 && door.key == "red" && !door.byHand);
            const Target& guard = level.targets->at(1);
            QVERIFY(guard.id == "guard-2" && guard.hits == 3 && guard.isEnemy());
            QVERIFY(door.opensAfter == std::vector{guard.id});
            QVERIFY(guard.custom->keys == (std::vector<std::string>{"bag", "motto"}));
            QVERIFY(entryOf(*entryOf(*guard.custom, "bag"), "coins")->text == "1.5");
            QVERIFY(entryOf(*guard.custom, "motto")->form == CustomData::Form::Text);
        }
    }

    void anyPropertySurvivesSaving() {
        QByteArray objects;
        for (const char* name : {"hits", "model", "appears_after", "group", "id", "at", "&lt;&lt;", "", "a: b"}) {
            for (const char* value : {"0", "none", "x&#10;y", "[", ""})
                objects +=
                    QByteArray("<object type='target' name='") + value + "'>" + oneProperty(name, value) + "</object>";
        }
        const auto read = importRow(
            solidObjects(objects + "<object width='8' height='8'>" + oneProperty("height", "1") + "</object>"));
        VERIFY_SAYS(read, "kept in `custom`: `appears_after`, `hits`, `model`");
        QCOMPARE(read->level.boxes->at(0).size.y, 1);
        const ScratchFolder folder;
        const QString path = folder.write("saved.yaml", "");
        QVERIFY(exportLevel(path, read->level));
        QVERIFY(openLevel(path).value().level == read->level);
    }
};

REGISTER_SUITE(TiledMeaningTest);

}  // namespace mazewright::test

#include "tiled_meaning_test.moc"
