#include <QUrl>

#include "core/base/heading.h"
#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

Texture::Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Texture::Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Texture::Wrap::Mirror : Texture::Wrap::Repeat;
}

// TinyGLTF asserts when a value is asked for what it is not.

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key) {
    static const tinygltf::Value absent;
    return object.Has(key) ? object.Get(key) : absent;
}

tinygltf::Value extensionOf(const auto& owner, const char* name) {
    const auto found = owner.extensions.find(name);
    return found != owner.extensions.end() ? found->second : tinygltf::Value();
}

/// A member that is a number, or one `part` of a list of them.
double numberIn(const tinygltf::Value& object, const char* key, double otherwise, int part = 0) {
    const tinygltf::Value& whole = memberOf(object, key);
    const tinygltf::Value& value = whole.IsArray() ? whole.Get(part) : whole;
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexIn(const tinygltf::Value& object, const char* key, int otherwise) {
    return static_cast<int>(std::clamp(numberIn(object, key, otherwise), -1.0, 1e9));
}

QTransform placementOf(const tinygltf::TextureInfo& use) {
    const tinygltf::Value transform = extensionOf(use, "KHR_texture_transform");
    return QTransform()
        .translate(numberIn(transform, "offset", 0, 0), numberIn(transform, "offset", 0, 1))
        .rotate(-toDegrees(numberIn(transform, "rotation", 0)))
        .scale(numberIn(transform, "scale", 1, 0), numberIn(transform, "scale", 1, 1));
}

/// The base colour and its texture, from whichever of glTF's two shading models the material has.
tinygltf::PbrMetallicRoughness surfaceOf(const tinygltf::Material& material) {
    constexpr const char* kGlossy = "KHR_materials_pbrSpecularGlossiness";
    if (!material.extensions.contains(kGlossy)) return material.pbrMetallicRoughness;
    const tinygltf::Value glossy = extensionOf(material, kGlossy);
    tinygltf::PbrMetallicRoughness surface;
    surface.baseColorFactor.clear();
    for (int part = 0; part < 4; ++part) surface.baseColorFactor.push_back(numberIn(glossy, "diffuseFactor", 1, part));
    const tinygltf::Value& use = memberOf(glossy, "diffuseTexture");
    surface.baseColorTexture.index = indexIn(use, "index", -1);
    surface.baseColorTexture.texCoord = indexIn(use, "texCoord", 0);
    if (const tinygltf::Value& extensions = memberOf(use, "extensions"); extensions.IsObject())
        surface.baseColorTexture.extensions = extensions.Get<tinygltf::Value::Object>();
    return surface;
}

/// Decodes each image once, and only if a colour needs it.
class TextureShelf {
public:
    TextureShelf(const tinygltf::Model& gltf, Reading& reading) : gltf_(gltf), reading_(reading) {}

    Texture textureFor(const tinygltf::TextureInfo& use) {
        Texture texture;
        if (use.index < 0) return texture;
        const tinygltf::Texture& source = itemOf(gltf_.textures, use.index, "texture");
        if (source.source >= 0) texture.image = imageAt(source.source);
        texture.placement = placementOf(use);
        if (source.sampler >= 0) {
            const tinygltf::Sampler& sampler = itemOf(gltf_.samplers, source.sampler, "sampler");
            texture.wrapAcross = wrapOf(sampler.wrapS);
            texture.wrapDown = wrapOf(sampler.wrapT);
            texture.isSmooth = sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        return texture;
    }

private:
    QImage imageAt(int index) {
        if (images_.contains(index)) return images_.at(index);
        const tinygltf::Image& source = itemOf(gltf_.images, index, "image");
        const QByteArray bytes =
            source.bufferView >= 0
                ? bytesOfView(gltf_, source.bufferView)
                : QByteArray::fromRawData(reinterpret_cast<const char*>(source.image.data()), std::ssize(source.image));
        const QString name = source.uri.empty() ? QString::number(index)
                                                : QUrl::fromPercentEncoding(QByteArray::fromStdString(source.uri));
        return images_[index] = reading_.image(bytes, name);
    }

    const tinygltf::Model& gltf_;
    Reading& reading_;
    std::map<int, QImage> images_;
};

}  // namespace

std::vector<Finish> finishesOf(const tinygltf::Model& gltf, Reading& reading) {
    TextureShelf shelf(gltf, reading);
    std::vector<Finish> finishes;
    for (const tinygltf::Material& material : gltf.materials) {
        const tinygltf::PbrMetallicRoughness surface = surfaceOf(material);
        Finish& finish = finishes.emplace_back();
        finish.color = Elements{surface.baseColorFactor.size(), surface.baseColorFactor}.at(0);
        finish.texture = shelf.textureFor(surface.baseColorTexture);
        if (material.emissiveFactor.size() == 3) finish.glow = Elements{3, material.emissiveFactor}.at(0).toVector3D();
        finish.glow *= static_cast<float>(
            numberIn(extensionOf(material, "KHR_materials_emissive_strength"), "emissiveStrength", 1));
        finish.glowTexture = shelf.textureFor(material.emissiveTexture);
        if (material.emissiveTexture.index >= 0 && finish.glowTexture.image.isNull()) finish.glow = {};
        if (material.alphaMode == "MASK") finish.alpha = Finish::Alpha::Cutout;
        if (material.alphaMode == "BLEND") finish.alpha = Finish::Alpha::Blended;
        finish.cutoff = static_cast<float>(material.alphaCutoff);
        finish.isLit = !material.extensions.contains("KHR_materials_unlit");
        finish.isTwoSided = material.doubleSided;
    }
    finishes.emplace_back().isTwoSided = false;
    return finishes;
}

std::pair<std::string, std::string> uvAttributesOf(const tinygltf::Model& gltf, int material) {
    const auto attributeFor = [](const tinygltf::TextureInfo& use) {
        const int set = indexIn(extensionOf(use, "KHR_texture_transform"), "texCoord", use.texCoord);
        return use.index < 0 ? std::string() : "TEXCOORD_" + std::to_string(set);
    };
    if (material < 0) return {};
    const tinygltf::Material& source = itemOf(gltf.materials, material, "material");
    return {attributeFor(surfaceOf(source).baseColorTexture), attributeFor(source.emissiveTexture)};
}

}  // namespace mazewright::model
