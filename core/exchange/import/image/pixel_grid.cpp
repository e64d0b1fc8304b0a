#include "core/exchange/import/image/pixel_grid.h"

#include <cmath>
#include <numeric>

#include "core/level/maze.h"

namespace mazewright {
namespace {

constexpr int kFewestCells = 5;      // Any blob fits a grid of fewer.
constexpr double kLeastLoose = 4;    // Pixels a cell, from which an edge may be a pixel off.
constexpr double kStrayEdges = 0.1;  // Shares.
constexpr double kStrayPixels = 0.002;

/// For the line before each column or row: the pixels along it at which dark and light meet.
using Edges = std::vector<qint64>;

struct PictureEdges {
    Edges across;
    Edges down;
    QRect darkArea;
};

PictureEdges edgesIn(const QImage& dark) {
    const auto width = static_cast<std::size_t>(dark.width());
    PictureEdges edges{Edges(width), Edges(static_cast<std::size_t>(dark.height())), {}};
    for (int y = 0; y < dark.height(); ++y) {
        const uchar* row = dark.scanLine(y);
        const uchar* above = dark.scanLine(std::max(y - 1, 0));
        for (std::size_t x = 1; x < width; ++x) edges.across[x] += row[x] ^ row[x - 1];
        edges.down[static_cast<std::size_t>(y)] =
            std::inner_product(row, row + width, above, 0, std::plus(), std::bit_xor());
        const std::string_view pixels(reinterpret_cast<const char*>(row), width);
        if (const std::size_t first = pixels.find('\1'); first != std::string_view::npos) {
            edges.darkArea |=
                QRect(QPoint(static_cast<int>(first), y), QPoint(static_cast<int>(pixels.rfind('\1')), y));
        }
    }
    return edges;
}

/// The largest step that the picture's size and all its edges are multiples of.
int commonStep(const PictureEdges& edges, QSize size) {
    int step = std::gcd(size.width(), size.height());
    bool hasEdge = false;
    for (const Edges* along : {&edges.across, &edges.down}) {
        for (std::size_t place = 0; place < along->size(); ++place) {
            if ((*along)[place] == 0) continue;
            step = std::gcd(step, static_cast<int>(place));
            hasEdge = true;
        }
    }
    return hasEdge ? step : 1;
}

bool liesOnGrid(const Edges& edges, int first, double pitch, double slack) {
    qint64 all = 0;
    qint64 stray = 0;
    for (std::size_t place = 0; place < edges.size(); ++place) {
        if (edges[place] == 0) continue;
        const double cells = (static_cast<double>(place) - first) / pitch;
        all += edges[place];
        if (std::abs(cells - std::round(cells)) * pitch > slack) stray += edges[place];
    }
    return static_cast<double>(stray) <= kStrayEdges * static_cast<double>(all);
}

/// Compares each pixel with its cell. One on the rim of a cell may be like the cell beyond.
bool keepsPicture(const QImage& dark, PixelGrid& grid, int slack, bool isBlurred) {
    const QRect area = grid.area;
    const auto middles = [&](int first, int pixels, int cells) {
        std::vector<int> all;
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const double cell = std::floor((pixel + 0.5) * cells / pixels);
            all.push_back(first + static_cast<int>((cell + 0.5) * pixels / cells));
        }
        return all;
    };
    const std::vector<int> xs = middles(area.left(), area.width(), grid.columns);
    const std::vector<int> ys = middles(area.top(), area.height(), grid.rows);
    const auto cellAt = [&](int x, int y) -> uchar {
        if (x < 0 || y < 0 || x >= area.width() || y >= area.height()) return 0;
        return dark.scanLine(ys[static_cast<std::size_t>(y)])[xs[static_cast<std::size_t>(x)]];
    };
    double strayLeft = isBlurred ? kStrayPixels * area.width() * area.height() : 0;
    for (int y = 0; y < area.height(); ++y) {
        const uchar* row = dark.scanLine(area.top() + y) + area.left();
        const uchar* middle = dark.scanLine(ys[static_cast<std::size_t>(y)]);
        for (int x = 0; x < area.width(); ++x) {
            if (row[x] == middle[xs[static_cast<std::size_t>(x)]]) continue;
            grid.isExact = false;
            const auto isLike = [&](int dx, int dy) { return cellAt(x + dx * slack, y + dy * slack) == row[x]; };
            if (!isLike(-1, -1) && !isLike(1, -1) && !isLike(-1, 1) && !isLike(1, 1) && --strayLeft < 0) return false;
        }
    }
    return true;
}

/// A margin of whole cells is part of the maze.
PixelGrid withMargin(const PixelGrid& grid, QSize size) {
    const int pitch = grid.area.width() / grid.columns;
    const bool isWhole =
        grid.area.size() == QSize(grid.columns, grid.rows) * pitch &&
        std::gcd(std::gcd(grid.area.left(), grid.area.top()), std::gcd(size.width(), size.height())) % pitch == 0;
    return isWhole ? PixelGrid{{{0, 0}, size}, size.width() / pitch, size.height() / pitch, grid.isExact} : grid;
}

}  // namespace

PixelGrid findPixelGrid(const QImage& dark, bool isBlurred) {
    const PictureEdges edges = edgesIn(dark);
    const QRect area = edges.darkArea;
    const bool isBlank = std::ranges::max(edges.across) == 0 && std::ranges::max(edges.down) == 0;
    int tries = isBlank ? 0 : 4;                               // Each costs a pass over the picture.
    const int longer = std::max(area.width(), area.height());  // It gives the pitch more exactly.
    for (int cells = kFewestCells; cells <= std::min(longer / 2, kMaxMazeSide) && tries > 0; ++cells) {
        const double pitch = static_cast<double>(longer) / cells;
        const int slack = std::min(static_cast<int>(pitch / kLeastLoose), isBlurred ? longer : 1);
        PixelGrid grid{area, qRound(area.width() / pitch), qRound(area.height() / pitch)};
        const double misfit = std::abs((grid.columns + grid.rows) * pitch - area.width() - area.height());
        if (std::min(grid.columns, grid.rows) < kFewestCells || misfit > (slack > 0 ? 2 : 1e-6) ||
            !liesOnGrid(edges.across, area.left(), static_cast<double>(area.width()) / grid.columns, slack) ||
            !liesOnGrid(edges.down, area.top(), static_cast<double>(area.height()) / grid.rows, slack)) {
            continue;
        }
        if (keepsPicture(dark, grid, slack, isBlurred)) return withMargin(grid, dark.size());
        --tries;
    }
    const int step = commonStep(edges, dark.size());
    return {dark.rect(), dark.width() / step, dark.height() / step, true, false};
}

}  // namespace mazewright
