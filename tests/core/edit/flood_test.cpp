#include "core/edit/flood.h"

#include "core/edit/selection.h"
#include "core/level/cells.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// `-` and `|` are walls, `#` is a block and `D` a door. Cells with one letter make one place, and each letter gets a
/// target, which goes along when the level is turned.
Level levelOfPlaces(const QStringList& picture) {
    Level level;
    level.maze.reset(static_cast<int>(picture.front().size() / 2), static_cast<int>(picture.size() / 2));
    forEachSite(allCellsOf(level.maze), [&](Site site) {
        const int x = 2 * site.column + (site.layer == Layer::WestEdge ? 0 : 1);
        const int y = 2 * site.row + (site.layer == Layer::NorthEdge ? 0 : 1);
        const QChar sign = picture.at(y).at(x);
        const Vec2 at = Vec2{1.0 * x, 1.0 * y} * (level.maze.cell / 2);
        if (QString("-|#").contains(sign)) level.maze.set(site, kPlain);
        if (sign == 'D') {
            Door& door = level.doors.edit().emplace_back();
            door.at = at;
            door.facing = site.layer == Layer::WestEdge ? 90 : 0;
        } else if (sign.isLower()) {
            Target& target = level.targets.edit().emplace_back();
            target.at = at;
            target.id = QString(sign).toStdString();
        }
    });
    return level;
}

std::set<Site> setOfSites(const std::vector<Site>& sites) { return {sites.begin(), sites.end()}; }

}  // namespace

class FloodTest : public QObject {
    Q_OBJECT

private slots:
    void floodsUpToWallsAndOtherMarks() {
        Level level;
        Maze& maze = level.maze;
        maze.reset(5, 3);
        maze.legend['s'] = {"sand", 0};
        for (const int row : {0, 1}) maze.set({Layer::WestEdge, 2, row}, kPlain);
        QCOMPARE(floodFrom(level, {0, 0}).size(), 15U);
        QCOMPARE(floodFrom(level, {0, 0}, {.mostCells = 15}).size(), 15U);
        QVERIFY(floodFrom(level, {0, 0}, {.mostCells = 14}).empty());
        maze.set({Layer::Block, 1, 2}, 's');  // Plugs the gap under the wall.
        maze.set({Layer::Block, 2, 1}, 's');  // Touches the plug only at a corner.
        const std::vector<Site> west = floodFrom(level, {1, 1});
        QCOMPARE(west.size(), 5U);
        QVERIFY(std::all_of(west.begin(), west.end(), [](Site site) { return site.column < 2; }));
        QCOMPARE(floodFrom(level, {4, 0}).size(), 8U);
        QCOMPARE(floodFrom(level, {1, 2}).size(), 1U);
        QVERIFY(floodFrom(level, {5, 0}).empty());
    }

    void aDoorHoldsItOnAnEdgeOrAcrossACell() {
        Level level = emptyLevel(6, 2);
        Door& door = level.doors.edit().emplace_back();
        door.facing = 90;
        door.width = 4;
        door.at = {4, 2};
        QCOMPARE(floodFrom(level, {0, 0}).size(), 2U * 2);
        door.at = {7, 2};
        QCOMPARE(floodFrom(level, {0, 0}).size(), 3U * 2);
        QCOMPARE(floodFrom(level, {3, 0}).size(), 2U);
        door.facing = 0;
        door.at = {4, 1};
        QCOMPARE(floodFrom(level, {0, 0}).size(), 6U * 2);
    }

