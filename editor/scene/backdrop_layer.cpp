#include "editor/scene/backdrop_layer.h"

#include <QColor>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>
#include <Qt3DCore/QEntity>

#include "core/level/ceiling.h"
#include "core/mesh/faces.h"
#include "editor/scene/geometry.h"
#include "editor/scene/sky_dome.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

QVector3D toUniform(Vec3 vector) {
    const auto [x, y, z] = toFloats(vector);
    return {x, y, z};
}
QVector3D toUniform(Color color) { return toUniform(sharesOf(color)); }

/// The part of the floor around its clear middle; see floor.vert.
Mesh floorFrame() {
    const auto corners = Solid{{}, {1, 1}}.corners();
    const auto vertex = [&](std::size_t corner, double outer) {
        return Vertex{toFloats(atHeight(corners[corner % 4], outer))};
    };
    Mesh mesh;
    for (std::size_t side = 0; side < corners.size(); ++side)
        mesh.addQuad({vertex(side, 0), vertex(side + 1, 0), vertex(side + 1, 1), vertex(side, 1)});
    return mesh;
}

}  // namespace

BackdropLayer::BackdropLayer(Passes& passes, SurfaceMaterials& materials)
    : passes_(passes), materials_(materials), sky_(passes.newMaterial(Effect::Sky)) {
    passes.newEntity(passes.root(), newGeometry(skyDome()), sky_);
}

void BackdropLayer::prepare(const Level& level, const Frame& frame, bool isLit) {
    const Environment& environment = level.settings.environment;
    const Sky sky = skyOf(environment);
    const Area area = level.maze.area();
    setUniform(sky_, "zenith", toUniform(sky.zenith));
    setUniform(sky_, "horizon", toUniform(sky.horizon));
    setUniform(sky_, "repeats", sky.stars ? 1.3F : 0.3F);
    if (std::exchange(skyShown_, environment.sky) != environment.sky)
        setImage(sky_, weatherImage(sky), Sampling::Magnified);
    const Daylight daylight = daylightOf(environment, isLit);
    passes_.setUniform("sunlight", toUniform(daylight.sun));
    passes_.setUniform("ambient", toUniform(daylight.sky));
    passes_.setUniform("toSun", toUniform(daylight.toSun));
    passes_.setUniform("fogColor", toUniform(fogColorOf(environment)));
    passes_.setBackground(QColor::fromRgb(fogColorOf(environment).rgb));
    passes_.setUniform("fogRange", QVector2D(QPointF(frame.fog.start, frame.fog.end)));
    passes_.setUniform("hasOwnGround", !level.maze.isLevel(0));
    passes_.setUniform("mazeArea", QVector4D(QVector2D(QPointF(area.min.x, area.min.z)), static_cast<float>(area.max.x),
                                             static_cast<float>(area.max.z)));

    if (floorMaterial_ != environment.floor) {
        floorMaterial_ = environment.floor;
        nearFloor_.reset(passes_.newEntity(passes_.root(), newGeometry(meshOf(Shape::Plate)),
                                           materials_.of(floorMaterial_, Effect::NearFloor)));
        floor_.reset(
            passes_.newEntity(passes_.root(), newGeometry(floorFrame()), materials_.of(floorMaterial_, Effect::Floor)));
    }

    nearFloor_->setEnabled(level.maze.isLevel(0));

    const std::pair ceiling{ceilingOf(level.maze),
                            frame.editing || isLit || !hasOneCeiling(level.maze) ? std::nullopt : level.maze.ceiling};
    if (ceiling != ceilingShown_) {
        ceilingShown_ = ceiling;
        Surfaces surfaces;
        if (ceiling.second) addUnderside(surfaces.byMaterial[*ceiling.second], ceiling.first, area.min);
        ceiling_.emplace(materials_.show(surfaces));
    }
}

}  // namespace mazewright
