#include "core/edit/fragment.h"
#include "core/edit/resize.h"
#include "core/edit/sites.h"
#include "core/edit/storeys.h"
#include "core/edit/styles.h"
#include "tests/core/reuse/workshop.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class LinkedCopiesTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static bool hasWall(const Workshop& shop, Site site) { return shop.level.maze.at(site) != kOpen; }

private slots:
    void aStampTurnsAndMirrorsCellsAndThings() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{20, 5}}, 90);
        shop.stamp("alcove", {{35, 4}}, 0, true);
        // The bell is 2 m west and 0.5 m north of the middle, and the hedge in the south-west corner.
        QVERIFY(shop.in<Target>(1).at(0).at == (Vec2{20.5, 3}));
        QVERIFY(shop.in<Target>(1).at(0).patrol.path.at(0) == (Vec2{20.5, 5}));
        QCOMPARE(shop.in<Door>(1).at(0).facing, 90);
        QCOMPARE(shop.level.maze.at({Layer::Block, 9, 1}), 'H');
        QVERIFY(hasWall(shop, {Layer::NorthEdge, 9, 4}));
        QVERIFY(shop.in<Target>(2).at(0).at == (Vec2{37, 3.5}));
        QCOMPARE(shop.level.maze.at({Layer::Block, 18, 2}), 'H');
        QVERIFY(hasWall(shop, {Layer::WestEdge, 16, 1}));
        QVERIFY(reuseProblemsOf(shop.level).empty());
    }

    void facesAndCeilingsTurnWithTheCopy() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{20, 5}}, 90);
        Maze maze = shop.level.maze;
        maze.legend['F'].faces.at(3) = "stone";
        maze.set({Layer::WestEdge, 4, 1}, 'F');
        maze.set({Layer::Ceiling, 1, 2}, kPlain);
        shop.edit(replacement(shop.level.maze, maze));
        // A quarter turn takes the east wall to the south, and its west face to the north.
        const Style style = shop.level.maze.styleOf(shop.level.maze.at({Layer::NorthEdge, 10, 4}));
        QVERIFY(style.faces.at(0) == "stone" && !style.faces.at(3));
        QCOMPARE(shop.level.maze.at({Layer::Ceiling, 9, 1}), kPlain);
        QVERIFY(reuseProblemsOf(shop.level).empty());
    }

    void aSharedWallKeepsTheFaceOfEachCopy() {
        Workshop shop = alcoveWorkshop();
        const CellRange cells = regionOf(shop.level.maze, shop.level.groups->front());
        const double width = columnsOf(cells) * shop.level.maze.cell;
        shop.stamp("alcove", {{20 + width / 2, 4}, {20 + 1.5 * width, 4}});
        for (const std::size_t side : {1U, 3U}) {
            Restyler restyler(shop.level.maze);
            restyler.change(edgeOf(sideOf(cells, side).first, side),
                            [&](Style& style) { style.faces.at(turned(side, 2)) = "stone"; });
            shop.edit(restyler.patch());
        }
        const Style shared =
            shop.level.maze.styleOf(shop.level.maze.at({Layer::WestEdge, 10 + columnsOf(cells), cells.first.row}));
        QVERIFY(shared.faces.at(1) == "stone" && shared.faces.at(3) == "stone");
    }

    void innerLinksStayInsideAndOuterOnesSurvive() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{21, 4}});
        QCOMPARE(shop.in<Door>(1).at(0).opensAfter, Ids{shop.in<Target>(1).at(0).id});

        Trigger plate;
        plate.id = "plate";
        plate.at = {23, 5};
        shop.edit(addEntity(shop.level, plate));
        shop.set(shop.in<Door>(1).at(0), "opens_after", Ids{"plate"});
        QVERIFY(shop.in<Trigger>(0).at(0).at == (Vec2{7, 5}));
        QCOMPARE(shop.in<Door>(0).at(0).opensAfter, (Ids{"lever", shop.in<Trigger>(0).at(0).id}));
        shop.set(shop.in<Target>(1).at(0), "radius", 0.9);
        QCOMPARE(shop.in<Target>(0).at(0).radius, 0.9);
        QCOMPARE(shop.level.exits->at(0).opensAfter, Ids{"bell"});

        shop.edit(removeEntities(shop.level, {subjectOf(shop.in<Target>(1).at(0))}));
        QVERIFY(shop.level.targets->empty() && shop.level.exits->at(0).opensAfter.empty());
        QCOMPARE(shop.notes.size(), 1U);
    }

    void anUnlinkedCopyAndAThingTakenOutGoTheirOwnWay() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{21, 4}, {35, 4}});
        shop.edit(unlinkCopies(shop.level, shop.whole(2).subjects));
        shop.edit(leaveGroups(shop.level, {subjectOf(shop.in<Target>(0).at(0))}));
        QCOMPARE(shop.level.targets->size(), 2U);
        QVERIFY(shop.in<Target>(1).empty() && shop.in<Target>(2).size() == 1 && !shop.level.targets->at(0).group);
        QVERIFY(reuseProblemsOf(shop.level).empty());
    }

    void neighboursInARowShareTheirWalls() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{11, 4}, {17, 4}, {23, 4}});
        for (const int column : {4, 7, 10, 13}) QVERIFY(hasWall(shop, {Layer::WestEdge, column, 1}));
        QVERIFY(!hasWall(shop, {Layer::WestEdge, 1, 1}));

        // The third leaves its neighbour's wall behind, and takes its own along.
        shop.edit(moveSelection(shop.level, shop.whole(2), {0, 8}).patch);
        QVERIFY(hasWall(shop, {Layer::WestEdge, 7, 1}) && !hasWall(shop, {Layer::WestEdge, 10, 1}));
        QVERIFY(!hasWall(shop, {Layer::WestEdge, 7, 5}) && hasWall(shop, {Layer::WestEdge, 10, 5}));
        shop.edit(paintSites(shop.level.maze, {{Layer::WestEdge, 10, 5}}, kOpen));
        for (const int column : {4, 7, 13}) QVERIFY(!hasWall(shop, {Layer::WestEdge, column, 1}));
        shop.edit(deleteSelection(shop.level, shop.whole(1)));
        QVERIFY(hasWall(shop, {Layer::WestEdge, 4, 2}));
        QVERIFY(reuseProblemsOf(shop.level).empty());
    }

    void aPlainGroupKeepsItsWallsBesideAndOverACopy() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{11, 4}, {31, 4}});
        shop.edit(unlinkCopies(shop.level, shop.whole(0).subjects));
        QVERIFY(hasWall(shop, {Layer::WestEdge, 4, 1}) && reuseProblemsOf(shop.level).empty());
        shop.edit(moveSelection(shop.level, shop.whole(0), {28, 0}).patch);
        QCOMPARE(shop.level.maze.at({Layer::Block, 15, 2}), 'H');
        QCOMPARE(shop.level.maze.at({Layer::Block, 5, 2}), kOpen);
        QCOMPARE(reuseProblemsOf(shop.level).at(0).code, ProblemCode::CopiesOverlap);
    }

    void theOuterWallIsNeitherOpenedNorCarriedOff() {
        Workshop shop = alcoveWorkshop();
        for (int row = 0; row < 12; ++row) shop.level.maze.set({Layer::WestEdge, 0, row}, kPlain);
        shop.stamp("alcove", {{0, 12}});
        QVERIFY(hasWall(shop, {Layer::WestEdge, 0, 5}) && reuseProblemsOf(shop.level).empty());
        shop.edit(moveSelection(shop.level, shop.whole(1), {10, 0}).patch);
        QVERIFY(hasWall(shop, {Layer::WestEdge, 0, 5}) && !hasWall(shop, {Layer::WestEdge, 5, 5}));
    }

    void aCopyThatIsMovedOverAnotherChangesNoPrefab() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{21, 4}, {35, 4}});
        const Level before = shop.level;
        shop.edit(moveSelection(shop.level, shop.whole(1), {-14, 2}).patch);
        QCOMPARE(reuseProblemsOf(shop.level).size(), 1U);
        QCOMPARE(reuseProblemsOf(shop.level).at(0).code, ProblemCode::CopiesOverlap);
        shop.edit(moveSelection(shop.level, shop.whole(1), {14, -2}).patch);
        QVERIFY(shop.level == before);
    }

    void whatCutsACopyUnlinksItAndSaysSo_data() {
        QTest::addColumn<int>("way");
        QTest::newRow("resize") << 0;
        QTest::newRow("paste at the rim") << 1;
        QTest::newRow("paste after an edit") << 2;
    }
    void whatCutsACopyUnlinksItAndSaysSo() {
        QFETCH(int, way);
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{21, 4}});
        const Level clip = copySelection(shop.level, shop.whole(1));
        if (way == 0) shop.stamp("alcove", {{45, 4}});
        if (way == 2) shop.set(shop.in<Target>(0).at(0), "radius", 0.9);
        shop.edit(way == 0 ? resizeMaze(shop.level, {.east = -2})->patch
                           : pasteFragment(shop.level, clip, {way == 1 ? 47.5 : 31, 14}, shop.random).patch);
        QCOMPARE(shop.notes.size(), 1U);
        QVERIFY(!shop.group(2).prefab && shop.group(0).prefab && shop.group(1).prefab);
        QCOMPARE(shop.in<Door>(0).size() + shop.in<Target>(1).size(), 2U);
        QVERIFY(reuseProblemsOf(shop.level).empty());
    }

    void copiesFollowAcrossStoreysAndSizesOfCell() {
        Workshop shop = alcoveWorkshop();
        shop.edit(copyStorey(shop.level, 0, shop.random).value());
        shop.edit(resizeMaze(shop.level, {.north = 2, .west = 1})->patch);
        shop.edit(setField(shop.level, {{Part::Maze}}, *findField(fieldsOf(shop.level.maze), "cell"), 3.0).value());
        QVERIFY(shop.notes.empty() && shop.group(1).prefab);
        shop.edit(paintSites(shop.level.maze, {{Layer::Block, 4, 3, 1}}, kPlain));
        QVERIFY(hasWall(shop, {Layer::Block, 4, 3, 0}) && reuseProblemsOf(shop.level).empty());
    }

    void aPrefabInsideAnotherFollowsBoth() {
        Workshop shop = alcoveWorkshop();
        shop.makePrefabOf(selectionOfCells(shop.level, {{1, 1}, {7, 3}}), "hall");
        shop.stamp("hall", {{31, 5}}, 180);
        shop.stamp("alcove", {{13, 4}});
        shop.stamp("alcove", {{21, 18}});
        // Two halls with two alcoves each, and one alcove by itself.
        QCOMPARE(shop.level.doors->size(), 5U);
        Key key;
        key.at = {21, 17};
        shop.edit(addEntity(shop.level, key));
        QCOMPARE(shop.level.keys->size(), 5U);
        key = {};
        key.at = {9, 7};
        shop.edit(addEntity(shop.level, key));
        QCOMPARE(shop.level.keys->size(), 7U);
        QVERIFY(shop.level.keys->back().at == (Vec2{31, 3}) && reuseProblemsOf(shop.level).empty());
    }

    void copiesThatDifferInTheFileKeepTheirDifferencesUntilMended() {
        Workshop shop{readReuseLevel(R"(
maze: {size: [12, 4]}
groups: [{id: a, at: [4, 4], prefab: p}, {id: b, at: [12, 4], prefab: p, facing: 30}, {id: c, at: [20, 4], prefab: p}]
targets: [{at: [4, 4], group: a, radius: 2}, {at: [12, 4], group: b}, {at: [20, 4], group: c}]
keys: [{at: [5, 4], group: a}]
)")
                          .level};
        shop.set(shop.in<Target>(1).at(0), "elevation", 2.0);
        QVERIFY(shop.in<Target>(0).at(0).radius == 2 && shop.in<Target>(0).at(0).elevation == 2);
        const std::vector<Problem> problems = reuseProblemsOf(shop.level);
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.at(0).code == ProblemCode::CopiesDiffer && problems.at(0).id == "a");
        Workshop other = shop;
        shop.edit(problems.at(0).fix.value().patch);
        QVERIFY(shop.level.keys->empty() && shop.level.targets->size() == 3 && reuseProblemsOf(shop.level).empty());

        const Subject model = other.whole(0).subjects.front();
        other.edit(conformCopies(other.level, model, selectionOfAll(other.level).subjects, other.random)->patch);
        QCOMPARE(other.level.keys->size(), 3U);
        VERIFY_NEAR(distance(other.in<Key>(1).at(0).at, Vec2{12 + std::sqrt(0.75), 4.5}), 0, 1e-5);
    }

    void copiesTypedWithoutIdsTakeThingsToo() {
        Workshop shop{readReuseLevel("maze: {size: [8, 2]}\ngroups: [{at: [1, 1], columns: 1, rows: 1, prefab: p}, "
                                     "{at: [9, 1], columns: 1, rows: 1, prefab: p}]")
                          .level};
        Key key;
        key.at = {1.5, 1};
        shop.edit(addEntity(shop.level, key));
        QVERIFY(shop.in<Key>(1).at(0).at == (Vec2{9.5, 1}));
    }

    void aLibraryFileIsASmallLevelThatUpdatesCopies() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{20, 5}}, 270, true);
        const Prefab saved = prefabOf(shop.level, shop.group(1));
        Level file = readLevelYaml(writeLevelYaml(saved.level, {}), {}).value().level;
        QVERIFY(file.maze.columns() == 3 && file.targets->at(0).at == (Vec2{1, 1.5}));
        QVERIFY(arePrefabsAlike(prefabFromFile(file, "alcove"), prefabOf(shop.level, shop.group(0))));

        file.targets.edit().at(0).at = {5, 1};
        file.maze.set({Layer::Block, 2, 1}, kPlain);
        const Prefab changed = prefabFromFile(file, "alcove");
        QVERIFY(!arePrefabsAlike(changed, saved));
        shop.edit(updateCopies(shop.level, changed, shop.random)->patch);
        QVERIFY(shop.level.targets->at(0).id == "bell" && shop.level.targets->at(0).at == (Vec2{7, 3}));
        QCOMPARE(shop.level.doors->at(0).opensAfter, (Ids{"bell", "lever"}));
        QVERIFY(arePrefabsAlike(changed, prefabOf(shop.level, shop.group(1))) && reuseProblemsOf(shop.level).empty());

        QVERIFY(!updateCopies(shop.level, prefabFromFile(emptyLevel(20, 2), "alcove"), shop.random));
        shop.edit(updateCopies(shop.level, prefabFromFile(emptyLevel(4, 2), "alcove"), shop.random)->patch);
        QVERIFY(shop.group(1).columns == 4 && shop.group(1).prefab && reuseProblemsOf(shop.level).empty());
    }

    void groupsRefuseWhatWouldTearThem() {
        Workshop shop = alcoveWorkshop();
        QVERIFY(!groupSelection(shop.level, selectionOfCells(shop.level, {{3, 1}, {5, 2}}), shop.random));
        QVERIFY(!groupSelection(
            shop.level, {{subjectOf(shop.level.targets->at(0)), subjectOf(shop.level.exits->at(0))}}, shop.random));
        QVERIFY(
            !setField(shop.level, shop.whole(0).subjects, *findField(fieldsOf(Group{}), "group"), shop.group(0).id));
        for (const char* name : {"Alcove", "../up", "a\nb", "none"})
            QVERIFY(!makePrefab(shop.level, {{subjectOf(shop.level.exits->at(0))}}, name, shop.random));

        const Level knotted =
            readReuseLevel(
                "maze: {size: [4, 4]}\ngroups: [{id: a, at: [1, 1], group: b}, {id: b, at: [1, 1], group: a}]")
                .level;
        QCOMPARE(reuseProblemsOf(knotted).size(), 2U);
        QCOMPARE(selectedEntities(knotted, {{subjectOf(knotted.groups->at(0))}}).size(), 1U);
    }

    void twoGroupsMoveAndPasteWithoutTheCellsBetweenThem() {
        Workshop shop = alcoveWorkshop();
        shop.stamp("alcove", {{21, 4}});
        for (const int row : {1, 6, 9}) shop.level.maze.set({Layer::Block, 6, row}, kPlain);
        const Selection both{{subjectOf(shop.group(0)), subjectOf(shop.group(1))}};
        shop.edit(moveSelection(shop.level, both, {0, 10}).patch);
        const Level clip = copySelection(shop.level, both);
        shop.edit(pasteFragment(shop.level, clip, middleOfFragment(clip) + Vec2{0, 6}, shop.random).patch);
        for (const int row : {1, 6, 9}) QVERIFY(hasWall(shop, {Layer::Block, 6, row}));
        QVERIFY(shop.level.maze.at({Layer::Block, 9, 10}) == 'H' && shop.level.maze.at({Layer::Block, 9, 2}) == kOpen);
        QVERIFY(shop.notes.empty() && shop.group(3).prefab && reuseProblemsOf(shop.level).empty());
    }
};

REGISTER_SUITE(LinkedCopiesTest);

}  // namespace mazewright::test

#include "linked_copies_test.moc"
