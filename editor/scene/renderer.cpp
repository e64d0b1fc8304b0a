#include "editor/scene/renderer.h"

#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

#include "editor/scene/backdrop_layer.h"
#include "editor/scene/box_layer.h"
#include "editor/scene/geometry.h"
#include "editor/scene/maze_layer.h"
#include "editor/scene/panel_layer.h"
#include "editor/scene/shape_layer.h"
#include "editor/scene/textures.h"

namespace mazewright {
namespace {

QVector3D toVector(Vec3 v) { return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)}; }

}  // namespace

/// An engine that draws only when told to.
struct ManualEngine {
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root = Qt3DCore::QEntityPtr::create();

    ManualEngine() {
        qputenv("QT3D_RENDERER", "opengl");  // The default, RHI, is no faster and captures upside down.
        engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine.registerAspect(new Qt3DCore::QCoreAspect);
        engine.registerAspect(new Qt3DRender::QRenderAspect);
    }
};

struct Renderer::Scene : ManualEngine {
    QWindow& window;
    std::optional<QSize> picture;
    Qt3DCore::QEntity* camera = new Qt3DCore::QEntity(root.get());
    Qt3DCore::QTransform* cameraPlace = new Qt3DCore::QTransform(camera);
    Qt3DRender::QCameraLens* lens = new Qt3DRender::QCameraLens(camera);
    Passes passes{root.get(), camera, &window, picture};
    SurfaceMaterials materials;
    SceneLighting lighting;
    BackdropLayer backdrop{passes, materials};
    MazeLayer maze{passes, materials, lighting};
    BoxLayer<Box> boxes{materials, lighting};
    BoxLayer<Ramp> ramps{materials, lighting};
    BoxLayer<Slab> doors{materials, lighting};
    EntityList<Slab> slabs;
    ShapeLayer shapes{passes};
    PanelLayer panels{passes};
    Level level;
    std::optional<std::vector<bool>> litWith;  ///< The open doors; nothing once the level has changed.
    std::map<std::string, Clearness> clearness;
    bool isLightFinal = true;
    std::size_t effectsCompiled = 0;
    Qt3DCore::QEntity* rehearsal = nullptr;

    Scene(QWindow& target, const Graphics& graphics, std::function<void()> redraw, std::optional<QSize> pictureSize)
        : window(target),
          picture(pictureSize),
          materials(passes, !graphics.inSoftware),
          lighting(passes, std::move(redraw)) {
        camera->addComponent(cameraPlace);
        camera->addComponent(lens);
    }

    QSize size() const { return picture.value_or(window.size()); }
    double pixelRatio() const { return picture ? 1 : window.devicePixelRatio(); }

    /// Draws specks with the shaders that only play uses, so that its first frame need not wait for them.
    void rehearsePlay() {
        Mesh speck;
        speck.addQuad({});
        rehearsal = new Qt3DCore::QEntity;
        for (const Effect effect : {Effect::NearSurface, Effect::Panel}) {
            Qt3DRender::QMaterial* material = passes.newMaterial(effect);
            QImage pixels(4, 4, QImage::Format_RGB32);
            pixels.fill(0);
            setImage(material, pixels, effect == Effect::Panel ? Sampling::Exact : Sampling::Tiled);
            passes.newEntity(rehearsal, newGeometry(speck), material);
        }
        rehearsal->setParent(root.get());
    }

    void prepareLighting(const Frame& frame) {
        const bool isLit = frame.showsLighting && hasFullLighting(level);
        if (isLit != lighting.isOn() || clearness != materials.clearness()) {
            clearness = materials.clearness();
            shapes.seeThrough(materials.clearNames());
            litWith.reset();
            maze.forget({.chunks = {}, .wholeMaze = true});
            backdrop.forgetCeiling();
            boxes.clear();
            ramps.clear();
            doors.clear();
        }
        if (litWith == frame.openDoors) return;
        litWith = frame.openDoors;
        lighting.setScene(isLit ? std::optional(lightSceneOf(level, materials.clearNames(), frame.openDoors))
                                : std::nullopt);
    }

