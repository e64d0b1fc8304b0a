#pragma once

#include <map>
#include <optional>

#include <QSize>
#include <QVariant>

class QColor;

namespace Qt3DCore {  // NOLINT(readability-identifier-naming)
class QEntity;
class QNode;
}  // namespace Qt3DCore

namespace Qt3DRender {  // NOLINT(readability-identifier-naming)
class QClearBuffers;
class QEffect;
class QGeometryRenderer;
class QLayer;
class QMaterial;
class QParameter;
class QRenderCapture;
class QRenderSurfaceSelector;
}  // namespace Qt3DRender

namespace mazewright {

/// The steps of a frame, in order. The floor and sky come after what hides them, which saves most of their pixels.
enum class Pass { Surfaces, Shapes, Backdrop, Shadows, SeeThrough, Overlay };

/// A pair of shaders with their render states. The near ones leave out the fog, and the far ones a texture.
enum class Effect {
    Surface,
    NearSurface,
    FarSurface,
    CutoutSurface,
    ClearSurface,
    Relief,
    FarRelief,
    Shape,
    PlainShape,  ///< Opaque and matte only, for a quarter of the work.
    Sprite,
    SeeThroughSprite,
    Model,
    CutOutModel,
    SeeThroughModel,
    Floor,
    NearFloor,
    Sky,
    ContactShadow,
    SeeThroughShape,
    ThroughWallsShape,
    Panel
};

/// The frame graph and the effects of one scene.
/// A node that joins a running scene must be built without a parent and given one afterwards. Qt3D puts off a node
/// that is constructed with a parent, can then overlook the children that it gets later, and crashes on them.
class Passes {
public:
    /// Given a `picture` size, it draws into a target of its own and leaves the window empty.
    Passes(Qt3DCore::QEntity* root, Qt3DCore::QEntity* camera, QObject* window, std::optional<QSize> picture);

    Qt3DCore::QEntity* root() const { return root_; }
    Qt3DRender::QRenderCapture* capture() const { return capture_; }
    void setPixelRatio(double ratio);
    /// What shows between the end of the floor and the sky.
    void setBackground(const QColor& color);
    /// Sets a uniform for every shader.
    void setUniform(const QString& name, const QVariant& value);

    std::size_t effectsInUse() const { return effects_.size(); }
    /// The root owns it. A lit one's shaders are compiled with LIT defined, and take a lightmap.
    Qt3DRender::QMaterial* newMaterial(Effect effect, bool isLit = false);
    /// An entity that is drawn in the pass of its material's effect.
    Qt3DCore::QEntity* newEntity(Qt3DCore::QNode* parent, Qt3DRender::QGeometryRenderer* geometry,
                                 Qt3DRender::QMaterial* material);

private:
    Qt3DCore::QEntity* root_;
    Qt3DRender::QRenderSurfaceSelector* surface_;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    Qt3DRender::QClearBuffers* clear_ = nullptr;
    Qt3DCore::QNode* uniformHolder_ = nullptr;
    std::map<QString, Qt3DRender::QParameter*> uniforms_;
    std::map<Pass, Qt3DRender::QLayer*> layers_;
    std::map<std::pair<Effect, bool>, Qt3DRender::QEffect*> effects_;
    std::map<const Qt3DRender::QEffect*, Pass> passOfEffect_;
};

/// Sets a uniform of one material.
void setUniform(Qt3DRender::QMaterial* material, const QString& name, const QVariant& value);

}  // namespace mazewright
