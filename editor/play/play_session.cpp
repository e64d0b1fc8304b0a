#include "editor/play/play_session.h"

namespace mazewright {
namespace {

constexpr double kLongestStall = 0.25;  // Seconds that one call catches up.
constexpr double kTrailSeconds = 0.15;
constexpr double kMemorySeconds = 2;

double turnedToward(double from, double to, double share) { return from + turnBetween(from, to) * share; }

}  // namespace

PlaySession::PlaySession(const Level& level, Recording recording)
    : world_(level),
      state_(startState(world_, recording.run().start)),
      camera_(startCamera(world_, state_, level.player.camera)),
      recording_(std::move(recording)) {
    if (recording_.known() == 0) recording_.noteEdit(level, state_, camera_);
    seek(0);
}

void PlaySession::tick(const Input& input) {
    recording_.branch(state_.tick, input);
    play(input);
}

bool PlaySession::replayTick() {
    if (state_.tick >= recording_.length()) return false;
    Input input = recording_.inputAfter(state_.tick);
    if (watchingRig_) input.camera = watchingRig_;
    play(input);
    return true;
}

void PlaySession::play(const Input& input) {
    if (std::exchange(strayed_, false)) recording_.noteEdit(level(), state_, camera_);
    standStill();
    held_ = input.held;
    std::vector<Event> events;
    step(state_, world_, input, events);
    stepCamera(camera_, world_, state_, input);
    recording_.note(level(), state_, camera_, events);
    remember(events);
}

void PlaySession::standStill() {
    facingBefore_ = state_.body.facing;
    aimBefore_ = state_.aim;
    doorsBefore_ = state_.doors;
    share_ = 1;
}

void PlaySession::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, recording_.length());
    restore(std::min(tick, recording_.known()));
    while (state_.tick < tick) replayTick();
    if (watchingRig_) watchWith(*watchingRig_, true);
    standStill();
    gathered_ = 0;
}

void PlaySession::restore(std::int64_t tick) {
    const Recording::Moment& moment = recording_.momentBefore(tick);
    strayed_ = !(moment.level == level());
    const std::optional<CollisionWorld> worldThen =
        strayed_ ? std::optional(CollisionWorld(moment.level)) : std::nullopt;
    const CollisionWorld& world = worldThen ? *worldThen : world_;
    state_ = moment.state;
    camera_ = moment.camera;
    trails_.clear();
    pastEvents_.clear();
    while (state_.tick < tick) {
        const Input input = recording_.inputAfter(state_.tick);
        std::vector<Event> events;
        step(state_, world, input, events);
        stepCamera(camera_, world, state_, input);
        remember(events);
    }
    if (!strayed_) return;
    followEdit(state_, moment.level, world_);
    followEdit(camera_, world_, state_);
}

void PlaySession::watchWith(Rig rig, bool atOnce) {
    watchingRig_ = rig;
    if (atOnce && camera_.rig != rig) camera_ = startCamera(world_, state_, rig);
}

void PlaySession::advance(double seconds, const std::function<bool()>& playTick) {
    // Without it, rounding would make three thirds of a tick fall short of one.
    constexpr double kRounding = 1e-9;
    const double tickSeconds = level().settings.physics.tickSeconds();
    gathered_ += std::min(seconds, kLongestStall) / tickSeconds;
    while (gathered_ >= 1 - kRounding) {
        if (!playTick()) {
            gathered_ = 1;
            break;
        }
        gathered_ -= 1;
    }
    share_ = std::clamp(gathered_, 0.0, 1.0);
}

void PlaySession::edit(const Level& level, const Patch& patch) {
    followEdit(world_, state_, camera_, level, patch);
    doorsBefore_ = state_.doors;
    recording_.noteEdit(level, state_, camera_);
    strayed_ = false;
}

void PlaySession::remember(const std::vector<Event>& events) {
    const double dt = level().settings.physics.tickSeconds();
    const double now = static_cast<double>(state_.tick) * dt;
    travelled_ += length(state_.body.velocity) * dt;
    while (!pastEvents_.empty() && std::abs(now - pastEvents_.front().seconds) > kMemorySeconds)
        pastEvents_.pop_front();
    for (const Event& event : events) {
        pastEvents_.push_back({event, now - dt});
        if (event.type == EventType::Fired) trails_[event.shot] = {event.position};
    }

    std::map<std::int64_t, std::deque<Vec3>> trails;
    for (const Shot& shot : state_.shots) {
        std::deque<Vec3>& trail = trails[shot.id] = std::move(trails_[shot.id]);
        trail.push_back(shot.position);
        if (static_cast<double>(trail.size()) > 2 + kTrailSeconds / dt) trail.pop_front();
    }
    trails_ = std::move(trails);
}

Aim PlaySession::shotDirection() const {
    return camera_.rig == Rig::ThirdPerson ? aimThroughCrosshair(camera_.pose, world_, state_) : state_.aim;
}

double PlaySession::drawnSeconds() const {
    return std::max(static_cast<double>(state_.tick) - 1 + share_, 0.0) * level().settings.physics.tickSeconds();
}

Pose PlaySession::drawnPose() const { return mazewright::drawnPose(camera_, world_, state_, share_); }

double PlaySession::drawnFacing() const { return turnedToward(facingBefore_, state_.body.facing, share_); }

Aim PlaySession::drawnAim() const {
    return {turnedToward(aimBefore_.heading, state_.aim.heading, share_),
            mix(aimBefore_.pitch, state_.aim.pitch, share_)};
}

double PlaySession::drawnOpening(std::size_t door) const {
    return door < doorsBefore_.size() ? mix(doorsBefore_[door], state_.doors[door], share_) : state_.doors[door];
}

std::vector<Vec3> PlaySession::drawnTrail(const Shot& shot) const {
    const auto found = trails_.find(shot.id);
    if (found == trails_.end() || found->second.size() < 2) return {shot.position};
    std::vector<Vec3> trail(found->second.begin(), found->second.end());
    trail.back() = mix(trail[trail.size() - 2], trail.back(), share_);
    return trail;
}

}  // namespace mazewright
