#include "core/exchange/import/image/ruling.h"

#include <cmath>
#include <numeric>

namespace mazewright {
namespace {

constexpr double kLeastPitch = 2.9;  // Pixels. A line and a cell of one pixel each are blocks.
constexpr double kPitchSlack = 0.25;

/// The thin strokes that cross one axis of an area.
struct Strokes {
    int first = 0;  ///< The area's extent, in pixels.
    int end = 0;
    double thickness = 0;
    std::vector<double> middles = {};  ///< Of the places where many lie.
    double strongest = 0;              ///< One of those.
};

/// Calls `visit(first, end)` for each stretch of ink along one axis, in pixels from the area's edge.
template <class Visit>
void forEachStretch(const Ink& ink, QRect area, Qt::Orientation axis, Visit visit) {
    if (axis == Qt::Horizontal) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            ink.forEachRun(area, y, [&](int first, int end) { visit(first - area.left(), end - area.left()); });
        return;
    }
    std::vector<int> lengths(static_cast<std::size_t>(area.width()));
    forEachPixel(area.adjusted(0, 0, 0, 1), [&](QPoint pixel) {
        int& length = lengths[static_cast<std::size_t>(pixel.x() - area.left())];
        const int end = pixel.y() - area.top();
        if (end < area.height() && ink.covers(pixel)) {
            ++length;
        } else if (length > 0) {
            visit(end - std::exchange(length, 0), end);
        }
    });
}

void findMiddles(const std::vector<int>& profile, Strokes& strokes) {
    constexpr double kLeastPeak = 0.12;  // Of the highest. A line with fewer walls is placed by its neighbours.
    const int highest = std::ranges::max(profile);
    for (std::size_t place = 0; place < profile.size(); ++place) {
        double weight = 0;
        double moment = 0;
        bool isHighest = false;
        for (; place < profile.size() && profile[place] > kLeastPeak * highest; ++place) {
            weight += profile[place];
            moment += profile[place] * (static_cast<double>(place) + 0.5);
            isHighest = isHighest || profile[place] == highest;
        }
        if (weight > 0) strokes.middles.push_back(strokes.first + moment / weight);
        if (isHighest) strokes.strongest = strokes.middles.back();
    }
}

Strokes strokesAlong(const Ink& ink, QRect area, Qt::Orientation axis) {
    const int size = axis == Qt::Horizontal ? area.width() : area.height();
    const int start = axis == Qt::Horizontal ? area.left() : area.top();
    // Most stretches cross a line. The others run along one, or through a block.
    std::vector<int> byLength(static_cast<std::size_t>(size) + 1);
    forEachStretch(ink, area, axis, [&](int first, int end) { ++byLength[static_cast<std::size_t>(end - first)]; });
    const int thickness = quantileIn(std::move(byLength), 0.25);
    int count = 0;
    std::vector<int> profile(static_cast<std::size_t>(size));
    forEachStretch(ink, area, axis, [&](int first, int end) {
        if (end - first > 2 * thickness + 1) return;
        ++count;
        for (int place = first; place < end; ++place) ++profile[static_cast<std::size_t>(place)];
    });
    Strokes strokes{start, start + size, std::reduce(profile.begin(), profile.end(), 0.0) / std::max(count, 1)};
    findMiddles(profile, strokes);
    return strokes;
}

/// The mean of the steps between strokes that are like the one at this quantile. 0 if there is no step.
double pitchOf(const Strokes& strokes, double quantile) {
    std::vector<double> steps;
    for (std::size_t index = 1; index < strokes.middles.size(); ++index)
        steps.push_back(strokes.middles[index] - strokes.middles[index - 1]);
    if (steps.empty()) return 0;
    std::ranges::sort(steps);
    const double usual = steps[static_cast<std::size_t>(quantile * static_cast<double>(steps.size() - 1))];
    std::erase_if(steps, [&](double step) { return std::abs(step - usual) > std::max(kPitchSlack * usual, 1.0); });
    return std::reduce(steps.begin(), steps.end()) / static_cast<double>(steps.size());
}

/// Steps from the strongest line to one end of the area. Each line moves to a stroke near it, so errors do not add up.
/// False if the last line is not at that end.
bool ruleOn(const Strokes& strokes, double step, std::vector<double>& lines) {
    const double slack = std::max(kPitchSlack * std::abs(step), 1.0);
    const auto roomAfter = [&](double line) { return step > 0 ? strokes.end - line : line - strokes.first; };
    double line = strokes.strongest;
    while (roomAfter(line + step) > -slack / 2 - strokes.thickness) {
        line += step;
        const auto closest = std::ranges::lower_bound(strokes.middles, line - slack);
        if (closest != strokes.middles.end() && *closest <= line + slack) line = *closest;
        lines.push_back(line);
    }
    return roomAfter(line) <= slack + strokes.thickness;
}

std::optional<Ruling> rulingAt(const Strokes& strokes, double pitch) {
    constexpr double kMostThickness = 0.7;
    if (strokes.middles.empty() || pitch < kLeastPitch || strokes.thickness > kMostThickness * pitch) return {};
    Ruling ruling{{strokes.strongest}, strokes.thickness, static_cast<int>(strokes.middles.size())};
    if (!ruleOn(strokes, pitch, ruling.lines) || !ruleOn(strokes, -pitch, ruling.lines)) return {};
    std::ranges::sort(ruling.lines);
    return ruling.cells() >= 2 && 3 * ruling.linesSeen >= ruling.cells() ? std::optional(ruling) : std::nullopt;
}

}  // namespace

