#include "core/mesh/coarse_surfaces.h"

#include "core/level/aperture.h"
#include "core/level/ceiling.h"
#include "core/mesh/ceiling_surfaces.h"
#include "core/mesh/faces.h"
#include "core/mesh/floor_surfaces.h"
#include "core/mesh/wall_faces.h"

namespace mazewright {
namespace {

/// What a cell adds to a face. Equal neighbours make one face.
struct Piece {
    const std::string* material = nullptr;  ///< Null for nothing.
    double bottom = 0;
    double top = 0;
    double ground = 0;
    double shade = 1;
    Mark mark = kOpen;
    bool operator==(const Piece&) const = default;
};

class CoarseMesher {
public:
    CoarseMesher(const Maze& maze, const CellRange& cells, const DistantView& view, const Opacity& opacity)
        : maze_(maze), options_(opacity.mesh), cells_(cells), view_(view), heights_(maze) {
        const int lid = storey_ + (eye_.y > 0 ? 1 : 0);
        if (eye_.y != 0 && lid > 0 && lid < opacity.storeys && floorsHide(maze, options_)) coverWith(lid);
    }

    Surfaces take() && {
        addBlocks();
        addWalls(0);
        addWalls(3);
        addFloors();
        if (maze_.hasOwnCeilings() || (options_.isLit && maze_.ceiling)) addCeilings();
        if (options_.isLit) unshade(surfaces_);
        return std::move(surfaces_);
    }

private:
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.row - cells_.first.row) * columnsOf(cells_) + cell.column - cells_.first.column;
        return static_cast<std::size_t>(index);
    }
    bool isSolid(Site site) const { return heights_[maze_.at(site)] > 0; }
    bool isShown(Site site) const {
        return isSolid(site) && (isCovered_.empty() || !isCovered_[indexOf(cellOf(site))]);
    }
    bool faces(std::size_t side) const { return std::array{-eye_.z, eye_.x, eye_.z, -eye_.x}.at(side) >= 0; }

    void coverWith(int lid) {
        isCovered_.assign(indexOf(cells_.last) + 1, true);
        const auto around = [](const CellRange& cells) {
            return CellRange{{cells.first.column - kSeenUnderFloor, cells.first.row - kSeenUnderFloor},
                             {cells.last.column + kSeenUnderFloor, cells.last.row + kSeenUnderFloor}};
        };
        forEachCell(around(cells_), [&](Cell cell) {
            if (const Site floor{Layer::Floor, cell.column, cell.row, lid};
                maze_.contains(floor) && maze_.at(floor) != kHole)
                return;
            forEachCell(around({cell, cell}), [&](Cell each) {
                if (isWithin(each, cells_)) isCovered_[indexOf(each)] = false;
            });
        });
    }

    /// Calls `add(cells, piece)` for rectangles of equal pieces, starting at the corner nearest to the eye.
    void merge(bool alongRows, bool alongColumns, auto pieceAt, auto add) {
        const int width = columnsOf(cells_);
        const int height = rowsOf(cells_);
        const auto cellAt = [&](int across, int down) {
            return Cell{eye_.x > 0 ? cells_.last.column - across : cells_.first.column + across,
                        eye_.z > 0 ? cells_.last.row - down : cells_.first.row + down, storey_};
        };
        pieces_.clear();
        for (int down = 0; down < height; ++down) {
            for (int across = 0; across < width; ++across) pieces_.push_back(pieceAt(cellAt(across, down)));
        }
        for (int index = 0; index < width * height; ++index) {
            auto row = pieces_.begin() + index;
            if (row->material == nullptr) continue;
            const Piece piece = *row;
            const int across = index % width;
            int wide = 1;
            while (alongRows && across + wide < width && row[wide] == piece) ++wide;
            int last = index / width;
            std::fill_n(row, wide, Piece{});
            for (; alongColumns && last + 1 < height && std::count(row + width, row + width + wide, piece) == wide;
                 ++last)
                std::fill_n(row += width, wide, Piece{});
            add(rangeBetween(cellAt(across, index / width), cellAt(across + wide - 1, last)), piece);
        }
    }

    Solid solidOver(const CellRange& cells, const Piece& piece) const {
        const Area area = areaOf(maze_, cells);
        return {area.centre(), area.size() / 2, piece.bottom, piece.top};
    }