    void eachPlaceFillsAlone_data() {
        QTest::addColumn<QStringList>("picture");
        QTest::addColumn<QString>("clicked");
        // clang-format off
        QTest::newRow("five rooms") << QStringList{
            "+-+-+-+-+-+-+-+-+-+-+",
            "|a a a|b b b b c c c|",
            "+ + + + + + + + + + +",
            "|a a a b b b b|c c c|",
            "+ + + + + + + + + + +",
            "|a a a|b b b b|c c c|",
            "+-+D+-+-+ + +-+-+-+-+",
            "|d d d d d d d|e e e|",
            "+ + + + + + + + + + +",
            "|d d d d d d d e e e|",
            "+ + + + + + + + + + +",
            "|d d d d d d d|e e e|",
            "+-+-+-+-+-+-+-+-+-+-+"} << "abcde";
        QTest::newRow("a corridor with bends and a branch") << QStringList{
            "+-+-+-+-+-+-+-+-+",
            "|a a|# # # #|b b|",
            "+ + +-+-+-+-+ + +",
            "|a a c c c c b b|",
            "+-+-+-+ +-+-+-+-+",
            "|# # #|c|# #|d d|",
            "+-+-+-+ +-+-+ + +",
            "|# # #|c c c d d|",
            "+-+-+-+-+-+-+-+-+"} << "abcd";
        QTest::newRow("a wide corridor with a bend") << QStringList{
            "+-+-+-+-+-+-+-+-+",
            "|a a a a a|# # #|",
            "+ + + + + + + + +",
            "|a a a a a|b b b|",
            "+-+-+-+ + + + + +",
            "|# # #|a a b b b|",
            "+ + + + + + + + +",
            "|# # #|a a|b b b|",
            "+-+-+-+-+-+-+-+-+"} << "ab";
        QTest::newRow("walls of blocks") << QStringList{
            "+ + + + + + + + +",
            " a a a # b b b # ",
            "+ + + + + + + + +",
            " a a a c b b b # ",
            "+ + + + + + + + +",
            " a a a # b b b # ",
            "+ + + + + + + + +"} << "abc";
        QTest::newRow("pillars and an alcove") << QStringList{
            "+-+-+-+-+-+-+-+-+-+",
            "|a a a a a a a a|#|",
            "+ + + + + + + + +-+",
            "|a # a a a a a a p|",
            "+ + + + + + + + +-+",
            "|a a a a a a a a|#|",
            "+ + + + + + + + + +",
            "|a a a a a # a a|#|",
            "+ + + + + + + + + +",
            "|a a a a a a a a|#|",
            "+-+-+-+-+-+-+-+-+-+"} << "a";
        QTest::newRow("a hut with two ways in and an alley behind") << QStringList{
            "+-+-+-+-+-+-+-+-+-+-+-+",
            "|a a a a p p p a a a a|",
            "+ + + + +-+-+-+ + + + +",
            "|a a a a|b b b|a a a a|",
            "+ + + + + + + + + + + +",
            "|a a a a b b b|a a a a|",
            "+ + + + +-+ +-+ + + + +",
            "|a a a a a a a a a a a|",
            "+ + + + + + + + + + + +",
            "|a a a a a a a a a a a|",
            "+ + + + + + + + + + + +",
            "|a a a a a a a a a a a|",
            "+-+-+-+-+-+-+-+-+-+-+-+"} << "ab";
        QTest::newRow("a maze is one place") << QStringList{
            "+-+-+-+-+",
            "|a a a|a|",
            "+ +-+ + +",
            "|a|a a a|",
            "+-+ +-+ +",
            "|a a|a a|",
            "+-+-+-+-+"} << "a";
        // clang-format on
    }
    /// `p` marks the nooks of place `a`.
    void eachPlaceFillsAlone() {
        QFETCH(QStringList, picture);
        QFETCH(QString, clicked);
        Level level = levelOfPlaces(picture);
        for (int view = 0; view < 8; ++view) {
            const Selection all = selectionOfAll(level);
            applyPatch(
                level,
                (view == 4 ? mirrorSelection(level, all, Flip::EastWest) : rotateSelection(level, all, 90)).patch);
            std::map<std::string, std::set<Site>> places;
            for (const Target& mark : *level.targets)
                places[mark.id == "p" ? "a" : mark.id].insert(blockOf(level.maze.cellAt(mark.at)));
            for (const Target& mark : *level.targets) {
                if (!clicked.contains(mark.id.front())) continue;
                const std::vector<Site> flooded =
                    floodFrom(level, level.maze.cellAt(mark.at), {.stopsAtDoorways = true});
                QCOMPARE(flooded.size(), places.at(mark.id).size());
                QVERIFY(setOfSites(flooded) == places.at(mark.id));
            }
        }
    }

    void doorwaysOnlyEverHoldAFloodBack() {
        Random random(5);
        int heldBack = 0;
        for (int round = 0; round < 200; ++round) {
            Level level = emptyLevel(12, 9);
            for (int count = 0; count < 70; ++count) level.maze.set(randomSite(level.maze, random), kPlain);
            const Cell from{random.below(12), random.below(9)};
            const std::set<Site> whole = setOfSites(floodFrom(level, from));
            const std::vector<Site> held = floodFrom(level, from, {.stopsAtDoorways = true});
            const std::set<Site> part = setOfSites(held);
            QCOMPARE(part.size(), held.size());
            QVERIFY(part.contains(blockOf(from)) &&
                    std::includes(whole.begin(), whole.end(), part.begin(), part.end()));
            heldBack += part.size() < whole.size() ? 1 : 0;
        }
        QVERIFY(heldBack > 50);
    }
};

REGISTER_SUITE(FloodTest);

}  // namespace mazewright::test

#include "flood_test.moc"
