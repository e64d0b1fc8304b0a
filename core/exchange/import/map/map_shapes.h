#pragma once

#include "core/exchange/import/map/map_frame.h"
#include "core/exchange/import/map/map_model.h"

namespace mazewright::maps {

/// Builds solid objects: of blocks and walls where they keep to the grid, and of boxes where they do not.
class ShapeBuilder {
public:
    ShapeBuilder(const Frame& frame, MazeDraft& draft) : frame_(frame), draft_(draft) {}

    /// Sets its blocks and walls, and returns its boxes. A polygon round the start is the outline of a room.
    std::vector<Box> build(const MapObject& object);

private:
    // Points are in cells from the maze's corner.
    Box boxAlong(Vec2 centre, Vec2 across, double depth) const;
    std::vector<Box> roundShape(const std::vector<Vec2>& corners, bool isCapsule) const;
    std::vector<Box> trace(const std::vector<Vec2>& points);
    void raiseWalls(Vec2 from, Vec2 to);
    void fillWholeCells(const std::vector<Vec2>& ring);
    void spend(double steps);

    const Frame& frame_;
    MazeDraft& draft_;
    double spent_ = 0;
};

}  // namespace mazewright::maps
