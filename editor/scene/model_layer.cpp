#include "editor/scene/model_layer.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureWrapMode>

#include "core/mesh/occluders.h"
#include "editor/scene/instances.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

using Alpha = model::Finish::Alpha;

constexpr int kModelVectors = 5;
constexpr double kPixelsPerStep = 6;  // A coarser model shows once its steps are this small.

const std::vector<ModelPart>& partsAt(const LoadedModel& model, std::size_t detail) {
    return detail == 0 ? model.parts : model.coarser[detail - 1].parts;
}

QVector4D inSrgb(QVector4D linear) {
    return {model::toSrgb(linear.x()), model::toSrgb(linear.y()), model::toSrgb(linear.z()), linear.w()};
}

/// Those of one model, whose materials often share an image.
using Samplers =
    std::map<std::tuple<qint64, bool, model::Texture::Wrap, model::Texture::Wrap, bool>, Qt3DRender::QTexture2D*>;

void showTexture(Qt3DRender::QMaterial* material, const model::Texture& texture, bool hasAlpha, Samplers& samplers) {
    using Qt3DRender::QTextureWrapMode;
    Qt3DRender::QTexture2D*& sampler =
        samplers[{texture.image.cacheKey(), hasAlpha, texture.wrapAcross, texture.wrapDown, texture.isSmooth}];
    if (sampler != nullptr) return setUniform(material, "image", QVariant::fromValue(sampler));
    QImage image = texture.image;
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_RGB32);
        image.fill(Qt::white);
    }
    setImage(material, hasAlpha ? image : image.convertToFormat(QImage::Format_RGB32),
             texture.image.isNull() ? Sampling::Exact : Sampling::Tiled);
    constexpr std::array kWraps{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                                QTextureWrapMode::MirroredRepeat};
    sampler = material->findChild<Qt3DRender::QTexture2D*>();
    sampler->wrapMode()->setX(kWraps.at(static_cast<std::size_t>(texture.wrapAcross)));
    sampler->wrapMode()->setY(kWraps.at(static_cast<std::size_t>(texture.wrapDown)));
    if (!texture.isSmooth) sampler->setMagnificationFilter(Qt3DRender::QTexture2D::Nearest);
}

Qt3DRender::QMaterial* newCoatMaterial(Passes& passes, const model::Finish& finish, bool isGlow, Samplers& samplers) {
    const Alpha alpha = isGlow ? Alpha::Blended : finish.alpha;
    constexpr std::array kEffects{Effect::Model, Effect::CutOutModel, Effect::SeeThroughModel};
    Qt3DRender::QMaterial* material = passes.newMaterial(kEffects.at(static_cast<std::size_t>(alpha)));
    showTexture(material, isGlow ? finish.glowTexture : finish.texture, !isGlow && alpha != Alpha::Ignored, samplers);
    const QVector3D evenGlow = finish.glowTexture.image.isNull() ? finish.glow : QVector3D();
    setUniform(material, "glow", inSrgb({evenGlow, finish.isLit && !isGlow ? 1.0F : 0.0F}));
    setUniform(material, "cutoff", alpha == Alpha::Cutout ? std::max(finish.cutoff, 0.004F) : 0.0F);
    setUniform(material, "cover", isGlow ? 0.0F : 1.0F);
    return material;
}

/// Faces are always culled from behind, so those that have two sides get a second one.
InstancedGeometry geometryOf(ModelPart part, bool isGlow) {
    if (part.finish.isTwoSided) {
        const auto count = static_cast<std::uint32_t>(part.corners.size());
        for (std::uint32_t index = 0; index < count; ++index) {
            part.corners.push_back(part.corners[index]);
            part.corners.back().normal *= -1;
        }
        for (std::size_t index = part.indices.size(); index-- > 0;) part.indices.push_back(part.indices[index] + count);
    }
    std::vector<QVector4D> colors;
    for (model::Corner& corner : part.corners) {
        colors.push_back(inSrgb(isGlow ? QVector4D(part.finish.glow, 1) : corner.color * part.finish.color));
        if (isGlow) corner.uv = corner.glowUv;
    }
    InstancedGeometry instanced(meshOf(part), kModelVectors);
    Qt3DCore::QGeometry* geometry = instanced.geometry()->geometry();
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setData({reinterpret_cast<const char*>(colors.data()), std::ssize(colors) * qsizetype{sizeof(QVector4D)}});
    geometry->addAttribute(new Qt3DCore::QAttribute(buffer, "vertexColor", Qt3DCore::QAttribute::Float, 4,
                                                    static_cast<uint>(colors.size()), 0, 0, geometry));
    return instanced;
}

}  // namespace

