#include "editor/scene/textures.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

#include "editor/scene/passes.h"

namespace mazewright {
namespace {

class PixelSource : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit PixelSource(QImage image) : image_(std::move(image)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        // Relabelled, since Qt3D would otherwise undo the premultiplication.
        QImage pixels = image_.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        pixels.reinterpretAsFormat(QImage::Format_RGBA8888);
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setImage(pixels);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        const auto* source = dynamic_cast<const PixelSource*>(&other);
        return source != nullptr && source->image_.cacheKey() == image_.cacheKey();
    }
    QT3D_FUNCTOR(PixelSource)

private:
    QImage image_;
};

class MemoryImage : public Qt3DRender::QAbstractTextureImage {
public:
    using QAbstractTextureImage::QAbstractTextureImage;

    void setImage(const QImage& image) {
        if (image.cacheKey() == image_.cacheKey()) return;
        image_ = image;
        notifyDataGeneratorChanged();
    }

protected:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override {
        return QSharedPointer<PixelSource>::create(image_);
    }

private:
    QImage image_;
};

}  // namespace

void setImage(Qt3DRender::QMaterial* material, const QImage& image, Sampling sampling, bool anisotropic,
              const char* uniform) {
    using Qt3DRender::QTexture2D;
    using Qt3DRender::QTextureWrapMode;
    auto* old = material->findChild<QTexture2D*>(uniform);
    const auto closeUp =
        sampling == Sampling::Exact || sampling == Sampling::Sharp ? QTexture2D::Nearest : QTexture2D::Linear;
    if (old != nullptr && QSize(old->width(), old->height()) == image.size() && old->magnificationFilter() == closeUp) {
        return static_cast<MemoryImage*>(old->textureImages().front())->setImage(image);
    }

    auto* texture = new QTexture2D;
    const bool isTiled = sampling == Sampling::Tiled || sampling == Sampling::Sharp;
    const bool mipmapped = isTiled || sampling == Sampling::Clamped;
    texture->setSize(image.width(), image.height());
    texture->setFormat(QTexture2D::RGBA8_UNorm);
    texture->setGenerateMipMaps(mipmapped);
    texture->setMinificationFilter(mipmapped ? QTexture2D::LinearMipMapLinear : closeUp);
    texture->setMagnificationFilter(closeUp);
    texture->setWrapMode(QTextureWrapMode(isTiled || sampling == Sampling::Magnified ? QTextureWrapMode::Repeat
                                                                                     : QTextureWrapMode::ClampToEdge));
    if (anisotropic && sampling != Sampling::Sharp) texture->setMaximumAnisotropy(8);
    auto* pixels = new MemoryImage(texture);
    pixels->setImage(image);
    texture->addTextureImage(pixels);
    texture->setObjectName(uniform);
    texture->setParent(material);
    setUniform(material, uniform, QVariant::fromValue(texture));
    delete old;
}

}  // namespace mazewright
