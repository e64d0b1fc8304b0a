#include "core/mesh/occluders.h"

#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

constexpr int kWidestShadow = 8;  // Cells. Few runs of wall are longer, and each cell takes time.

bool covers(const Solid& solid, double low, double high) { return solid.bottom <= low && high <= solid.top; }

}  // namespace

Occluders::Occluders(const Level& level, Vec3 eye, int storeys, const std::set<std::string>& clear)
    : maze_(level.maze), eye_(eye), storeys_(storeys) {
    isOpaque_[kOpen] = !clear.contains(level.settings.environment.floor);
    isOpaque_[kPlain] = !isSeenThrough(maze_, kPlain, clear);
    for (const auto& entry : maze_.legend)
        isOpaque_.at(static_cast<std::size_t>(entry.first)) = !isSeenThrough(maze_, entry.first, clear);
    // From inside a block, one sees through those beside it.
    for (int storey = 0; storey < storeys; ++storey) {
        const Site home = blockOf(maze_.cellAt(maze_.area().grown(maze_.cell).nearest(onFloor(eye)), storey));
        if (maze_.contains(home) && maze_.isSolid(home) && covers(solidOf(maze_, home), eye.y, eye.y)) storeys_ = 0;
    }
}

bool Occluders::hide(Vec3 low, Vec3 high) const {
    for (int storey = 1; storey < storeys_; ++storey) {
        if (isBehindFloor(storey, {low, high})) return true;
    }
    return isBehindWalls(&Vec3::x, {low, high}) || isBehindWalls(&Vec3::z, {low, high});
}

std::optional<Occluders::Span> Occluders::shadowOn(Axis axis, double plane, const Span& box) const {
    const double one = (plane - eye_.*axis) / (box.first.*axis - eye_.*axis);
    const double other = (plane - eye_.*axis) / (box.second.*axis - eye_.*axis);
    if (!(one > 0 && one < 1 && other > 0 && other < 1)) return std::nullopt;
    Span shadow;
    for (const Axis each : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const auto seen = [&](Vec3 corner, double share) { return mix(eye_.*each, corner.*each, share); };
        shadow.first.*each = std::min(seen(box.first, one), seen(box.first, other));
        shadow.second.*each = std::max(seen(box.second, one), seen(box.second, other));
    }
    const Area area{onFloor(shadow.first), onFloor(shadow.second)};
    const bool isSmall = std::max(area.size().x, area.size().z) < kWidestShadow * maze_.cell;
    return isSmall && maze_.area().grown(maze_.cell).contains(area.min) ? std::optional(shadow) : std::nullopt;
}

bool Occluders::isBehindWalls(Axis axis, const Span& box) const {
    const bool isAcrossX = axis == &Vec3::x;
    const Axis along = isAcrossX ? &Vec3::z : &Vec3::x;
    const Vec3 origin = atHeight(maze_.origin, 0);
    const auto cellsAlong = [&](Axis way, Vec3 point) { return (point.*way - origin.*way) / maze_.cell; };
    const double lines = isAcrossX ? maze_.columns() : maze_.rows();
    const double from = std::clamp(cellsAlong(axis, eye_), -1.0, lines + 1);
    const double to = std::clamp(cellsAlong(axis, box.first), -1.0, lines + 1);
    const int step = to > from ? 1 : -1;
    for (auto line = static_cast<int>(std::round(from)); (to - line) * step > 0; line += step) {
        const double plane = origin.*axis + line * maze_.cell;
        const std::optional<Span> shadow = shadowOn(axis, plane, box);
        if (!shadow || std::abs(plane - eye_.*axis) < maze_.wallThickness) continue;
        const auto isWalled = [&](int place, int storey) {
            const auto hides = [&](Layer layer, int across) {
                const Site site{layer, isAcrossX ? across : place, isAcrossX ? place : across, storey};
                return isOpaque(site) && maze_.isSolid(site) &&
                       covers(solidOf(maze_, site), shadow->first.y, shadow->second.y);
            };
            return hides(isAcrossX ? Layer::WestEdge : Layer::NorthEdge, line) ||
                   hides(Layer::Block, step > 0 ? line : line - 1);
        };
        const auto last = static_cast<int>(std::floor(cellsAlong(along, shadow->second)));
        for (int storey = 0; storey < storeys_; ++storey) {
            auto place = static_cast<int>(std::floor(cellsAlong(along, shadow->first)));
            while (place <= last && isWalled(place, storey)) ++place;
            if (place > last) return true;
        }
    }
    return false;
}

bool Occluders::isBehindFloor(int storey, const Span& box) const {
    const double plane = maze_.elevationOf(storey) - maze_.slab / 2;
    const std::optional<Span> shadow = shadowOn(&Vec3::y, plane, box);
    if (!shadow || std::abs(plane - eye_.y) < maze_.slab || !isOpaque_[kOpen]) return false;
    const Cell first = maze_.cellAt(onFloor(shadow->first), storey);
    const Cell last = maze_.cellAt(onFloor(shadow->second), storey);
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
            if (!isOpaque(blockOf(cell)) || !floorHeight(maze_, cell) ||
                !covers(solidOf(maze_, floorOf(cell)), plane, plane))
                return false;
        }
    }
    return true;
}

}  // namespace mazewright