    /// The mean of what inner corners take from the faces that look toward `side` into these cells.
    double shadeBefore(const CellRange& cells, std::size_t side) const {
        int corners = 0;
        forEachCell(cells, [&](Cell cell) {
            for (const std::size_t flank : {turned(side, 1), turned(side, 3)})
                corners += isSolid(edgeOf(cell, flank)) || isSolid(blockOf(stepped(cell, flank))) ? 1 : 0;
        });
        return mix(1.0, kInnerCornerShade, corners / (2.0 * columnsOf(cells) * rowsOf(cells)));
    }

    void addUpright(const std::string& material, SideFace face, const CellRange& before, std::size_t side) {
        const std::optional<double> floor = floorHeight(maze_, before.first);
        face.ground = floor.value_or(face.bottom - maze_.wallHeight);
        face.leftShade = face.rightShade =
            mix(1.0, shadeBefore(before, side), std::min(maze_.wallHeight / (face.top - face.bottom), 1.0));
        addSide(surfaces_.byMaterial[material], face, maze_.origin);
        if (view_.seesFloor && floor == face.bottom)
            addContactShadow(surfaces_.contactShadows, face, contactShadowWidthOf(maze_));
    }

    /// `pieceAt(cell, side)` gives the part of a cell's side that shows.
    void addSides(auto pieceAt, auto add) {
        for (std::size_t side = 0; side < kSides; ++side) {
            if (!faces(side)) continue;
            merge(
                side % 2 == 0, side % 2 == 1, [&](Cell cell) { return pieceAt(cell, side); },
                [&](const CellRange& cells, const Piece& piece) {
                    add(piece, sidesOf(solidOver(cells, piece), piece.ground).at(side),
                        CellRange{stepped(cells.first, side), stepped(cells.last, side)}, side);
                });
        }
    }

    void addTops(std::map<std::string, Mesh>& meshes, auto pieceAt) {
        if (eye_.y < 0) return;
        merge(true, true, pieceAt, [&](const CellRange& cells, const Piece& piece) {
            addTop(meshes[*piece.material], solidOver(cells, piece), maze_.origin, piece.shade);
        });
    }

    void addUndersides(auto pieceAt) {
        if (eye_.y > 0) return;
        merge(true, true, pieceAt, [&](const CellRange& cells, const Piece& piece) {
            addUnderside(surfaces_.byMaterial[*piece.material], solidOver(cells, piece), maze_.origin);
        });
    }

    void addBox(const std::string& material, const Solid& box, double ground) {
        Mesh& mesh = surfaces_.byMaterial[material];
        for (const SideFace& face : sidesOf(box, ground)) addSide(mesh, face, maze_.origin);
        addTop(mesh, box, maze_.origin, kTopShade);
        if (box.bottom > ground && eye_.y <= 0) addUnderside(mesh, box, maze_.origin);
    }

    /// What has an opening is rare, and drawn piece by piece.
    bool addIfPierced(Site site) {
        const std::optional<Aperture> aperture = apertureOf(maze_, site);
        if (!aperture) return false;
        std::vector<Solid> parts;
        addSolidsOf(parts, maze_, site, false);
        const double ground = solidOf(maze_, site).bottom;
        for (const Solid& part : parts) addBox(maze_.materialOf(maze_.at(site)), part, ground);
        if (const std::optional<std::string>& pane = maze_.styleOf(maze_.at(site)).pane)
            addBox(*pane, aperture->pane(maze_), ground);
        return true;
    }

    void addBlocks() {
        std::vector<Piece> blocks;
        forEachCell(cells_, [&](Cell cell) {
            if (!isShown(blockOf(cell)) || addIfPierced(blockOf(cell))) return;
            const Solid block = solidOf(maze_, blockOf(cell));
            const Mark mark = maze_.at(blockOf(cell));
            blocks.resize(indexOf(cells_.last) + 1);
            blocks[indexOf(cell)] = {&maze_.materialOf(mark), block.bottom, block.top, block.bottom, kTopShade, mark};
        });
        if (blocks.empty()) return;
        addTops(surfaces_.byMaterial, [&](Cell cell) { return blocks[indexOf(cell)]; });
        if (!maze_.isLevel(storey_))
            addUndersides([&](Cell cell) { return floorHeight(maze_, cell) ? Piece{} : blocks[indexOf(cell)]; });
        const auto exposed = [&](Cell cell, std::size_t side) {
            Piece piece = blocks[indexOf(cell)];
            if (piece.material == nullptr) return piece;
            const Site before = blockOf(stepped(cell, side));
            const Mark other = maze_.at(before);
            if (isSolid(before) &&
                (!isSeenThrough(maze_, other, options_.clear) || (other == piece.mark && !hasOpening(maze_, before)))) {
                const Solid beside = solidOf(maze_, before);
                if (beside.bottom <= piece.bottom || floorHeight(maze_, cellOf(before)))
                    piece.bottom = std::max(piece.bottom, beside.top);
            }
            piece.material = piece.bottom < piece.top ? &faceMaterial(maze_, blockOf(cell), side) : nullptr;
            return piece;
        };
        addSides(exposed, [&](const Piece& piece, const SideFace& face, const CellRange& before, std::size_t side) {
            addUpright(*piece.material, face, before, side);
        });
    }

