#pragma once

#include <Qt3DCore/QEntity>

#include "core/level/patch.h"
#include "editor/scene/passes.h"

namespace mazewright {

/// A maze as a flat picture on the floor, in tiles, so that an edit repaints only the tile that it lands in.
class MazePicture {
public:
    explicit MazePicture(Passes& passes) : passes_(passes) {}

    void forget(const Damage& damage);
    /// Leaves out the `hole`, where real walls stand.
    void show(const Level& level, const CellRange& hole);
    void hide();

private:
    struct Tile {
        CellRange cells;
        Qt3DRender::QMaterial* material = nullptr;
        std::unique_ptr<Qt3DCore::QEntity> entity;
        bool isStale = true;
        bool showsStale = true;  ///< An edit that lies in the hole can wait until the hole moves.
    };

    void paint(const Level& level, Tile& tile);
    void cut(const Maze& maze, Tile& tile, const Area& hole);

    Passes& passes_;
    std::array<Tile, 16> tiles_;
    std::optional<CellRange> hole_;
};

}  // namespace mazewright
