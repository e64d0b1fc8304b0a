#include "editor/scene/passes.h"

#include <QFile>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

#include "editor/scene/picture_target.h"

namespace mazewright {
namespace {

namespace render = Qt3DRender;

struct EffectRecipe {
    Effect effect;
    const char* shaders;
    Pass pass;
    render::QDepthTest::DepthFunction depthTest = render::QDepthTest::Less;
    float depthOffset = 0;  ///< Settles the order of what lies on the floor: below 0 is nearer.
    const char* fragmentShader = shaders;
    const char* variant = "USUAL";  ///< Defined for both shaders.
};

constexpr auto kRecipes = std::to_array<EffectRecipe>({
    {Effect::Surface, "surface", Pass::Surfaces},
    {Effect::NearSurface, "surface", Pass::Surfaces, render::QDepthTest::Less, 0, "near"},
    {Effect::FarSurface, "surface", Pass::Surfaces, render::QDepthTest::Less, 0, "far", "FAR"},
    {Effect::CutoutSurface, "surface", Pass::Surfaces, render::QDepthTest::Less, 0, "cutout"},
    {Effect::ClearSurface, "surface", Pass::SeeThrough, render::QDepthTest::Less, 0, "clear"},
    {Effect::Relief, "relief", Pass::Surfaces},
    {Effect::FarRelief, "relief", Pass::Surfaces, render::QDepthTest::Less, 0, "relief", "FAR"},
    {Effect::Shape, "shape", Pass::Shapes},
    {Effect::PlainShape, "shape", Pass::Shapes, render::QDepthTest::Less, 0, "shape", "PLAIN"},
    {Effect::Sprite, "sprite", Pass::Shapes},
    {Effect::SeeThroughSprite, "sprite", Pass::SeeThrough},
    {Effect::Model, "model", Pass::Shapes},
    {Effect::CutOutModel, "model", Pass::Shapes, render::QDepthTest::Less, 0, "model_clear"},
    {Effect::SeeThroughModel, "model", Pass::SeeThrough, render::QDepthTest::LessOrEqual, -1, "model_clear"},
    {Effect::Floor, "floor", Pass::Backdrop, render::QDepthTest::Less, 2},
    {Effect::NearFloor, "floor", Pass::Backdrop, render::QDepthTest::Less, 2, "near"},
    {Effect::Sky, "sky", Pass::Backdrop, render::QDepthTest::LessOrEqual},
    {Effect::ContactShadow, "contact_shadow", Pass::Shadows, render::QDepthTest::Less, -1},
    {Effect::SeeThroughShape, "shape", Pass::SeeThrough, render::QDepthTest::Less, -1},
    {Effect::ThroughWallsShape, "shape", Pass::Overlay, render::QDepthTest::Always},
    {Effect::Panel, "panel", Pass::Overlay, render::QDepthTest::Always},
});

QByteArray shaderText(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void addRenderStates(render::QRenderPass* pass, const EffectRecipe& recipe) {
    auto* depthTest = new render::QDepthTest(pass);
    depthTest->setDepthFunction(recipe.depthTest);
    pass->addRenderState(depthTest);
    pass->addRenderState(new render::QCullFace(pass));
    if (recipe.depthOffset != 0) {
        auto* offset = new render::QPolygonOffset(pass);
        offset->setScaleFactor(recipe.depthOffset);
        offset->setDepthSteps(recipe.depthOffset * 2);
        pass->addRenderState(offset);
    }
    if (recipe.pass >= Pass::Backdrop) pass->addRenderState(new render::QNoDepthMask(pass));
    if (recipe.pass < Pass::Shadows) return;
    auto* premultiplied = new render::QBlendEquationArguments(pass);
    premultiplied->setSourceRgba(render::QBlendEquationArguments::One);
    premultiplied->setDestinationRgba(render::QBlendEquationArguments::OneMinusSourceAlpha);
    pass->addRenderState(premultiplied);
    pass->addRenderState(new render::QBlendEquation(pass));
}

render::QEffect* newEffect(const EffectRecipe& recipe, bool isLit, Qt3DCore::QNode* parent) {
    auto* effect = new render::QEffect;
    auto* technique = new render::QTechnique(effect);
    technique->graphicsApiFilter()->setApi(render::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(render::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    auto* pass = new render::QRenderPass(technique);
    auto* program = new render::QShaderProgram(pass);
    const QByteArray head =
        QByteArray("#version 330 core\n#define ") + recipe.variant + (isLit ? "\n#define LIT\n" : "\n");
    const QByteArray common = shaderText("common.glsl");
    program->setVertexShaderCode(head + "#define VERTEX\n" + common + shaderText(QString(recipe.shaders) + ".vert"));
    const bool isSurface = std::string_view(recipe.shaders) == "surface" || std::string_view(recipe.shaders) == "floor";
    program->setFragmentShaderCode(head + common + (isSurface ? shaderText("surface_light.glsl") : "") +
                                   shaderText(QString(recipe.fragmentShader) + ".frag"));
    pass->setShaderProgram(program);
    addRenderStates(pass, recipe);
    technique->addRenderPass(pass);
    effect->addTechnique(technique);
    effect->setParent(parent);
    return effect;
}

}  // namespace

Passes::Passes(Qt3DCore::QEntity* root, Qt3DCore::QEntity* camera, QObject* window, std::optional<QSize> picture)
    : root_(root), surface_(new render::QRenderSurfaceSelector) {
    surface_->setSurface(window);
    render::QFrameGraphNode* target = picture ? newPictureTarget(*picture, surface_) : surface_;
    auto* selector = new render::QCameraSelector(new render::QViewport(target));
    selector->setCamera(camera);
    uniformHolder_ = new render::QTechniqueFilter(selector);

    for (const Pass pass :
         {Pass::Surfaces, Pass::Shapes, Pass::Backdrop, Pass::Shadows, Pass::SeeThrough, Pass::Overlay}) {
        auto* filter = new render::QLayerFilter(uniformHolder_);
        layers_[pass] = new render::QLayer(root);
        filter->addLayer(layers_[pass]);
        // Culling goes by a mesh's own vertices, so it would drop what shaders place: instances, floor and sky.
        if (pass == Pass::Shadows) new render::QFrustumCulling(filter);
        if (pass == Pass::Surfaces) {
            auto* order = new render::QSortPolicy(new render::QFrustumCulling(filter));
            order->setSortTypes(QList<render::QSortPolicy::SortType>{render::QSortPolicy::FrontToBack});
            clear_ = new render::QClearBuffers(order);
            clear_->setBuffers(render::QClearBuffers::ColorDepthBuffer);
        }
        if (pass == Pass::Overlay) capture_ = new render::QRenderCapture(filter);
    }

    auto* settings = new render::QRenderSettings(root);
    settings->setActiveFrameGraph(surface_);
    settings->setRenderPolicy(render::QRenderSettings::Always);
    root->addComponent(settings);
}

void Passes::setPixelRatio(double ratio) { surface_->setSurfacePixelRatio(static_cast<float>(ratio)); }

void Passes::setBackground(const QColor& color) { clear_->setClearColor(color); }

void Passes::setUniform(const QString& name, const QVariant& value) {
    render::QParameter*& uniform = uniforms_[name];
    if (uniform == nullptr) {
        uniform = new render::QParameter(name, value);
        static_cast<render::QTechniqueFilter*>(uniformHolder_)->addParameter(uniform);
    }
    uniform->setValue(value);
}

render::QMaterial* Passes::newMaterial(Effect effect, bool isLit) {
    render::QEffect*& known = effects_[{effect, isLit}];
    if (known == nullptr) {
        const auto recipe = std::ranges::find(kRecipes, effect, &EffectRecipe::effect);
        known = newEffect(*recipe, isLit, root_);
        passOfEffect_[known] = recipe->pass;
    }
    auto* material = new render::QMaterial;
    material->setEffect(known);
    material->setParent(root_);
    return material;
}

Qt3DCore::QEntity* Passes::newEntity(Qt3DCore::QNode* parent, render::QGeometryRenderer* geometry,
                                     render::QMaterial* material) {
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(geometry);
    entity->addComponent(material);
    entity->addComponent(layers_.at(passOfEffect_.at(material->effect())));
    entity->setParent(parent);
    return entity;
}

void setUniform(render::QMaterial* material, const QString& name, const QVariant& value) {
    for (render::QParameter* parameter : material->parameters()) {
        if (parameter->name() == name) return parameter->setValue(value);
    }
    material->addParameter(new render::QParameter(name, value));
}

}  // namespace mazewright
