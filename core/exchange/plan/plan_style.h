#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRectF>

#include "core/base/ink.h"
#include "core/level/solid.h"

namespace mazewright {

constexpr double kGhostOpacity = 0.25;  ///< Of what is on another storey.

struct PlanStyle {
    QColor outside;
    QColor floor;
    QColor grid;
    QColor wall;
    QColor link = ink::kDoor;
    /// Tints that deepen with a floor's distance from its storey's height 0.
    QColor raised = 0xffb99b6b;
    QColor sunken = 0xff2a56b0;
    QColor hole = 0xff0b0d11;

    static PlanStyle dark() { return {QColor(0x171a20), QColor(0x232832), QColor(0x2f3542), QColor(0xcfd6e4)}; }
    static PlanStyle light() {
        return {QColor(0xe3e6ec), QColor(0xfcfcfd), QColor(0xe2e6ee), QColor(0x353d4d),
                QColor(0x8f5a00), QColor(0xdca04a), QColor(0x5b94dd), QColor(0xb9c0cd)};
    }
};

inline QColor blended(const QColor& from, const QColor& to, float share) {
    const auto part = [&](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

inline QPointF toPoint(Vec2 place) { return {place.x, place.z}; }
inline Vec2 toPlace(QPointF point) { return {point.x(), point.y()}; }
inline QRectF toRect(const Area& area) { return {toPoint(area.min), toPoint(area.max)}; }

}  // namespace mazewright
