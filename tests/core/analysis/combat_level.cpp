#include "tests/core/analysis/combat_level.h"

#include <map>

#include <queue>

#include "core/edit/doors.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "core/sim/fittings.h"
#include "core/sim/race.h"

namespace mazewright::test {
namespace {

constexpr Mark kLava = 'X';
constexpr double kAmpleHealth = 1e6;

/// For each cell from which there is a way to a goal, the next one on it. Harmful cells count as ten.
std::map<Cell, Cell> stepsToward(const Maze& maze, Cell goal, const std::function<bool(Site)>& isShut) {
    std::map<Cell, Cell> next;
    std::priority_queue<std::tuple<int, Cell, Cell>> open;
    for (open.emplace(0, goal, goal); !open.empty();) {
        const auto [gain, cell, onward] = open.top();
        open.pop();
        if (!next.emplace(cell, onward).second) continue;
        for (std::size_t side = 0; side < kSides; ++side) {
            if (leadsOn(maze, cell, side) && !isShut(edgeOf(cell, side)))
                open.emplace(gain - (maze.at(blockOf(cell)) == kLava ? 10 : 1), stepped(cell, side), cell);
        }
    }
    return next;
}

/// Walks through the middles of cells, and stops to shoot at whatever is near and in sight. It never dodges.
class PlainBot {
public:
    PlainBot(const Level& level, std::vector<Site> doorways)
        : level_(level), world_(level), doorways_(std::move(doorways)), state_(startState(world_)) {}

    /// Does whatever is nearest, until nothing is left.
    bool wins() {
        constexpr std::int64_t kMostSeconds = 300;
        while (!state_.isOver() && state_.tick < kMostSeconds * level_.settings.physics.tickRate) {
            const std::optional<Cell> next = nextCell();
            if (!next) return false;
            walkTo(level_.maze.centreOf(*next));
        }
        return state_.wonAt.has_value();
    }

    const Run& run() const { return run_; }
    const State& state() const { return state_; }
    double mostLost() const { return mostLost_; }

private:
    void play(const Input& input) {
        if (state_.isOver()) return;
        std::vector<Event> events;
        step(state_, world_, input, events);
        run_.record(input);
        mostLost_ = std::max(mostLost_, kAmpleHealth - state_.health.value_or(0));
    }

    Vec3 centreOf(std::size_t target) const { return targetCentre(level_, state_, target, secondsOf(level_, state_)); }

    std::vector<Vec2> errands() const {
        std::vector<Vec2> places;
        forEachFitting(level_, state_, [&]<class Kind>(const Kind& fitting, std::size_t /*index*/, bool isOn) {
            if (!isOn && (!std::is_same_v<Kind, Pickup> || state_.health < kAmpleHealth - 25))
                places.push_back(fitting.at);
        });
        for (std::size_t target = 0; target < state_.targets.size(); ++target) {
            const Target& own = (*level_.targets)[target];
            if (own.required && state_.targets[target].stands()) places.push_back(onFloor(centreOf(target)));
        }
        if (const auto due = nextCheckpoint(level_, state_)) places.push_back((*level_.triggers)[*due].at);
        if (state_.targetsLeft == 0 && hasRunRace(level_, state_)) places.push_back(level_.exits->front().at);
        return places;
    }

