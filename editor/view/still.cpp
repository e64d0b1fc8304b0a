#include "editor/view/still.h"

#include <QCoreApplication>
#include <QWindow>

#include "editor/draw/draw_entities.h"
#include "editor/scene/renderer.h"
#include "editor/view/orbit.h"
#include "editor/view/play_frame.h"

namespace mazewright {
namespace {

Frame overviewFrame(const PlaySession& session, const StillOptions& options) {
    const Level& level = session.level();
    Orbit orbit;
    // After a run, what is above the player is cut away.
    const int storey = options.run ? storeyAt(level.maze, session.drawnFeet()) : level.maze.storeyCount() - 1;
    orbit.fit(level.maze, storey, options.size);
    Frame frame = orbit.frame(level);
    frame.draws.cutAbove(storey);
    options.run ? addLevelInPlay(frame.draws, session, frame.pose) : addLevelAtRest(frame.draws, level);
    return frame;
}

}  // namespace

Result<QImage> renderStill(const Level& level, const StillOptions& options) {
    const std::optional<Graphics> graphics = probeGraphics();
    if (!graphics) return failure(noGraphicsMessage().toStdString());
    if (std::max(options.size.width(), options.size.height()) > graphics->largestTexture) {
        return failure(QCoreApplication::translate("Still", "this display's OpenGL draws at most %1 pixels a side")
                           .arg(graphics->largestTexture)
                           .toStdString());
    }
    PlaySession session(level, Recording(options.run.value_or(Run{})));
    if (options.rig) session.watchWith(*options.rig, true);
    while (session.replayTick()) {
    }

    // It only carries the OpenGL context: some versions of Qt3D fail with a QOffscreenSurface.
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.resize(1, 1);
    window.create();
    Renderer renderer(
        window, *graphics, [] {}, options.size);
    renderer.setLevel(level, {.chunks = {}, .wholeMaze = true, .settings = true});
    const QImage picture =
        renderer.capture(options.overview ? overviewFrame(session, options) : playFrame(session, options.size, {}));
    if (picture.isNull()) return failure(QCoreApplication::translate("Still", "OpenGL gave no picture").toStdString());
    return picture;
}

}  // namespace mazewright
