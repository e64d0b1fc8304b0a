#include "editor/scene/backdrop_layer.h"

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>
#include <Qt3DCore/QEntity>

#include "core/base/random.h"
#include "core/mesh/faces.h"
#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

QVector3D toUniform(Color color) {
    return QVector3D(static_cast<float>(color.red()), static_cast<float>(color.green()),
                     static_cast<float>(color.blue())) /
           255;
}

/// Seamless. Red is cloud density and green holds stars.
QImage skyPattern() {
    constexpr int kSide = 256;
    const auto lattice = [](int x, int y, int period) {
        return Random(static_cast<std::uint64_t>((x % period) + (y % period) * kSide + period * kSide * kSide))
            .between(0, 1);
    };
    const auto eased = [](double t) { return t * t * (3 - 2 * t); };
    QImage image(kSide, kSide, QImage::Format_RGB32);
    Random stars(1);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            double density = 0;
            double weight = 0.52;
            for (int period = 4; period <= 64; period *= 2) {
                const int step = kSide / period;
                const auto along = [&](int row) {
                    return mix(lattice(x / step, row, period), lattice(x / step + 1, row, period),
                               eased(1.0 * (x % step) / step));
                };
                density += weight * mix(along(y / step), along(y / step + 1), eased(1.0 * (y % step) / step));
                weight /= 2;
            }
            image.setPixel(x, y,
                           qRgb(std::min(static_cast<int>(density * 255), 255),
                                stars.chance(0.0015) ? 60 + stars.below(196) : 0, 0));
        }
    }
    return image;
}

}  // namespace

BackdropLayer::BackdropLayer(Passes& passes, SurfaceMaterials& materials)
    : passes_(passes), materials_(materials), sky_(passes.newMaterial(Effect::Sky)) {
    setImage(sky_, skyPattern(), Sampling::Tiled);
    passes.newEntity(passes.root(), newGeometry(meshOf(Shape::Plate)), sky_);
}

void BackdropLayer::prepare(const Level& level, const Frame& frame) {
    const Environment& environment = level.settings.environment;
    const Sky sky = skyOf(environment);
    const Area area = level.maze.area();
    setUniform(sky_, "zenith", toUniform(sky.zenith));
    setUniform(sky_, "horizon", toUniform(sky.horizon));
    setUniform(sky_, "weather",
               QVector3D(static_cast<float>(sky.clouds), sky.stars ? 1.0F : 0.0F, sky.stars ? 1.3F : 0.3F));
    passes_.setUniform("sunlight", toUniform(sky.sunlight));
    passes_.setUniform("ambient", toUniform(sky.ambient));
    passes_.setUniform("fogColor", toUniform(fogColorOf(environment)));
    passes_.setUniform("fogRange", QVector2D(QPointF(frame.fog.start, frame.fog.end)));
    passes_.setUniform("mazeArea", QVector4D(QVector2D(QPointF(area.min.x, area.min.z)), static_cast<float>(area.max.x),
                                             static_cast<float>(area.max.z)));

    if (floorMaterial_ != environment.floor) {
        floorMaterial_ = environment.floor;
        floor_.reset(passes_.newEntity(passes_.root(), newGeometry(meshOf(Shape::Plate)),
                                       materials_.of(floorMaterial_, Effect::Floor)));
    }

    const std::pair ceiling{Solid{area.centre(), area.size() / 2, level.maze.wallHeight, level.maze.wallHeight},
                            frame.editing ? std::nullopt : level.maze.ceiling};
    if (ceiling != ceilingShown_) {
        ceilingShown_ = ceiling;
        Surfaces surfaces;
        if (ceiling.second) addUnderside(surfaces.byMaterial[*ceiling.second], ceiling.first, area.min);
        ceiling_.reset(materials_.newEntity(surfaces));
    }
}

}  // namespace mazewright
