#pragma once

#include "core/exchange/import/image/tracing.h"

namespace mazewright {

/// How a picture draws its maze.
struct PictureLayout {
    enum class Kind {
        Pixels,  ///< No grid shows, so each pixel is a cell, or each square of like pixels.
        Blocks,
        RuledBlocks,  ///< With grid lines between them.
        ThinWalls,
    };

    Kind kind = Kind::Pixels;
    Ink ink;
    Lattice lattice;
    bool isExact = true;     ///< Of blocks: whether every pixel keeps to the grid.
    bool isCropped = false;  ///< Whether a margin is left out that could be part of the maze.
    Tracing tracing = {};    ///< Of thin walls.
};

/// `palette` is that of all its pixels. A blurred picture may have round corners and a few stray pixels.
PictureLayout findLayout(const Picture& picture, const Palette& palette, bool isBlurred);

}  // namespace mazewright
