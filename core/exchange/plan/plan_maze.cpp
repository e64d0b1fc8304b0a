#include <QPainter>

#include "core/exchange/art/images.h"
#include "core/exchange/plan/plan_painter.h"
#include "core/level/aperture.h"
#include "core/level/cells.h"
#include "core/rules/harm.h"

namespace mazewright {
namespace {

constexpr double kLeastShapedCell = 6;  // Pixels. Smaller cells are sampled, not drawn one by one.
constexpr double kLeastEdgedCell = 12;  // Pixels. In smaller cells there is no room for an edge round a wall.

/// From 1 to 21, as the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& a, const QColor& b) {
    const auto light = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(light(a) / light(b), light(b) / light(a));
}

/// What one row or column of pixels falls on.
struct Sample {
    std::size_t cell = 0;
    std::optional<std::size_t> gridLine;
};

std::vector<Sample> samplesAlong(double firstCell, double cellsPerPixel, int pixels, int cells) {
    std::vector<Sample> samples(static_cast<std::size_t>(pixels));
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const double middle = firstCell + (pixel + 0.5) * cellsPerPixel;
        const double line = std::round(middle);
        Sample& sample = samples[static_cast<std::size_t>(pixel)];
        sample.cell = static_cast<std::size_t>(std::clamp(std::floor(middle), 0.0, cells - 1.0));
        if (std::abs(middle - line) <= cellsPerPixel * 0.501)
            sample.gridLine = static_cast<std::size_t>(std::clamp<double>(line, 0, cells));
    }
    return samples;
}

}  // namespace

const QColor& MaterialColors::of(const Settings& settings, const std::string& material) {
    const auto [entry, isNew] = known_.try_emplace(material);
    if (isNew) entry->second = materialColor(settings, material);
    return entry->second;
}

QImage mazePicture(const Maze& maze, const Area& area, QSize pixels, const std::array<QRgb, 128>& colorOf, int storey,
                   const std::array<QRgb, 128>* floorColorOf) {
    const Vec2 first = (area.min - maze.origin) / maze.cell;
    const Vec2 span = area.size() / maze.cell;
    const auto columns = samplesAlong(first.x, span.x / pixels.width(), pixels.width(), maze.columns());
    const auto rows = samplesAlong(first.z, span.z / pixels.height(), pixels.height(), maze.rows());
    QImage picture(pixels, QImage::Format_RGB32);
    int y = 0;
    for (const Sample& row : rows) {
        const std::string& blocks = maze.marks(Layer::Block, static_cast<int>(row.cell), storey);
        const std::string& westEdges = maze.marks(Layer::WestEdge, static_cast<int>(row.cell), storey);
        const std::string& floors = maze.marks(Layer::Floor, static_cast<int>(row.cell), storey);
        const std::string* northEdges =
            row.gridLine ? &maze.marks(Layer::NorthEdge, static_cast<int>(*row.gridLine), storey) : nullptr;
        auto* pixel = reinterpret_cast<QRgb*>(picture.scanLine(y++));
        for (const Sample& column : columns) {
            Mark mark = column.gridLine ? westEdges[*column.gridLine] : kOpen;
            if (mark == kOpen && northEdges != nullptr) mark = (*northEdges)[column.cell];
            if (mark == kOpen) mark = blocks[column.cell];
            const bool showsFloor = mark == kOpen && floorColorOf != nullptr;
            *pixel++ =
                (showsFloor
                     ? *floorColorOf
                     : colorOf)[static_cast<std::size_t>(showsFloor ? floors[column.cell] : mark) % colorOf.size()];
        }
    }
    return picture;
}

QColor PlanPainter::colorOf(Mark mark) {
    const Maze& maze = level_.maze;
    if (mark == kOpen) return style_.floor;
    if (mark == kPlain) return style_.wall;
    if (maze.styleOf(mark).damage > 0 && maze.heightOf(mark) == 0) return blended(style_.floor, ink::kHarm, 0.35F);
    const QColor& material = colors_.of(level_.settings, maze.materialOf(mark));
    return maze.heightOf(mark) == 0 ? blended(style_.floor, material, 0.35F) : blended(style_.wall, material, 0.85F);
}

/// The colour for a solid that has no edge: as far toward that of plain walls as it takes to show on every floor.
QColor PlanPainter::standingOut(const QColor& color) {
    constexpr double kLeastContrast = 3;
    constexpr int kSteps = 16;
    std::vector<QColor> floors{style_.floor};
    for (const auto& entry : level_.maze.legend) {
        if (level_.maze.heightOf(entry.first) == 0) floors.push_back(colorOf(entry.first));
    }
    for (int step = 0; step < kSteps; ++step) {
        const QColor tried = blended(color, style_.wall, static_cast<float>(step) / kSteps).rgb();
        if (std::ranges::all_of(floors,
                                [&](const QColor& floor) { return contrastOf(tried, floor) >= kLeastContrast; }))
            return tried;
    }
    return style_.wall;
}

void PlanPainter::paintMaze() {
    const Area whole = level_.maze.area();
    if (!whole.grown(level_.maze.wallThickness).overlaps(visible_)) return;
    const Area shown{whole.nearest(visible_.min), whole.nearest(visible_.max)};
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    if (level_.maze.cell * scale_ < kLeastShapedCell) {
        paintFromAfar(shown);
    } else {
        painter_.fillRect(toRect(shown), style_.floor);
        const CellRange cells = level_.maze.cellsNear(visible_.grown(pixels(2)), storey_);
        const bool isLevel = level_.maze.isLevel(storey_);
        if (!isLevel) paintFloors(clippedTo(level_.maze, cells));
        paintGrid(cells);
        if (storey_ > 0)
            paintFaded(kGhostOpacity * 0.6,
                       [&] { paintSites(level_.maze.cellsNear(visible_.grown(pixels(2)), storey_ - 1)); });
        if (!isLevel) paintDrops(clippedTo(level_.maze, cells));
        if (level_.maze.hasOwnCeilings()) paintCeilings(clippedTo(level_.maze, cells));
        paintSites(cells);
        if (!isLevel) paintHeights(clippedTo(level_.maze, cells));
    }
    painter_.restore();
}

