#include "core/analysis/floor/route_search.h"
#include "core/analysis/route.h"
#include "core/base/heading.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class RoutesTest : public QObject {
    Q_OBJECT

    static Route between(const Level& level, Vec2 from, Vec2 to) { return findRoute(level, {from}, {to}, Budget()); }

    static bool keepsClear(const std::vector<Vec2>& points, const Geometry& geometry, const Player& player) {
        for (std::size_t end = 1; end < points.size(); ++end) {
            if (geometry.bodyClearance(points[end - 1], points[end], player.height) < player.radius - 1e-9)
                return false;
        }
        return true;
    }

    /// Places all round every corner and pillar, at 3% more than the body's radius.
    static std::vector<Vec2> placesRoundCorners(const Level& level) {
        std::vector<Vec2> places;
        const auto surround = [&](const Solid& solid) {
            for (const Vec2 corner : solid.corners()) {
                for (int step = 0; step < 16 && solid.top > 0; ++step) {
                    const double out = 1.03 * (level.player.radius + (solid.round ? solid.halfSize.x : 0));
                    places.push_back((solid.round ? solid.centre : corner) +
                                     directionOf(headingOf(solid.forward) + 22.5 * step) * out);
                }
                if (solid.round) break;
            }
        };
        const Maze& maze = level.maze;
        forEachMark(maze, {{0, 0}, {maze.columns(), maze.rows()}},
                    [&](Site site, Mark) { surround(solidOf(maze, site)); });
        for (const Box& box : *level.boxes) surround(solidOf(level.maze, box));
        for (const Door& door : *level.doors) surround(solidOf(maze, door));
        for (const Sprite& sprite : *level.sprites) surround(solidOf(level.maze, sprite));
        return places;
    }

    /// Dijkstra's method on a visibility graph: the metres from the first place to each.
    static std::vector<double> metresBySight(const std::vector<Vec2>& places, const Geometry& geometry,
                                             const Player& player) {
        std::vector<double> metres(places.size(), INFINITY);
        std::vector<bool> done(places.size());
        metres[0] = 0;
        for (std::size_t from = 0; from < places.size();) {
            done[from] = true;
            std::size_t next = places.size();
            for (std::size_t to = 0; to < places.size(); ++to) {
                const double through = metres[from] + distance(places[from], places[to]);
                if (through < metres[to] && keepsClear({places[from], places[to]}, geometry, player))
                    metres[to] = through;
                if (!done[to] && metres[to] < (next < places.size() ? metres[next] : INFINITY)) next = to;
            }
            from = next;
        }
        return metres;
    }