    std::optional<Cell> nextCell() const {
        const Cell here = level_.maze.cellAt(state_.body.at());
        const auto steps = stepsToward(level_.maze, here, [&](Site edge) {
            const auto door = std::size_t(std::ranges::find(doorways_, edge) - doorways_.begin());
            return door < doorways_.size() && state_.doors[door] == 0 &&
                   !((*level_.doors)[door].key && hasKeyFor(state_, door));
        });
        std::optional<std::pair<int, Cell>> best;
        for (const Vec2 place : errands()) {
            std::pair way{0, level_.maze.cellAt(place)};
            if (!steps.contains(way.second)) continue;
            for (; steps.at(way.second) != here; ++way.first) way.second = steps.at(way.second);
            best = std::min(way, best.value_or(way));
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

    /// Straight at it, and a little higher for the fall of the shot.
    std::optional<Aim> aimAtNearest() const {
        const Vec3 eye = eyeOf(world_, state_);
        std::optional<Aim> aim;
        double least = 10;
        for (std::size_t target = 0; target < state_.targets.size(); ++target) {
            const double metres = distance(eye, centreOf(target));
            if (!state_.targets[target].stands() || metres >= least) continue;
            const double seconds = metres / Weapon{}.speed;
            const Vec3 way = targetCentre(level_, state_, target, secondsOf(level_, state_) + seconds) - eye +
                             kUp * (level_.settings.physics.gravity * seconds * seconds / 2);
            const Aim at{headingOf(onFloor(way)), toDegrees(std::atan2(way.y, length(onFloor(way))))};
            if (world_.castRay(eye, centreOf(target), state_.doors) ||
                forecastShot(world_, state_, at, 1).target != target)
                continue;
            least = metres;
            aim = at;
        }
        return aim;
    }

    void walkTo(Vec2 place) {
        const int rate = level_.settings.physics.tickRate;
        const double stride = level_.settings.movers.walk.speed / rate;
        for (int tick = 0; tick < 4 * rate && !state_.isOver(); ++tick) {
            const std::optional<Aim> aim = tick % 4 == 0 ? aimAtNearest() : std::nullopt;
            const bool isThere = distance(place, state_.body.at()) < stride;
            if (aim) {
                play({.held = {Button::Fire}, .aim = aim});
                for (int wait = 0; wait < rate / 4; ++wait) play({});
                tick += 3;
            } else if (isThere) {
                return play({});
            } else {
                Input input{.held = {Button::Forward}, .aim = Aim{headingOf(place - state_.body.at()), 0}};
                if (tick % 2 == 1) input.held.add(Button::Use);
                play(input);
            }
        }
    }

    const Level& level_;
    CollisionWorld world_;
    std::vector<Site> doorways_;
    State state_;
    Run run_;
    double mostLost_ = 0;
};

class CombatMaker {
public:
    explicit CombatMaker(Random& random) : random_(random) {
        const char* kind = std::array{"backtracker", "prim", "division", "rooms"}.at(random.next() % 4);
        level = generateLevel({kind, 8 + random.below(7), 8 + random.below(5), random.next(), 0.4 * random.below(3)})
                    .value();
        level.player.health = kAmpleHealth;
        if (random.chance(0.5)) level.maze.ceiling = "stone";
        openHalls();
        if (random.chance(0.3)) addTerraces();
        const Cell start = level.maze.cellAt(level.player.at);
        for (const auto& [cell, onward] : stepsToward(level.maze, start, [](Site /*edge*/) { return false; })) {
            if (cell != start && cell != level.maze.cellAt(level.exits->front().at)) cells_.push_back(cell);
        }
        for (int count = random.below(4); count > 0; --count) addLava();
        for (int count = random.below(4); count > 0; --count) add<Pickup>().health = 25 * (1 + random.below(2));
        if (random.chance(0.4)) facts_.push_back(add<Trigger>().id);
        if (random.chance(0.15)) level.settings.race = {{add<Trigger>().id, add<Trigger>().id}, 1 + random.below(2)};
        if (random.chance(0.6)) {
            facts_.push_back(add<Key>().id);
            addDoor().key = "gold";
        }
        for (int count = 1 + random.below(10); count > 0; --count) addEnemy();
        const Target& last = level.targets->back();
        if (last.required && random.chance(0.4)) addDoor().opensAfter = {last.id};
    }

    Level level;
    std::vector<Site> doorways;

private:
    Cell anyCell() { return cells_[random_.next() % cells_.size()]; }

    template <class Kind>
    Kind& add() {
        Kind& entity = level.list<Kind>().edit().emplace_back();
        entity.id = std::string(Kind::kKind.noun) + std::to_string(level.list<Kind>()->size());
        std::swap(cells_[random_.next() % cells_.size()], cells_.back());
        entity.at = level.maze.centreOf(cells_.back());
        cells_.pop_back();
        return entity;
    }

    void openHalls() {
        for (int count = 1 + random_.below(3); count > 0; --count) {
            const Cell first{1 + random_.below(level.maze.columns() - 6), 1 + random_.below(level.maze.rows() - 6)};
            const CellRange hall{first, {first.column + 2 + random_.below(3), first.row + 2 + random_.below(3)}};
            forEachSite(hall, [&](Site site) {
                if (!isOnBorder(site, hall) && isWithin(cellOf(site), hall)) level.maze.set(site, kOpen);
            });
        }
    }

    /// No cell is more than a step above its neighbour.
    void addTerraces() {
        level.player.step = 0.4;
        level.player.jump = random_.below(2);
        level.maze.wallHeight = 5;
        const Cell peak{random_.below(level.maze.columns()), random_.below(level.maze.rows())};
        forEachCell(allCellsOf(level.maze), [&](Cell cell) {
            const int away = std::abs(cell.column - peak.column) + std::abs(cell.row - peak.row);
            level.maze.set(floorOf(cell), markOfRises(std::max(5 - away / 2, 0)));
        });
    }

    void addLava() {
        Style& style = level.maze.legend[kLava];
        style.height = 0;
        style.damage = 10 * (1 + random_.below(4));
        Cell cell = anyCell();
        for (int count = 1 + random_.below(8); count > 0; --count) {
            if (std::ranges::count(cells_, cell) > 0) level.maze.set(blockOf(cell), kLava);
            const auto side = std::size_t(random_.below(4));
            if (leadsOn(level.maze, cell, side)) cell = stepped(cell, side);
        }
    }

    /// Somewhere on the way out.
    Door& addDoor() {
        const Maze& maze = level.maze;
        const auto steps = stepsToward(maze, maze.cellAt(level.exits->front().at), [](Site /*edge*/) { return false; });
        std::vector<Site> edges;
        for (Cell cell = maze.cellAt(level.player.at); steps.at(cell) != cell; cell = steps.at(cell)) {
            for (std::size_t side = 0; side < kSides; ++side) {
                if (stepped(cell, side) == steps.at(cell)) edges.push_back(edgeOf(cell, side));
            }
        }
        doorways.push_back(edges[edges.size() - 1 - random_.next() % (edges.size() / 2 + 1)]);
        return level.doors.edit().emplace_back(fittedDoor(maze, {}, doorways.back(), {}));
    }

    void addEnemy() {
        auto& enemy = add<Target>();
        enemy.hits = 1 + random_.below(4);
        enemy.required = random_.chance(0.6);
        if (random_.chance(0.85))
            enemy.attack = {std::array{"gun", "gun", "arrow", "ball"}.at(random_.next() % 4), random_.between(5, 20),
                            random_.between(0.2, 1)};
        if (!enemy.attack.weapon || random_.chance(0.35)) enemy.chase = random_.between(1, 4);
        if (random_.chance(0.3)) {
            Cell end = level.maze.cellAt(enemy.at);
            const auto side = std::size_t(random_.below(4));
            for (int count = 0; count < 4 && leadsOn(level.maze, end, side); ++count) end = stepped(end, side);
            enemy.patrol.path = {level.maze.centreOf(end)};
        }
        if (!facts_.empty() && random_.chance(0.4)) enemy.appearsAfter = {facts_[random_.next() % facts_.size()]};
        if (enemy.required) facts_.push_back(enemy.id);
    }

    Random& random_;
    std::vector<Cell> cells_;  ///< In reach, and with nothing in them.
    std::vector<std::string> facts_;
};

}  // namespace

Combat combatLevel(Random& random, double slack) {
    while (true) {
        const CombatMaker maker(random);
        PlainBot bot(maker.level, maker.doorways);
        if (!bot.wins()) continue;
        Combat combat{maker.level, bot.run()};
        Level& level = combat.level;
        level.player.health = std::floor(bot.mostLost() * slack) + 1;
        if (random.chance(0.3)) level.settings.timeLimit = secondsOf(level, bot.state()) * slack;
        // The enemies' guns never run out.
        if (const auto fired = bot.state().shotsFired.find("gun");
            fired != bot.state().shotsFired.end() && random.chance(0.3))
            level.settings.weapons["gun"].ammo = int(fired->second * slack);
        return combat;
    }
}

}  // namespace mazewright::test