Ruling Ruling::even(int first, int pixels, int cells) {
    Ruling ruling;
    for (int index = 0; index <= cells; ++index) ruling.lines.push_back(first + 1.0 * index * pixels / cells);
    return ruling;
}

Ruling Ruling::asBlocks() const {
    Ruling blocks;
    for (const double middle : lines)
        blocks.lines.insert(blocks.lines.end(), {middle - pitch() / 4, middle + pitch() / 4});
    return blocks;
}

std::pair<int, int> Ruling::insideOf(int cell, double rim) const {
    const double clearance = thickness / 2 + rim * (line(cell + 1) - line(cell) - thickness) + 0.5;
    return {std::min(qRound(line(cell) + clearance), middleOf(cell)),
            std::max(qRound(line(cell + 1) - clearance) - 1, middleOf(cell))};
}

std::pair<int, int> Ruling::bandOf(int index) const {
    const double reach = thickness / 2 + (pitch() - thickness > 4 ? 1 : 0.4);
    return {qRound(line(index) - reach), qRound(line(index) + reach) - 1};
}

QRect Lattice::area() const {
    return {QPoint(across.bandOf(0).first, down.bandOf(0).first),
            QPoint(across.bandOf(across.cells()).second, down.bandOf(down.cells()).second)};
}

QRect Lattice::pixelsOf(Site site) const {
    const double rim = site.layer == Layer::Block ? 0.15 : 0.06;
    const auto [left, right] =
        site.layer == Layer::WestEdge ? across.bandOf(site.column) : across.insideOf(site.column, rim);
    const auto [top, bottom] = site.layer == Layer::NorthEdge ? down.bandOf(site.row) : down.insideOf(site.row, rim);
    return {QPoint(left, top), QPoint(right, bottom)};
}

std::vector<Lattice> likelyLattices(const Ink& ink, QRect area) {
    constexpr double kMostOblong = 3;
    const Strokes upright = strokesAlong(ink, area, Qt::Horizontal);
    const Strokes level = strokesAlong(ink, area, Qt::Vertical);
    std::vector<Lattice> lattices;
    const auto add = [&](double width, double height) {
        const std::optional<Ruling> across = rulingAt(upright, width);
        const std::optional<Ruling> down = rulingAt(level, height);
        if (!across || !down || std::max(width, height) > kMostOblong * std::min(width, height)) return;
        const Lattice lattice{*across, *down};
        if (std::ranges::count(lattices, lattice.cells(), &Lattice::cells) == 0) lattices.push_back(lattice);
    };
    for (const double quantile : {0.5, 0.0}) {
        const double width = pitchOf(upright, quantile);
        const double height = pitchOf(level, quantile);
        add(width, height);
        // A small maze may have too few walls one way to show its pitch.
        add(width, width);
        add(height, height);
        // A route in the walls' colour adds strokes halfway between the lines.
        add(2 * width, 2 * height);
    }
    return lattices;
}

}  // namespace mazewright
