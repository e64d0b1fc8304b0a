#include "core/level/ceiling.h"
#include "core/mesh/ceiling_surfaces.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/pierced_faces.h"
#include "core/mesh/surfaces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

constexpr double kPostShade = 0.88;

class CellMesher {
public:
    CellMesher(const Maze& maze, const MeshOptions& options)
        : maze_(maze), options_(options), shadowWidth_(contactShadowWidthOf(maze)) {
        const auto note = [&](Mark mark) {
            isSeenThrough_.at(static_cast<std::size_t>(mark)) = mazewright::isSeenThrough(maze, mark, options.clear);
        };
        note(kPlain);
        for (const auto& entry : maze.legend) note(entry.first);
    }

    void addFloorPart(Cell cell) {
        if (!maze_.contains(floorOf(cell))) return;
        addFloorOf(cell);
        if (options_.isLit && cell.storey == 0) rimCells_.push_back(cell);
    }

    void addOverFloor(Cell cell) {
        storey_ = cell.storey;
        if (hasCeilings_) addCeiling(surfaces_, maze_, cell);
        addBlock(cell);
        rankAs(0);
        addPanel(cell, 0);
        addPanel(cell, 3);
        addPost(cell);
        rankAs(kWallRank);
    }

    Surfaces take() {
        if (options_.isLit) unshade(surfaces_);
        for (const Cell cell : rimCells_) addGroundOutside(surfaces_, maze_, cell, options_.floor);
        return std::move(surfaces_);
    }

private:
    double heightAt(Site site) const { return maze_.heightOf(maze_.at(site)); }
    double blockHeight(Cell cell) const { return heightAt(blockOf(cell)); }
    bool isSeenThrough(Site site) const { return isSeenThrough_.at(static_cast<std::size_t>(maze_.at(site))); }

    Mesh& meshOf(const std::string& material) {
        Mesh& mesh = surfaces_.byMaterial[material];
        unranked_.emplace_back(&mesh, mesh.vertices.size());
        return mesh;
    }
    Mesh& meshFor(Site site) { return meshOf(maze_.materialOf(maze_.at(site))); }
    Mesh& meshFor(Site site, std::size_t side) { return meshOf(faceMaterial(maze_, site, side)); }

    void rankAs(int rank) {
        for (const auto& [mesh, first] : unranked_) setRank(*mesh, first, rank);
        unranked_.clear();
    }

    /// The floor that shows under a block is that of the room beside it.
    Mark patchOf(Cell cell) const {
        if (!maze_.isSolid(blockOf(cell))) return maze_.at(blockOf(cell));
        for (std::size_t side = 0; side < kSides; ++side) {
            if (isFree(maze_, stepped(cell, side))) return maze_.at(blockOf(stepped(cell, side)));
        }
        return kOpen;
    }

    void addFloorOf(Cell cell) {
        const bool isCovered = maze_.isSolid(blockOf(cell)) && !isSeenThrough(blockOf(cell));
        const Mark patch = isCovered ? kOpen : patchOf(cell);
        const std::string& material = patch == kOpen ? options_.floor : maze_.materialOf(patch);
        if (cell.storey > 0 || !maze_.isLevel(0))
            return addFloor(surfaces_, maze_, cell, options_, isCovered ? nullptr : &material);
        if (!isCovered && (patch != kOpen || options_.isLit))
            addTop(surfaces_.byMaterial[material], solidOf(maze_, floorOf(cell)), maze_.origin);
    }

    /// Adds the part of a face that rises above the floor before it, and above what stands there.
    void addExposed(Mesh& mesh, SideFace face, std::optional<double> floor, std::optional<double> hiddenUpTo,
                    std::optional<double> cut, const std::optional<Aperture>& aperture = {}) {
        face.ground = floor.value_or(face.bottom - maze_.wallHeight);
        // What stands on a lower floor of a storey shows from below, under the higher one.
        if (const double underside = floor ? undersideOf(maze_, storey_, *floor) : face.bottom; underside > face.bottom)
            addSide(mesh,
                    {face.left, face.right, face.bottom, std::min(face.top, underside), face.bottom - maze_.wallHeight},
                    maze_.origin);
        face.bottom = std::max(face.bottom, hiddenUpTo.value_or(face.ground));
        if (face.bottom >= face.top) return;
        const bool isPierced = aperture && std::abs(dot(face.normal(), aperture->hole.forward)) > 0.5;
        std::array parts{face, face};
        parts[0].top = parts[1].bottom = std::clamp(cut.value_or(face.top), face.bottom, face.top);
        for (const SideFace& part : parts) {
            if (part.bottom == part.top) continue;
            isPierced ? addPiercedSide(mesh, part, *aperture, maze_.origin) : addSide(mesh, part, maze_.origin);
        }
        if (!hiddenUpTo && face.bottom == floor && (!isPierced || aperture->hole.bottom > face.bottom))
            addContactShadow(surfaces_.contactShadows, face, shadowWidth_);
    }

