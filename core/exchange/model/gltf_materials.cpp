#include "core/base/heading.h"
#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

// glTF's samplers use OpenGL's numbers.
constexpr int kNearestFilter = 9728;
constexpr int kClampToEdge = 33071;
constexpr int kMirroredRepeat = 33648;

Texture::Wrap wrapOf(int mode) {
    if (mode == kClampToEdge) return Texture::Wrap::Clamp;
    return mode == kMirroredRepeat ? Texture::Wrap::Mirror : Texture::Wrap::Repeat;
}

QJsonValue extensionOf(const QJsonValue& owner, const char* name) { return owner["extensions"][QLatin1String(name)]; }

/// A `use` is a material's reference to a texture. Below 0 when there is none.
int textureIn(const QJsonValue& use) { return use["index"].toInt(-1); }

QTransform placementOf(const QJsonValue& use) {
    const QJsonValue transform = extensionOf(use, "KHR_texture_transform");
    return QTransform()
        .translate(transform["offset"][0].toDouble(), transform["offset"][1].toDouble())
        .rotate(-toDegrees(transform["rotation"].toDouble()))
        .scale(transform["scale"][0].toDouble(1), transform["scale"][1].toDouble(1));
}

struct BaseColor {
    QJsonValue factor;
    QJsonValue use;
};

/// From whichever of glTF's two shading models the material has.
BaseColor baseColorOf(const QJsonValue& material) {
    const QJsonValue glossy = extensionOf(material, "KHR_materials_pbrSpecularGlossiness");
    if (glossy.isObject()) return {glossy["diffuseFactor"], glossy["diffuseTexture"]};
    const QJsonValue metallic = material["pbrMetallicRoughness"];
    return {metallic["baseColorFactor"], metallic["baseColorTexture"]};
}

/// Decodes each image once, and only if a colour needs it.
class TextureShelf {
public:
    TextureShelf(const Gltf& gltf, Reading& reading) : gltf_(gltf), reading_(reading) {}

    Texture textureFor(const QJsonValue& use) {
        Texture texture;
        if (textureIn(use) < 0) return texture;
        const QJsonValue& source = itemOf(gltf_.textures, textureIn(use), "texture");
        if (const int image = source["source"].toInt(-1); image >= 0) texture.image = imageAt(image);
        texture.placement = placementOf(use);
        if (const int index = source["sampler"].toInt(-1); index >= 0) {
            const QJsonValue& sampler = itemOf(gltf_.samplers, index, "sampler");
            texture.wrapAcross = wrapOf(sampler["wrapS"].toInt());
            texture.wrapDown = wrapOf(sampler["wrapT"].toInt());
            texture.isSmooth = sampler["magFilter"].toInt() != kNearestFilter;
        }
        return texture;
    }

private:
    QImage imageAt(int index) {
        if (images_.contains(index)) return images_.at(index);
        const GltfImage& source = itemOf(gltf_.images, index, "image");
        const QByteArray bytes = source.view >= 0 ? bytesOfView(gltf_, source.view) : source.bytes;
        return images_[index] = reading_.image(bytes, source.name);
    }

    const Gltf& gltf_;
    Reading& reading_;
    std::map<int, QImage> images_;
};

Finish finishOf(const QJsonValue& material, TextureShelf& shelf) {
    Finish finish;
    const BaseColor base = baseColorOf(material);
    for (int part = 0; part < 4; ++part) finish.color[part] = static_cast<float>(base.factor[part].toDouble(1));
    finish.texture = shelf.textureFor(base.use);
    if (const Elements glow = numbersIn(material["emissiveFactor"], 3); glow.size() > 0)
        finish.glow = glow.at(0).toVector3D();
    finish.glow *=
        static_cast<float>(extensionOf(material, "KHR_materials_emissive_strength")["emissiveStrength"].toDouble(1));
    finish.glowTexture = shelf.textureFor(material["emissiveTexture"]);
    if (textureIn(material["emissiveTexture"]) >= 0 && finish.glowTexture.image.isNull()) finish.glow = {};
    if (material["alphaMode"].toString() == "MASK") finish.alpha = Finish::Alpha::Cutout;
    if (material["alphaMode"].toString() == "BLEND") finish.alpha = Finish::Alpha::Blended;
    finish.cutoff = static_cast<float>(material["alphaCutoff"].toDouble(finish.cutoff));
    finish.isLit = !extensionOf(material, "KHR_materials_unlit").isObject();
    finish.isTwoSided = material["doubleSided"].toBool();
    return finish;
}

}  // namespace

std::vector<Finish> finishesOf(const Gltf& gltf, Reading& reading) {
    TextureShelf shelf(gltf, reading);
    std::vector<Finish> finishes;
    finishes.reserve(gltf.materials.size() + 1);
    for (const QJsonValue& material : gltf.materials) finishes.push_back(finishOf(material, shelf));
    finishes.emplace_back().isTwoSided = false;
    return finishes;
}

std::pair<QString, QString> uvAttributesOf(const Gltf& gltf, int material) {
    const auto attributeFor = [](const QJsonValue& use) {
        const int set = extensionOf(use, "KHR_texture_transform")["texCoord"].toInt(use["texCoord"].toInt());
        return textureIn(use) < 0 ? QString() : "TEXCOORD_" + QString::number(set);
    };
    if (material < 0) return {};
    const QJsonValue& source = itemOf(gltf.materials, material, "material");
    return {attributeFor(baseColorOf(source).use), attributeFor(source["emissiveTexture"])};
}

}  // namespace mazewright::model
