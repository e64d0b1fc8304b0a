#include "core/level/maze.h"

namespace mazewright {

void Maze::reset(int columns, int rows) {
    columns_ = columns;
    rows_ = rows;
    Storey blank = blankStorey();
    for (Storey& each : storeys_.edit()) {
        blank.elevation = each.elevation;
        each = blank;
    }
}

Storey Maze::blankStorey() const {
    Storey blank;
    for (const Layer layer : kAllLayers) {
        const auto width = static_cast<std::size_t>(layer == Layer::WestEdge ? columns_ + 1 : columns_);
        const auto height = static_cast<std::size_t>(layer == Layer::NorthEdge ? rows_ + 1 : rows_);
        blank.layers_[static_cast<std::size_t>(layer)].edit().assign(height, Shared(std::string(width, kOpen)));
    }
    blank.floors_[kOpen] = columns_ * rows_;
    return blank;
}

void Maze::insertStorey(int number, Storey storey) {
    assert(number >= 0 && number <= storeyCount() && storeyCount() < kMaxStoreys);
    std::vector<Storey>& all = storeys_.edit();
    all.insert(all.begin() + number, std::move(storey));
    all.front().elevation.reset();
}

void Maze::removeStorey(int number) {
    assert(number >= 0 && number < storeyCount() && storeyCount() > 1);
    std::vector<Storey>& all = storeys_.edit();
    all.erase(all.begin() + number);
    all.front().elevation.reset();
}

double Maze::elevationOf(int number) const {
    if (number <= 0) return 0;
    int known = std::min(number, storeyCount() - 1);
    while (known > 0 && !storey(known).elevation) --known;
    return storey(known).elevation.value_or(0) + (number - known) * (wallHeight + slab);
}

void Maze::set(Site site, Mark mark) {
    assert(contains(site) && (site.layer != Layer::Floor || mark != '0'));
    const Mark before = at(site);
    if (before == mark) return;
    Storey& changed = storey(site.storey);
    auto& row = changed.layers_[static_cast<std::size_t>(site.layer)].edit().at(static_cast<std::size_t>(site.row));
    row.edit().at(static_cast<std::size_t>(site.column)) = mark;
    changed.count(site.layer, before, -1);
    changed.count(site.layer, mark, 1);
}

void Maze::setMarks(Layer layer, int row, int number, std::string marks) {
    const std::string& before = this->marks(layer, row, number);
    assert(marks.size() == before.size());
    if (marks == before) return;
    std::array<int, 256> more{};
    for (const Mark mark : before) --more[static_cast<unsigned char>(mark)];
    for (const Mark mark : marks) ++more[static_cast<unsigned char>(mark)];
    Storey& changed = storey(number);
    for (std::size_t mark = 0; mark < more.size(); ++mark) {
        if (more[mark] != 0) changed.count(layer, static_cast<Mark>(mark), more[mark]);
    }
    changed.layers_[static_cast<std::size_t>(layer)].edit().at(static_cast<std::size_t>(row)) =
        Shared(std::move(marks));
}

void Storey::count(Layer layer, Mark mark, int more) {
    if (layer == Layer::Floor) {
        if ((floors_[mark] += more) == 0) floors_.erase(mark);
    } else if (mark != kOpen) {
        uses_.at(static_cast<unsigned char>(mark)) += more;
        if (layer == Layer::Ceiling) ownCeilings_ += more;
    }
}

bool Maze::hasOwnCeilings() const {
    return std::ranges::any_of(*storeys_, [](const Storey& each) { return each.ownCeilings_ > 0; });
}

bool Maze::uses(Mark mark) const {
    return std::ranges::any_of(*storeys_,
                               [&](const Storey& each) { return each.uses_.at(static_cast<unsigned char>(mark)) > 0; });
}

bool Maze::hasOpenings() const {
    return std::ranges::any_of(
        legend, [&](const auto& entry) { return entry.second.opening != Opening::None && uses(entry.first); });
}

const Style& Maze::styleOf(Mark mark) const {
    static const Style plain;
    const auto style = legend.find(mark);
    return style == legend.end() ? plain : style->second;
}

double Maze::heightOf(Mark mark) const { return mark == kOpen ? 0 : styleOf(mark).height.value_or(wallHeight); }

double Maze::tallest() const {
    double height = wallHeight;
    for (const auto& entry : legend) height = std::max(height, heightOf(entry.first));
    return height;
}

const std::string& Maze::materialOf(Mark mark) const {
    const Style& style = styleOf(mark);
    return style.material ? *style.material : material;
}

Cell Maze::cellAt(Vec2 place, int number) const {
    constexpr double kFarOutside = 1e8;  // Cells; keeps any place within an int.
    const auto index = [&](double offset) {
        return static_cast<int>(std::clamp(std::floor(offset / cell), -kFarOutside, kFarOutside));
    };
    return {index(place.x - origin.x), index(place.z - origin.z), number};
}

CellRange Maze::cellsNear(const Area& region, int number) const {
    const Area covered = region.grown(wallThickness / 2);
    const Cell first = cellAt(covered.min);
    const Cell last = cellAt(covered.max);
    return {{std::max(first.column, 0), std::max(first.row, 0), number},
            {std::min(last.column, columns_), std::min(last.row, rows_), number}};
}

}  // namespace mazewright
