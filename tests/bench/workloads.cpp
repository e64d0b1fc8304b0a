#include "tests/bench/workloads.h"

#include "core/edit/entities.h"
#include "core/edit/selection.h"
#include "core/edit/sites.h"

namespace mazewright::bench {
namespace {

Patch anyEdit(const Level& level, Vec2 nearby, Random& random) {
    constexpr double kSpread = 60;  // Metres.
    const Maze& maze = level.maze;
    const Vec2 place =
        maze.area()
            .grown(-maze.cell)
            .nearest(nearby + Vec2{random.between(-kSpread, kSpread), random.between(-kSpread, kSpread)});
    const Cell cell = maze.cellAt(place);
    const int kind = random.below(20);
    if (kind == 0)
        return mirrorSelection(level, selectionOfCells(level, {cell, {cell.column + 4, cell.row + 4}}), Flip::EastWest)
            .patch;
    if (kind <= 2) {
        Entity entity = kind == 1 ? Entity(Box{}) : Entity(Target{});
        placed(entity).at = place;
        return addEntity(level, entity);
    }
    const Site site{kLayers[static_cast<std::size_t>(kind) % kLayers.size()], cell.column, cell.row};
    return paintSites(maze, {site}, maze.isSolid(site) ? kOpen : kPlain);
}

}  // namespace

Stroll::Stroll(const Level& level)
    : world(level), state(startState(world)), camera(startCamera(world, state, level.player.camera)) {}

Input Stroll::nextInput() {
    Input input{.held = {Button::Forward}};
    if (state.body.wall && random_.chance(0.2)) input.aim = Aim{random_.between(0, 360), random_.between(-10, 30)};
    events_.clear();
    return input;
}

void Stroll::simulate(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) step(state, world, nextInput(), events_);
}

void Stroll::play(int ticks) {
    constexpr int kTicksWithOneRig = 600;
    for (int tick = 0; tick < ticks; ++tick) {
        Input input = nextInput();
        input.held.add(Button::Fire);
        if (state.tick % kTicksWithOneRig == 0) {
            const std::vector<std::string> weapons = world.level().player.carriedWeapons();
            input.camera = static_cast<Rig>(random_.below(3));
            input.weapon = weapons[random_.next() % weapons.size()];
        }
        step(state, world, input, events_);
        stepCamera(camera, world, state, input);
    }
}

void Stroll::edit(const Patch& patch) {
    Level after = world.level();
    applyPatch(after, patch);
    followEdit(world, state, camera, after, patch);
}

void editAndUndo(Stroll& stroll, int edits, Random& random) {
    std::vector<Patch> history;
    for (int count = 0; count < edits; ++count) {
        stroll.edit(history.emplace_back(anyEdit(stroll.world.level(), stroll.state.body.at(), random)));
        stroll.play(1);
    }
    for (; !history.empty(); history.pop_back()) {
        stroll.edit(inverted(history.back()));
        stroll.play(1);
    }
}

Vec2 freePlace(const Maze& maze, Random& random) {
    for (;;) {
        const Cell cell{random.below(maze.columns()), random.below(maze.rows())};
        if (!maze.isSolid({Layer::Block, cell.column, cell.row})) return maze.centreOf(cell);
    }
}

Volley::Volley(const Level& level, const std::string& weapon, std::size_t shots, double side)
    : world_(level), state_(startState(world_)), shots_(shots) {
    const Weapon& tuning = level.settings.weapons.at(weapon);
    Random random(1);
    // Enough that a shot has ended before its twin starts.
    while (stock_.size() < 20 * shots) {
        const Vec2 place = level.maze.origin + Vec2{random.between(0, side), random.between(0, side)};
        const Vec3 position = atHeight(place, random.between(0.5, 2.5));
        if (world_.sphereOverlaps(position, tuning.radius)) continue;
        const Vec3 direction = normalized(atHeight(directionOf(random.between(0, 360)), random.between(0, 0.3)));
        stock_.push_back({0, weapon, position, direction, false, tuning.speed});
    }
}

void Volley::tick() {
    while (state_.shots.size() < shots_) {
        const std::int64_t id = ++state_.lastShot;
        state_.shots.emplace_back(stock_[static_cast<std::size_t>(id) % stock_.size()]).id = id;
    }
    events_.clear();
    step(state_, world_, {}, events_);
}

}  // namespace mazewright::bench
