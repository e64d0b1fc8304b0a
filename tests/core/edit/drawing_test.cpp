#include "core/edit/definitions.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/edit/sites.h"
#include "core/level/solid.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// Applies the edit, or gives the reason why there is none.
QString attempt(Level& level, const Result<Patch>& patch) {
    if (!patch) return QString::fromStdString(patch.error().message);
    applyPatch(level, *patch);
    return {};
}

QString attemptField(Level& level, const Subject& subject, std::string_view key, const Value& value) {
    return attempt(level, setField(level, {subject}, *findField(viewOf(level, subject).value().fields(), key), value));
}

}  // namespace

/// The corners that an edge runs between.
static std::array<Cell, 2> endsOf(Site edge) {
    const Cell first{edge.column, edge.row};
    return {first, edge.layer == Layer::NorthEdge ? Cell{edge.column + 1, edge.row} : Cell{edge.column, edge.row + 1}};
}

class DrawingTest : public QObject {
    Q_OBJECT

    Random random_{21};

private slots:
    void aLineHasNoGapAndHugsTheStraightOne() {
        for (int round = 0; round < 300; ++round) {
            const Cell from{random_.below(30) - 15, random_.below(30) - 15};
            const Cell to{random_.below(30) - 15, random_.below(30) - 15};
            const Vec2 span{double(to.column - from.column), double(to.row - from.row)};
            const std::vector<Site> edges = edgesBetween(from, to);
            QCOMPARE(double(edges.size()), std::abs(span.x) + std::abs(span.z));
            Cell at = from;
            for (const Site edge : edges) {
                const auto ends = endsOf(edge);
                QVERIFY(ends[0] == at || ends[1] == at);
                at = ends[0] == at ? ends[1] : ends[0];
                const Vec2 offset{double(at.column - from.column), double(at.row - from.row)};
                QVERIFY(std::abs(dot(offset, rightOf(normalized(span)))) <= std::sqrt(0.5) + 1e-9);
            }
            QVERIFY(at == to);
        }
    }

    void noEdgeIsNearerThanTheNearest() {
        const Maze maze = randomLevel(4, 3, random_).maze;
        const auto away = [&](Site edge, Vec2 place) {
            const auto ends = endsOf(edge);
            return distance(Area{maze.cornerOf(ends[0]), maze.cornerOf(ends[1])}.nearest(place), place);
        };
        for (int round = 0; round < 500; ++round) {
            const Vec2 place{random_.between(-7, 7), random_.between(3, 15)};
            const Site edge = nearestEdge(maze, place);
            QVERIFY(maze.contains(edge));
            for (int rival = 0; rival < 60; ++rival) {
                const Site other = randomSite(maze, random_);
                if (other.layer != Layer::Block) QVERIFY(away(edge, place) <= away(other, place) + 1e-9);
            }
        }
    }

    void pointingPrefersTheSmallThingAndThenTheHighOne() {
        Level level = emptyLevel(10, 10);
        Box& box = level.boxes.edit().emplace_back();
        box.at = {6, 6};
        box.size = {8, 1, 2};
        box.facing = 90;
        level.targets.edit().emplace_back().at = {6, 8};
        level.targets.edit().emplace_back().at = {6, 8};
        level.targets.edit().front().elevation = 3;
        QVERIFY((subjectsAt(level, {6.1, 8}, 0) ==
                 std::vector{subjectOf(level.targets->at(0)), subjectOf(level.targets->at(1)), subjectOf(box)}));
        QVERIFY(subjectsAt(level, {6, 9.5}, 0) == std::vector{subjectOf(box)});
        QVERIFY(subjectsAt(level, {7.5, 6}, 0.4).empty());
        QVERIFY(subjectsAt(level, {7.5, 6}, 0.6) == std::vector{subjectOf(box)});
    }

    void doorsFollowARenamedTarget() {
        Level level = randomLevel(4, 4, random_);
        const Subject target = subjectOf(level.targets->at(0));
        QVERIFY(attemptField(level, target, "id", "box1").contains("in use"));
        QVERIFY(attemptField(level, target, "id", "").contains("needs an id"));
        QVERIFY(attemptField(level, target, "radius", -1.0).contains("Radius"));
        QCOMPARE(attemptField(level, target, "id", "bell"), "");
        QVERIFY((level.doors->at(2).opensAfter == std::vector<std::string>{"target2", "bell"}));
    }

    void weaponsFollowTheirBase() {
        Level level = emptyLevel(2, 2);
        const Subject gun{Part::Weapon, 0, "gun"};
        const Subject rifle{Part::Weapon, 0, "rifle"};
        const Subject carbine{Part::Weapon, 0, "carbine"};
        for (const Subject& weapon : {rifle, carbine}) QCOMPARE(attempt(level, addDefinition(level, weapon)), "");
        QCOMPARE(attemptField(level, carbine, "base", "rifle"), "");
        QCOMPARE(attemptField(level, rifle, "speed", 300.0), "");
        QCOMPARE(attemptField(level, gun, "speed", 20.0), "");
        QCOMPARE(attemptField(level, gun, "radius", 0.5), "");
        QCOMPARE(level.settings.weapons.at("carbine").speed, 300.0);
        QCOMPARE(level.settings.weapons.at("carbine").radius, 0.5);
        QVERIFY(attemptField(level, rifle, "base", "carbine").contains("itself"));
        QVERIFY(attempt(level, removeDefinition(level, rifle)).contains("in use"));
        QCOMPARE(attempt(level, removeDefinition(level, carbine)), "");
    }

    void whatIsInUseCannotBeRemoved() {
        Level level = randomLevel(8, 8, random_);
        for (const Subject& member :
             {Subject{Part::Style, 0, "M"}, {Part::Material, 0, "moss"}, {Part::Sheet, 0, "radar"}})
            QVERIFY(attempt(level, removeDefinition(level, member)).contains("in use"));
        level.maze.reset(8, 8);
        QCOMPARE(attempt(level, removeDefinition(level, {Part::Style, 0, "M"})), "");
        QCOMPARE(attempt(level, removeDefinition(level, {Part::Material, 0, "moss"})), "");
        QVERIFY(!level.settings.materials.contains("moss"));
    }
};

REGISTER_SUITE(DrawingTest);

}  // namespace mazewright::test

#include "drawing_test.moc"
