#include "editor/sound/play_sound.h"

#include "editor/view/play_mode.h"

namespace mazewright {
namespace {

constexpr std::chrono::milliseconds kRingOut{1200};  // The fanfare outlasts the pause that an ending brings.

}  // namespace

PlaySound::PlaySound(PlayMode& play) : play_(play) {
    connect(&play, &PlayMode::stateChanged, this, &PlaySound::followState);
    connect(&play, &PlayMode::advanced, this, &PlaySound::followTicks);
    connect(&play.settings(), &PlaySettings::volumeChanged, this, &PlaySound::followVolume);
    ringOut_.setSingleShot(true);
    ringOut_.setInterval(kRingOut);
    connect(&ringOut_, &QTimer::timeout, this, [this] { speaker_.hush(); });
    followVolume();
}

void PlaySound::followVolume() {
    speaker_.setVolume(play_.settings().volume());
    followState();
}

/// At a volume of 0 the audio device is left alone.
bool PlaySound::isAudible() const {
    return play_.settings().volume() > 0 && play_.session() != nullptr && !play_.isPaused();
}

/// Play that has stopped, or jumped to another tick, is heard afresh from there.
void PlaySound::followState() {
    const PlaySession* session = play_.session();
    const bool hasHeardAll = foley_ && session != nullptr && foley_->tick() == session->state().tick;
    if (isAudible() && hasHeardAll) return;
    if (hasHeardAll && session->state().isOver() && play_.isPaused()) {
        speaker_.hear({.listener = listener_});
        ringOut_.start();
    } else if (session == nullptr || !play_.isPaused() || !ringOut_.isActive()) {
        ringOut_.stop();
        speaker_.hush();
    }
    foley_.reset();
    if (isAudible()) foley_.emplace(play_.session()->state());
}

void PlaySound::followTicks() {
    if (!isAudible() || !foley_ || play_.session()->state().tick < foley_->tick()) return followState();
    const PlaySession& session = *play_.session();
    const std::int64_t now = session.state().tick;
    std::vector<Event> events;
    for (const PlaySession::PastEvent& past : session.pastEvents()) {
        const std::int64_t startedAt = std::llround(past.seconds * session.level().settings.physics.tickRate);
        if (startedAt >= foley_->tick() && startedAt < now) events.push_back(past.event);
    }
    Soundscape soundscape = foley_->listen(session.world(), session.state(), events, session.camera().pose.aim.heading);
    // At the end of a replay time stands still, without a pause.
    if (play_.isWatching() && now == session.recording().length()) soundscape.driving.reset();
    listener_ = soundscape.listener;
    speaker_.hear(soundscape);
}

}  // namespace mazewright
