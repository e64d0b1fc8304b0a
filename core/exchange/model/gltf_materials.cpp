#include "core/base/heading.h"
#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

Texture::Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Texture::Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Texture::Wrap::Mirror : Texture::Wrap::Repeat;
}

QTransform placementOf(const tinygltf::TextureInfo& use) {
    const auto found = use.extensions.find("KHR_texture_transform");
    if (found == use.extensions.end() || !found->second.IsObject()) return {};
    const tinygltf::Value& transform = found->second;
    const auto number = [&](const char* key, int part, double otherwise) {
        const tinygltf::Value& whole = transform.Get(key);
        const tinygltf::Value& value = whole.IsArray() ? whole.Get(part) : whole;
        return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
    };
    return QTransform()
        .translate(number("offset", 0, 0), number("offset", 1, 0))
        .rotate(-toDegrees(number("rotation", 0, 0)))
        .scale(number("scale", 0, 1), number("scale", 1, 1));
}

/// Decodes each image once, and only if a colour needs it.
class TextureShelf {
public:
    TextureShelf(const tinygltf::Model& gltf, Warnings& warnings) : gltf_(gltf), warnings_(warnings) {}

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
        const QImage image = decodeTexture(
            source.bufferView >= 0 ? bytesOfView(gltf_, source.bufferView)
                                   : QByteArray::fromRawData(reinterpret_cast<const char*>(source.image.data()),
                                                             std::ssize(source.image)));
        if (image.isNull()) {
            const QString name = source.uri.empty() ? QString::number(index) : QString::fromStdString(source.uri);
            warnings_.push_back(
                diagnostic(Files::tr("image `%1` is missing or unreadable, and is left out").arg(name)));
        }
        return images_[index] = image;
    }

    const tinygltf::Model& gltf_;
    Warnings& warnings_;
    std::map<int, QImage> images_;
};

}  // namespace

std::vector<Finish> finishesOf(const tinygltf::Model& gltf, Warnings& warnings) {
    TextureShelf shelf(gltf, warnings);
    std::vector<Finish> finishes;
    for (const tinygltf::Material& material : gltf.materials) {
        const auto& surface = material.pbrMetallicRoughness;
        Finish& finish = finishes.emplace_back();
        finish.color = Elements{surface.baseColorFactor.size(), surface.baseColorFactor}.at(0);
        finish.texture = shelf.textureFor(surface.baseColorTexture);
        if (material.emissiveFactor.size() == 3) finish.glow = Elements{3, material.emissiveFactor}.at(0).toVector3D();
        finish.glowTexture = shelf.textureFor(material.emissiveTexture);
        if (material.emissiveTexture.index >= 0 && finish.glowTexture.image.isNull()) finish.glow = {};
        if (material.alphaMode == "MASK") finish.alpha = Finish::Alpha::Cutout;
        if (material.alphaMode == "BLEND") finish.alpha = Finish::Alpha::Blended;
        finish.cutoff = static_cast<float>(material.alphaCutoff);
        finish.isLit = !material.extensions.contains("KHR_materials_unlit");
    }
    finishes.emplace_back();
    return finishes;
}

std::string uvAttributeOf(const tinygltf::Model& gltf, int material) {
    const int set =
        material < 0 ? 0 : itemOf(gltf.materials, material, "material").pbrMetallicRoughness.baseColorTexture.texCoord;
    return "TEXCOORD_" + std::to_string(set);
}

}  // namespace mazewright::model