    /// Those on one side of their cells, north or west.
    void addWalls(std::size_t side) {
        const auto wallAt = [&](Cell cell) {
            const Site site = edgeOf(cell, side);
            if (const std::optional<Solid> bulkhead = hasBulkheads_ ? bulkheadOf(maze_, site) : std::nullopt)
                addBox(bulkheadMaterial(maze_, site, side), *bulkhead, bulkhead->bottom - maze_.wallHeight);
            // The post that ends a wall of the cells before these is theirs to draw.
            const Site last = armOf(cell, side == 0 ? 3 : 0);
            if (!isWithin(cellOf(last), cells_) && isSolid(last) && !isSolid(site)) addPost(last, cell);
            if (!isShown(site) || addIfPierced(site)) return Piece{};
            const Solid wall = solidOf(maze_, site);
            return Piece{&maze_.materialOf(maze_.at(site)), wall.bottom, wall.top, wall.bottom, 1, maze_.at(site)};
        };
        merge(side == 0, side == 3, wallAt,
              [&](const CellRange& cells, const Piece& piece) { addRun(cells, piece, side); });
    }

    void addPost(Site wall, Cell corner) {
        if (!isCovered_.empty() && isCovered_[indexOf(corner)]) return;
        Solid post = solidOf(maze_, wall);
        post.centre = maze_.cornerOf(corner);
        post.halfSize = Vec2{maze_.wallThickness, maze_.wallThickness} / 2;
        addBox(maze_.materialOf(maze_.at(wall)), post, post.bottom);
    }

    void addRun(const CellRange& cells, const Piece& piece, std::size_t side) {
        const Cell end = stepped(cells.last, side == 0 ? 1 : 2);
        const Area area = Area{maze_.cornerOf(cells.first), maze_.cornerOf(end)}.grown(maze_.wallThickness / 2);
        const Solid wall{area.centre(), area.size() / 2, piece.bottom, piece.top};
        const Site site = edgeOf(cells.first, side);
        if (eye_.y >= 0) addTop(surfaces_.byMaterial[*piece.material], wall, maze_.origin, kTopShade);
        if (eye_.y <= 0 && !maze_.isLevel(storey_) && storey_ > 0)
            addUnderside(surfaces_.byMaterial[*piece.material], wall, maze_.origin);
        const auto sides = sidesOf(wall, piece.ground);
        for (std::size_t looking = 0; looking < kSides; ++looking) {
            if (!faces(looking)) continue;
            const std::string& material = faceMaterial(maze_, site, looking);
            if (looking % 2 == side % 2) {
                addUpright(material, sides.at(looking),
                           looking == side ? CellRange{stepped(cells.first, side), stepped(cells.last, side)} : cells,
                           looking);
                continue;
            }
            // An end that lies in the face of another wall is left to that.
            const Cell corner = looking == 0 || looking == 3 ? cells.first : end;
            const auto hides = [&](std::size_t arm) {
                const Site other = armOf(corner, arm);
                return isSolid(other) && !isSeenThrough(maze_, maze_.at(other), options_.clear) &&
                       solidOf(maze_, other).top >= piece.top;
            };
            if (view_.seesDetails && !hides(looking) && !hides(turned(looking, 1)) && !hides(turned(looking, 3)))
                addSide(surfaces_.byMaterial[material], sides.at(looking), maze_.origin);
        }
    }

