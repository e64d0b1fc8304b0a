#include "core/edit/doors.h"
#include "core/generate/generate.h"
#include "core/level/cells.h"
#include "tests/core/analysis/brute_force.h"

namespace mazewright::test {
namespace {

class PuzzleMaker {
public:
    explicit PuzzleMaker(Random& random) : random_(random) {}

    Level make() {
        level_ = generateLevel({random_.chance(0.5) ? "backtracker" : "prim", 4 + random_.below(3),
                                3 + random_.below(2), random_.next(), 0.4 * random_.below(3)})
                     .value();
        level_.exits.edit().clear();
        level_.maze.ceiling = "stone";
        level_.player.step = 0.4;
        if (random_.chance(0.35)) {
            raiseSome();
        } else {
            level_.player.jump = random_.below(2);
        }
        forEachCell(allCellsOf(level_.maze), [&](Cell cell) { free_.push_back(cell); });
        level_.player.at = level_.maze.centreOf(draw(free_));
        addFacts();
        addTeleporters();
        addDoors();
        Exit& exit = addDisc<Exit>();
        if (random_.chance(0.2)) exit.opensAfter = {anyFact()};
        return level_;
    }

private:
    template <class Item>
    Item draw(std::vector<Item>& items) {
        std::swap(items[random_.next() % items.size()], items.back());
        const Item item = items.back();
        items.pop_back();
        return item;
    }

    bool leadsOn(Cell cell, std::size_t side) const { return !level_.maze.isSolid(edgeOf(cell, side)); }
    double riseToward(Cell cell, std::size_t side) const {
        return groundOf(level_.maze, stepped(cell, side)) - groundOf(level_.maze, cell);
    }
    bool isBelow(Cell cell, std::size_t side) const { return leadsOn(cell, side) && riseToward(cell, side) > 0; }
    bool isAtADrop(Cell cell) const {
        return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](std::size_t side) {
            return leadsOn(cell, side) && riseToward(cell, side) != 0;
        });
    }
    std::string anyFact() { return facts_[random_.next() % facts_.size()]; }

    /// By 0.75 m. A body could step across the corner of a pit, which the grid does not know, so there is no such
    /// corner.
    void raiseSome() {
        const Maze level = level_.maze;
        for (bool hasCorner = true; hasCorner;) {
            level_.maze = level;
            Cell cell{random_.below(level.columns()), random_.below(level.rows())};
            for (int left = 1 + random_.below(24); left > 0; --left) {
                level_.maze.set(floorOf(cell), '3');
                const auto side = std::size_t(random_.below(4));
                if (leadsOn(cell, side)) cell = stepped(cell, side);
            }
            hasCorner = false;
            forEachCell(allCellsOf(level), [&](Cell each) {
                hasCorner =
                    hasCorner || ((isBelow(each, 0) || isBelow(each, 2)) && (isBelow(each, 1) || isBelow(each, 3)));
            });
        }
    }

    template <class Kind>
    Kind& add() {
        Kind& entity = level_.list<Kind>().edit().emplace_back();
        entity.id = std::string(Kind::kKind.noun) + std::to_string(free_.size());
        entity.at = level_.maze.centreOf(draw(free_));
        if (Kind::kKind.linkedAs == Refers::Fact) facts_.push_back(entity.id);
        return entity;
    }

    template <class Kind>
    Kind& addDisc() {
        Kind& disc = add<Kind>();
        const Cell cell = level_.maze.cellAt(disc.at);
        bool canClose = !((leadsOn(cell, 0) || leadsOn(cell, 2)) && (leadsOn(cell, 1) || leadsOn(cell, 3)));
        for (std::size_t side = 0; side < kSides; ++side) canClose = canClose && !isBelow(cell, side);
        // The wider one also takes in the corners of a dead end.
        disc.radius = !canClose || random_.chance(0.2) ? 0.25 : std::is_same_v<Kind, Teleporter> ? 0.9 : 0.75;
        return disc;
    }

    void addFacts() {
        bool hasTimer = false;
        for (int left = 3 + random_.below(4); left > 0; --left) {
            const int kind = random_.below(10);
            if (kind < 3) {
                addDisc<Key>().name = random_.chance(0.7) ? "gold" : "red";
            } else if (kind < 6) {
                Switch& control = add<Switch>();
                if (kind == 3) control.kind = SwitchKind::Lever;
                if (kind == 4 && !std::exchange(hasTimer, true))
                    control.seconds = std::array{0.5, 3.0, 60.0}.at(random_.next() % 3);
            } else if (kind < 8) {
                std::vector<std::string> after(!facts_.empty() && random_.chance(0.25) ? 1 : 0);
                for (std::string& id : after) id = anyFact();
                addDisc<Trigger>().after = after;
            } else if (kind == 8 || level_.targets->empty()) {
                add<Target>().required = random_.chance(0.6);
            } else {
                addDisc<Pickup>().ammo = 1;
                level_.settings.weapons["gun"].ammo = random_.below(2);
            }
        }
        if (level_.targets->empty() || !level_.pickups->empty() || random_.chance(0.5)) return;
        addDisc<Pickup>().ammo = 1;
        level_.targets.edit().front().hits = 1 + random_.below(2);
        level_.settings.weapons["gun"].ammo = int(level_.targets->size()) + level_.targets->front().hits - 2;
    }

    void addTeleporters() {
        if (random_.chance(0.6)) return;
        const std::string first = addDisc<Teleporter>().id;
        Teleporter& second = addDisc<Teleporter>();
        second.to = first;
        if (random_.chance(0.4)) level_.teleporters.edit().front().to = second.id;
    }

    void addDoors() {
        std::vector<Site> edges;
        forEachCell(allCellsOf(level_.maze), [&](Cell cell) {
            for (const std::size_t side : {1U, 2U}) {
                if (leadsOn(cell, side) && !isAtADrop(cell) && !isAtADrop(stepped(cell, side)))
                    edges.push_back(edgeOf(cell, side));
            }
        });
        for (int left = 2 + random_.below(3); left > 0 && !edges.empty(); --left) {
            Door door = fittedDoor(level_.maze, {}, draw(edges), {});
            door.openTime = 0.2;
            const int kind = random_.below(10);
            if (kind < 4 && !level_.keys->empty()) {
                door.key = (*level_.keys)[random_.next() % level_.keys->size()].name;
                door.usesKey = random_.chance(0.6);
            } else if (kind < 7) {
                door.opensAfter = {anyFact()};
            } else if (kind < 9) {
                door.closesAfter = {anyFact()};
            } else {
                door.byHand = true;
            }
            if (random_.chance(0.15)) door.closesAfter.push_back(anyFact());
            level_.doors.edit().push_back(door);
        }
    }

    Random& random_;
    Level level_;
    std::vector<Cell> free_;
    std::vector<std::string> facts_;
};

}  // namespace

Level puzzleLevel(Random& random) { return PuzzleMaker(random).make(); }

}  // namespace mazewright::test