void PlanPainter::paintFromAfar(const Area& area) {
    std::array<QRgb, 128> palette{};
    for (const Mark mark : {kOpen, kPlain}) palette[static_cast<unsigned char>(mark)] = colorOf(mark).rgb();
    for (const auto& [mark, style] : level_.maze.legend) {
        const QColor color = level_.maze.heightOf(mark) == 0 ? colorOf(mark) : standingOut(colorOf(mark));
        palette.at(static_cast<std::size_t>(mark)) = color.rgb();
    }
    std::array<QRgb, 128> floors{};
    for (const auto& entry : level_.maze.floorMarks(storey_))
        floors.at(static_cast<std::size_t>(entry.first)) = floorColorOf(entry.first).rgb();
    const QSize size = (toRect(area).size() * scale_ * painter_.device()->devicePixelRatioF()).toSize();
    if (!size.isEmpty())
        painter_.drawImage(toRect(area), mazePicture(level_.maze, area, size, palette, storey_, &floors));
}

void PlanPainter::paintGrid(const CellRange& cells) {
    const Maze& maze = level_.maze;
    const Cell end{std::min(cells.last.column + 1, maze.columns()), std::min(cells.last.row + 1, maze.rows())};
    const auto line = [&](Cell from, Cell to) {
        painter_.drawLine(toPoint(maze.cornerOf(from)), toPoint(maze.cornerOf(to)));
    };
    painter_.setPen(QPen(style_.grid, 0));
    for (int column = cells.first.column; column <= end.column; ++column)
        line({column, cells.first.row}, {column, end.row});
    for (int row = cells.first.row; row <= end.row; ++row) line({cells.first.column, row}, {end.column, row});
}

void PlanPainter::paintSites(const CellRange& cells) {
    const Maze& maze = level_.maze;
    const bool hasEdges = maze.cell * scale_ >= kLeastEdgedCell;
    // Whole numbers of pixels, so that every wall comes out equally thick.
    const double thickness = std::max(std::round(maze.wallThickness * scale_), hasEdges ? 2.0 : 1.0);
    const double core = hasEdges ? std::max(thickness - 2, 2.0) : thickness;

    struct Look {
        QColor fill;
        bool isSolid = false;
        bool isDetailed = false;  ///< It has an opening, or faces of their own.
    };
    std::vector<Site> detailed;
    std::map<std::pair<Mark, bool>, Look> looks;
    // From the bottom up: patches of floor, and the edges and then the fills of blocks, and of walls. Fills cover
    // the edges between neighbours.
    std::array<std::vector<std::pair<Area, QRgb>>, 5> coats;
    forEachMark(maze, cells, [&](Site site, Mark mark) {
        const bool isBlock = site.layer == Layer::Block;
        // Other floors are painted with their heights.
        if (!maze.isSolid(site) && (site.storey != storey_ || !maze.isLevel(storey_))) return;
        const auto [entry, isNew] = looks.try_emplace({mark, isBlock});
        Look& look = entry->second;
        if (isNew) {
            look = {isBlock && mark == kPlain ? blended(style_.floor, style_.wall, 0.6F) : colorOf(mark),
                    maze.heightOf(mark) > 0};
            const Style& style = maze.styleOf(mark);
            look.isDetailed = look.isSolid && style != Style{style.material, style.height};
            if (look.isSolid && !hasEdges) look.fill = standingOut(look.fill);
        }
        const bool isEdged = hasEdges && look.isSolid && look.fill != style_.wall;
        // Blocks overlap by a hair, so that rounding leaves no seam between them.
        const double margin = isBlock ? pixels(0.002) : (pixels(isEdged ? core : thickness) - maze.wallThickness) / 2;
        const Area area = solidOf(maze, site).bounds().grown(margin);
        const std::size_t coat = !look.isSolid ? 0 : isBlock ? 2 : 4;
        const auto add = [&](const Area& part) {
            if (isEdged) coats.at(coat - 1).emplace_back(part.grown(pixels(1)), style_.wall.rgb());
            coats.at(coat).emplace_back(part, look.fill.rgb());
        };
        if (look.isDetailed) detailed.push_back(site);
        const std::optional<Aperture> aperture = look.isDetailed ? apertureOf(maze, site) : std::nullopt;
        if (!aperture) return add(area);
        // Only the jambs.
        const Area gap = aperture->hole.bounds();
        const bool runsEast = aperture->hole.forward.x == 0;
        add({area.min, runsEast ? Vec2{gap.min.x, area.max.z} : Vec2{area.max.x, gap.min.z}});
        add({runsEast ? Vec2{gap.max.x, area.min.z} : Vec2{area.min.x, gap.max.z}, area.max});
    });
    for (const auto& coat : coats) {
        for (const auto& [area, color] : coat) painter_.fillRect(toRect(area), QColor(color));
        // Over the floors and the blocks, and under the walls.
        if (&coat == &coats[2] && cells.first.storey == storey_ && hasHarmfulFloor(maze))
            paintHarmfulFloors(clippedTo(maze, cells));
    }
    for (const Site site : hasEdges ? detailed : std::vector<Site>()) paintFacesAndOpening(site);
}

}  // namespace mazewright