std::vector<ModelLayer::Instance> ModelLayer::instancesInView(const Level& level, const Frame& frame,
                                                              const ViewCone& cone) const {
    std::vector<Instance> instances;
    if (frame.draws.models().empty()) return instances;
    int storeys = level.maze.storeyCount();
    while (!frame.draws.shows(storeys - 1)) --storeys;
    const Occluders occluders(level, frame.pose.position, storeys, clear_);
    for (const auto& [name, stances] : frame.draws.models()) {
        const ModelRef model = modelNamed(level.settings, name);
        for (const Stance& stance : stances) {
            const Vec3 stretch = model->stretchIn(stance);
            const Vec3 size{model->size.x * stretch.x, model->size.y * stretch.y, model->size.z * stretch.z};
            const Vec3 foot = model->footIn(stance);
            const Vec3 centre = foot + kUp * (size.y / 2);
            if (!cone.meets(centre, length(size) / 2)) continue;
            const Area area = Solid{onFloor(foot), onFloor(size) / 2, 0, 0, directionOf(stance.facing)}.bounds();
            if (occluders.hide(atHeight(area.min, foot.y), atHeight(area.max, foot.y + size.y))) continue;
            const double steps = cone.pixelsOf(std::max({size.x, size.y, size.z}), centre) / kPixelsPerStep;
            const auto detail = static_cast<std::size_t>(std::ranges::count_if(
                model->coarser, [&](const CoarseModel& coarse) { return coarse.steps >= steps; }));
            instances.push_back(
                {{model, detail}, foot, stretch, stance.facing, centre, distance(centre, frame.pose.position)});
        }
    }
    return instances;
}

void ModelLayer::upload(const Detail& detail) {
    const auto [found, isNew] = models_.try_emplace(detail.first);
    Uploaded& uploaded = found->second;
    const std::vector<ModelPart>& parts = partsAt(*detail.first, detail.second);
    Samplers samplers;
    for (std::size_t part = 0; isNew && part < parts.size(); ++part) {
        const model::Finish& finish = parts[part].finish;
        for (const bool isGlow : {false, true}) {
            if (!isGlow || (!finish.glowTexture.image.isNull() && !finish.glow.isNull()))
                uploaded.coats.push_back(
                    {part, isGlow,
                     std::unique_ptr<Qt3DCore::QNode>(newCoatMaterial(passes_, finish, isGlow, samplers))});
        }
    }
    if (uploaded.batches.contains(detail.second)) return;
    std::vector<Batch>& batches = uploaded.batches[detail.second];
    for (const Coat& coat : uploaded.coats) {
        const ModelPart& part = parts[coat.part];
        batches.push_back({geometryOf(part, coat.isGlow), part.finish.alpha == Alpha::Blended});
        uploaded.entities.emplace_back(passes_.newEntity(passes_.root(), batches.back().geometry.geometry(),
                                                         static_cast<Qt3DRender::QMaterial*>(coat.material.get())));
    }
}

void ModelLayer::prepare(const Level& level, const Frame& frame, const ViewCone& cone, const ProbeAt& probeAt) {
    // Nobody else holds a model that has been read again, or that the level no longer has.
    std::erase_if(models_, [](const auto& entry) { return entry.first.use_count() == 1; });
    std::vector<Instance> instances = instancesInView(level, frame, cone);
    // Nearest first, so that hidden pixels fail the depth test. What blends goes the other way.
    std::ranges::sort(instances, {}, &Instance::away);
    std::map<Detail, Instances> floats;
    for (const Instance& instance : instances) {
        Instances& own = floats[instance.detail];
        const Vec2 ahead = directionOf(instance.facing);
        appendVector(own, instance.foot, ahead.x);
        appendVector(own, instance.stretch, -ahead.z);
        appendProbe(own, probeAt(instance.centre));
    }
    for (const auto& [detail, own] : floats) upload(detail);
    for (auto& [model, uploaded] : models_) {
        for (auto& [detail, batches] : uploaded.batches) {
            const Instances& own = floats[{model, detail}];
            for (Batch& batch : batches) batch.geometry.setInstances(batch.blends ? reversed(own, kModelVectors) : own);
        }
    }
}

}  // namespace mazewright
