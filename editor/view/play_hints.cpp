// What a play-test tells the player about the keys.

#include "editor/view/play_mode.h"

namespace mazewright {
namespace {

constexpr double kHintSeconds = 6;

}  // namespace

QString PlayMode::keyOf(const QString& command) const {
    for (const QKeySequence& key : keysOf_ ? keysOf_(command) : QList<QKeySequence>()) {
        if (settings_.keys().taking(key, caps_) == nullptr) return key.toString(QKeySequence::NativeText);
    }
    return {};
}

/// What matters most comes first, as a narrow view drops the last parts.
QString PlayMode::hint() const {
    if (!session_ || showsEndScreen()) return {};
    const State& state = session_->state();
    const GameKeys& keys = settings_.keys();
    QStringList parts;
    const auto add = [&](const QString& words, const QString& key) {
        if (!key.trimmed().isEmpty()) parts << words.arg(key.simplified());
    };
    const auto addWayBack = [&] {
        if (fillsWindow_) add(tr("%1 brings back the plan and panels"), keyOf("view.whole-window"));
    };
    if (const DeadEnd* deadEnd = referee_.deadEndBehind(state); deadEnd != nullptr && !state.isOver()) {
        add(tr("%1 rewinds to just before"), keyOf("run.rewind"));
        parts << tr("No way to win since %1").arg(deadEnd->act);
    } else if (watching_ && !isReplay_) {
        parts << tr("Move or click to play on from here");
        add(tr("%1 goes further back"), state.tick > 0 ? keyOf("run.rewind") : QString());
    } else if (watching_) {
        parts << (isAtEndOfRecording() ? tr("End of the run  ·  Click to play on")
                                       : tr("Replay  ·  Click to play on from here"));
    } else if (!mouse_.isCaptured()) {
        parts << tr("Click to take the mouse");
        add(tr("%1 stops playing"), keyOf("play.escape"));
        addWayBack();
    } else if (ending()) {
        if (!onward_.isEmpty()) add(tr("%1 goes on"), keyOf("play.onward"));
        add(tr("%1 plays again"), keyOf("play.restart"));
        add(tr("%1 rewinds"), keyOf("run.rewind"));
        add(tr("%1 frees the mouse"), keyOf("play.escape"));
    } else if (session_->drawnSeconds() < kHintSeconds) {
        add(tr("%1 moves"), keys.movementKeys(caps_));
        if (!session_->level().targets->empty()) parts << tr("Click fires");
        if (Controls::jumps(session_->level().player)) add(tr("%1 jumps"), keys.nameOf(Button::Jump, caps_));
        addWayBack();
        add(tr("%1 frees the mouse"), keyOf("play.escape"));
    } else if (session_->drawnSeconds() < 2 * kHintSeconds || paused_) {
        if (!mouse_.isLocked()) parts << tr("Hold the right button to turn further");
        if (const std::size_t carried = carriedWeapons(session_->level(), state).size(); carried > 1)
            add(tr("%1 or the wheel picks a weapon"), keys.weaponKeys(carried, caps_));
        add(tr("%1 cameras"),
            keyOf("camera.first-person") + ' ' + keyOf("camera.third-person") + ' ' + keyOf("camera.follow"));
        add(tr("%1 tunes"), keyOf("play.tune"));
        add(tr("%1 settings"), keyOf("play.settings"));
        if (paused_) addWayBack();
    }
    return parts.join("  ·  ");
}

std::vector<EndScreen::Key> PlayMode::keysAtTheEnd() const {
    std::vector<EndScreen::Key> keys{{keyOf("play.restart"), isReplay_ ? tr("Watch again") : tr("Play again")},
                                     {keyOf("run.rewind"), tr("Rewind")}};
    if (!watching_ && !session_->state().lostAt) keys.push_back({keyOf("play.pause"), tr("Play on")});
    keys.push_back({keyOf("play.escape"), mouse_.isCaptured() ? tr("Free the mouse") : tr("Stop")});
    if (!onward_.isEmpty()) keys.insert(keys.begin(), {keyOf("play.onward"), onward_});
    std::erase_if(keys, [](const EndScreen::Key& key) { return key.cap.isEmpty(); });
    return keys;
}

}  // namespace mazewright
