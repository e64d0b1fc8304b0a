#include "core/analysis/floor/relief.h"
#include "core/analysis/orders/terrain.h"
#include "core/analysis/reasons/roaming.h"

namespace mazewright::analysis {
namespace {

/// Gates and lookouts by where they are.
class Nearby {
public:
    explicit Nearby(const TerrainJob& job)
        : discs_(discsOf(job.world, job.puzzle, Fit::Generous)),
          player_(job.puzzle.level.player),
          wallRoom_(job.puzzle.level.maze.wallThickness / 2 + player_.radius) {
        const Level& level = job.puzzle.level;
        std::vector<Bounds> boxes;
        const auto add = [&](const Area& area) { boxes.push_back({atHeight(area.min, -1), atHeight(area.max, 1)}); };
        for (const Blocker& disc : discs_) add(disc.solid.bounds());
        gates_ = discs_;
        for (std::uint32_t door = 0; door < level.doors->size(); ++door) {
            const Solid slab = solidOf(level.maze, (*level.doors)[door]);
            // The squares round a slanted door are too coarse to tell where a body holds it open.
            if (job.puzzle.canShut(door) && std::abs(slab.forward.x * slab.forward.z) > kOverlapDepth) continue;
            gates_.push_back({slab, door});
            add(slab.bounds().grown(player_.radius));
        }
        for (const Lookout& lookout : job.lookouts) add(lookout.around());
        tree_ = BoundsTree(boxes);
    }

    /// A disc closes a passage with a strip through its centre, which ends where the walls stop a body.
    std::vector<double> linesIn(const Area& cell, double Vec2::*axis) const {
        constexpr double kGiveWay = 2e-5;  // Metres, a little more than solids yield in the grid.
        std::vector<double> lines;
        for (const std::size_t index : around(cell)) {
            if (index >= discs_.size()) continue;
            const Solid& disc = discs_[index].solid;
            for (const double share : {-0.3, 0.3}) lines.push_back(disc.centre.*axis + share * disc.halfSize.x);
        }
        if (!lines.empty())
            lines.insert(lines.end(), {cell.min.*axis + wallRoom_ - kGiveWay, cell.max.*axis - wallRoom_ + kGiveWay});
        return lines;
    }

    /// Those that a body is in wherever it is over an area, with its feet between two heights.
    Numbers gatesOver(const Area& area, HeightRange feet) const {
        Numbers found;
        for (const std::size_t index : around(area)) {
            if (index >= gates_.size()) continue;
            const Solid& solid = gates_[index].solid;
            const bool isDisc = index < discs_.size();
            const bool holdsFeet = isDisc ? feet.low >= solid.bottom && feet.high <= solid.top + kRounding
                                          : feet.low + player_.height > solid.bottom + kLevelSlack &&
                                                feet.high < solid.top - 2 * kLevelSlack;
            if (holdsFeet && covers(index, area)) found.push_back(gates_[index].door.value_or(0));
        }
        std::ranges::sort(found);
        return found;
    }

    bool hasGatesNear(const Area& area) const {
        return std::ranges::any_of(around(area),
                                   [&](std::size_t index) { return index < gates_.size() && covers(index, area); });
    }

    Numbers lookoutsNear(const Area& area) const {
        Numbers found;
        for (const std::size_t index : around(area)) {
            if (index >= gates_.size()) found.push_back(static_cast<std::uint32_t>(index - gates_.size()));
        }
        return found;
    }

private:
    static constexpr double kRounding = 1e-7;  // Metres.

    bool covers(std::size_t gate, const Area& area) const {
        const double reach = gate < discs_.size() ? 0 : player_.radius - kRounding;
        return std::ranges::all_of(
            std::array{area.min, area.max, Vec2{area.min.x, area.max.z}, Vec2{area.max.x, area.min.z}},
            [&](Vec2 corner) { return distance(gates_[gate].solid.nearest(corner), corner) <= reach; });
    }

    std::span<const std::size_t> around(const Area& area) const {
        const Vec3 centre = atHeight(area.centre(), 0);
        return tree_.along(centre, centre, atHeight(area.size() / 2, 0));
    }

