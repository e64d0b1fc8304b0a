#include "core/exchange/import/image/cell_colors.h"

#include "core/level/cells.h"

namespace mazewright {
namespace {

std::vector<int> middlePixels(const Ruling& ruling, int last) {
    std::vector<int> middles(static_cast<std::size_t>(ruling.cells()));
    std::ranges::generate(middles, [&, cell = 0]() mutable { return std::clamp(ruling.middleOf(cell++), 0, last); });
    return middles;
}

class CellSampler {
public:
    explicit CellSampler(const PictureLayout& layout)
        : layout_(layout), lattice_(layout.lattice), picture_(*layout.ink.picture), isTiny_(lattice_.pitch() < 3) {
        const Hue margin = lattice_.area().contains(QPoint(1, 1)) ? Hue::None : hueOf(picture_.colorAt({}));
        const std::array plain{Hue::None, hueOf(layout.ink.color), hueOf(layout.ink.ground), margin};
        for (const Shade shade : picture_.shades()) {
            const Hue hue = hueOf(picture_.colorOf(shade));
            if (std::ranges::count(plain, hue) > 0) continue;
            penOf_[shade] = static_cast<std::uint8_t>(hue);
            pens_[penOf_[shade]].add(picture_, shade);
            hasPens_ = true;
        }
    }

    Shade shadeOf(Cell cell) const {
        if (isTiny_)
            return picture_.at({xs_[static_cast<std::size_t>(cell.column)], ys_[static_cast<std::size_t>(cell.row)]});
        const QRect inside = lattice_.pixelsOf(blockOf(cell)) & picture_.rect();
        const Shade fill = fillOf(inside);
        if (!hasPens_) return fill;
        const std::size_t pen = penIn(withGaps(cell, inside), pixelsIn(inside));
        const bool isFilled = penOf_[shadeAt(inside.topLeft())] == pen && penOf_[shadeAt(inside.bottomRight())] == pen;
        return pen == 0 || (isFilled && penOf_[fill] == pen) ? fill : pens_[pen].shade;
    }

private:
    /// The shades of one hue, which neither the walls nor the ground have. Smoothing keeps a mark's hue.
    struct Pen {
        Shade shade = 0;  ///< The strongest, which smoothing has not paled.
        int pixels = 0;

        void add(const Picture& picture, Shade other) {
            if (pixels == 0 || chromaOf(picture.colorOf(other)) > chromaOf(picture.colorOf(shade))) shade = other;
            pixels += picture.counts()[other];
        }
    };

    Shade shadeAt(QPoint pixel) const {
        const QRect all = picture_.rect();
        return picture_.at({std::clamp(pixel.x(), 0, all.right()), std::clamp(pixel.y(), 0, all.bottom())});
    }

    /// The middle one in brightness of nine samples, which passes over a letter or a speck.
    Shade fillOf(QRect inside) const {
        std::array<Shade, 9> samples{};
        for (int index = 0; index < 9; ++index) {
            const QPoint step((inside.width() - 1) * (index % 3) / 2, (inside.height() - 1) * (index / 3) / 2);
            samples[static_cast<std::size_t>(index)] = shadeAt(inside.topLeft() + step);
        }
        std::ranges::sort(samples, {}, [&](Shade shade) { return brightnessOf(picture_.colorOf(shade)); });
        if (layout_.kind != PictureLayout::Kind::ThinWalls) return samples[4];
        // Between thin walls, only a cell that is all ink is solid.
        const auto isInk = [&](Shade shade) { return layout_.ink.tones[shade] == Ink::Tone::Ink; };
        const auto other = std::ranges::find_if_not(samples, isInk);
        return isInk(samples[4]) && other != samples.end() ? *other : samples[4];
    }

    /// Reaches out through the gaps that a cell has in the border.
    QRect withGaps(Cell cell, QRect inside) const {
        const int reach = static_cast<int>(2 * lattice_.pitch());
        const auto outward = [&](std::size_t side) {
            if (isWithin(stepped(cell, side), lattice_.cells())) return 0;
            const bool isShut = layout_.kind == PictureLayout::Kind::ThinWalls
                                    ? layout_.tracing.maze.isSolid(edgeOf(cell, side))
                                    : layout_.ink.shareOf(inside) > 0.5;
            return isShut ? 0 : reach;
        };
        return inside.adjusted(-outward(3), -outward(0), outward(1), outward(2)) & picture_.rect();
    }

    /// 0 if none has drawn there. Where a route meets a mark, the mark is the one with less ink elsewhere.
    std::size_t penIn(QRect area, double cellPixels) const {
        constexpr double kLeastShare = 0.04;
        std::array<int, kHues> counts{};
        forEachPixel(area, [&](QPoint pixel) { ++counts[penOf_[picture_.at(pixel)]]; });
        counts[0] = 0;
        const double least = std::max(kLeastShare * cellPixels, std::ranges::max(counts) / 4.0);
        std::size_t best = 0;
        for (std::size_t pen = 1; pen < kHues; ++pen) {
            if (counts[pen] > least && (best == 0 || pens_[pen].pixels < pens_[best].pixels)) best = pen;
        }
        return best;
    }

    const PictureLayout& layout_;
    const Lattice& lattice_;
    const Picture& picture_;
    bool isTiny_;  ///< Whether the cells are too small to hold a dot, so that the middle pixel tells all.
    std::vector<int> xs_ = middlePixels(lattice_.across, picture_.rect().right());
    std::vector<int> ys_ = middlePixels(lattice_.down, picture_.rect().bottom());
    bool hasPens_ = false;
    std::array<Pen, kHues> pens_{};
    std::vector<std::uint8_t> penOf_ = std::vector<std::uint8_t>(kShades);
};

}  // namespace

SymbolGrid colorsOfCells(const PictureLayout& layout, bool isBlurred) {
    const Lattice& lattice = layout.lattice;
    const CellSampler sampler(layout);
    std::vector<Shade> shades;
    shades.reserve(static_cast<std::size_t>(lattice.cellCount()));
    ShadeCounts counts(kShades);
    forEachCell(lattice.cells(), [&](Cell cell) { ++counts[shades.emplace_back(sampler.shadeOf(cell))]; });

    const Palette palette = paletteOf(*layout.ink.picture, counts, isBlurred ? 100 : 40);
    const auto symbolFor = [&](std::size_t entry) {
        return Symbol{.name = palette.nameOf(entry), .color = palette.entries[entry].color};
    };
    SymbolGrid grid(lattice.across.cells(), lattice.down.cells(), symbolFor(0));
    for (std::size_t entry = 1; entry < palette.entries.size(); ++entry) grid.add(symbolFor(entry));
    auto shade = shades.begin();
    forEachCell(lattice.cells(), [&](Cell cell) {
        if (const SymbolGrid::Index entry = palette.entryOf[*shade++]; entry != 0) grid.set(cell, entry);
    });
    return grid;
}

}  // namespace mazewright
