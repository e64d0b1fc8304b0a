#include "editor/sound/play_sound.h"

#include "editor/view/play_mode.h"

namespace mazewright {

PlaySound::PlaySound(PlayMode& play) : play_(play) {
    connect(&play, &PlayMode::stateChanged, this, &PlaySound::followState);
    connect(&play, &PlayMode::advanced, this, &PlaySound::followTicks);
}

void PlaySound::setVolume(double volume) {
    volume_ = std::clamp(volume, 0.0, 1.0);
    speaker_.setVolume(volume_);
    followState();
}

bool PlaySound::isAudible() const { return volume_ > 0 && play_.session() != nullptr && !play_.isPaused(); }

/// Play that has stopped, or jumped to another tick, is heard afresh from there.
void PlaySound::followState() {
    if (isAudible() && foley_ && foley_->tick() == play_.session()->state().tick) return;
    speaker_.hush();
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
    speaker_.hear(soundscape);
}

}  // namespace mazewright
