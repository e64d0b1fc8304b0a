#include "core/physics/site_chunks.h"

#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostBuiltSites = 400'000;  // About 70 MB.

std::unique_ptr<SiteChunk> buildChunk(const Maze& maze, Chunk chunk) {
    std::vector<Site> sites;
    std::vector<Bounds> boxes;
    forEachMark(maze, chunk.cells(), [&](Site site, Mark mark) {
        if (maze.heightOf(mark) <= 0) return;
        sites.push_back(site);
        boxes.push_back(boundsOf(solidOf(maze, site)));
    });
    return std::make_unique<SiteChunk>(SiteChunk{std::move(sites), BoundsTree(boxes)});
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
    builtSites_ += slot->sites.size();
    return *slot;
}

void SiteChunks::drop(Chunk chunk) {
    if (chunk.column > last_.column || chunk.row > last_.row) return;
    std::unique_ptr<SiteChunk>& slot = slots_[slotOf(chunk)];
    if (slot) builtSites_ -= slot->sites.size();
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
