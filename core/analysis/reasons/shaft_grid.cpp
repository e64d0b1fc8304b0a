#include "core/analysis/reasons/shaft_grid.h"

#include <limits>

#include "core/level/aperture.h"

namespace mazewright::analysis {
namespace {

// All in metres.
constexpr double kGiveWay = 1e-5;  // By which every solid yields to a body.
constexpr double kRounding = 1e-8;
constexpr double kEndless = std::numeric_limits<double>::infinity();

std::array<Vec2, 4> cornersOf(const Area& area) {
    return {{area.min, area.max, {area.min.x, area.max.z}, {area.max.x, area.min.z}}};
}

bool isAlongAxes(const Solid& solid) { return !solid.round && std::abs(solid.forward.x * solid.forward.z) < 1e-12; }

/// The heights that a solid takes from the feet all over a square.
struct Plug {
    HeightRange heights;
    bool isLevel = false;
};

std::optional<Plug> plugOf(const Solid& solid, const Area& area, BodyShape shape) {
    double top = solid.top;
    for (const Vec2 corner : cornersOf(area)) {
        // The distance to a footprint is convex, and the top under a disc is concave, so the corners decide.
        if (distance(solid.nearest(corner), corner) > shape.radius + kRounding) return std::nullopt;
        top = std::min(top, solid.topUnder(corner, shape.radius));
    }
    const double slack = shape.height > 0 ? kGiveWay : -kRounding;  // No shot passes between solids that touch.
    return Plug{{solid.bottom - shape.height + slack, top}, !solid.sloped};
}

std::optional<Ledge> ledgeOf(const Solid& solid, const Area& area, double radius) {
    const Area reach = solid.bounds().grown(radius);
    const Area shared{reach.nearest(area.min), reach.nearest(area.max)};
    if (shared.size().x <= kRounding || shared.size().z <= kRounding) return std::nullopt;
    const Vec2 middle = shared.centre();
    if (distance(solid.nearest(middle), middle) > radius + length(shared.size()) / 2 + kGiveWay) return std::nullopt;
    Ledge ledge{shared, {solid.top, solid.sloped ? solid.bottom : solid.top}, solid.slope(), solid.top};
    for (const Vec2 corner : cornersOf(shared)) {
        const Vec2 onAxis = solid.centre + solid.forward * dot(corner - solid.centre, solid.forward);
        ledge.heights = {std::min(ledge.heights.low, solid.topUnder(onAxis)),
                         std::max(ledge.heights.high, solid.topUnder(onAxis, radius + kGiveWay))};
    }
    return ledge;
}

/// Takes from a level ledge what the solids on it leave no room on, such as the floor round the end of a wall. It is
/// left empty if that is all of it.
void trim(Ledge& ledge, const std::vector<const Solid*>& nearby, BodyShape shape) {
    constexpr std::size_t kParts = 4;
    const Area whole = ledge.area;
    const auto placeOf = [&](std::size_t across, std::size_t down) {
        return whole.min +
               Vec2{whole.size().x * static_cast<double>(across), whole.size().z * static_cast<double>(down)} / kParts;
    };
    std::array<std::array<bool, kParts>, kParts> isTaken{};
    for (const Solid* solid : nearby) {
        if (solid->sloped || solid->top <= ledge.crest + kGiveWay ||
            solid->bottom >= ledge.crest + shape.height - kGiveWay)
            continue;
        ledge.isWhole = false;
        const auto awayFrom = [&](Vec2 place) { return solid->nearest(place) - place; };
        // The gaps to a box along the axes are the same all along a line, so the diagonal gives them all.
        const bool isSquare = !solid->round && solid->forward.x * solid->forward.z == 0;
        std::array<Vec2, kParts + 1> diagonal{};
        for (std::size_t line = 0; isSquare && line <= kParts; ++line) diagonal[line] = awayFrom(placeOf(line, line));
        std::array<std::array<bool, kParts + 1>, kParts + 1> touches{};
        for (std::size_t across = 0; across <= kParts; ++across) {
            for (std::size_t down = 0; down <= kParts; ++down) {
                const Vec2 away =
                    isSquare ? Vec2{diagonal[across].x, diagonal[down].z} : awayFrom(placeOf(across, down));
                touches[across][down] = dot(away, away) <= shape.radius * shape.radius;
                if (across > 0 && down > 0 && touches[across][down] && touches[across - 1][down] &&
                    touches[across][down - 1] && touches[across - 1][down - 1])
                    isTaken[across - 1][down - 1] = true;
            }
        }
    }
    if (ledge.isWhole) return;
    std::optional<Area> left;
    for (std::size_t across = 0; across < kParts; ++across) {
        for (std::size_t down = 0; down < kParts; ++down) {
            const Area part{placeOf(across, down), placeOf(across + 1, down + 1)};
            if (!isTaken[across][down]) left = part.joined(left.value_or(part));
        }
    }
    ledge.area = left.value_or(Area{});
    ledge.isWhole = left && left->grown(kRounding).contains(whole.min) && left->grown(kRounding).contains(whole.max);
}

}  // namespace

ShaftGrid::ShaftGrid(const CollisionWorld& world, BodyShape shape, std::vector<double> doors, const Budget& budget,
                     MoreLines moreLines)
    : world_(world),
      maze_(world.level().maze),
      shape_{std::max(shape.radius - kGiveWay, 0.0), shape.height},
      doors_(std::move(doors)),
      budget_(budget),
      moreLines_(std::move(moreLines)),
      grids_(static_cast<std::size_t>(maze_.columns() * maze_.rows())) {}

/// Lines lie where solids begin to be in the way. Anything that is not along the axes gets a fine grid.
std::vector<double> ShaftGrid::linesOf(const Area& cell, double Vec2::*axis,
                                       const std::vector<Obstacle>& column) const {
    constexpr std::size_t kMostLines = 32;
    const double radius = shape_.radius;
    const double first = cell.min.*axis;
    const double last = cell.max.*axis;
    const double margin = std::fmod(std::max(radius, maze_.wallThickness / 2), maze_.cell);
    std::vector<double> lines{first + margin, last - margin};
    if (maze_.cell - maze_.wallThickness <= 2 * radius) lines.push_back((first + last) / 2);
    if (moreLines_) std::ranges::copy(moreLines_(cell, axis), std::back_inserter(lines));
    const auto addLinesOf = [&](const Area& bounds, double margin) {
        const double low = bounds.min.*axis;
        const double high = bounds.max.*axis;
        lines.insert(lines.end(), {low - margin, low, high, high + margin});
    };
    bool isFine = false;
    std::set<Site> pierced;
    for (const auto& [solid, name] : column) {
        if (!solid.bounds().grown(radius).overlaps(cell)) continue;
        if (name.surface == Surface::Site && hasOpening(maze_, name.site)) pierced.insert(name.site);
        if (name.surface != Surface::Entity) continue;
        isFine = isFine || solid.sloped || !isAlongAxes(solid);
        if (isAlongAxes(solid)) addLinesOf(solid.bounds(), radius);
    }
    for (const Site site : pierced) {
        const std::optional<Aperture> aperture = apertureOf(maze_, site);
        if (!aperture) continue;
        const bool isThrough = aperture->hole.forward.*axis != 0;
        addLinesOf(aperture->hole.bounds(), isThrough ? radius : -radius);
        if (isThrough && maze_.styleOf(maze_.at(site)).pane) addLinesOf(aperture->pane(maze_).bounds(), radius);
    }
    std::erase_if(lines, [&](double line) { return line <= first + kRounding || line >= last - kRounding; });
    if (lines.size() > kMostLines) lines.resize(kMostLines);
    const double spacing = std::max(radius * 0.6, maze_.cell / (radius > 0 ? 24 : 16));
    const int steps = isFine ? static_cast<int>(std::ceil(maze_.cell / spacing)) : 1;
    for (int step = 1; step < steps; ++step) lines.push_back(mix(first, last, static_cast<double>(step) / steps));
    lines.insert(lines.end(), {first, last});
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end(), [](double a, double b) { return b - a < kRounding / 2; }),
                lines.end());
    return lines;
}

