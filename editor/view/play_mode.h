#pragma once

#include <functional>

#include <QElapsedTimer>
#include <QTimer>

#include "editor/play/controls.h"
#include "editor/scene/viewport.h"
#include "editor/view/hud.h"
#include "editor/view/mouse_look.h"

namespace mazewright {

/// Runs play-tests in a viewport: the clock, the keys and mouse, and the HUD. It never writes to a document.
class PlayMode : public QObject, public ViewMode {
    Q_OBJECT

public:
    explicit PlayMode(Viewport& viewport);

    /// Game keys work while the viewport, or a widget given here, has the focus.
    void takeKeysFrom(QWidget& widget);

    /// Hints name the keys of commands through this, as they can be rebound.
    void nameKeysWith(std::function<QString(const QString& id)> keyOf) { keyOf_ = std::move(keyOf); }

    void start(const Level& level, const std::optional<Start>& from = {});
    /// Shows a run from its start, until a game key or a click takes over.
    void watch(const Level& level, Recording recording);
    /// Pauses at a tick of the recording.
    void seek(std::int64_t tick);
    void restart();
    void stop();
    /// Frees the pointer or, when it is free, stops.
    void escape();
    void edit(const Level& level, const Patch& patch);

    /// Null when nothing is being played.
    const PlaySession* session() const { return session_.get(); }
    /// The play-test that is running, or else the last one; null when there has been none.
    const Recording* recording() const;
    void forgetRecording() { lastRecording_.reset(); }
    bool isWatching() const { return watching_; }
    bool holdsPointer() const { return mouse_.isCaptured(); }
    void chooseCamera(Rig rig);
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Pauses, and plays one tick.
    void stepOnce();
    void setSlowMotion(bool slow) { slow_ = slow; }
    const PlayAids& aids() const { return aids_; }
    void setAid(bool PlayAids::*aid, bool on);
    /// Says in the view what has made the level unwinnable. Empty while nothing has.
    void showLoss(const QString& act);
    /// Call when materials or their images change.
    void forgetColors() { hud_.forgetColors(); }

    /// The line of advice in the view.
    QString hint() const;

    Frame frame() override;
    void pointerEvent(QEvent& event) override;

signals:
    /// It started, stopped, paused or went on.
    void stateChanged();
    void advanced();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(const Level& level, Recording recording);
    void takeOver();
    void runFrame();
    void steerTowardPointer(double seconds);
    bool playTick();
    void capturePointer();
    void releaseInput();

    Viewport& viewport_;
    std::unique_ptr<PlaySession> session_;
    std::optional<Recording> lastRecording_;
    bool watching_ = false;
    Controls controls_;
    MouseLook mouse_;
    std::optional<QPointF> steering_;  ///< The free pointer, while the right button is held.
    int wheel_ = 0;                    ///< Eighths of a degree that do not yet make a notch.
    std::function<QString(const QString&)> keyOf_;
    QString movementKeys_;
    QString loss_;
    Hud hud_;
    PlayAids aids_;
    QTimer frameTimer_;
    QElapsedTimer clock_;
    bool paused_ = false;
    bool slow_ = false;
};

}  // namespace mazewright