    void addFacing(Site site, const SideFace& face, Cell before, std::size_t side,
                   const std::optional<Aperture>& aperture) {
        const std::optional<double> floor = floorHeight(maze_, before);
        const std::optional<double> hiddenUpTo = hiddenBy(blockOf(before), site);
        addExposed(meshFor(site, side), shadedInCorners(face, before, side), floor, hiddenUpTo, cutOver(before),
                   aperture);
        // A block over a hole hides nothing below itself.
        if (floor || !hiddenUpTo) return;
        const double foot = std::min(maze_.elevationOf(storey_), face.top);
        if (face.bottom < foot)
            addSide(meshFor(site, side), {face.left, face.right, face.bottom, foot, face.bottom - maze_.wallHeight},
                    maze_.origin);
    }

    /// A lit face is cut in two at a ceiling, or the daylight above would bleed into the room.
    std::optional<double> cutOver(Cell cell) const {
        return options_.isLit && hasCeilings_ ? ceilingHeight(maze_, cell) : std::nullopt;
    }

    /// The top of a panel or block, and all that lies within its opening.
    void addTopAndOpening(Site site, const Solid& solid, const std::optional<Aperture>& aperture) {
        Mesh& mesh = meshFor(site);
        if (!aperture) return addTop(mesh, solid, maze_.origin, kTopShade);
        addPiercedTop(mesh, solid, *aperture, maze_.origin);
        addReveals(mesh, solid, *aperture, maze_.origin);
        const std::optional<std::string>& pane = maze_.styleOf(maze_.at(site)).pane;
        if (!pane) return;
        const auto sides = sidesOf(aperture->pane(maze_), solid.bottom);
        for (const SideFace& side : {sides[0], sides[2]}) addSide(meshOf(*pane), side, maze_.origin);
    }

    /// Whether the underside of what stands on these floors can be seen.
    bool showsFromBelow(std::initializer_list<std::optional<double>> floors) const {
        return !std::min(floors) || std::min(floors) < undersideOf(maze_, storey_, std::max(floors).value_or(0));
    }

    /// The height up to which a block hides the face of a neighbour. Glass hides only more of itself.
    std::optional<double> hiddenBy(Site block, Site neighbour) const {
        const bool isSame = maze_.at(block) == maze_.at(neighbour) && !hasOpening(maze_, block);
        if (!maze_.isSolid(block) || (isSeenThrough(block) && !isSame)) return std::nullopt;
        return solidOf(maze_, block).top;
    }

    /// Whether the shadow round a corner has floor of one height to lie on.
    bool isLevelAround(Cell cell, std::size_t side, double height) const {
        const std::size_t next = turned(side, 1);
        return floorHeight(maze_, stepped(cell, side)) == height && floorHeight(maze_, stepped(cell, next)) == height &&
               floorHeight(maze_, stepped(stepped(cell, side), next)) == height;
    }

    /// A face that looks toward `side`, into the cell `before`, is darker where it meets that cell's other sides.
    SideFace shadedInCorners(SideFace face, Cell before, std::size_t side) const {
        const auto shadeToward = [&](std::size_t flank) {
            const double height = std::max(heightAt(edgeOf(before, flank)), blockHeight(stepped(before, flank)));
            return mix(1.0, kInnerCornerShade, std::min(height / (face.top - face.bottom), 1.0));
        };
        face.leftShade = shadeToward(turned(side, 1));
        face.rightShade = shadeToward(turned(side, 3));
        return face;
    }

