#include "editor/scene/picture_target.h"

#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

namespace mazewright {

Qt3DRender::QFrameGraphNode* newPictureTarget(QSize size, Qt3DRender::QFrameGraphNode* parent) {
    using Output = Qt3DRender::QRenderTargetOutput;
    using Texture = Qt3DRender::QTexture2DMultisample;
    auto* selector = new Qt3DRender::QRenderTargetSelector(parent);
    auto* target = new Qt3DRender::QRenderTarget(selector);
    const auto attach = [&](Output::AttachmentPoint point, Texture::TextureFormat format) {
        auto* output = new Output(target);
        auto* texture = new Texture(output);
        texture->setFormat(format);
        texture->setSize(size.width(), size.height());
        texture->setSamples(4);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    };
    attach(Output::Color0, Texture::RGBA8_UNorm);
    attach(Output::Color1, Texture::R8_UNorm);  // Unused. With only one, Qt3D 6.7 draws into none.
    attach(Output::Depth, Texture::D24);
    selector->setTarget(target);
    return selector;
}

}  // namespace mazewright
