#include "editor/view/play_mode.h"

#include <QKeyEvent>
#include <QScreen>

namespace mazewright {
namespace {

constexpr double kDegreesPerPixel = 0.15;
constexpr double kSteeringRate = 3;  // Share of the angle to the pointer that is turned in a second.
constexpr double kSlowMotion = 0.2;
constexpr double kHintSeconds = 6;

}  // namespace

PlayMode::PlayMode(Viewport& viewport) : viewport_(viewport) {
    takeKeysFrom(viewport);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &PlayMode::runFrame);
}

void PlayMode::takeKeysFrom(QWidget& widget) { widget.installEventFilter(this); }

void PlayMode::start(const Level& level, const std::optional<Start>& from) {
    watching_ = false;
    begin(level, Recording(Run{from, {}, {}}));
    capturePointer();
}

void PlayMode::watch(const Level& level, Recording recording) {
    watching_ = true;
    releaseInput();
    begin(level, std::move(recording));
}

void PlayMode::begin(const Level& level, Recording recording) {
    session_ = std::make_unique<PlaySession>(level, std::move(recording));
    lastRecording_.reset();
    controls_ = {};
    movementKeys_ = Controls::movementKeys();
    hud_.forgetColors();
    paused_ = false;
    viewport_.setMode(this);
    viewport_.setFocus();
    clock_.start();
    frameTimer_.start(static_cast<int>(1000 / std::clamp(viewport_.screen()->refreshRate(), 30.0, 250.0)));
    emit stateChanged();
}

void PlayMode::restart() {
    if (!session_) return;
    if (watching_) {
        seek(0);
        return setPaused(false);
    }
    const Rig rig = session_->camera().rig;
    start(Level(session_->level()), std::optional(session_->recording().run().start));
    session_->watchWith(rig, true);
    if (rig != session_->level().player.camera) controls_.chooseCamera(rig);
}

void PlayMode::seek(std::int64_t tick) {
    if (!session_) return;
    watching_ = true;
    releaseInput();
    controls_ = {};
    setPaused(true);
    session_->seek(tick);
    viewport_.redraw();
    emit advanced();
}

void PlayMode::takeOver() {
    if (!std::exchange(watching_, false)) return;
    setPaused(false);
    viewport_.setFocus();
    capturePointer();
}

const Recording* PlayMode::recording() const {
    if (session_) return &session_->recording();
    return lastRecording_ ? &*lastRecording_ : nullptr;
}

void PlayMode::setAid(bool PlayAids::*aid, bool on) {
    aids_.*aid = on;
    viewport_.redraw();
}

void PlayMode::showLoss(const QString& act) {
    loss_ = act;
    viewport_.redraw();
}

void PlayMode::stop() {
    if (!session_) return;
    releaseInput();
    frameTimer_.stop();
    viewport_.setMode(nullptr);
    lastRecording_ = session_->recording();
    session_.reset();
    paused_ = false;
    emit stateChanged();
}

void PlayMode::escape() {
    if (!mouse_.isCaptured()) return stop();
    releaseInput();
    viewport_.redraw();
}

void PlayMode::edit(const Level& level, const Patch& patch) {
    if (!session_) return;
    session_->edit(level, patch);
    if (damageOf(patch).settings) hud_.forgetColors();
}

void PlayMode::chooseCamera(Rig rig) {
    if (!session_) return;
    controls_.chooseCamera(rig);
    const bool atRest = paused_ || (watching_ && session_->state().tick == session_->recording().length());
    session_->watchWith(rig, atRest);
    viewport_.redraw();
}

void PlayMode::setPaused(bool paused) {
    if (!session_ || paused == std::exchange(paused_, paused)) return;
    if (paused) {
        frameTimer_.stop();
    } else {
        clock_.start();
        frameTimer_.start();
    }
    viewport_.redraw();
    emit stateChanged();
}

void PlayMode::stepOnce() {
    if (!session_) return;
    setPaused(true);
    playTick();
    viewport_.redraw();
    emit advanced();
}

void PlayMode::runFrame() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
    clock_.start();
    steerTowardPointer(seconds);
    session_->advance(slow_ ? seconds * kSlowMotion : seconds, [this] { return playTick(); });
    viewport_.drawNow();
    emit advanced();
}

void PlayMode::steerTowardPointer(double seconds) {
    if (!steering_) return;
    const Aim toward = aimOf(
        rayThrough({.position = {}, .aim = {}, .fov = session_->camera().pose.fov}, viewport_.size(), *steering_));
    const double share = 1 - std::exp(-kSteeringRate * seconds);
    controls_.look(turnBetween(0, toward.heading) * share, toward.pitch * share);
}

