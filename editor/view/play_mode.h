#pragma once

#include <functional>

#include <QElapsedTimer>
#include <QTimer>

#include "editor/play/controls.h"
#include "editor/play/play_settings.h"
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
    void nameKeysWith(std::function<QList<QKeySequence>(const QString& id)> keysOf) { keysOf_ = std::move(keysOf); }
    /// Hints then say how to get the rest back.
    void setFillsWindow(bool fills) { fillsWindow_ = fills; }
    PlaySettings& settings() { return settings_; }

    void start(const Level& level, const std::optional<Start>& from = {});
    /// Shows a run from its start, until a game key or a click takes over.
    void watch(const Level& level, Recording recording);
    /// Pauses at a tick of the recording.
    void seek(std::int64_t tick);
    /// Pauses a few seconds back, or before what lost the run.
    void rewind();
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
    /// Does nothing while a run is being watched.
    void capturePointer();
    /// Also lets go of the keys.
    void releaseInput();
    void chooseCamera(Rig rig);
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Pauses, and plays one tick.
    void stepOnce();
    void setSlowMotion(bool slow) { slow_ = slow; }
    const PlayAids& aids() const { return aids_; }
    void setAid(bool PlayAids::*aid, bool on);
    /// Seconds that the level's proof takes.
    void setPar(std::optional<double> par);
    /// The run ends there.
    void setDeadEnd(std::optional<DeadEnd> deadEnd);
    /// What the `play.onward` command does after a win, for the end screen. Empty where there is nothing more.
    void setOnward(const QString& words);
    /// Call when materials or their images change.
    void forgetColors() { hud_.forgetColors(); }

    /// The line of advice in the view.
    QString hint() const;
    /// Nothing while the run may still be won.
    std::optional<Ending> ending() const { return session_ ? referee_.endingOf(session_->state()) : std::nullopt; }
    bool showsEndScreen() const;
    /// Nothing unless it shows.
    std::optional<EndScreen> endScreen();

    Frame frame() override;
    void pointerEvent(QEvent& event) override;

signals:
    /// It started, stopped, paused or went on.
    void stateChanged();
    void advanced();
    /// The session is about to be stopped or replaced.
    void leaving();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(const Level& level, Recording recording);
    void takeOver();
    void runFrame();
    void steerTowardPointer(double seconds);
    bool playTick();
    void followState();
    bool isAtEndOfRecording() const { return session_->state().tick == session_->recording().length(); }
    /// The first that the game's keys leave to the command.
    QString keyOf(const QString& command) const;
    std::vector<EndScreen::Key> keysAtTheEnd() const;

    Viewport& viewport_;
    std::unique_ptr<PlaySession> session_;
    std::optional<Recording> lastRecording_;
    bool watching_ = false;
    bool isReplay_ = false;  ///< It is watched from its start, and is not the player's own run, rewound.
    Controls controls_;
    MouseLook mouse_;
    std::optional<QPointF> steering_;  ///< The free pointer, while the right button is held.
    int wheel_ = 0;                    ///< Eighths of a degree that do not yet make a notch.
    std::function<QList<QKeySequence>(const QString&)> keysOf_;
    PlaySettings settings_;
    KeyCaps caps_;
    bool fillsWindow_ = false;
    QString onward_;
    Referee referee_;
    std::optional<Outcome> playedPast_;  ///< The player has put this ending's screen away.
    BestTimes best_;
    std::optional<double> par_;
    Hud hud_;
    PlayAids aids_;
    QTimer frameTimer_;
    QElapsedTimer clock_;
    bool paused_ = false;
    bool slow_ = false;
};

}  // namespace mazewright
