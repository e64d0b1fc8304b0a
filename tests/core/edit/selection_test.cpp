#include "core/edit/selection.h"

#include "core/base/heading.h"
#include "core/edit/regions.h"
#include "core/level/solid.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

using PlaceMap = std::function<Vec2(Vec2)>;

/// Every mark by the middle of its solid, in millimetres, after a map of the floor.
std::map<std::pair<long, long>, Mark> marksByPlace(const Maze& maze, const PlaceMap& map = std::identity()) {
    std::map<std::pair<long, long>, Mark> marks;
    forEachMark(maze, maze.cellsNear(maze.area()), [&](Site site, Mark mark) {
        const Vec2 place = map(solidOf(maze, site).centre);
        marks[{std::lround(place.x * 1000), std::lround(place.z * 1000)}] = mark;
    });
    return marks;
}

/// Points that pin down where everything stands and which way it looks.
std::vector<Vec2> landmarksOf(const Level& level) {
    std::vector<Vec2> points{level.player.at, level.player.at + directionOf(level.player.facing)};
    forEachEntity(level, [&](const auto& entity, std::size_t) {
        points.push_back(entity.at);
        if constexpr (requires { entity.facing; }) points.push_back(entity.at + directionOf(entity.facing));
    });
    for (const Target& target : *level.targets)
        points.insert(points.end(), target.patrol.path.begin(), target.patrol.path.end());
    return points;
}

bool isImageOf(const Level& after, const Level& before, const PlaceMap& map) {
    const std::vector<Vec2> was = landmarksOf(before);
    const std::vector<Vec2> is = landmarksOf(after);
    return marksByPlace(after.maze) == marksByPlace(before.maze, map) &&
           std::equal(was.begin(), was.end(), is.begin(), is.end(),
                      [&](Vec2 first, Vec2 second) { return distance(map(first), second) < 1e-5; });
}

/// A random level of 5 x 2 cells, which are {6, 7} to {10, 8} of a maze that is otherwise open.
Level islandLevel(Random& random) {
    Level level = randomLevel(5, 2, random);
    const Maze island = level.maze;
    level.maze.reset(18, 16);
    level.maze.origin = island.origin - Vec2{12, 14};
    forEachMark(island, island.cellsNear(island.area()), [&](Site site, Mark mark) {
        level.maze.set({site.layer, site.column + 6, site.row + 7}, mark);
    });
    return level;
}
constexpr CellRange kIsland{{6, 7}, {10, 8}};

}  // namespace

class SelectionTest : public QObject {
    Q_OBJECT

    Random random_{11};

private slots:
    void movesARegionByWholeCells() {
        const Level level = islandLevel(random_);
        const SelectionEdit edit = moveSelection(level, selectionOfCells(level, kIsland), {2.9, -1.2});
        QVERIFY(isImageOf(patched(level, edit.patch), level, [](Vec2 place) { return place + Vec2{2, -2}; }));
        QVERIFY((edit.selection.region == CellRange{{7, 6}, {11, 7}}));
        QCOMPARE(edit.selection.subjects.size(), 22U);
    }

    void stopsARegionAtTheRim() {
        const Level level = islandLevel(random_);
        const SelectionEdit edit = moveSelection(level, selectionOfCells(level, kIsland), {-1e30, 1e9});
        QVERIFY(isImageOf(patched(level, edit.patch), level, [](Vec2 place) { return place + Vec2{-12, 14}; }));
    }

    void keepsTheOuterWallAndBringsItsOpenEdges() {
        Level level = emptyLevel(6, 4);
        level.maze.set({Layer::WestEdge, 4, 1}, kPlain);  // Where the region's open east side lands.
        level.maze.set({Layer::WestEdge, 3, 1}, kPlain);  // Under it.
        const Level after = patched(level, moveSelection(level, {{}, CellRange{{0, 0}, {1, 0}}}, {4, 2}).patch);
        QCOMPARE(after.maze.marks(Layer::NorthEdge, 0), "######");
        QCOMPARE(after.maze.marks(Layer::NorthEdge, 1), "..##..");
        QCOMPARE(after.maze.marks(Layer::WestEdge, 0), "#.....#");
        QCOMPARE(after.maze.marks(Layer::WestEdge, 1), "#.#...#");
    }

