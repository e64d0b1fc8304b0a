#include "core/physics/site_chunks.h"

#include "core/level/aperture.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostBuiltSites = 280'000;  // About 70 MB.

std::unique_ptr<SiteChunk> buildChunk(const Maze& maze, Chunk chunk) {
    std::vector<SiteChunk::Entry> entries;
    std::vector<Bounds> boxes;
    std::vector<Solid> solids;
    const auto add = [&](Site site) {
        solids.clear();
        addSolidsOf(solids, maze, site);
        for (const Solid& solid : solids) {
            entries.push_back({site, solid});
            boxes.push_back(boundsOf(solid));
        }
    };
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        const CellRange cells = chunk.cells(storey);
        forEachMark(maze, cells, [&](Site site, Mark) { add(site); });
        if (storey > 0 || !maze.isLevel(0)) forEachCell(clippedTo(maze, cells), [&](Cell cell) { add(floorOf(cell)); });
        if (maze.hasOwnCeilings()) forEachCell(clippedTo(maze, cells), [&](Cell cell) { add(ceilingOf(cell)); });
    }
    return std::make_unique<SiteChunk>(SiteChunk{std::move(entries), BoundsTree(boxes)});
}

}  // namespace

SiteChunks::SiteChunks(const Maze& maze) : last_(chunkOf({maze.columns(), maze.rows()})), slots_(slotOf(last_) + 1) {}

const SiteChunk& SiteChunks::at(const Maze& maze, Chunk chunk) {
    std::unique_ptr<SiteChunk>& slot = slots_[slotOf(chunk)];
    if (slot) return *slot;
    if (builtSites_ > kMostBuiltSites) {
        // The few that are still in use come back in a fraction of a millisecond each.
        for (std::unique_ptr<SiteChunk>& each : slots_) each.reset();
        builtSites_ = 0;
    }
    slot = buildChunk(maze, chunk);
    builtSites_ += slot->entries.size();
    return *slot;
}

void SiteChunks::drop(Chunk chunk) {
    if (chunk.column > last_.column || chunk.row > last_.row) return;
    std::unique_ptr<SiteChunk>& slot = slots_[slotOf(chunk)];
    if (slot) builtSites_ -= slot->entries.size();
    slot.reset();
}

std::size_t SiteChunks::builtCount() const {
    return slots_.size() - static_cast<std::size_t>(std::count(slots_.begin(), slots_.end(), nullptr));
}

std::size_t SiteChunks::slotOf(Chunk chunk) const {
    const int slot = chunk.row * (last_.column + 1) + chunk.column;
    return static_cast<std::size_t>(slot);
}

}  // namespace mazewright
