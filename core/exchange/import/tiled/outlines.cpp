#include "core/exchange/import/tiled/outlines.h"

#include <QStringTokenizer>
#include <QTransform>

#include "core/exchange/messages.h"

namespace mazewright::tiled {
namespace {

QPolygonF pointsOf(const Node& shape, int line) {
    constexpr double kFarthest = 0xffffffff;  // Pixels, as for any number of a map.
    QPolygonF points;
    const QString text = shape["points"].simplified();
    for (const QStringView pair : QStringView(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = std::max<qsizetype>(pair.indexOf(u','), 0);
        bool hasX = false;
        bool hasY = false;
        const QPointF point(pair.first(comma).toDouble(&hasX), pair.sliced(comma + 1).toDouble(&hasY));
        if (!hasX || !hasY || !(point.manhattanLength() <= kFarthest))
            throw Refusal(Files::tr("`%1` is not a point of a %2").arg(pair.left(40), shape.tag), line);
        points << point;
    }
    return points;
}

}  // namespace

const Node* shapeNodeOf(const Node& object) {
    for (const QStringView shape : {u"ellipse", u"point", u"capsule", u"polygon", u"polyline", u"text"}) {
        if (const Node* found = object.child(shape)) return found;
    }
    return nullptr;
}

Outline rectangleOutline(const QRectF& rectangle) {
    return {maps::Shape::Rectangle,
            {rectangle.topLeft(), rectangle.topRight(), rectangle.bottomRight(), rectangle.bottomLeft()}};
}

Outline outlineOf(const Node& object, const Node* shape) {
    using enum maps::Shape;
    const QString tag = shape == nullptr ? QString() : shape->tag;
    if (tag.startsWith(u"poly")) {
        const QPolygonF points = pointsOf(*shape, object.line);
        if (points.size() > 1) return {tag == u"polygon" ? Polygon : Polyline, points};
    }
    const QRectF bounds(0, 0, object.number("width"), object.number("height"));
    if (tag.isEmpty() && !bounds.isEmpty()) return rectangleOutline(bounds);
    if (tag.isEmpty() && !bounds.isNull()) return {Polyline, {bounds.topLeft(), bounds.bottomRight()}};
    const bool isRound = !bounds.isEmpty() && (tag == u"ellipse" || tag == u"capsule");
    return {isRound ? (tag == u"ellipse" ? Ellipse : Capsule) : Spot, rectangleOutline(bounds).points};
}

QPolygonF placed(const Node& object, const QPolygonF& points) {
    return QTransform::fromTranslate(object.number("x"), object.number("y"))
        .rotate(object.number("rotation"))
        .map(points);
}

}  // namespace mazewright::tiled
