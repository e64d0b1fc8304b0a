#include "editor/shell/drops.h"

#include <QDropEvent>
#include <QImageReader>
#include <QMimeData>
#include <QWindow>

#include "core/exchange/paths.h"
#include "core/exchange/props/model_cache.h"
#include "editor/document/name_for_file.h"
#include "editor/panels/name_editors.h"
#include "editor/shell/open_runs.h"
#include "editor/tools/prop_tool.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

class Drops : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Drops)

public:
    Drops(QWidget& window, Workspace& workspace, FileCommands& files)
        : QObject(&files), window_(window), workspace_(workspace), document_(workspace.document), files_(files) {
        window.setAcceptDrops(true);
        window.installEventFilter(this);
        // Some window systems hand a drop to the 3D view's own window.
        if (QWindow* surface = workspace.viewport.surface()) surface->installEventFilter(this);
    }

    /// Reads a model, and makes it the level's own as part of the edit in progress. Gives its name.
    static std::optional<std::string> defineModel(Workspace& workspace, const QString& path) {
        const ModelSource source{pathInRealFolder(path).toStdString()};
        const auto model = runTask(&workspace, tr("Reading %1…").arg(QFileInfo(path).fileName()),
                                   [source](const std::stop_token&) { return currentModel(source); });
        if (!model) return std::nullopt;
        if (const std::optional<Diagnostic>& cause = (*model)->failure) {
            workspace.notices.post(
                "drop", {"error", tr("The model was not added.\n%1").arg(QString::fromStdString(cause->text()))});
            return std::nullopt;
        }
        workspace.notices.withdraw("drop");
        Settings settings = workspace.document.level().settings;
        const std::string name = nameForFile(path, settings.models, builtInModels(),
                                             [&](const ModelSource& known) { return known == source; });
        settings.models[name] = source;
        workspace.document.preview(replacement(workspace.document.level().settings, std::move(settings)));
        chooseModel(workspace.toolbox.bench(), name);
        return name;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto& drop = static_cast<QDropEvent&>(*event);
        const QString path = fileOf(*drop.mimeData());
        if (path.isEmpty()) return false;
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() != QEvent::Drop) return true;
        if (const QStringList runs = runsOf(*drop.mimeData()); !runs.isEmpty()) {
            QTimer::singleShot(0, this, [this, runs] { takeRuns(runs); });
            return true;
        }
        const QWidget& over = watched == &window_ ? window_ : workspace_.viewport;
        // Later, so that a question does not hold up the program that the file was dragged from.
        QTimer::singleShot(0, this, [this, path, point = over.mapTo(&window_, drop.position())] { take(path, point); });
        return true;
    }

