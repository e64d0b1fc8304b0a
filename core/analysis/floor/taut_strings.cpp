#include "core/analysis/floor/taut_strings.h"

namespace mazewright::analysis {
namespace {

/// The part of a triangle between two parallels of z, as an area around it.
Area stripOf(const std::array<Vec2, 3>& triangle, double north, double south) {
    Area strip{{std::numeric_limits<double>::infinity(), north}, {-std::numeric_limits<double>::infinity(), south}};
    for (std::size_t index = 0; index < triangle.size(); ++index) {
        const Vec2 from = triangle[index];
        const Vec2 way = triangle[(index + 1) % triangle.size()] - from;
        if (std::max(from.z, from.z + way.z) < north || std::min(from.z, from.z + way.z) > south) continue;
        for (const double z : {north, south}) {
            const double x = from.x + (way.z == 0 ? 0 : way.x * std::clamp((z - from.z) / way.z, 0.0, 1.0));
            strip.min.x = std::min(strip.min.x, x);
            strip.max.x = std::max(strip.max.x, x);
        }
    }
    return strip;
}

}  // namespace

TautStrings::BendIndex TautStrings::add(BendIndex last, Vec2 at, int side) {
    bends_.push_back({at, lengthOf(last, at), last, side});
    return static_cast<BendIndex>(bends_.size() - 1);
}

/// The corner that a string meets first as it swings about `pivot` to one side.
std::optional<Vec2> TautStrings::firstCorner(Vec2 pivot, Vec2 from, Vec2 to, int side) const {
    constexpr double kSamePlace = 1e-14;  // Square metres.
    const CellRange tiles = mesh_.tilesOver(Area::between(from, to).joined(pivot));
    const bool isWide = tiles.last.column - tiles.first.column > 1 && tiles.last.row - tiles.first.row > 1;
    std::optional<Vec2> first;
    for (int row = tiles.first.row; row <= tiles.last.row; ++row) {
        const double north = mesh_.originOf(Cell{0, row}).z;
        const CellRange strip =
            isWide ? mesh_.tilesOver(stripOf({pivot, from, to}, north, north + mesh_.tileSide())) : tiles;
        for (int column = strip.first.column; column <= strip.last.column; ++column) {
            const Cell tile{column, row};
            const std::vector<Corner>& corners = mesh_.planOf(mesh_.tileAt(tile)).corners;
            if (corners.empty()) continue;
            const Vec2 offset = mesh_.originOf(tile) - pivot;
            for (const Corner& corner : corners) {
                const Vec2 within = offset + corner.within;
                // One test for all three sides, as the processor cannot foresee the outcome of each.
                if (std::min({side * sideOf(from - pivot, within), side * sideOf(within, to - pivot),
                              side * sideOf(to - from, within + pivot - from)}) < 0)
                    continue;
                const Vec2 way = offset + corner.at;
                if (dot(way, way) < kSamePlace || (corner.door && isOpen(doors_, *corner.door))) continue;
                if (!first || side * sideOf(way, *first) > 0) first = way;
            }
        }
    }
    return first ? std::optional(pivot + *first) : std::nullopt;
}

TautStrings::BendIndex TautStrings::drag(BendIndex last, Vec2 from, Vec2 to) {
    constexpr double kNoSwing = 1e-13;     // Square metres.
    constexpr int kMostCatches = 100'000;  // Far more than one move can bring; rounding must not make it endless.
    for (int catches = 0; catches < kMostCatches; ++catches) {
        const Bend bend = bends_[last];
        const double swing = sideOf(from - bend.at, to - bend.at);
        if (std::abs(swing) < kNoSwing) break;
        const int side = swing > 0 ? 1 : -1;
        // The place where the loose end crosses a line through the bend.
        const auto crossingOf = [&](Vec2 way) {
            const double before = std::max(side * sideOf(from - bend.at, way), 0.0);
            const double after = std::max(side * sideOf(way, to - bend.at), 0.0);
            return before > 0 ? mix(from, to, before / (before + after)) : from;
        };
        const Vec2 straightOn = bend.at - bends_[bend.previous].at;
        const bool letsGo = bend.side == -side && side * sideOf(straightOn, to - bend.at) > 0;
        const Vec2 end = letsGo ? crossingOf(straightOn) : to;
        if (const auto corner = end == from ? std::nullopt : firstCorner(bend.at, from, end, side)) {
            from = crossingOf(*corner - bend.at);
            last = add(last, *corner, side);
        } else if (letsGo) {
            from = end;
            last = bend.previous;
        } else {
            break;
        }
    }
    return last;
}

std::vector<Vec2> TautStrings::pointsOf(BendIndex last, Vec2 end) const {
    std::vector<Vec2> points{end};
    for (; last != kTie; last = bends_[last].previous) points.push_back(bends_[last].at);
    points.push_back(bends_[kTie].at);
    std::reverse(points.begin(), points.end());
    return points;
}

}  // namespace mazewright::analysis
