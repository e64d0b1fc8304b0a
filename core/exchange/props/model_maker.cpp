#include "core/exchange/props/model_maker.h"

#include "core/base/heading.h"

namespace mazewright {
namespace {

/// Counter-clockwise, seen from above.
QVector3D spokeOf(int side, int sides) {
    const Vec2 way = directionOf(-360.0 * (side % sides) / sides);
    return {static_cast<float>(way.x), 0, static_cast<float>(way.z)};
}

}  // namespace

QMatrix4x4 placedAt(QVector3D origin, float degrees, QVector3D axis) {
    QMatrix4x4 place;
    place.translate(origin);
    place.rotate(degrees, axis);
    return place;
}

std::uint32_t ModelMaker::addCorner(const QMatrix4x4& place, QVector3D position, QVector3D normal, QVector2D uv,
                                    const QColor& color) {
    using model::toLinear;
    model_.corners.push_back(
        {place.map(position),
         place.mapVector(normal).normalized(),
         uv,
         {toLinear(color.redF()), toLinear(color.greenF()), toLinear(color.blueF()), color.alphaF()}});
    return static_cast<std::uint32_t>(model_.corners.size() - 1);
}

void ModelMaker::addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    model_.triangles.push_back({{a, b, c}, static_cast<std::uint32_t>(model_.finishes.size() - 1)});
}

void ModelMaker::box(const QMatrix4x4& place, QVector3D size, const QColor& color, int boards) {
    const auto firstBoard = static_cast<float>(nextBoard_++ % kBoards);
    for (int face = 0; face < 6; ++face) {
        const int out = face / 2;
        const int first = (out + 1 + face % 2) % 3;
        const int second = (out + 2 - face % 2) % 3;
        QVector3D normal;
        normal[out] = face % 2 == 0 ? 1 : -1;
        const auto corner = [&](float along, float across) {
            QVector3D unit = normal / 2;
            unit[first] = along - 0.5F;
            unit[second] = across - 0.5F;
            if (size[first] < size[second]) std::swap(along, across);
            const QVector2D uv(along, (firstBoard + across * static_cast<float>(boards)) / kBoards);
            return addCorner(place, unit * size, normal, uv, color);
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
        addTriangle(corners[0], corners[1], corners[2]);
        addTriangle(corners[0], corners[2], corners[3]);
    }
}

void ModelMaker::turn(const QMatrix4x4& place, const std::vector<Ring>& rings, int sides) {
    const auto around = static_cast<std::uint32_t>(sides + 1);
    const auto last = static_cast<float>(rings.size() - 1);
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        const Ring& below = rings[std::max<std::size_t>(index, 1) - 1];
        const Ring& above = rings[std::min(index + 1, rings.size() - 1)];
        for (int side = 0; side <= sides; ++side) {
            const QVector3D spoke = spokeOf(side, sides);
            const QVector3D normal =
                spoke * (above.height - below.height) + QVector3D(0, below.radius - above.radius, 0);
            const QVector2D uv(static_cast<float>(index) / last, static_cast<float>(side) / kBoards);
            const std::uint32_t corner =
                addCorner(place, spoke * ring.radius + QVector3D(0, ring.height, 0), normal, uv, ring.color);
            if (index == 0 || side == 0) continue;
            addTriangle(corner - around - 1, corner - around, corner);
            addTriangle(corner - around - 1, corner, corner - 1);
        }
    }
}

void ModelMaker::lid(const QMatrix4x4& place, Ring ring, int sides, bool looksUp) {
    const auto first = static_cast<std::uint32_t>(model_.corners.size());
    for (int side = 0; side < sides; ++side) {
        const QVector3D spoke = spokeOf(looksUp ? side : sides - side, sides);
        const std::uint32_t corner =
            addCorner(place, spoke * ring.radius + QVector3D(0, ring.height, 0), {0, looksUp ? 1.0F : -1.0F, 0},
                      {0.5F + spoke.x() / 2, 0.5F + spoke.z() / 2}, ring.color);
        if (side >= 2) addTriangle(first, corner - 1, corner);
    }
}

}  // namespace mazewright