const ShaftGrid::Grid& ShaftGrid::gridOf(Cell cell) {
    const int key = cell.row * maze_.columns() + cell.column;
    std::unique_ptr<Grid>& known = grids_.at(static_cast<std::size_t>(key));
    if (known) return *known;

    const Area area{maze_.cornerOf(cell), maze_.cornerOf({cell.column + 1, cell.row + 1})};
    const std::vector<Obstacle> column =
        world_.columnAlong(area.centre(), area.centre(), {maze_.cell / 2 + shape_.radius, shape_.height});
    Grid grid{{linesOf(area, &Vec2::x, column), linesOf(area, &Vec2::z, column)},
              static_cast<std::uint32_t>(squares_.size())};
    forEachCell({{0, 0}, {grid.count(0) - 1, grid.count(1) - 1}}, [&](Cell part) {
        const auto corner = [&](int more) {
            return Vec2{grid.lines[0][static_cast<std::size_t>(part.column) + static_cast<std::size_t>(more)],
                        grid.lines[1][static_cast<std::size_t>(part.row) + static_cast<std::size_t>(more)]};
        };
        addSquare({{corner(0), corner(1)}, cell, part}, column);
    });
    known = std::make_unique<Grid>(std::move(grid));
    return *known;
}

void ShaftGrid::addLedges(Shaft& shaft, const std::vector<Ledge>& ledges, const std::vector<const Solid*>& partial) {
    for (Ledge ledge : ledges) {
        if (ledge.heights.high < shaft.heights.low - kGiveWay || ledge.heights.low > shaft.heights.high) continue;
        const auto repeats = [&](const Ledge& other) {
            const Area around = other.area.grown(kRounding);
            return ledge.slope == 0 && other.slope == 0 && other.crest == ledge.crest &&
                   around.contains(ledge.area.min) && around.contains(ledge.area.max);
        };
        if (std::any_of(ledges_.begin() + shaft.firstLedge, ledges_.end(), repeats)) continue;
        if (ledge.slope == 0) trim(ledge, partial, shape_);
        if (!ledge.isWhole && ledge.crest == shaft.heights.low) shaft.isFloored = false;
        if (ledge.area != Area{}) ledges_.push_back(ledge);
    }
    shaft.endLedge = static_cast<std::uint32_t>(ledges_.size());
}

