#include "core/physics/site_chunks.h"

#include "core/level/aperture.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostBuiltBytes = 32'000'000;
constexpr std::size_t kStepsToBuild = 64;  // Of a budget, for a chunk on one storey.

MovingBox::Grid gridOf(const Maze& maze, int cells) {
    return {maze.origin, cells * maze.cell, 1 / (cells * maze.cell), maze.wallThickness / 2};
}

std::size_t bytesOf(const auto& built) { return sizeof built + built.entries.size() * sizeof(SiteChunks::Entry); }

}  // namespace

SiteChunks::SiteChunks(const Maze& maze, const Budget* budget)
    : budget_(budget),
      last_(chunkOf({maze.columns(), maze.rows()})),
      cells_(gridOf(maze, 1)),
      chunks_(gridOf(maze, kChunkSide)),
      slots_(slotOf(last_) + 1) {}

const SiteChunks::Built& SiteChunks::build(const Maze& maze, Chunk chunk) {
    if (budget_ != nullptr) budget_->spend(kStepsToBuild * static_cast<std::size_t>(maze.storeyCount()));
    if (builtBytes_ > kMostBuiltBytes) {
        // The few that are still in use come back in a fraction of a millisecond each.
        for (std::unique_ptr<Built>& each : slots_) each.reset();
        builtBytes_ = 0;
    }
    auto built = std::make_unique<Built>();
    built->cells = {cells_.origin, cells_.side, cells_.perMetre};
    std::vector<Solid> solids;
    const auto add = [&](Site site) {
        solids.clear();
        addSolidsOf(solids, maze, site);
        for (const Solid& solid : solids) built->entries.push_back({site, solid});
        const bool isOnEdge = site.layer != Layer::Block && site.layer != Layer::Floor;  // A ceiling has bulkheads.
        if (isOnEdge) built->cells.overhang = cells_.overhang;
    };
    const bool isLevel = maze.isLevel(0);
    const bool hasCeilings = maze.hasOwnCeilings();
    std::size_t filed = 0;
    forEachCell(chunk.cells(), [&](Cell cell) {
        for (; cell.storey < maze.storeyCount(); ++cell.storey) {
            forEachMark(maze, {cell, cell}, [&](Site site, Mark) { add(site); });
            if (!maze.contains(floorOf(cell))) continue;
            if (cell.storey > 0 || !isLevel) add(floorOf(cell));
            if (hasCeilings) add(ceilingOf(cell));
        }
        built->starts[++filed] = static_cast<std::uint32_t>(built->entries.size());
    });
    built->entries.shrink_to_fit();
    builtBytes_ += bytesOf(*built);
    return *(slots_[slotOf(chunk)] = std::move(built));
}

void SiteChunks::drop(Chunk chunk) {
    if (chunk.column > last_.column || chunk.row > last_.row) return;
    std::unique_ptr<Built>& slot = slots_[slotOf(chunk)];
    if (slot) builtBytes_ -= bytesOf(*slot);
    slot.reset();
}

std::size_t SiteChunks::builtCount() const {
    return slots_.size() - static_cast<std::size_t>(std::count(slots_.begin(), slots_.end(), nullptr));
}

}  // namespace mazewright
