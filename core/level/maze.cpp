#include "core/level/maze.h"

namespace mazewright {

void Maze::reset(int columns, int rows) {
    columns_ = columns;
    rows_ = rows;
    for (const Layer layer : kLayers) {
        const auto width = static_cast<std::size_t>(layer == Layer::WestEdge ? columns + 1 : columns);
        const auto height = static_cast<std::size_t>(layer == Layer::NorthEdge ? rows + 1 : rows);
        layers_[static_cast<std::size_t>(layer)].edit().assign(height, Shared(std::string(width, kOpen)));
    }
}

void Maze::set(Site site, Mark mark) {
    assert(contains(site));
    if (at(site) == mark) return;
    auto& row = layers_[static_cast<std::size_t>(site.layer)].edit().at(static_cast<std::size_t>(site.row));
    row.edit().at(static_cast<std::size_t>(site.column)) = mark;
}

double Maze::heightOf(Mark mark) const {
    if (mark == kOpen) return 0;
    const auto style = legend.find(mark);
    return style == legend.end() ? wallHeight : style->second.height.value_or(wallHeight);
}

double Maze::tallest() const {
    double height = wallHeight;
    for (const auto& entry : legend) height = std::max(height, heightOf(entry.first));
    return height;
}

const std::string& Maze::materialOf(Mark mark) const {
    const auto style = legend.find(mark);
    return style != legend.end() && style->second.material ? *style->second.material : material;
}

Cell Maze::cellAt(Vec2 place) const {
    constexpr double kFarOutside = 1e8;  // Cells; keeps any place within an int.
    const auto index = [&](double offset) {
        return static_cast<int>(std::clamp(std::floor(offset / cell), -kFarOutside, kFarOutside));
    };
    return {index(place.x - origin.x), index(place.z - origin.z)};
}

CellRange Maze::cellsNear(const Area& region) const {
    const Area covered = region.grown(wallThickness / 2);
    const Cell first = cellAt(covered.min);
    const Cell last = cellAt(covered.max);
    return {{std::max(first.column, 0), std::max(first.row, 0)},
            {std::min(last.column, columns_), std::min(last.row, rows_)}};
}

}  // namespace mazewright