    std::vector<Blocker> discs_;
    const Player& player_;
    double wallRoom_;  ///< Metres from the line of a wall to the centre of a body that touches it.
    std::vector<Blocker> gates_;
    BoundsTree tree_{{}};
};

/// The ledges that Roaming finds, joined by its flights. Its sources are the patches.
class ReliefTerrain : public Terrain, private Roaming::Watcher {
public:
    explicit ReliefTerrain(const TerrainJob& job)
        : job_(job),
          nearby_(job),
          fatal_(fatalHeightOf(job.puzzle.level.maze)),
          grid_(job.world, shapeOf(job.puzzle.level.player), std::vector<double>(job.puzzle.wiring.doors.size(), 1),
                job.budget, [this](const Area& cell, double Vec2::*axis) { return nearby_.linesIn(cell, axis); }) {
        posts.resize(job.puzzle.deeds.size());
        patches.setGates(Roaming::kAfar, {});
        for (const Vec3 entry : job.entries) {
            entries.emplace_back(++nextPatch_);
            patches.setGates(nextPatch_, nearby_.gatesOver({onFloor(entry), onFloor(entry)}, {entry.y, entry.y}));
        }
        ++nextPatch_;
        const Roaming roaming(job.puzzle.level, grid_, job.entries, job.budget, this);
        // A body can go back over its floor to where it started, so setting off is no final move.
        const std::uint32_t start = entries.back().value_or(Roaming::kAfar);
        const std::optional<std::uint32_t> floor = ReliefTerrain::patchAt(job.entries.back());
        if (floor && patches.gatesOf(*floor) == patches.gatesOf(start)) patches.join(*floor, start);
    }

    std::optional<std::uint32_t> patchAt(Vec3 feet) override {
        constexpr double kSlack = 1e-3;  // Metres.
        const Vec2 at = onFloor(feet);
        std::optional<std::uint32_t> found;
        grid_.forEachShaftIn(Area{at, at}.grown(kSkin), [&](std::uint32_t shaft) {
            for (std::uint32_t number = grid_.shaft(shaft).firstLedge; number < grid_.shaft(shaft).endLedge && !found;
                 ++number) {
                const Ledge& ledge = grid_.ledge(number);
                if (patchOf(number) && ledge.area.grown(kSlack).contains(at) && ledge.heights.low - kSlack <= feet.y &&
                    feet.y <= ledge.heights.high + kSlack)
                    found = patchOf(number);
            }
        });
        return found;
    }

    void forEachSample(const std::function<void(std::uint32_t, Vec3)>& visit) const override {
        for (std::uint32_t entry = 0; entry < job_.entries.size(); ++entry) visit(entry + 1, job_.entries[entry]);
        for (std::uint32_t number = 0; number < patchOfLedge_.size(); ++number) {
            if (const auto patch = patchOf(number))
                visit(*patch, atHeight(grid_.ledge(number).area.centre(), grid_.ledge(number).heights.high));
        }
    }

private:
    std::optional<std::uint32_t> patchOf(std::uint32_t ledge) const {
        return ledge < patchOfLedge_.size() && patchOfLedge_[ledge] != 0 ? std::optional(patchOfLedge_[ledge])
                                                                         : std::nullopt;
    }

    /// What is near a shaft's square, which every flight through it asks for.
    struct Near {
        bool hasGates = false;
        Numbers lookouts;
    };
    const Near& nearOf(std::uint32_t shaft) {
        if (shaft >= near_.size()) near_.resize(grid_.shaftCount());
        std::optional<Near>& nearby = near_[shaft];
        if (nearby) return *nearby;
        const Area& area = grid_.square(grid_.shaft(shaft).square).area;
        return nearby.emplace(Near{nearby_.hasGatesNear(area), nearby_.lookoutsNear(area)});
    }

    Numbers gatesIn(std::uint32_t shaft, double height) override {
        if (!nearOf(shaft).hasGates) return {};
        const Shaft& free = grid_.shaft(shaft);
        return nearby_.gatesOver(grid_.square(free.square).area,
                                 {free.heights.low, std::min(height, free.heights.high)});
    }

