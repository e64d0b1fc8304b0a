// What Tiled and LDtk have in common: layers of tiles and of objects. Lengths are in a unit of the reader's choice.
#pragma once

#include <exception>
#include <functional>

#include <QPolygonF>
#include <QVariantMap>

#include "core/exchange/import/map/map_words.h"
#include "core/exchange/import/maze_draft.h"

namespace mazewright::maps {

/// Ends an import. It never leaves a map's reader.
struct Refusal : std::exception {
    explicit Refusal(const QString& message, int line = 0, int column = 0)
        : cause{message.toStdString(), line, column} {}
    explicit Refusal(Diagnostic found) : cause(std::move(found)) {}
    const char* what() const noexcept override { return cause.message.c_str(); }

    Diagnostic cause;
};

/// What a map says of all tiles with one number, or of one value of an IntGrid.
struct TileKind {
    QString label = {};
    std::optional<QRgb> color = {};
    std::optional<bool> isSolid = {};     ///< By a property, a class or a collision shape.
    bool isSlight = false;                ///< Its collision shapes leave most of it free.
    std::optional<bool> seemsSolid = {};  ///< By what it is called, such as stone or water.
    Role role = Role::None;
};

/// A whole layer of tiles, or a chunk of an infinite one.
struct TilePatch {
    QRect area;                        ///< In the layer's tiles, without its offset.
    std::vector<std::uint32_t> tiles;  ///< Row by row; 0 for none.
};

/// Points and texts are spots.
enum class Shape { Spot, Rectangle, Ellipse, Capsule, Polygon, Polyline };

struct MapObject {
    Shape shape = Shape::Spot;
    /// Those of a polygon or polyline. For the others, the four corners clockwise from the object's own top left.
    QPolygonF points = {};
    QString name = {};
    QString type = {};
    QVariantMap properties = {};
    std::optional<bool> isSolid = {};  ///< Whatever its layer is.
    Role role = Role::None;
    int line = 0;

    QPointF centre() const { return points.boundingRect().center(); }
};

struct MapLayer {
    /// `Values` are an IntGrid's, which mean something. `Art` are tiles that count only where no values do.
    enum class Holds { Tiles, Values, Art, Objects };

    QString path;  ///< `group/layer`
    Holds holds = Holds::Tiles;
    std::optional<bool> isSolid = {};  ///< By its name, class or properties, or those of its groups.
    QPointF offset = {};
    double tileSize = 1;
    /// These two may refuse. Only layers within the limit are unpacked.
    std::function<qint64()> countTiles = {};
    std::function<std::vector<TilePatch>()> unpackTiles = {};
    std::function<const TileKind&(std::uint32_t)> kindOf = {};
    std::vector<MapObject> objects = {};  ///< With the layer's offset.

    bool holdsObjects() const { return holds == Holds::Objects; }
};

struct Map {
    std::vector<MapLayer> layers = {};
    std::optional<QSizeF> size = {};  ///< Nothing for an infinite map.
    double tileSize = 1;              ///< Of a cell, if no layer of tiles is solid.
    QString emptySymbol = kEmptySymbol;
    int line = 0;
    Warnings warnings = {};
};

/// Finds the solid layers, makes symbols of their tiles, and places the objects.
MazeDraft draftMap(const Map& map, const ImportFile& file, ImportChoices& choices);

}  // namespace mazewright::maps
