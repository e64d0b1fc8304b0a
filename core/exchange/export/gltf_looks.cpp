#include "core/exchange/export/gltf_looks.h"

#include <deque>

#include <fmt/format.h>

#include "core/exchange/art/images.h"
#include "core/exchange/art/see_through.h"

namespace mazewright {
namespace {

using Alpha = model::Finish::Alpha;

model::Finish finishOfMaterial(const Material& material, const QImage& image, Clearness clearness) {
    model::Finish finish = plainFinishOf(image.isNull() ? QColor::fromRgb(material.color.rgb) : Qt::white);
    finish.color.setW(static_cast<float>(material.opacity));
    finish.texture.image = image.convertToFormat(QImage::Format_ARGB32);
    finish.alpha = clearness == Clearness::Blended                     ? Alpha::Blended
                   : clearness == Clearness::CutOut || material.cutout ? Alpha::Cutout
                                                                       : Alpha::Ignored;
    if (finish.alpha == Alpha::Ignored) finish.texture.image.convertTo(QImage::Format_RGB32);
    finish.texture.isSmooth = !material.sharp;
    finish.glow = finish.color.toVector3D() * model::toLinear(static_cast<float>(material.glow));
    if (material.glow > 0) finish.glowTexture = finish.texture;
    return finish;
}

void stretchAndLift(Mesh& mesh, Vec3 stretch, double lift) {
    for (Vertex& vertex : mesh.vertices) {
        const auto [x, y, z] = vertex.position;
        vertex.position = toFloats({x * stretch.x, y * stretch.y + lift, z * stretch.z});
    }
}

}  // namespace

GltfMaterial GltfLooks::material(const std::string& name) {
    return once(materials_, "material " + name, [&] {
        const Material* found = settings_.findMaterial(name);
        const Material material = found != nullptr ? *found : Material{};
        const QImage image = found == nullptr || material.texture ? materialImage(settings_, name) : QImage();
        GltfMaterial made = gltf_.addMaterial(name, finishOfMaterial(material, image, clearnessOf(settings_, name)));
        if (!image.isNull()) made.repeat = {material.scale, material.scale * image.height() / image.width()};
        return made;
    });
}

int GltfLooks::meshOfMaterials(const std::string& name, const std::map<std::string, Mesh>& byMaterial) {
    std::vector<GltfPart> parts;
    for (const auto& [used, mesh] : byMaterial) {
        if (!mesh.indices.empty()) parts.push_back({mesh, material(used)});
    }
    return gltf_.addMesh(name, parts);
}

/// Sizes are baked into meshes, since physics engines dislike scaled bodies.
int GltfLooks::shapeMesh(const std::string& name, GltfMaterial color, Shape shape, Vec3 halfSize, double lift) {
    const std::string key =
        fmt::format("shape {} {} {} {} {} {}", static_cast<int>(shape), halfSize.x, halfSize.y, halfSize.z, lift, name);
    return once(meshes_, key, [&] {
        Mesh mesh = meshOf(shape);
        stretchAndLift(mesh, halfSize, lift);
        return gltf_.addMesh(name, {{mesh, color}});
    });
}

int GltfLooks::plainMesh(const std::string& name, QRgb ink, Shape shape, Vec3 halfSize, double lift) {
    const GltfMaterial color = once(materials_, "plain " + name, [&] { return gltf_.addColor(name, ink); });
    return shapeMesh(name, color, shape, halfSize, lift);
}

int GltfLooks::clearMesh(const std::string& name, Shape shape, Vec3 halfSize, double lift) {
    const GltfMaterial clear = once(materials_, "clear", [&] { return gltf_.addColor("body", Qt::transparent); });
    return shapeMesh(name, clear, shape, halfSize, lift);
}

int GltfLooks::spriteMesh(const std::string& sheet, double height, double lift) {
    return once(meshes_, fmt::format("sheet {} {} {}", height, lift, sheet), [&] {
        const auto [picture, aspect] = once(pictures_, sheet, [&] {
            const SheetImage pictures = sheetImage(settings_, sheet);
            model::Finish finish;
            finish.texture.image = pictures.firstFrame();
            finish.texture.wrapAcross = finish.texture.wrapDown = model::Texture::Wrap::Clamp;
            finish.alpha = isSeeThrough(finish.texture.image) ? Alpha::Blended : Alpha::Cutout;
            const QSize size = finish.texture.image.size();
            return std::pair(gltf_.addMaterial(sheet, finish), 1.0 * size.width() / size.height());
        });
        const auto corner = [&, width = aspect * height](float right, float down) {
            return Vertex{toFloats({(0.5 - right) * width, lift + (1 - down) * height, 0}), {0, 0, -1}, {right, down}};
        };
        Mesh quad;
        quad.addQuad({corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)});
        return gltf_.addMesh(sheet, {{quad, picture}});
    });
}

const LoadedModel& GltfLooks::model(const std::string& name) {
    return *once(models_, name, [&] { return currentModel(settings_, name); });
}

int GltfLooks::modelMesh(const std::string& name, Vec3 stretch, double lift) {
    return once(meshes_, fmt::format("model {} {} {} {} {}", stretch.x, stretch.y, stretch.z, lift, name), [&] {
        std::deque<Mesh> meshes;
        std::vector<GltfPart> parts;
        for (const ModelPart& part : model(name).parts) {
            const std::string title = fmt::format("{} {}", name, parts.size() + 1);
            Mesh& mesh = meshes.emplace_back(meshOf(part));
            stretchAndLift(mesh, stretch, lift);
            parts.push_back({mesh,
                             once(materials_, "model " + title, [&] { return gltf_.addMaterial(title, part.finish); }),
                             part.corners});
        }
        return gltf_.addMesh(name, parts);
    });
}

}  // namespace mazewright