    /// Where a body is that has done a deed at most so high: one that snatches a key in a fall does not get back up.
    std::uint32_t patchAfter(std::uint32_t source, double takeOff, std::uint32_t shaft, double height) {
        if (height >= takeOff - kLevelSlack) return source;
        // Falls from about one height share a patch.
        height = std::max(std::min(std::ceil(height * 4) / 4, takeOff - 1e-3), height);
        const auto [entry, isNew] = fallen_.try_emplace({shaft, height}, nextPatch_);
        if (isNew) {
            patches.setGates(nextPatch_, {});
            falls.push_back({nextPatch_++, shaft, height});
        }
        return entry->second;
    }

    void passes(std::uint32_t source, double takeOff, std::uint32_t shaft, double height,
                const Numbers& crossed) override {
        const Shaft& free = grid_.shaft(shaft);
        const Area& area = grid_.square(free.square).area;
        const HeightRange feet{std::max(free.heights.low, fatal_), std::min(height, free.heights.high)};
        if (feet.high < fatal_) return;
        for (const std::uint32_t index : nearOf(shaft).lookouts) {
            const Lookout& lookout = job_.lookouts[index];
            // Nothing more is to be had for a source that can do it with no fall and no gate.
            if (!lookout.isInHeight(feet) || doneFrom_[index] == source) continue;
            // Flights come in at many heights, which share what is found for the next quarter of a metre.
            const double top = std::min(std::ceil(feet.high * 4 - kSkin) / 4 + kSkin, free.heights.high);
            const auto [entry, isNew] = ways_.try_emplace({shaft, index, top});
            if (isNew) entry->second = lookout.waysFrom(polygonOf(area), {feet.low, top});
            for (Numbers gates : entry->second) {
                gates.insert(gates.end(), crossed.begin(), crossed.end());
                std::erase_if(gates, [&](std::uint32_t gate) {
                    return !job_.puzzle.isDoor(gate) && job_.puzzle.gates[gate] == lookout.deed();
                });
                std::erase_if(gates, [&](std::uint32_t gate) { return has(patches.gatesOf(source), gate); });
                const Act act = job_.puzzle.deeds[lookout.deed()].act;
                const std::uint32_t patch =
                    act == Act::Leave || act == Act::Teleport
                        ? source
                        : patchAfter(source, takeOff, shaft, std::min(feet.high, lookout.highestFeet()));
                if (patch != source) patches.join(source, patch, std::exchange(gates, {}));
                if (patch == source && gates.empty()) doneFrom_[index] = source;
                posts[lookout.deed()].emplace(patch, std::move(gates));
            }
        }
    }

    std::optional<std::uint32_t> sourceOf(std::uint32_t shaft, std::uint32_t number) override {
        const Ledge& ledge = grid_.ledge(number);
        if (ledge.heights.high <= fatal_) return std::nullopt;
        if (patchOf(number)) return patchOf(number);
        patchOfLedge_.resize(grid_.ledgeCount());
        const std::uint32_t patch = patchOfLedge_[number] = nextPatch_++;
        const double peak =
            std::min(ledge.heights.high + liftOf(job_.puzzle.level.player), grid_.shaft(shaft).heights.high);
        patches.setGates(patch, nearby_.gatesOver(ledge.area, {ledge.heights.low, peak}));
        return patch;
    }

    const Numbers& gatesOf(std::uint32_t source) const override { return patches.gatesOf(source); }
    void joins(std::uint32_t from, std::uint32_t to, const Numbers& crossed) override {
        patches.join(from, to, crossed);
    }

    TerrainJob job_;
    Nearby nearby_;
    double fatal_;
    ShaftGrid grid_;
    std::uint32_t nextPatch_ = 0;
    Numbers patchOfLedge_;
    std::vector<std::optional<Near>> near_;                             ///< By shaft.
    Numbers doneFrom_ = Numbers(job_.lookouts.size(), ~0U);             ///< By lookout, the last such source.
    std::map<std::pair<std::uint32_t, double>, std::uint32_t> fallen_;  ///< Patches in the air, by shaft and height.
    std::map<std::tuple<std::uint32_t, std::uint32_t, double>, std::vector<Numbers>>
        ways_;  ///< By shaft, lookout and height.
};

}  // namespace

std::unique_ptr<Terrain> reliefTerrain(const TerrainJob& job) { return std::make_unique<ReliefTerrain>(job); }

}  // namespace mazewright::analysis