private:
    static bool isModelFile(const QString& path) {
        return QStringList{"gltf", "glb", "obj"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    }

    /// A model is often dragged along with its buffers and textures.
    static QString fileOf(const QMimeData& data) {
        for (const QUrl& url : data.urls()) {
            if (isModelFile(url.toLocalFile())) return url.toLocalFile();
        }
        return data.urls().value(0).toLocalFile();
    }

    /// Empty unless all are runs or folders.
    static QStringList runsOf(const QMimeData& data) {
        QStringList paths;
        for (const QUrl& url : data.urls()) paths << url.toLocalFile();
        const auto holdsRuns = [](const QString& path) { return QFileInfo(path).isDir() || isRunFile(path); };
        return std::all_of(paths.begin(), paths.end(), holdsRuns) ? paths : QStringList();
    }

    void takeRuns(const QStringList& paths) {
        workspace_.settle();
        paths.size() == 1 && isRunFile(paths.front()) ? watchRunFile(workspace_, paths.front())
                                                      : showRunsAsHeatMap(workspace_, paths);
    }

    /// What the plan or the 3D view makes of the mouse at a point of the window. Nothing outside them.
    std::optional<Pointer> pointerAt(QPointF point) {
        workspace_.settle();
        workspace_.toolbox.leave();
        for (QWidget* view : std::initializer_list<QWidget*>{&workspace_.plan, &workspace_.viewport}) {
            const QPointF inView = view->mapFrom(&window_, point);
            if (!view->isVisible() || !view->rect().contains(inView.toPoint())) continue;
            QMouseEvent move(QEvent::MouseMove, inView, view->mapToGlobal(inView), Qt::NoButton, Qt::NoButton, {});
            if (view == &workspace_.plan) QCoreApplication::sendEvent(view, &move);
            if (view != &workspace_.plan && workspace_.play.session() == nullptr)
                workspace_.editMode.pointerEvent(move);
        }
        std::optional<Pointer> pointer = workspace_.toolbox.pointer();
        workspace_.toolbox.leave();
        return pointer;
    }

    bool isOnSurface(const Pointer& pointer) const {
        const Maze& maze = document_.level().maze;
        return maze.area().grown(maze.wallThickness / 2 + pointer.tolerance()).contains(pointer.at) ||
               pointer.only({partOf<Box>(), partOf<Ramp>()}).front();
    }

    void take(const QString& path, QPointF point) {
        const std::optional<Pointer> pointer = pointerAt(point);
        if (isModelFile(path))
            return placeModel(path,
                              pointer.value_or(Pointer{.at = workspace_.placeInUse(), .storey = document_.storey()}));
        if (pointer && isOnSurface(*pointer) && !QImageReader::imageFormat(path).isEmpty())
            return paintWith(path, *pointer);
        files_.open(path);
    }

    void placeModel(const QString& path, Pointer pointer) {
        constexpr double kLargestLikely = 30;  // Metres.
        if (!defineModel(workspace_, path)) return;
        Toolbox& toolbox = workspace_.toolbox;
        document_.select({});
        pointer.under.clear();
        toolbox.clickWith(*makePropTool(toolbox.bench()), pointer);
        const Prop prop = nextProp(toolbox.bench());
        const double longest = prop.size ? std::max({prop.size->x, prop.size->y, prop.size->z}) * prop.scale : 0;
        if (longest <= kLargestLikely) return;
        workspace_.notices.post("drop",
                                {"info", tr("The model is %1 m long. If it was made in centimetres, give the prop "
                                            "a scale of 0.01.")
                                             .arg(longest)});
    }

    /// Nothing if the file is no picture after all.
    static std::optional<Material> materialOf(const QString& path) {
        constexpr int kPixelArt = 64;  // Pixels a side, at the most.
        const QImage image = QImageReader(path).read();
        if (image.isNull()) return std::nullopt;
        Material material;
        material.texture = pathInRealFolder(path).toStdString();
        material.sharp = std::max(image.width(), image.height()) <= kPixelArt;
        return material;
    }

    void paintWith(const QString& path, const Pointer& pointer) {
        const auto read = runTask(&workspace_, tr("Reading %1…").arg(QFileInfo(path).fileName()),
                                  [path](const std::stop_token&) { return materialOf(path); });
        if (!read) return;
        if (!*read)
            return workspace_.notices.post(
                "drop",
                {"error", tr("“%1” is damaged, or too large to be a texture.").arg(QFileInfo(path).fileName())});
        workspace_.notices.withdraw("drop");
        Settings settings = document_.level().settings;
        const std::string name = nameForFile(path, settings.materials, builtInMaterials(),
                                             [&](const Material& known) { return known.texture == (*read)->texture; });
        settings.materials.try_emplace(name, **read);
        document_.preview(replacement(document_.level().settings, std::move(settings)));
        Toolbox& toolbox = workspace_.toolbox;
        Brush brush = toolbox.bench().brush;
        brush.style = {name, {}};
        toolbox.setBrush(brush);
        toolbox.clickWith(*makePaintTool(toolbox.bench()), pointer);
    }

    QWidget& window_;
    Workspace& workspace_;
    Document& document_;
    FileCommands& files_;
};

}  // namespace

void takeDrops(QWidget& window, Workspace& workspace, FileCommands& files) { new Drops(window, workspace, files); }

void addModelCommands(Workspace& workspace, Actions& actions, QMenu& menu, const FileCommands& files) {
    actions.add(&menu, {"level.model", Drops::tr("Add a &Model…"), {}, "prop"}, [&] {
        const QString path = chooseModelFile(&workspace, files.folder());
        if (path.isEmpty() || !Drops::defineModel(workspace, path)) return;
        workspace.document.commit(Drops::tr("Add Model"));
        workspace.toolbox.choose("prop");
    });
}

}  // namespace mazewright
