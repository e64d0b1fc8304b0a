#include "editor/view/still.h"

#include <QCoreApplication>

#include "editor/draw/draw_entities.h"
#include "editor/scene/viewport.h"
#include "editor/view/orbit.h"
#include "editor/view/play_frame.h"

namespace mazewright {
namespace {

class StillMode : public ViewMode {
public:
    StillMode(const Level& level, const StillOptions& options)
        : options_(options), session_(level, Recording(options.run.value_or(Run{}))) {
        if (options.rig) session_.watchWith(*options.rig, true);
        while (session_.replayTick()) {
        }
    }

    Frame frame() override {
        if (!options_.overview) return playFrame(session_, options_.size, {});
        const Level& level = session_.level();
        Orbit orbit;
        // After a run, what is above the player is cut away.
        const int storey = options_.run ? storeyAt(level.maze, session_.drawnFeet()) : level.maze.storeyCount() - 1;
        orbit.fit(level.maze, storey, options_.size);
        Frame frame = orbit.frame(level);
        frame.draws.cutAbove(storey);
        options_.run ? addLevelInPlay(frame.draws, session_, frame.pose) : addLevelAtRest(frame.draws, level);
        return frame;
    }

private:
    StillOptions options_;
    PlaySession session_;
};

}  // namespace

Result<QImage> renderStill(const Level& level, const StillOptions& options) {
    StillMode mode(level, options);
    Viewport viewport(nullptr, Viewport::Quality::Best);
    if (!viewport.canDraw()) return failure(noGraphicsMessage().toStdString());
    viewport.setAttribute(Qt::WA_DontShowOnScreen);
    viewport.setFixedSize((QSizeF(options.size) / viewport.devicePixelRatioF()).toSize().expandedTo({1, 1}));
    viewport.showLevel(level);
    viewport.show();
    QCoreApplication::processEvents();
    viewport.setMode(&mode);
    const QImage picture = viewport.picture();
    if (picture.isNull()) return failure(QCoreApplication::translate("Still", "OpenGL gave no picture").toStdString());
    return picture.scaled(options.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace mazewright
