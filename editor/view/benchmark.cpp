#include "editor/view/benchmark.h"

#include <QElapsedTimer>

#include "editor/draw/draw_entities.h"
#include "editor/scene/graphics.h"
#include "editor/scene/viewport.h"
#include "editor/view/hud.h"
#include "editor/view/orbit.h"
#include "editor/view/play_frame.h"

namespace mazewright {
namespace {

constexpr QSize kBenchView(1280, 720);
constexpr int kWarmingFrames = 10;
constexpr int kTimedFrames = 120;

/// What normal play draws, HUD and all.
class TurningMode : public ViewMode {
public:
    TurningMode(const Level& level, const BenchOptions& options, double pixelRatio)
        : session_(level), options_(options), status_{QSizeF(kBenchView) / pixelRatio, pixelRatio, true, {}, {}} {
        if (options.rig) session_.watchWith(*options.rig, true);
        orbit_.fit(level.maze, level.maze.storeyCount() - 1, status_.view);
    }

    void turnTo(double degrees) {
        if (!options_.rig) return orbit_.turn(degrees - std::exchange(turned_, degrees), 0);
        session_.tick({.held = options_.walks ? Buttons{Button::Forward} : Buttons{},
                       .aim = Aim{wrapHeading(session_.level().player.facing + degrees), 0},
                       .camera = options_.rig});
    }

    Frame frame() override {
        if (!options_.rig) {
            Frame frame = orbit_.frame(session_.level());
            addLevelAtRest(frame.draws, session_.level());
            return frame;
        }
        Frame frame = playFrame(session_, status_.view, {});
        frame.panels = hud_.panels(session_, frame.pose, status_);
        return frame;
    }

private:
    PlaySession session_;
    BenchOptions options_;
    Orbit orbit_;
    double turned_ = 0;  ///< Degrees.
    HudStatus status_;
    Hud hud_;
};

}  // namespace

Result<double> timeFrames(const Level& level, const std::function<void()>& firstFrameShown,
                          const BenchOptions& options) {
    Viewport viewport(nullptr, Viewport::Quality::Measuring);
    if (!viewport.canDraw()) return failure(noGraphicsMessage().toStdString());
    TurningMode mode(level, options, viewport.devicePixelRatioF());
    viewport.setFixedSize(kBenchView / viewport.devicePixelRatioF());
    viewport.showLevel(level);
    viewport.show();
    QElapsedTimer clock;
    if (!viewport.waitUntilShown()) return failure(Viewport::tr("the window did not appear").toStdString());
    viewport.setMode(&mode);
    for (int frame = -kWarmingFrames; frame < kTimedFrames; ++frame) {
        if (frame == 0) clock.start();
        mode.turnTo(360.0 * std::max(frame + 1, 0) / kTimedFrames);
        viewport.drawNow();
        if (frame == -kWarmingFrames || frame == -1 || frame == kTimedFrames - 1) viewport.finish();
        if (frame == -kWarmingFrames) firstFrameShown();
        if (frame < 0 && !viewport.isSettled()) viewport.picture();  // Bakes the light.
        QCoreApplication::processEvents();
    }
    viewport.setMode(nullptr);
    return static_cast<double>(clock.nsecsElapsed()) * 1e-6 / kTimedFrames;
}

}  // namespace mazewright