    void aimCamera(const Frame& frame) {
        const Pose& pose = frame.pose;
        const float aspect = static_cast<float>(size().width()) / static_cast<float>(std::max(size().height(), 1));

        const QQuaternion turn =
            QQuaternion::fromEulerAngles(static_cast<float>(pose.aim.pitch), static_cast<float>(-pose.aim.heading), 0);
        lens->setPerspectiveProjection(static_cast<float>(pose.fov), aspect, static_cast<float>(frame.nearPlane),
                                       static_cast<float>(std::max(frame.fog.end, frame.nearPlane * 2)));
        cameraPlace->setRotation(turn);
        cameraPlace->setTranslation(toVector(pose.position));

        passes.setUniform("eye", toVector(pose.position));
        constexpr double kRankShare = 2e-4;  // Of its distance, by which a rank brings a face nearer.
        passes.setUniform("rankStep", static_cast<float>(2 * frame.nearPlane * kRankShare));
        passes.setPixelRatio(pixelRatio());
    }
};

Renderer::Renderer(QWindow& window, const Graphics& graphics, std::function<void()> redraw,
                   std::optional<QSize> picture)
    : scene_(std::make_unique<Scene>(window, graphics, std::move(redraw), picture)) {}

Renderer::~Renderer() { scene_->engine.setRootEntity({}); }

void Renderer::setLevel(const Level& level, const Damage& damage) {
    scene_->level = level;
    scene_->litWith.reset();
    scene_->maze.forget(damage);
    scene_->boxes.forget(damage);
    scene_->ramps.forget(damage);
    scene_->doors.forget(damage);
    if (damage.settings) scene_->materials.setSettings(level.settings);
}

void Renderer::reloadImages() {
    scene_->materials.reloadImages();
    scene_->shapes.forgetSheets();
    scene_->maze.forget({.chunks = {}, .settings = true});
}

void Renderer::draw(const Frame& frame) {
    Scene& scene = *scene_;
    scene.aimCamera(frame);
    scene.prepareLighting(frame);
    scene.backdrop.prepare(scene.level, frame, scene.lighting.isOn());
    scene.maze.prepare(scene.level, frame, scene.size() * scene.pixelRatio());
    scene.boxes.prepare(scene.level.maze, scene.level.boxes, frame.draws);
    scene.ramps.prepare(scene.level.maze, scene.level.ramps, frame.draws);
    if (*scene.slabs != frame.draws.slabs()) scene.slabs = Shared(frame.draws.slabs());
    scene.doors.prepare(scene.level.maze, scene.slabs, frame.draws);
    scene.lighting.prepare(frame.focus);
    scene.isLightFinal = scene.lighting.isFinal();
    const LightProbe open = daylightOf(scene.level.settings.environment, false).inTheOpen();
    const ProbeAt probeAt = [&](Vec3 point) {
        constexpr float kLeastWhileEditing = 0.3F;  // Or things in a dark room could not be found.
        if (!scene.lighting.isOn()) return open;
        LightProbe probe = scene.lighting.probe(point);
        for (float& share : probe.ambient) share = std::max(share, frame.editing ? kLeastWhileEditing : 0);
        return probe;
    };
    scene.shapes.prepare(scene.level, frame, scene.size() * scene.pixelRatio(), probeAt);
    scene.panels.prepare(frame.panels, scene.size(), scene.pixelRatio());
    if (frame.editing && !scene.rehearsal) scene.rehearsePlay();
    if (!scene.engine.rootEntity()) {
        scene.engine.setRootEntity(scene.root);
        scene.engine.processFrame();  // Only sets up the context.
    }
    // The frame in which Qt3D compiles a shader leaves out all that uses it.
    if (std::exchange(scene.effectsCompiled, scene.passes.effectsInUse()) != scene.passes.effectsInUse())
        scene.engine.processFrame();
    scene.engine.processFrame();
}

bool Renderer::isLightFinal() const { return scene_->isLightFinal; }

QImage Renderer::capture(const Frame& frame) {
    constexpr int kMostFrames = 10;
    draw(frame);
    if (!isLightFinal()) {
        scene_->lighting.finish();
        draw(frame);
    }
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(scene_->passes.capture()->requestCapture());
    for (int count = 0; count < kMostFrames && !reply->isComplete(); ++count) draw(frame);
    QImage image = reply->image();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

}  // namespace mazewright
