#include "editor/view/play_mode.h"

#include <QKeyEvent>
#include <QScreen>

namespace mazewright {
namespace {

constexpr double kDegreesPerPixel = 0.15;
constexpr double kSteeringRate = 3;  // Share of the angle to the pointer that is turned in a second.
constexpr double kSlowMotion = 0.2;
constexpr double kAfterglowSeconds = 0.75;  // Played after the end, for the last burst to be seen and heard.

}  // namespace

PlayMode::PlayMode(Viewport& viewport) : viewport_(viewport) {
    takeKeysFrom(viewport);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &PlayMode::runFrame);
}

void PlayMode::takeKeysFrom(QWidget& widget) { widget.installEventFilter(this); }

void PlayMode::start(const Level& level, const std::optional<Start>& from) {
    watching_ = isReplay_ = false;
    begin(level, Recording(Run{from, {}, {}}));
    capturePointer();
}

void PlayMode::watch(const Level& level, Recording recording) {
    watching_ = isReplay_ = true;
    releaseInput();
    begin(level, std::move(recording));
}

void PlayMode::begin(const Level& level, Recording recording) {
    if (session_) emit leaving();
    session_ = std::make_unique<PlaySession>(level, std::move(recording));
    lastRecording_.reset();
    controls_ = {};
    caps_ = {};
    referee_ = {};
    playedPast_.reset();
    best_ = {};
    if (watching_) best_.disqualify(Aid::Watched);
    if (session_->recording().run().start) best_.disqualify(Aid::StartedElsewhere);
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
    if (isReplay_) {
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
    best_.disqualify(Aid::Rewound);
    session_->seek(tick);
    followState();
    viewport_.redraw();
    emit advanced();
}

void PlayMode::rewind() {
    if (!session_) return;
    referee_.rewind(*session_);
    seek(session_->state().tick);
}

void PlayMode::followState() {
    referee_.follow(*session_);
    if (!ending()) playedPast_.reset();
}

void PlayMode::takeOver() {
    if (!std::exchange(watching_, false)) return;
    isReplay_ = false;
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

void PlayMode::setPar(std::optional<double> par) {
    if (std::exchange(par_, par) != par && session_) viewport_.redraw();
}

void PlayMode::setOnward(const QString& words) {
    if (std::exchange(onward_, words) != words && session_) viewport_.redraw();
}

void PlayMode::setDeadEnd(std::optional<DeadEnd> deadEnd) {
    referee_.setDeadEnd(std::move(deadEnd));
    if (session_) viewport_.redraw();
}

void PlayMode::stop() {
    if (!session_) return;
    emit leaving();
    releaseInput();
    frameTimer_.stop();
    viewport_.setMode(nullptr);
    lastRecording_ = session_->recording();
    session_.reset();
    paused_ = false;
    emit stateChanged();
}

void PlayMode::escape() { mouse_.isCaptured() ? releaseInput() : stop(); }

void PlayMode::edit(const Level& level, const Patch& patch) {
    if (!session_) return;
    session_->edit(level, patch);
    best_.disqualify(Aid::Edited);
    followState();
    if (damageOf(patch).settings) hud_.forgetColors();
}

void PlayMode::chooseCamera(Rig rig) {
    if (!session_) return;
    controls_.chooseCamera(rig);
    const bool atRest = paused_ || (watching_ && isAtEndOfRecording());
    session_->watchWith(rig, atRest);
    viewport_.redraw();
}

void PlayMode::setPaused(bool paused) {
    if (!session_ || paused == std::exchange(paused_, paused)) return;
    if (paused) {
        frameTimer_.stop();
    } else {
        const std::optional<Ending> end = ending();
        if (end && !watching_ && !session_->state().lostAt) playedPast_ = end->outcome;
        clock_.start();
        frameTimer_.start();
    }
    viewport_.redraw();
    emit stateChanged();
}

void PlayMode::stepOnce() {
    if (!session_) return;
    setPaused(true);
    if (!ending()) best_.disqualify(Aid::Slowed);
    playTick();
    viewport_.redraw();
    emit advanced();
}

void PlayMode::runFrame() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
    clock_.start();
    steerTowardPointer(seconds);
    if (slow_ && !ending()) best_.disqualify(Aid::Slowed);
    session_->advance(slow_ ? seconds * kSlowMotion : seconds, [this] { return playTick(); });
    viewport_.drawNow();
    emit advanced();
    const std::optional<Ending> end = ending();
    if (!end || watching_ || !showsEndScreen()) return;
    const double since =
        static_cast<double>(session_->state().tick - end->tick) * session_->level().settings.physics.tickSeconds();
    if (since >= kAfterglowSeconds) setPaused(true);
}

void PlayMode::steerTowardPointer(double seconds) {
    if (!steering_) return;
    const Aim toward = aimOf(
        rayThrough({.position = {}, .aim = {}, .fov = session_->camera().pose.fov}, viewport_.size(), *steering_));
    const double share = 1 - std::exp(-kSteeringRate * seconds);
    controls_.look(turnBetween(0, toward.heading) * share, toward.pitch * share);
}

bool PlayMode::playTick() {
    if (watching_ && !session_->replayTick()) return false;
    if (!watching_) {
        session_->tick(controls_.take(*session_));
        best_.note(session_->level(), session_->state());
    }
    followState();
    return true;
}

void PlayMode::capturePointer() {
    if (!session_ || watching_) return;
    steering_.reset();
    if (viewport_.surface() != nullptr && viewport_.isVisible()) mouse_.capture(*viewport_.surface());
    viewport_.redraw();
}

void PlayMode::releaseInput() {
    mouse_.release();
    controls_.releaseAll();
    steering_.reset();
    viewport_.redraw();
}

bool PlayMode::showsEndScreen() const {
    const std::optional<Ending> end = ending();
    return end && playedPast_ != end->outcome && (!watching_ || isAtEndOfRecording());
}

std::optional<EndScreen> PlayMode::endScreen() {
    const std::optional<Ending> end = ending();
    if (!end || !showsEndScreen()) return std::nullopt;
    EndScreen screen = endScreenOf(*session_, *end, referee_.deadEndBehind(session_->state()),
                                   {par_, best_.before(session_->level()), best_.aid()});
    screen.keys = keysAtTheEnd();
    return screen;
}

Frame PlayMode::frame() {
    const HudStatus status{.view = viewport_.size(),
                           .pixelRatio = viewport_.devicePixelRatioF(),
                           .minimap = aids_.minimap,
                           .notice = paused_ && !watching_ ? tr("Paused") : QString(),
                           .hint = hint(),
                           .isRunning = !paused_,
                           .keepsSecrets = aids_.keepsSecrets,
                           .useKey = settings_.keys().nameOf(Button::Use, caps_),
                           .ending = ending(),
                           .endScreen = endScreen()};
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
        const QPointF turn =
            mouse_.moved(mouse.globalPosition()) * kDegreesPerPixel * settings_.sensitivityPercent() / 100;
        if (!paused_ && !steering_) controls_.look(turn.x(), settings_.invertsMouse() ? turn.y() : -turn.y());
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
    const GameKeys::Binding* binding = settings_.keys().find(placedKey(key));
    if (binding == nullptr || (key.modifiers().testAnyFlags(kCommandModifiers) && type != QEvent::KeyRelease))
        return false;
    if (type == QEvent::KeyPress) takeOver();
    if (type != QEvent::ShortcutOverride) controls_.key(key, *binding);
    event->accept();
    return true;
}

}  // namespace mazewright