    void addBlock(Cell cell) {
        const Site site = blockOf(cell);
        if (!maze_.isSolid(site)) return;
        const Solid block = solidOf(maze_, site);
        const std::optional<Aperture> aperture = apertureOf(maze_, site);
        addTopAndOpening(site, block, aperture);
        if (block.top == block.bottom) return;
        if (!floorHeight(maze_, cell)) addUnderside(meshFor(site), block, maze_.origin);

        const auto sides = sidesOf(block, block.bottom);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Cell before = stepped(cell, side);
            const std::size_t next = turned(side, 1);
            addFacing(site, sides[side], before, side, aperture);
            if (blockHeight(before) == 0 && blockHeight(stepped(cell, next)) == 0 &&
                isLevelAround(cell, side, block.bottom)) {
                addCornerShadow(surfaces_.contactShadows, sides[side], sides[next], shadowWidth_);
            }
        }
    }

    void addPanel(Cell cell, std::size_t side) {
        const Site site = edgeOf(cell, side);
        if (!maze_.isSolid(site) || maze_.wallThickness >= maze_.cell) return;
        const Solid panel = panelOf(maze_, site, solidOf(maze_, site));
        const std::optional<Aperture> aperture = apertureOf(maze_, site);
        addTopAndOpening(site, panel, aperture);
        if (showsFromBelow({floorHeight(maze_, cell), floorHeight(maze_, stepped(cell, side))}))
            addUnderside(meshFor(site), panel, maze_.origin);
        const auto sides = sidesOf(panel);
        for (const std::size_t looking : {side, turned(side, 2)}) {
            const Cell before = looking == side ? stepped(cell, side) : cell;
            addFacing(site, sides[looking], before, looking, aperture);
        }
    }

    void addPost(Cell corner) {
        std::array<std::optional<double>, 4> arms;
        std::optional<double> bottom;
        for (std::size_t side = 0; side < arms.size(); ++side) {
            if (!maze_.isSolid(armOf(corner, side))) continue;
            const Solid arm = solidOf(maze_, armOf(corner, side));
            arms[side] = arm.top;
            bottom = std::min(arm.bottom, bottom.value_or(arm.bottom));
        }
        if (!bottom) return;
        const auto tallest = static_cast<std::size_t>(std::max_element(arms.begin(), arms.end()) - arms.begin());

        const Solid post{maze_.cornerOf(corner), Vec2{maze_.wallThickness, maze_.wallThickness} / 2, *bottom,
                         arms[tallest].value_or(0)};
        const Site owner = armOf(corner, tallest);
        Mesh& mesh = meshFor(owner);
        addTop(mesh, post, maze_.origin, kTopShade);
        // The cells round the corner, clockwise from the north-west.
        const std::array cells{stepped(stepped(corner, 0), 3), stepped(corner, 0), corner, stepped(corner, 3)};
        std::array<std::optional<double>, 4> around;
        std::ranges::transform(cells, around.begin(), [&](Cell cell) { return floorHeight(maze_, cell); });
        if (showsFromBelow({around[0], around[1], around[2], around[3]})) addUnderside(mesh, post, maze_.origin);
        auto sides = sidesOf(post, post.bottom);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const std::size_t next = turned(side, 1);
            const bool midWall = arms[next] && arms[turned(side, 3)];
            sides[side].leftShade = sides[side].rightShade = midWall ? 1 : kPostShade;
            // A face of a post goes on from that of the taller wall beside it.
            const std::size_t flank = arms[next] >= arms[turned(side, 3)] ? next : turned(side, 3);
            const Site arm = armOf(corner, side);
            const bool isBehindGlass =
                isSeenThrough(arm) && !hasOpening(maze_, arm) && maze_.at(arm) != maze_.at(owner);
            addExposed(arms[flank] ? meshFor(armOf(corner, flank), side) : meshFor(owner, side), sides[side],
                       std::min(around[side], around[next]), isBehindGlass ? std::nullopt : arms[side],
                       std::max(cutOver(cells.at(side)), cutOver(cells.at(next))));
            if (!arms[side] && !arms[next] && around[next] == post.bottom) {
                addCornerShadow(surfaces_.contactShadows, sides[side], sides[next], shadowWidth_);
            }
        }
    }

    const Maze& maze_;
    const MeshOptions& options_;
    bool hasCeilings_ = maze_.hasOwnCeilings() || (options_.isLit && maze_.ceiling);
    std::array<bool, 128> isSeenThrough_{};  ///< By mark.
    std::vector<std::pair<Mesh*, std::size_t>> unranked_;
    std::vector<Cell> rimCells_;
    double shadowWidth_;
    int storey_ = 0;
    Surfaces surfaces_;
};

}  // namespace

void unshade(Surfaces& surfaces) {
    surfaces.contactShadows = {};
    for (auto* meshes : {&surfaces.byMaterial, &surfaces.roofs}) {
        for (auto& [material, mesh] : *meshes) {
            for (Vertex& vertex : mesh.vertices) vertex.shade = vertex.shade > 0 ? 1 : 0;
        }
    }
}

Surfaces surfacesOf(const Maze& maze, std::span<const Site> parts, const MeshOptions& options) {
    CellMesher mesher(maze, options);
    for (const Site part : parts)
        part.layer == Layer::Floor ? mesher.addFloorPart(cellOf(part)) : mesher.addOverFloor(cellOf(part));
    return mesher.take();
}

Surfaces surfacesOf(const Maze& maze, Chunk chunk, int storey, const MeshOptions& options) {
    CellMesher mesher(maze, options);
    const CellRange cells = chunk.cells(storey);
    const Cell last{std::min(cells.last.column, maze.columns()), std::min(cells.last.row, maze.rows())};
    forEachCell({cells.first, last}, [&](Cell cell) {
        mesher.addFloorPart(cell);
        mesher.addOverFloor(cell);
    });
    return mesher.take();
}

}  // namespace mazewright
