#include "core/edit/styles.h"

#include "core/base/names.h"
#include "core/edit/entities.h"
#include "core/edit/regions.h"
#include "core/level/ceiling.h"

namespace mazewright {

Mark markNamedAfter(Maze& maze, const Style& style) {
    if (style == Style{}) return kPlain;
    // Capitals for what stands up and small letters for floors make the file's pictures easy to read.
    const char initial = lowerCase(style.material.value_or(maze.material)[0]);
    const int place = initial >= 'a' && initial <= 'z' ? initial - 'a' : 0;
    return markForStyle(maze, style, static_cast<Mark>((style.height == 0.0 ? 'a' : 'A') + place));
}

void Restyler::change(Site site, const std::function<void(Style&)>& change) {
    if (!maze_.contains(site)) return;
    const Mark old = maze_.at(site);
    const Style before = maze_.styleOf(old);
    Style style = before;
    change(style);
    const Mark mark = markNamedAfter(maze_, style);
    if (maze_.styleOf(mark) != style) {
        isFull_ = true;
        return;
    }
    maze_.set(site, mark);
    if (site.layer == Layer::Ceiling || before != Style{before.material, before.height}) replaced_.insert(old);
}

void Restyler::paintFace(Site site, std::size_t side, const std::optional<std::string>& material) {
    if (!maze_.isSolid(site)) return;
    const bool isOwn = material == maze_.materialOf(maze_.at(site));
    change(site, [&](Style& style) { style.faces.at(side) = isOwn ? std::nullopt : material; });
}

void Restyler::paintAround(Cell cell, const std::optional<std::string>& material) {
    for (std::size_t side = 0; side < kSides; ++side) {
        const Site edge = edgeOf(cell, side);
        paintFace(maze_.isSolid(edge) ? edge : blockOf(stepped(cell, side)), turned(side, 2), material);
    }
}

void Restyler::setCeiling(Cell cell, const std::string& material, double height) {
    const double above = tidiedMetres(std::clamp(height - maze_.elevationOf(cell.storey), maze_.rise, 10000.0));
    Style style{material, above == maze_.wallHeight ? std::nullopt : std::optional(above)};
    if (!style.height && material == maze_.ceiling.value_or(maze_.material)) style = {};
    change(ceilingOf(cell), [&](Style& old) { old = style; });
}

void Restyler::layCeiling(Cell cell, const std::optional<std::string>& material, double floor) {
    const double height = ceilingHeight(maze_, cell).value_or(floor + maze_.wallHeight);
    setCeiling(cell, material.value_or(maze_.ceiling.value_or(maze_.material)), height);
}

void Restyler::raiseCeiling(Cell cell, int rises) {
    const std::optional<double> height = ceilingHeight(maze_, cell);
    if (!height) return;
    const double wanted = *height + rises * maze_.rise;
    if (wanted > groundOf(maze_, cell)) setCeiling(cell, std::string(ceilingMaterial(maze_, cell)), wanted);
}

void Restyler::removeCeiling(Cell cell) {
    replaced_.insert(maze_.at(ceilingOf(cell)));
    maze_.set(ceilingOf(cell), maze_.ceiling ? kSky : kOpen);
}

Patch Restyler::patch() const {
    Maze after = maze_;
    for (const Mark mark : replaced_) {
        if (!after.uses(mark)) after.legend.erase(mark);
    }
    return patchBetween(before_, after);
}

}  // namespace mazewright
