#include "core/edit/fragment.h"

#include "core/format/level_yaml.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class FragmentTest : public QObject {
    Q_OBJECT

    Random random_{5};

    Level pasted(const Level& level, const Level& fragment, Vec2 place) {
        return patched(level, pasteFragment(level, fragment, place, random_).patch);
    }

private slots:
    void cutAndPasteThroughYamlPutsAllBack() {
        const auto folder = std::filesystem::current_path();
        for (int round = 0; round < 60; ++round) {
            const Level level = randomLevel(7, 6, random_);
            const Selection selection = selectionOfCells(level, randomCells(level.maze, random_));
            const auto read = readLevelYaml(writeLevelYaml(copySelection(level, selection), folder), folder);
            QVERIFY2(read, read ? "" : read.error().text().c_str());
            QVERIFY(read->warnings.empty());

            const Level cut = patched(level, deleteSelection(level, selection));
            const Level after = pasted(cut, read->level, middleOfFragment(read->level));
            QVERIFY(after.maze == level.maze && after.settings == level.settings);
            const auto placesIn = [](const Level& any) {
                std::multiset<std::pair<double, double>> places;
                forEachEntity(any,
                              [&](const Placed& entity, std::size_t) { places.emplace(entity.at.x, entity.at.z); });
                return places;
            };
            QVERIFY(placesIn(after) == placesIn(level));
        }
    }

    void cutAndPasteInPlaceGivesTheSameLevelAgain() {
        for (int round = 0; round < 100; ++round) {
            const Level level = randomLevel(7, 6, random_);
            Selection selection = selectionOfAll(level);
            selection.region.reset();
            std::erase_if(selection.subjects, [&](const Subject&) { return random_.chance(0.6); });
            const Level fragment = copySelection(level, selection);
            const Level cut = patched(level, deleteSelection(level, selection));
            const SelectionEdit edit = pasteFragment(cut, fragment, middleOfFragment(fragment), random_, 0, level);
            QVERIFY(patched(cut, edit.patch) == level);
        }
    }

    void aPastedCopyOfADoorWaitsForTheSameTargets() {
        const Level level = randomLevel(4, 4, random_);
        const Level fragment = copySelection(level, {{subjectOf(level.doors->at(1)), subjectOf(level.targets->at(1))}});
        const Level after =
            patched(level, pasteFragment(level, fragment, middleOfFragment(fragment), random_, 0, level).patch);
        QVERIFY((after.doors->at(3).opensAfter == std::vector<std::string>{after.targets->at(3).id, "target0"}));
        QVERIFY(after.doors->at(1) == level.doors->at(1) && after.targets->at(3).id != "target1");
    }

    void openEdgesArePastedButTheOuterWallStays() {
        Level fragment = emptyLevel(1, 1);
        fragment.maze.set({Layer::NorthEdge, 0, 1}, kOpen);
        Level level = emptyLevel(3, 3);
        for (int column = 0; column < 3; ++column) level.maze.set({Layer::NorthEdge, column, 2}, kPlain);
        QCOMPARE(pasted(level, fragment, {3, 3}).maze.marks(Layer::NorthEdge, 2), "#.#");
        QCOMPARE(pasted(level, fragment, {3, 5}).maze.marks(Layer::NorthEdge, 3), "###");
    }

    void carriesOnlyWhatItUses() {
        const Level level = randomLevel(5, 5, random_);
        const Level fragment = copySelection(
            level, {{subjectOf(level.boxes->at(0)), subjectOf(level.doors->at(1)), subjectOf(level.targets->at(1))}});
        QVERIFY(fragment.settings.materials.size() == 1 && fragment.settings.materials.contains("gold"));
        QVERIFY(fragment.settings.sheets.empty() && fragment.maze.legend.empty());
        QVERIFY(fragment.doors->at(0).opensAfter == std::vector<std::string>{"target1"});
    }

    void entitiesAloneLeaveTheWallsAndKeepToTheStep() {
        const Level level = randomLevel(8, 8, random_);
        const Box& box = level.boxes->at(0);
        const Level fragment = copySelection(level, {{subjectOf(box)}});
        QVERIFY((pasted(level, fragment, {1.1, 9.3}).boxes->at(3).at == Vec2{1.1, 9.3}));
        const SelectionEdit edit = pasteFragment(level, fragment, box.at + Vec2{0.3, -0.2}, random_, 0.25);
        const Level after = patched(level, edit.patch);
        QVERIFY((after.boxes->at(3).at == box.at + Vec2{0.25, -0.25}));
        QVERIFY(after.maze == level.maze && !edit.selection.region);
    }

    void linksFollowTheFreshIds() {
        const Level level = randomLevel(4, 4, random_);
        const Level after = pasted(level, level, level.maze.area().centre());
        std::set<std::string> ids;
        forEachEntity(after, [&](const Placed& entity, std::size_t) { ids.insert(entity.id); });
        QCOMPARE(ids.size(), 2 * entityCount(level));
        QVERIFY((after.doors->at(5).opensAfter == std::vector{after.targets->at(5).id, after.targets->at(3).id}));
    }

    void clashingNamesKeepTheirLooks() {
        Level fragment = randomLevel(3, 3, random_);
        fragment.maze.set({Layer::Block, 1, 1}, 'M');
        fragment.settings.materials["brick"] = {Color{0x0000ff}, {}, 1};
        fragment.boxes.edit()[0].roof = "brick";
        Level level = emptyLevel(9, 9);
        level.maze.legend['M'] = {"metal", 2};
        level.settings.materials["moss"] = {Color{0xff0000}, {}, 1};
        level.settings.sheets["radar"] = {"dish", 4, 2};

        const Level after = pasted(level, fragment, {9, 9});
        const Settings& settings = after.settings;
        const Mark mark = after.maze.at({Layer::Block, 4, 4});
        QCOMPARE(after.maze.heightOf(mark), 1.2);
        QCOMPARE(settings.findMaterial(after.maze.materialOf(mark))->color.rgb, 0x336622U);
        QCOMPARE(settings.findMaterial(after.boxes->at(0).roof.value_or(""))->color.rgb, 0x0000ffU);
        QCOMPARE(settings.findSheet(after.sprites->at(0).sheet)->frames, 32);
        QCOMPARE(after.maze.materialOf('M'), "metal");
        QCOMPARE(settings.findMaterial("moss")->color.rgb, 0xff0000U);
        QVERIFY(!settings.materials.contains("brick"));

        const Level again = pasted(after, fragment, {3, 3});
        QVERIFY(again.settings == settings && again.maze.legend == after.maze.legend);
    }

    void clipsToTheMaze() {
        Level fragment = emptyLevel(3, 3);
        fragment.maze.set({Layer::Block, 2, 2}, kPlain);
        fragment.targets.edit().resize(2);
        fragment.targets.edit()[0].at = {1, 1};
        fragment.targets.edit()[0].id = "lost";
        fragment.targets.edit()[1].at = {5, 3};
        fragment.doors.edit().emplace_back().at = {4, 3};
        fragment.doors.edit()[0].opensAfter = {"lost"};
        const Level level = emptyLevel(4, 4);
        const SelectionEdit edit = pasteFragment(level, fragment, {1, 1}, random_);
        const Level after = patched(level, edit.patch);
        QVERIFY((edit.selection.region == CellRange{{0, 0}, {1, 1}}));
        QCOMPARE(after.maze.marks(Layer::Block, 1), ".#..");
        QCOMPARE(after.maze.marks(Layer::WestEdge, 0), "#.#.#");
        QVERIFY((after.targets->size() == 1 && after.targets->at(0).at == Vec2{3, 1}));
        QVERIFY(after.doors->at(0).opensAfter.empty());
        QVERIFY(pasteFragment(level, fragment, {-1e12, 0}, random_).patch.empty());
    }

    void cellsLandOnCellsOfAnotherSize() {
        Level fragment = emptyLevel(2, 2);
        fragment.boxes.edit().emplace_back().at = {3, 1};
        Level level = emptyLevel(6, 6);
        level.maze.cell = 6;
        const Box box = pasted(level, fragment, {12, 12}).boxes->at(0);
        QVERIFY((box.at == Vec2{15, 9} && box.size == Vec3{3, 1, 3}));
    }
};

REGISTER_SUITE(FragmentTest);

}  // namespace mazewright::test

#include "fragment_test.moc"
