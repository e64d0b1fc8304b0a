#include "core/analysis/floor/floor_mesh.h"

#include "core/analysis/floor/relief.h"
#include "core/level/outline.h"

namespace mazewright::analysis {
namespace {

constexpr double kSameHeight = 1e-8;  // Metres, as in the physics.

/// A cell, doubled until the body is small beside it, or halved until few solid entities share one.
double tileSideOf(const Level& level) {
    constexpr double kWidest = 4;  // Metres.
    constexpr double kMostTiles = 250'000;
    const Maze& maze = level.maze;
    const Vec2 size = maze.area().size();
    double side = maze.cell;
    while (side < level.player.radius) side *= 2;
    while (side > std::max(kWidest, 4 * level.player.radius) && 4 * size.x * size.z / (side * side) <= kMostTiles)
        side /= 2;
    return side;
}

/// For an edge that leads away from a corner of a cell, the cell's own two edges that meet there.
std::optional<std::array<Site, 2>> edgesBefore(Site site, Cell cell) {
    const bool isNorth = site.layer == Layer::NorthEdge;
    const int along = isNorth ? site.column - cell.column : site.row - cell.row;
    const int across = isNorth ? site.row - cell.row : site.column - cell.column;
    if (site.layer == Layer::Block || std::abs(along) != 1 || (across != 0 && across != 1)) return std::nullopt;
    const int end = along > 0 ? 1 : 0;
    return std::array{Site{Layer::NorthEdge, cell.column, cell.row + (isNorth ? across : end)},
                      Site{Layer::WestEdge, cell.column + (isNorth ? end : across), cell.row}};
}

}  // namespace

Traveller bodyOf(const Player& player, Fit fit) { return {player.radius, player.height - 2 * kSameHeight, 0, fit}; }

FloorMesh::FloorMesh(const Level& level, const Traveller& traveller, const Budget& budget)
    : maze_(level.maze),
      budget_(budget),
      traveller_(traveller),
      origin_(maze_.origin),
      side_(tileSideOf(level)),
      columns_(static_cast<int>(std::ceil(maze_.columns() * (maze_.cell / side_)))),
      rows_(static_cast<int>(std::ceil(maze_.rows() * (maze_.cell / side_)))),
      slots_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {
    for (std::size_t mark = 0; mark < markStops_.size(); ++mark)
        markStops_[mark] = stops({{}, {1, 1}, 0, maze_.heightOf(static_cast<Mark>(mark))});
    forEachSolid(level, [&]<class Kind>(const Kind&, std::size_t index, const Solid& solid) {
        if (!stops(solid)) return;
        solids_.push_back(
            {solid, std::is_same_v<Kind, Door> ? std::optional(static_cast<std::uint32_t>(index)) : std::nullopt});
    });
    plantTree();
}

void FloorMesh::plantTree() {
    std::vector<Bounds> boxes;
    for (const Blocker& each : solids_) {
        const Area area = grownExtent(each.solid, traveller_.radius);
        boxes.push_back({atHeight(area.min, -1), atHeight(area.max, 1)});
    }
    solidTree_ = BoundsTree(boxes);
}

FloorMesh::FloorMesh(const CollisionWorld& world, Fit fit, WallTops tops, const Budget& budget,
                     std::vector<Blocker> discs)
    : FloorMesh(world.level(), bodyOf(world.level().player, fit), budget) {
    discs_ = std::move(discs);
    if (!hasRelief(world.level())) {
        // Only a disc that no jump clears is sure to be touched.
        const double highest = fit == Fit::Safe ? 0 : jumpOf(world.level().player);
        for (const Blocker& disc : discs_) {
            if (disc.solid.bottom <= 0 && disc.solid.top >= highest - kSameHeight)
                solids_.push_back(shrunk(disc, traveller_.radius));
        }
        if (!discs_.empty()) plantTree();
        return;
    }
    assert(fit == Fit::Safe);
    step_ = world.level().player.step;
    planner_ = std::make_unique<DeckPlanner>(world, side_, tops, discs_, budget);
    decks_.resize(slots_.size());
}

std::vector<std::uint32_t> FloorMesh::discsAlong(std::span<const Vec2> line, HeightRange heights) const {
    std::vector<std::uint32_t> gates;
    for (const auto& [disc, gate] : discs_) {
        if (!gate || disc.top < heights.low || disc.bottom > heights.high) continue;
        for (std::size_t end = 1; end < line.size(); ++end) {
            if (distance(nearestOnLine(line[end - 1], line[end], disc.centre), disc.centre) < disc.halfSize.x)
                gates.push_back(*gate);
        }
    }
    return gates;
}

std::vector<double> FloorMesh::withDiscsOpen(std::vector<double> doors) const {
    if (!discs_.empty() && discs_.back().door) doors.resize(discs_.back().door.value_or(0) + 1, 1);
    return doors;
}

void FloorMesh::planDecks(std::uint32_t tile) const {
    decks_[tile] = planner_->decksAt(originOf(tile));
    for (Deck& deck : decks_[tile].decks) {
        deck.firstNumber = numbersUsed_;
        numbersUsed_ += static_cast<std::uint32_t>(deck.plan->pieces.size());
    }
}

bool FloorMesh::stops(const Solid& solid) const {
    return solid.top > solid.bottom && solid.halfSize.x > 0 && solid.bottom <= traveller_.low + kSameHeight &&
           solid.top >= traveller_.high - kSameHeight;
}

CellRange FloorMesh::tilesOver(const Area& area) const {
    const auto tileOf = [&](Vec2 place) {
        const Vec2 tiles = (place - origin_) / side_;
        return Cell{static_cast<int>(std::clamp(tiles.x, 0.0, columns_ - 1.0)),
                    static_cast<int>(std::clamp(tiles.z, 0.0, rows_ - 1.0))};
    };
    return {tileOf(area.min), tileOf(area.max)};
}

/// Calls `visit(site, stops)` for the sites that could reach into a tile, always in one order.
template <class Visit>
void FloorMesh::forEachSiteNear(Cell place, Visit visit) const {
    const double cells = side_ / maze_.cell;
    const auto isInTheWay = [&](Site site) { return markStops_[static_cast<unsigned char>(maze_.at(site))]; };
    // The end of a wall takes nothing from a cell whose own wall it joins. Leaving it out lets many more tiles share.
    const auto isHidden =
        [&, cell = Cell{static_cast<int>(place.column * cells), static_cast<int>(place.row * cells)}](Site site) {
            const auto edges = cells <= 1 ? edgesBefore(site, cell) : std::nullopt;
            return edges && std::ranges::any_of(*edges, isInTheWay);
        };
    for (const Layer layer : kLayers) {
        const double skin = layer == Layer::Block ? 0 : maze_.wallThickness / 2;
        const double margin = (traveller_.radius + outlineError(traveller_.radius) + skin) / maze_.cell;
        // Along an axis a site covers a cell, or only the line at its start.
        const auto first = [&](int tile, bool isLine) {
            return static_cast<int>(std::ceil(tile * cells - margin)) - (isLine ? 0 : 1);
        };
        const auto last = [&](int tile) { return static_cast<int>(std::floor((tile + 1) * cells + margin)); };
        const Cell from{first(place.column, layer == Layer::WestEdge), first(place.row, layer == Layer::NorthEdge)};
        const Cell to{last(place.column), last(place.row)};
        for (int row = from.row; row <= to.row; ++row) {
            budget_.spend(1 + static_cast<std::size_t>(to.column - from.column) / 16);
            for (int column = from.column; column <= to.column; ++column) {
                const Site site{layer, column, row};
                visit(site, isInTheWay(site) && !isHidden(site));
            }
        }
    }
}

/// The same text for two tiles means the same sites and rim around them.
std::string FloorMesh::surroundingsOf(Cell place) const {
    // The rim takes floor from so many tiles. On the east and south it may cut through the last one.
    const int reach = static_cast<int>(clearanceFor(traveller_.radius, traveller_.fit) / side_) + 1;
    const int cut = side_ > maze_.cell ? 1 : 0;
    std::string key;
    for (const int tiles : {place.column, place.row}) key += static_cast<char>(std::min(tiles, reach));
    for (const int tiles : {columns_ - 1 - place.column, rows_ - 1 - place.row})
        key += static_cast<char>(std::min(tiles, reach + cut));
    const int tilesInCell = static_cast<int>(std::max(maze_.cell / side_, 1.0));
    for (const int tile : {place.column, place.row}) key += static_cast<char>(tile % tilesInCell);
    unsigned bits = 1;
    forEachSiteNear(place, [&](Site /*site*/, bool isSolid) {
        bits = bits << 1U | (isSolid ? 1U : 0U);
        if (bits < 256) return;
        key += static_cast<char>(bits & 255U);
        bits = 1;
    });
    return key += static_cast<char>(bits);
}

void FloorMesh::workOut(std::uint32_t tile) const {
    const Cell place = placeOf(tile);
    const Vec2 origin = originOf(tile);
    const Vec3 centre = atHeight(origin + Vec2{side_, side_} / 2, 0);
    const std::span<const std::size_t> solids = solidTree_.along(centre, centre, {side_ / 2, 0, side_ / 2});
    const TilePlan* own = nullptr;
    const TilePlan*& plan = solids.empty() ? planBySurroundings_[surroundingsOf(place)] : own;
    if (plan == nullptr) {
        std::vector<Blocker> blockers;
        const auto add = [&](Solid solid, std::optional<std::uint32_t> door) {
            budget_.spend();
            solid.centre = solid.centre - origin;
            blockers.push_back({solid, door});
        };
        forEachSiteNear(place, [&](Site site, bool isSolid) {
            if (isSolid) add(solidOf(maze_, site), std::nullopt);
        });
        for (const std::size_t index : solids) add(solids_[index].solid, solids_[index].door);
        const Area rim =
            maze_.area().grown(traveller_.keepsOffRim ? -clearanceFor(traveller_.radius, traveller_.fit) : 0);
        const Area floor{{std::max(rim.min.x - origin.x, 0.0), std::max(rim.min.z - origin.z, 0.0)},
                         {std::min(rim.max.x - origin.x, side_), std::min(rim.max.z - origin.z, side_)}};
        const Polygon region = floor.size().x > 0 && floor.size().z > 0 ? polygonOf(floor) : Polygon{};
        plan =
            &plans_.emplace_back(planTile(side_, region, blockers, traveller_.radius, traveller_.fit, true, budget_));
    }
    slots_[tile] = {plan, numbersUsed_};
    numbersUsed_ += static_cast<std::uint32_t>(plan->pieces.size());
}

Spot FloorMesh::nearestOf(Node node, Vec2 place) const {
    const Vec2 origin = originOf(node.tile);
    const Vec2 nearest = nearestIn(pieceOf(node).outline, place - origin);
    return spotOn(node, nearest == place - origin ? place : origin + nearest);
}

std::optional<Spot> FloorMesh::locate(Vec3 feet, DoorOpenings doors) const {
    return locate(feet, doors, locatingError());
}

std::optional<Spot> FloorMesh::locate(Vec3 feet, DoorOpenings doors, double within) const {
    constexpr double kSameDeck = 0.05;  // Metres of height.
    assert(within > 0);
    const Vec2 place = onFloor(feet);
    std::optional<Spot> best;
    std::pair least{within, 0.0};
    const auto offer = [&](Node node) {
        if (least == std::pair(0.0, 0.0) || !allOpen(doors, pieceOf(node).doors)) return;
        const Spot spot = nearestOf(node, place);
        const double above = planner_ ? feet.y - spot.height : 0;
        const std::pair off{distance(spot.at, place), std::abs(above)};
        if (off >= least || above < -kSameDeck || above > step_ + kSameDeck) return;
        least = off;
        best = spot;
    };
    // Nearly always a piece holds the place, and then the others need not be measured.
    const Area around = Area{place, place}.grown(within);
    forEachPiece(around, [&](Node node) {
        if (least != std::pair(0.0, 0.0) && encloses(pieceOf(node).outline, place - originOf(node.tile))) offer(node);
    });
    if (best) return best;
    forEachPiece(around, [&](Node node) {
        if (extentOf(pieceOf(node).outline).grown(within + kSkin).contains(place - originOf(node.tile))) offer(node);
    });
    return best;
}

std::vector<Spot> FloorMesh::spotsAt(Vec2 place, DoorOpenings doors) const {
    std::vector<Spot> spots;
    forEachPiece(Area{place, place}.grown(locatingError()), [&](Node node) {
        if (!allOpen(doors, pieceOf(node).doors)) return;
        const Spot spot = nearestOf(node, place);
        if (distance(spot.at, place) >= locatingError()) return;
        const auto same = std::ranges::find(spots, spot.height, &Spot::height);
        if (same == spots.end()) {
            spots.push_back(spot);
        } else if (distance(spot.at, place) < distance(same->at, place)) {
            *same = spot;
        }
    });
    std::ranges::sort(spots, std::greater(), &Spot::height);
    return spots;
}

}  // namespace mazewright::analysis