private slots:
    void goesRoundAPillarByTangentsAndAnArc() {
        // The body is small, about as large, and large beside a cell.
        for (const double cell : {50.0, 2.0, 0.125}) {
            Level level;
            level.maze.reset(int(50 / cell), int(50 / cell));
            level.maze.cell = cell;
            level.maze.origin = {975, -1025};
            Sprite& pillar = level.sprites.edit().emplace_back();
            pillar.at = {1000, -1000};
            pillar.radius = 4.65;
            const Vec2 way = directionOf(70) * 13;
            const Route route = between(level, pillar.at - way, pillar.at + way);
            VERIFY_NEAR(route.length, 2 * 12 + 2 * 5 * std::asin(5.0 / 13) + 0.01, 0.01);
            QVERIFY(route.points.front() == pillar.at - way && route.points.back() == pillar.at + way);
        }
    }

    void aLongLegIsStraight() {
        Level level = emptyLevel(300, 200);
        for (int row = 0; row < 150; ++row) level.maze.set({Layer::WestEdge, 150, row}, kPlain);
        const Route route = between(level, {10, 10}, {590, 10});
        // Two legs to the wall's tip, and a quarter turn round it.
        VERIFY_NEAR(route.length, 2 * std::hypot(289.9, 290.1) + 0.2 + 0.35 * std::numbers::pi / 2, 0.02);
        QVERIFY(route.points.size() <= 8);
    }

    void passesAGapThreeCentimetresWiderThanTheBody() {
        for (const double facing : {0.0, 11.25, 37.0, 45.0}) {
            for (const double turned : {0.0, 45.0}) {  // Between two faces, and between two corners.
                for (const double gap : {0.73, 0.69}) {
                    Level level = emptyLevel(10, 10);
                    const Vec2 way = directionOf(facing);
                    const double reach = turned == 0 ? 1 : std::sqrt(2);
                    for (const double side : {-1, 1}) {
                        const Vec2 out = rightOf(way) * side;
                        level.boxes.edit().push_back(
                            boxAt(Vec2{10, 10} + out * (gap / 2 + reach), {2, 1, 2}, facing + turned));
                        level.boxes.edit().push_back(boxAt(Vec2{10, 10} + out * 11.5, {20, 1, 0.1}, facing));
                    }
                    const Route route =
                        between(level, Vec2{10, 10} - way * 4 + rightOf(way) * 3, Vec2{10, 10} + way * 4);
                    QCOMPARE(route.outcome, gap > 0.7 ? RouteOutcome::Found : RouteOutcome::NoWay);
                    QVERIFY(keepsClear(route.points, Geometry(level), level.player));
                }
            }
        }
    }

    void lintelsLetItPassAndDoorsDoNot() {
        Level level = emptyLevel(3, 3);
        for (const int column : {0, 1}) level.maze.set({Layer::NorthEdge, column, 1}, kPlain);
        const double open = between(level, {1, 1}, {1, 3}).length;
        level.boxes.edit() = {boxAt({5, 2}, {2, 1, 1}, 0, 1.8)};
        QVERIFY(open > 6 && between(level, {1, 1}, {1, 3}).length == open);
        level.boxes.edit()[0].elevation = 1.79;
        QCOMPARE(between(level, {1, 1}, {1, 3}).outcome, RouteOutcome::NoWay);
        level.boxes.edit().clear();
        level.doors.edit().emplace_back().at = {5, 2};
        QCOMPARE(between(level, {1, 1}, {1, 3}).outcome, RouteOutcome::NoWay);
    }

    void saysWhichEndIsBlockedAndStartsFromAWall() {
        Level level = emptyLevel(3, 3);
        level.maze.set({Layer::Block, 1, 1}, kPlain);
        QCOMPARE(between(level, {3, 3}, {1, 1}).outcome, RouteOutcome::StartBlocked);
        QCOMPARE(between(level, {1, 1}, {1e300, 1}).outcome, RouteOutcome::EndBlocked);
        QCOMPARE(between(level, {1, 1}, {1, 1}).outcome, RouteOutcome::Found);
        const Route route = between(level, {1.65, 3}, {4.35, 3});
        VERIFY_NEAR(route.length, 4 + 0.35 * std::numbers::pi + 0.015, 0.015);
        QVERIFY((route.points.front() == Vec2{1.65, 3}) && keepsClear(route.points, Geometry(level), level.player));
        QCOMPARE(findRoute(level, {{1, 3}}, {{5, 3}}, Budget(0)).outcome, RouteOutcome::OutOfTime);
    }

    void isAsShortAsAVisibilityGraph() {
        Random random(40);
        int found = 0;
        for (int round = 0; round < 30; ++round) {
            Level level = clutteredLevel(random, 6, round % 2 == 0 ? Vec2{} : Vec2{-1000.3, 1000.7});
            level.player.radius = random.between(0.1, 0.6);
            const Geometry geometry(level);
            const auto isBlocked = [&](Vec2 at) { return !keepsClear({at, at}, geometry, level.player); };
            std::vector<Vec2> places;
            while (places.size() < 20) {
                if (const Vec2 at = placeIn(random, level.maze.area()); !isBlocked(at)) places.push_back(at);
            }
            for (const Vec2 at : placesRoundCorners(level)) {
                if (!isBlocked(at)) places.push_back(at);
            }
            const std::vector<double> metres = metresBySight(places, geometry, level.player);
            for (std::size_t end = 1; end < 20; ++end) {
                const Route route = between(level, places[0], places[end]);
                const QString name = QStringLiteral("Round %1, end %2: %3 m for %4")
                                         .arg(round)
                                         .arg(end)
                                         .arg(route.length)
                                         .arg(metres[end]);
                QVERIFY2(route.outcome == RouteOutcome::Found || std::isinf(metres[end]), qPrintable(name));
                QVERIFY2(route.length <= metres[end] * 1.005 && keepsClear(route.points, geometry, level.player),
                         qPrintable(name));
                found += route.points.size() > 2 ? 1 : 0;
            }
        }
        QVERIFY(found > 200);
    }

    void beatsThePublishedLengths_data() {
        QTest::addColumn<QString>("scenarios");
        QTest::addColumn<int>("stride");
        QTest::newRow("maze-32-32-2") << "maze-32-32-2-random-1.scen" << 1;
        QTest::newRow("room-64-64-8") << "room-64-64-8-random-1.scen" << 4;
        QTest::newRow("maze-128-128-1") << "maze-128-128-1-random-1.scen" << 10;
        QTest::newRow("maze512-1-0") << "maze512-1-0.map.scen" << 797;
    }

    void beatsThePublishedLengths() {
        SKIP_WITHOUT_DATA();
        QFETCH(QString, scenarios);
        QFETCH(int, stride);
        const Level level = movingAiLevel(dataPath("movingai/").toStdString() + QTest::currentDataTag() + ".map");
        const CollisionWorld world(level);
        const std::vector<Scenario> rows = movingAiScenarios(dataPath("movingai/" + scenarios).toStdString());
        QVERIFY(rows.size() > 300);
        for (std::size_t row = 0; row < rows.size(); row += std::size_t(stride)) {
            const Route route = between(level, rows[row].from, rows[row].to);
            QCOMPARE(route.outcome, RouteOutcome::Found);
            QVERIFY(route.length <= rows[row].published * 1.02);
            VERIFY_NEAR(analysis::lengthAlong(route.points), route.length, 1e-6);
            for (std::size_t end = 1; end < route.points.size(); ++end)
                QVERIFY(!world.sweepFeet(atHeight(route.points[end - 1], 0), route.points[end], {0.3501, 1.8}));
        }
    }
};

REGISTER_SUITE(RoutesTest);
#include "routes_test.moc"