void ShaftGrid::addSquare(Square square, const std::vector<Obstacle>& column) {
    budget_.spend(column.size());
    const auto number = static_cast<std::uint32_t>(squares_.size());
    square.firstShaft = square.endShaft = static_cast<std::uint32_t>(shafts_.size());
    const Area inner = maze_.area().grown(-shape_.radius - kRounding);
    if (!inner.overlaps(square.area)) {
        squares_.push_back(square);
        return;
    }

    std::vector<Plug> plugs;
    std::vector<Ledge> ledges;
    std::vector<const Solid*> partial;  // In the way in some of the square.
    for (const auto& [solid, name] : column) {
        if (!solid.bounds().grown(shape_.radius - kRounding).overlaps(square.area)) continue;
        // A door that will open bears a body until it does.
        const bool opens = name.isDoor() && doors_[name.index] >= 1;
        const std::optional<Plug> plug = opens ? std::nullopt : plugOf(solid, square.area, shape_);
        if (plug) plugs.push_back(*plug);
        if (!plug && !opens) partial.push_back(&solid);
        if (const auto ledge = shape_.height > 0 ? ledgeOf(solid, square.area, shape_.radius) : std::nullopt)
            ledges.push_back(*ledge);
    }
    std::ranges::sort(plugs, {}, [](const Plug& each) { return each.heights.low; });
    std::ranges::sort(ledges, std::greater(),
                      [](const Ledge& each) { return each.area.size().x * each.area.size().z; });
    plugs.push_back({{kEndless, kEndless}});

    Plug below{{-kEndless, -kEndless}};
    for (const Plug& plug : plugs) {
        // A body never gets under the ground.
        const bool isUnderground = shape_.height > 0 && plug.heights.low < groundBottomOf(maze_);
        if (plug.heights.low >= below.heights.high && !isUnderground) {
            Shaft shaft{number,
                        {below.heights.high, plug.heights.low},
                        static_cast<std::uint32_t>(ledges_.size()),
                        0,
                        below.isLevel};
            addLedges(shaft, ledges, partial);
            shafts_.push_back(shaft);
        }
        if (plug.heights.high > below.heights.high) below = plug;
    }
    square.endShaft = static_cast<std::uint32_t>(shafts_.size());
    squares_.push_back(square);
}

}  // namespace mazewright::analysis
