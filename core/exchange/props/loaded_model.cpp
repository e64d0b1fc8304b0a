#include "core/exchange/props/loaded_model.h"

#include <unordered_map>

#include <QMatrix4x4>

#include "core/exchange/bake/rasteriser.h"
#include "core/exchange/messages.h"
#include "core/exchange/props/coarsening.h"

namespace mazewright {
namespace {

constexpr double kThinnestModel = 0.01;  // Metres. A flat one floats in such a box, clear of the floor or the wall.
constexpr double kLargestModel = 10000;  // Metres.
constexpr int kPictureSide = 80;         // Pixels.

struct ModelBox {
    Vec3 centre;
    Vec3 size;
};

/// The size is not finite if a place is not.
ModelBox boxAround(const model::Model& model) {
    Vec3 low = toVec3(model.corners[model.triangles.front().corners[0]].position);
    Vec3 high = low;
    for (const model::Triangle& triangle : model.triangles) {
        for (const std::uint32_t index : triangle.corners) {
            const Vec3 point = toVec3(model.corners[index].position);
            if (!std::isfinite(length(point))) return {{}, point};
            low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
        }
    }
    const Vec3 size = high - low;
    return {mix(low, high, 0.5),
            {std::max(size.x, kThinnestModel), std::max(size.y, kThinnestModel), std::max(size.z, kThinnestModel)}};
}

void carry(model::Model& model, const QMatrix4x4& motion) {
    for (model::Corner& corner : model.corners) {
        corner.position = motion.map(corner.position);
        corner.normal = motion.mapVector(corner.normal);
    }
}

/// Seen from the south, after a turn about the upright and a tilt toward the viewer, in degrees.
QImage pictureOf(model::Model model, float turn, float tilt) {
    QMatrix4x4 motion;
    motion.rotate(tilt, 1, 0, 0);
    motion.rotate(turn, 0, 1, 0);
    carry(model, motion);
    const auto [centre, size] = boxAround(model);
    const double scale = kPictureSide / std::max(size.x, size.y);
    const QSize pixels = (QSizeF(size.x, size.y) * scale).toSize().expandedTo({1, 1});
    return bake::renderFrame(model, {pixels, centre - kUp * (pixels.height() / scale / 2), scale}, 180, {});
}

/// Whether the opaque faces enclose a space, and look out of it. Nobody then sees them from behind.
bool isClosed(const model::Model& model) {
    const auto hashOf = [](QVector3D from, QVector3D to) {
        return qHashMulti(0, from.x(), from.y(), from.z(), to.x(), to.y(), to.z()) * 0x9e3779b97f4a7c15U >> 16U;
    };
    std::size_t unmatched = 0;  // Each edge cancels the one that runs back along it.
    double volume = 0;
    for (const model::Triangle& triangle : model.triangles) {
        if (model.finishes[triangle.finish].alpha != model::Finish::Alpha::Ignored) continue;
        const auto at = [&](std::size_t part) { return model.corners[triangle.corners[part % 3]].position; };
        for (std::size_t part = 0; part < 3; ++part)
            unmatched += hashOf(at(part), at(part + 1)) - hashOf(at(part + 1), at(part));
        volume += dot(toVec3(at(0)), cross(toVec3(at(1)), toVec3(at(2))));
    }
    return unmatched == 0 && volume > 0;
}

/// Corners that are alike become one, which the graphics then work out only once.
std::vector<ModelPart> partsOf(const model::Model& model) {
    std::vector<ModelPart> parts;
    for (const model::Finish& finish : model.finishes) parts.push_back({finish});
    std::vector<std::unordered_map<std::string, std::uint32_t>> known(parts.size());
    for (const model::Triangle& triangle : model.triangles) {
        ModelPart& part = parts[triangle.finish];
        const auto at = [&](std::size_t corner) { return toVec3(model.corners[triangle.corners[corner]].position); };
        const Vec3 flat = normalized(cross(at(1) - at(0), at(2) - at(0)));
        if (flat == Vec3{}) continue;
        for (const std::uint32_t index : triangle.corners) {
            model::Corner corner = model.corners[index];
            if (!(corner.normal.lengthSquared() > 0))
                corner.normal = {static_cast<float>(flat.x), static_cast<float>(flat.y), static_cast<float>(flat.z)};
            corner.uv = QVector2D(part.finish.texture.placement.map(corner.uv.toPointF()));
            corner.glowUv = QVector2D(part.finish.glowTexture.placement.map(corner.glowUv.toPointF()));
            const auto [found, isNew] = known[triangle.finish].try_emplace(
                {reinterpret_cast<const char*>(&corner), sizeof corner}, part.corners.size());
            if (isNew) part.corners.push_back(corner);
            part.indices.push_back(found->second);
        }
    }
    std::erase_if(parts, [](const ModelPart& part) { return part.indices.empty(); });
    const bool hidesBacks = isClosed(model);
    for (ModelPart& part : parts) {
        part.finish.texture.placement = part.finish.glowTexture.placement = {};
        if (hidesBacks && part.finish.alpha == model::Finish::Alpha::Ignored) part.finish.isTwoSided = false;
    }
    return parts;
}

}  // namespace

Mesh meshOf(const ModelPart& part) {
    Mesh mesh{{}, part.indices};
    for (const model::Corner& corner : part.corners) {
        mesh.vertices.push_back(
            {toFloats(toVec3(corner.position)), toFloats(toVec3(corner.normal)), {corner.uv.x(), corner.uv.y()}});
    }
    return mesh;
}

std::size_t trianglesOf(const std::vector<ModelPart>& parts) {
    std::size_t triangles = 0;
    for (const ModelPart& part : parts) triangles += part.indices.size() / 3;
    return triangles;
}

Result<LoadedModel> stoodUp(model::Model model) {
    if (model.triangles.empty()) return refusal(Files::tr("the model has no triangles to draw"));
    const auto [centre, size] = boxAround(model);
    if (!std::isfinite(length(size))) return refusal(Files::tr("the model has a vertex whose place is not finite"));
    if (std::max({size.x, size.y, size.z}) > kLargestModel)
        return refusal(Files::tr("the model is larger than the limit of %1 m; export it in metres").arg(kLargestModel));
    QMatrix4x4 motion;
    motion.scale(-1, 1, -1);
    motion.translate(static_cast<float>(-centre.x), static_cast<float>(size.y / 2 - centre.y),
                     static_cast<float>(-centre.z));
    carry(model, motion);

    LoadedModel loaded;
    const auto rounded = [](double metres) { return std::round(metres * 1000) / 1000; };
    loaded.size = {rounded(size.x), rounded(size.y), rounded(size.z)};
    loaded.parts = partsOf(model);
    if (loaded.parts.empty()) return refusal(Files::tr("the model has no triangles to draw"));
    loaded.coarser = coarserOf(loaded);
    loaded.portrait = pictureOf(model, 150, 22);
    loaded.top = pictureOf(std::move(model), 0, 90);
    const QImage mean = loaded.top.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    loaded.color = mean.pixelColor(0, 0).alpha() > 0 ? QColor(mean.pixelColor(0, 0).rgb()) : QColor(Qt::gray);
    return loaded;
}

}  // namespace mazewright
