#pragma once

#include "core/exchange/import/tiled/tiled_node.h"

namespace mazewright::tiled {

/// The child that makes an object something other than a rectangle, or null.
const Node* shapeNodeOf(const Node& object);

struct Outline {
    maps::Shape shape = maps::Shape::Spot;
    QPolygonF points;  ///< As in maps::MapObject, but in pixels from the object's position.
};

Outline outlineOf(const Node& object, const Node* shape);
Outline rectangleOutline(const QRectF& rectangle);
/// Turned about the object's position, in the pixels of its layer.
QPolygonF placed(const Node& object, const QPolygonF& points);

}  // namespace mazewright::tiled