    void turnsTheWholeMazeIntoItsNewShape() {
        const Level level = randomLevel(7, 4, random_);
        const Level after = patched(level, rotateSelection(level, selectionOfAll(level), 90).patch);
        QCOMPARE(after.maze.columns(), 4);
        QCOMPARE(after.maze.rows(), 7);
        // Clockwise, the south side becomes the west side. The origin is (-4, 6), and the south side is at z = 14.
        QVERIFY(isImageOf(after, level, [](Vec2 place) { return Vec2{-4 + (14 - place.z), 6 + (place.x + 4)}; }));
    }

    void fourQuarterTurnsComeHome() {
        for (const double degrees : {90.0, -90.0, 100.0}) {
            const Level first = islandLevel(random_);
            Level level = first;
            Selection selection = selectionOfCells(level, kIsland);
            for (int turn = 1; turn <= 4; ++turn) {
                const SelectionEdit edit = rotateSelection(level, selection, degrees);
                applyPatch(level, edit.patch);
                selection = edit.selection;
                QCOMPARE(level == first, turn == 4);
            }
        }
    }

    void mirrorsOnEitherAxis() {
        const Level level = islandLevel(random_);
        const Selection selection = selectionOfCells(level, kIsland);
        // The island reaches from (-4, 6) to (6, 10).
        QVERIFY(
            isImageOf(patched(level, mirrorSelection(level, selection, Flip::EastWest).patch), level, [](Vec2 place) {
                return Vec2{2 - place.x, place.z};
            }));
        QVERIFY(
            isImageOf(patched(level, mirrorSelection(level, selection, Flip::NorthSouth).patch), level, [](Vec2 place) {
                return Vec2{place.x, 16 - place.z};
            }));
    }

    void turnsEntitiesAloneByAnyAngle() {
        Level level = randomLevel(4, 4, random_);
        auto& boxes = level.boxes.edit();
        boxes[0].at = {0, 0};
        boxes[0].facing = 350;
        boxes[1].at = {4, 0};
        const Level after =
            patched(level, rotateSelection(level, {{subjectOf(boxes[0]), subjectOf(boxes[1])}}, 30).patch);
        QVERIFY(distance(after.boxes->at(0).at, {2 - std::sqrt(3), -1}) < 1e-6);
        QVERIFY(distance(after.boxes->at(1).at, {2 + std::sqrt(3), 1}) < 1e-6);
        QCOMPARE(after.boxes->at(0).facing, 20.0);
        QVERIFY(after.boxes->at(2) == boxes[2] && after.maze == level.maze && after.player == level.player);
    }

    void duplicatesWithLinksToTheCopies() {
        const Level level = randomLevel(6, 6, random_);
        const Selection selection{{subjectOf(level.doors->at(1)), subjectOf(level.targets->at(1)), {Part::Player}}};
        const SelectionEdit edit = duplicateSelection(level, selection, {0.5, 0}, random_);
        const Level after = patched(level, edit.patch);
        const Target& target = after.targets->at(3);
        QVERIFY(target.id != "target1" && target.serial != level.targets->at(1).serial);
        QVERIFY((target.patrol.path[1] == level.targets->at(1).patrol.path[1] + Vec2{0.5, 0}));
        QVERIFY((after.doors->at(3).opensAfter == std::vector<std::string>{target.id, "target0"}));
        QVERIFY((edit.selection == Selection{{subjectOf(target), subjectOf(after.doors->at(3))}}));
        QVERIFY(after.player == level.player && after.doors->at(1) == level.doors->at(1));
    }

    void duplicatesARegion() {
        const Level level = islandLevel(random_);
        const SelectionEdit edit = duplicateSelection(level, selectionOfCells(level, kIsland), {0, 8}, random_);
        auto expected = marksByPlace(level.maze);
        expected.merge(marksByPlace(level.maze, [](Vec2 place) { return place + Vec2{0, 8}; }));
        QVERIFY(marksByPlace(patched(level, edit.patch).maze) == expected);
        QCOMPARE(edit.selection.subjects.size(), 21U);
    }

    void deletesAllButTheStart() {
        const Level level = randomLevel(6, 6, random_);
        const Level bare = patched(level, deleteSelection(level, selectionOfAll(level)));
        QVERIFY(marksByPlace(bare.maze).empty());
        QVERIFY(landmarksOf(bare).size() == 2 && bare.player == level.player);

        const Level after = patched(level, deleteSelection(level, {{subjectOf(level.targets->at(0))}}));
        QVERIFY(after.doors->at(0).opensAfter.empty());
        QVERIFY(after.doors->at(2).opensAfter == std::vector<std::string>{"target2"});
    }
};

REGISTER_SUITE(SelectionTest);

}  // namespace mazewright::test

#include "selection_test.moc"