    void addFloors() {
        const bool isPlane = storey_ == 0 && maze_.isLevel(0);
        const auto topMaterial = [&](Cell cell) -> const std::string& {
            const Mark mark = maze_.at(blockOf(cell));
            return mark == kOpen || heights_[mark] > 0 ? options_.floor : maze_.materialOf(mark);
        };
        const auto slabAt = [&](Cell cell) {
            const std::optional<double> top = floorHeight(maze_, cell);
            if (top) return Piece{&maze_.material, undersideOf(maze_, storey_, *top), *top};
            return storey_ == 0 ? Piece{&maze_.material, groundBottomOf(maze_), -kShaftLight, 0, 0} : Piece{};
        };
        addTops(surfaces_.byMaterial, [&](Cell cell) {
            if (!maze_.contains(floorOf(cell)) || (isPlane && !options_.isLit && &topMaterial(cell) == &options_.floor))
                return Piece{};
            const Piece slab = slabAt(cell);
            return Piece{slab.material == nullptr ? nullptr : &topMaterial(cell), slab.top, slab.top, 0,
                         slab.shade * floorShadeOf(maze_, cell)};
        });
        if (isPlane) return;
        addUndersides([&](Cell cell) {
            if (storey_ == 0 || !floorHeight(maze_, cell)) return Piece{};
            const double bottom = slabAt(cell).bottom;
            return Piece{&undersideMaterial(maze_, cell, options_, &topMaterial(cell)), bottom, bottom};
        });
        addCliffs(slabAt);
    }

    void addCliffs(auto slabAt) {
        const auto exposed = [&](Cell cell, std::size_t side) {
            Piece piece = slabAt(cell);
            const Piece before = slabAt(stepped(cell, side));
            if (piece.material == nullptr || before.material == nullptr) return piece;
            if (before.bottom <= piece.bottom) piece.bottom = piece.ground = std::max(piece.bottom, before.top);
            piece.shade = before.shade;
            return piece.bottom < piece.top && !isCliffBehindWall(maze_, cell, side, options_) ? piece : Piece{};
        };
        const auto add = [&](const Piece& piece, SideFace face) {
            face.bottomShade = piece.shade;
            addSide(surfaces_.byMaterial[*piece.material], face, maze_.origin);
        };
        addSides(
            [&](Cell cell, std::size_t side) { return maze_.contains(floorOf(cell)) ? exposed(cell, side) : Piece{}; },
            [&](const Piece& piece, const SideFace& face, const CellRange& /*before*/, std::size_t /*side*/) {
                add(piece, face);
            });
        // The ground round the maze has no cells of its own.
        const CellRange inside = clippedTo(maze_, cells_);
        for (std::size_t side = 0; side < kSides && storey_ == 0 && !inside.empty(); ++side) {
            forEachCell(sideOf(inside, turned(side, 2)), [&](Cell cell) {
                const Cell outside = stepped(cell, turned(side, 2));
                const Piece piece = maze_.contains(floorOf(outside)) ? Piece{} : exposed(outside, side);
                if (piece.material != nullptr)
                    add(piece, sidesOf(solidOver({outside, outside}, piece), piece.ground).at(side));
            });
        }
    }

    void addCeilings() {
        const auto slabAt = [&](Cell cell) {
            const std::optional<double> height = ceilingHeight(maze_, cell);
            return height ? Piece{&ceilingMaterial(maze_, cell), *height, *height + maze_.wallThickness} : Piece{};
        };
        addUndersides(slabAt);
        if (!maze_.hasOwnCeilings()) return;
        addTops(surfaces_.roofs, slabAt);
        const auto exposed = [&](Cell cell, std::size_t side) {
            return ceilingHeight(maze_, stepped(cell, side)) == ceilingHeight(maze_, cell) ? Piece{} : slabAt(cell);
        };
        addSides(exposed, [&](const Piece& piece, const SideFace& face, const CellRange& /*before*/,
                              std::size_t /*side*/) { addSide(surfaces_.roofs[*piece.material], face, maze_.origin); });
    }

    const Maze& maze_;
    const MeshOptions& options_;
    CellRange cells_;
    DistantView view_;
    Bearing eye_ = view_.eye;
    MarkHeights heights_;
    int storey_ = cells_.first.storey;
    bool hasBulkheads_ = maze_.hasOwnCeilings();
    std::vector<bool> isCovered_;  ///< Empty if no cell is.
    std::vector<Piece> pieces_;
    Surfaces surfaces_;
};

}  // namespace

Bearing Bearing::of(Vec3 eye, const Area& area, HeightRange heights) {
    const auto sign = [](double own, double low, double high) { return own < low ? -1 : own > high ? 1 : 0; };
    return {sign(eye.x, area.min.x, area.max.x), sign(eye.y, heights.low, heights.high),
            sign(eye.z, area.min.z, area.max.z)};
}

Surfaces coarseSurfacesOf(const Maze& maze, const CellRange& cells, const DistantView& view, const Opacity& opacity) {
    return CoarseMesher(maze, cells, view, opacity).take();
}

}  // namespace mazewright
