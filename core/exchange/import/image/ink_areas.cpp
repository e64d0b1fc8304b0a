#include "core/exchange/import/image/ink_areas.h"

namespace mazewright {
namespace {

/// Pixels of ink that hang together.
struct Figure {
    QRect bounds;
    int pixels = 0;
    std::size_t parent = 0;  ///< Its own index, until it turns out to be part of another.
};

class FigureFinder {
public:
    explicit FigureFinder(const Ink& ink) {
        const QRect all = ink.picture->rect();
        for (int y = 0; y < all.height(); ++y) {
            above_ = std::exchange(runs_, {});
            nextAbove_ = 0;
            ink.forEachRun(all, y, [&](int first, int end) { addRun(first, end, y); });
        }
    }

    std::vector<Figure> largest(std::size_t most) && {
        std::erase_if(figures_, [](const Figure& figure) { return figure.pixels == 0; });
        const auto end = figures_.begin() + static_cast<std::ptrdiff_t>(std::min(most, figures_.size()));
        std::ranges::partial_sort(figures_, end, std::greater(), &Figure::pixels);
        return {figures_.begin(), end};
    }

private:
    struct Run {
        int first;
        int end;
        std::size_t figure;
    };

    std::size_t rootOf(std::size_t index) {
        while (figures_[index].parent != index)
            index = figures_[index].parent = figures_[figures_[index].parent].parent;
        return index;
    }

    void addRun(int first, int end, int y) {
        while (nextAbove_ < above_.size() && above_[nextAbove_].end < first) ++nextAbove_;
        std::size_t own = figures_.size();
        for (std::size_t index = nextAbove_; index < above_.size() && above_[index].first <= end; ++index) {
            const std::size_t other = rootOf(above_[index].figure);
            if (own == figures_.size()) own = other;
            if (other == own) continue;
            figures_[own].bounds |= figures_[other].bounds;
            figures_[own].pixels += std::exchange(figures_[other].pixels, 0);
            figures_[other].parent = own;
        }
        if (own == figures_.size()) figures_.push_back({.bounds = {}, .parent = own});
        figures_[own].bounds |= QRect(first, y, end - first, 1);
        figures_[own].pixels += end - first;
        runs_.push_back({first, end, own});
    }

    std::vector<Figure> figures_;
    std::vector<Run> above_;
    std::vector<Run> runs_;
    std::size_t nextAbove_ = 0;
};

/// As the two halves of a maze are, if a straight way leads through it.
bool areAbreast(QRect one, QRect other) {
    const QRect both = one | other;
    const auto spanBoth = [&](auto size) { return size(both) - std::min(size(one), size(other)) <= 2; };
    return spanBoth(std::mem_fn(&QRect::width)) || spanBoth(std::mem_fn(&QRect::height));
}

/// The openings in its border cut a maze's walls into parts, whose bounds overlap. A frame's lie all round them.
QRect withOtherParts(QRect area, const std::vector<Figure>& figures, bool joinsHalves) {
    constexpr double kLeastPart = 0.25;  // Of the side, so that an arrow in an opening is no part.
    for (QRect before; before != area;) {
        before = area;
        for (const Figure& figure : figures) {
            const QRect part = figure.bounds;
            const bool isLarge = part.width() > kLeastPart * area.width() || part.height() > kLeastPart * area.height();
            const bool belongs = part.intersects(area) || (joinsHalves && areAbreast(part, area));
            if (isLarge && belongs && !part.contains(area, true)) area |= part;
        }
    }
    return area;
}

/// Moves each side in to the first line of pixels whose share of ink passes a test, if there is one near.
template <class Test>
QRect shaved(const Ink& ink, QRect area, Test isKept) {
    const auto depthFrom = [&](QRect line, QPoint step, int size) {
        for (int depth = 0; depth < size / 3; ++depth) {
            if (isKept(ink.shareOf(line.translated(step * depth)))) return depth;
        }
        return 0;
    };
    const QSize row(area.width(), 1);
    const QSize column(1, area.height());
    return area.adjusted(depthFrom({area.topLeft(), column}, {1, 0}, area.width()),
                         depthFrom({area.topLeft(), row}, {0, 1}, area.height()),
                         -depthFrom({area.topRight(), column}, {-1, 0}, area.width()),
                         -depthFrom({area.bottomLeft(), row}, {0, -1}, area.height()));
}

/// A quick test that spares most of a photograph the search for lines. Two sides may be cut off by the picture's edge.
bool hasOutline(const Ink& ink, QRect area) {
    const int depth = std::min({3, area.width(), area.height()});
    const std::array sides{area.adjusted(0, 0, 0, depth - area.height()), area.adjusted(0, area.height() - depth, 0, 0),
                           area.adjusted(0, 0, depth - area.width(), 0), area.adjusted(area.width() - depth, 0, 0, 0)};
    return std::ranges::count_if(sides, [&](QRect side) { return ink.shareOf(side) > 0.2; }) >= 2;
}

}  // namespace

std::vector<QRect> likelyAreas(const Ink& ink) {
    constexpr std::size_t kSeeds = 3;
    constexpr double kLeastShare = 0.02;  // Of the picture.
    constexpr double kLeastInFrame = 0.1;
    const std::vector<Figure> figures = FigureFinder(ink).largest(64);
    std::vector<QRect> areas;
    const auto add = [&](QRect area) {
        const QRect all = ink.picture->rect();
        if (pixelsIn(area) < kLeastShare * pixelsIn(all) || std::ranges::count(areas, area) > 0) return;
        if (area == all || hasOutline(ink, area)) areas.push_back(area);
    };
    for (std::size_t seed = 0; seed < std::min(kSeeds, figures.size()); ++seed) {
        for (const bool joinsHalves : {true, false}) {
            const QRect area = withOtherParts(figures[seed].bounds, figures, joinsHalves);
            // An island among the walls is no maze of its own, unlike a drawing that stands free in a frame.
            if (seed > 0 && pixelsIn(area) < kLeastInFrame * pixelsIn(figures[0].bounds)) continue;
            add(area);
            add(shaved(ink, area, [](double share) { return share > 0.5; }));  // Ticks and arrows that touch.
            // A margin in the colour of the ink, of which one pixel stays as the border.
            add(shaved(ink, area, [](double share) { return share < 0.85; }).adjusted(-1, -1, 1, 1) & area);
        }
    }
    return areas;
}

double shareOutside(const Ink& ink, QRect area) {
    const QRect all = ink.picture->rect();
    area &= all;
    if (area == all) return 0;
    const bool isMarginInked = ink.coversMarginOf(area);
    const auto drawnIn = [&](QRect part) {
        return pixelsIn(part) * (isMarginInked ? 1 - ink.shareOf(part) : ink.shareOf(part));
    };
    const double drawn = drawnIn(all);
    return drawn > 0 ? 1 - drawnIn(area) / drawn : 0;
}

}  // namespace mazewright
