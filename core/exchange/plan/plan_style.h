#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRectF>

#include "core/level/solid.h"

namespace mazewright {

/// The colours that tell the kinds of entity apart, the same on the plan, in 3D and on the HUD.
namespace ink {
constexpr QRgb kPlayer = 0xff3d9bff;
constexpr QRgb kTarget = 0xfff0483e;
constexpr QRgb kOptionalTarget = 0xffb07cf5;
constexpr QRgb kExit = 0xff2fcf7f;
constexpr QRgb kDoor = 0xfff2b233;
constexpr QRgb kSprite = 0xff35b8c9;
constexpr QRgb kSelection = 0xffffc94d;
constexpr QRgb kShot = 0xffffd977;
}  // namespace ink

struct PlanStyle {
    QColor outside;
    QColor floor;
    QColor grid;
    QColor wall;
    QColor link = ink::kDoor;

    static PlanStyle dark() { return {QColor(0x171a20), QColor(0x232832), QColor(0x2f3542), QColor(0xcfd6e4)}; }
    static PlanStyle light() {
        return {QColor(0xe3e6ec), QColor(0xfcfcfd), QColor(0xe2e6ee), QColor(0x353d4d), QColor(0x8f5a00)};
    }
};

inline QPointF toPoint(Vec2 place) { return {place.x, place.z}; }
inline Vec2 toPlace(QPointF point) { return {point.x(), point.y()}; }
inline QRectF toRect(const Area& area) { return {toPoint(area.min), toPoint(area.max)}; }

}  // namespace mazewright