bool PlayMode::playTick() {
    if (watching_) return session_->replayTick();
    session_->tick(controls_.take(*session_));
    return true;
}

void PlayMode::capturePointer() {
    steering_.reset();
    if (viewport_.surface() != nullptr && viewport_.isVisible()) mouse_.capture(*viewport_.surface());
}

void PlayMode::releaseInput() {
    mouse_.release();
    controls_.releaseAll();
    steering_.reset();
}

/// What matters most comes first, as a narrow view drops the last parts.
QString PlayMode::hint() const {
    if (!session_) return {};
    QStringList parts;
    const auto add = [&](const QString& words, const QStringList& ids) {
        QStringList keys;
        for (const QString& id : ids) keys << (keyOf_ ? keyOf_(id) : QString());
        keys.removeAll(QString());
        if (!keys.isEmpty()) parts << words.arg(keys.join(' '));
    };
    if (!loss_.isEmpty()) {
        if (!session_->state().lostAt) parts << tr("No way to win since %1").arg(loss_);
        add(tr("%1 rewinds to just before"), {"run.rewind"});
        // The key must show, however narrow the view.
        std::ranges::reverse(parts);
        if (!session_->state().lostAt) return parts.join("  ·  ");
    }
    if (watching_) {
        const bool ended = session_->state().tick == session_->recording().length();
        return ended ? tr("End of the run  ·  Click to play on") : tr("Replay  ·  Click to play on from here");
    }
    if (!mouse_.isCaptured()) {
        parts << tr("Click to take the mouse");
        add(tr("%1 stops playing"), {"play.escape"});
    } else if (session_->state().wonAt || session_->state().lostAt) {
        add(tr("%1 plays again"), {"play.restart"});
        add(tr("%1 frees the mouse"), {"play.escape"});
    } else if (session_->drawnSeconds() < kHintSeconds) {
        parts << tr("%1 moves").arg(movementKeys_) << tr("Click fires");
        if (Controls::jumps(session_->level().player)) parts << tr("Space jumps");
        add(tr("%1 frees the mouse"), {"play.escape"});
        add(tr("%1 cameras"), {"camera.first-person", "camera.third-person", "camera.follow"});
    } else if (session_->drawnSeconds() < 2 * kHintSeconds) {
        if (!mouse_.isLocked()) parts << tr("Hold the right button to turn further");
        if (carriedWeapons(session_->level(), session_->state()).size() > 1)
            parts << tr("The wheel or 1–9 picks a weapon");
    }
    return parts.join("  ·  ");
}

Frame PlayMode::frame() {
    HudStatus status{viewport_.size(),  viewport_.devicePixelRatioF(), aids_.minimap, {}, hint(), !paused_,
                     aids_.keepsSecrets};
    if (paused_ && !watching_) status.notice = tr("Paused");
    status.isStuck = !loss_.isEmpty();
    Frame frame = playFrame(*session_, viewport_.size(), aids_);
    frame.panels = hud_.panels(*session_, frame.pose, status);
    return frame;
}

void PlayMode::pointerEvent(QEvent& event) {
    if (event.type() == QEvent::Leave) return mouse_.lost();
    if (event.type() == QEvent::Wheel) {
        wheel_ += static_cast<QWheelEvent&>(event).angleDelta().y();
        controls_.cycleWeapon(-wheel_ / QWheelEvent::DefaultDeltasPerStep);
        wheel_ %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const auto& mouse = static_cast<QMouseEvent&>(event);
    if (event.type() == QEvent::MouseMove) {
        const QPointF turn = mouse_.moved(mouse.globalPosition()) * kDegreesPerPixel;
        if (!paused_ && !steering_) controls_.look(turn.x(), -turn.y());
    } else if (mouse.button() == Qt::LeftButton) {
        const bool pressed = event.type() == QEvent::MouseButtonPress;
        // The click that takes the mouse back is not a shot.
        controls_.setTrigger(pressed && mouse_.isCaptured());
        if (pressed) takeOver();
        if (pressed) capturePointer();
    }
    steering_ = mouse.buttons().testFlag(Qt::RightButton) && !mouse_.isLocked() ? std::optional(mouse.position())
                                                                                : std::nullopt;
}

bool PlayMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!session_) return false;
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::WindowDeactivate) releaseInput();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) return false;

    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isCommand = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!Controls::isGameKey(key) || (isCommand && type != QEvent::KeyRelease)) return false;
    if (type == QEvent::KeyPress) takeOver();
    if (type != QEvent::ShortcutOverride) controls_.key(key);
    event->accept();
    return true;
}

}  // namespace mazewright
