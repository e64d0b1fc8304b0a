#include "editor/play/recording.h"

namespace mazewright {

Recording::Recording(Run run) : run_(std::move(run)) {
    run_.endsAt.reset();  // Play may go on from anywhere in it.
    std::erase_if(run_.steps, [](const RunStep& step) { return step.ticks < 1; });
    for (const RunStep& step : run_.steps) stepEnds_.push_back(length() + step.ticks);
}

Input Recording::inputAfter(std::int64_t tick) const {
    assert(tick < length());
    const auto end = std::upper_bound(stepEnds_.begin(), stepEnds_.end(), tick);
    const RunStep& step = run_.steps.at(static_cast<std::size_t>(end - stepEnds_.begin()));
    return step.inputAt(tick - (*end - step.ticks));
}

void Recording::branch(std::int64_t tick, const Input& input) {
    if (length() > tick) revision_ = newSerial();
    while (length() > tick) {
        const std::int64_t cut = std::min(length() - tick, run_.steps.back().ticks);
        stepEnds_.back() -= cut;
        if ((run_.steps.back().ticks -= cut) > 0) break;
        run_.steps.pop_back();
        stepEnds_.pop_back();
    }
    forgetAfter(tick);
    run_.record(input);
    stepEnds_.resize(run_.steps.size());
    stepEnds_.back() = tick + 1;
}

void Recording::note(const Level& level, const State& state, const Camera& camera, const std::vector<Event>& events) {
    if (state.tick <= known_) return;
    known_ = state.tick;
    if (distance(footprints_.back().feet, state.body.feet) > level.player.radius / 2) {
        footprints_.push_back({state.tick, state.body.feet, state.body.teleported});
    }
    for (const Event& event : events) incidents_.push_back({state.tick, event});
    if (state.tick % spacing_ != 0) return;
    moments_.push_back({level, state, camera});
    thinMoments();
}

void Recording::noteEdit(const Level& level, const State& state, const Camera& camera) {
    revision_ = newSerial();
    forgetAfter(state.tick);
    if (!moments_.empty() && moments_.back().state.tick == state.tick) moments_.pop_back();
    moments_.push_back({level, state, camera, true});
    if (footprints_.empty() || footprints_.back().feet != state.body.feet)
        footprints_.push_back({state.tick, state.body.feet});
}

const Recording::Moment& Recording::momentBefore(std::int64_t tick) const {
    return *std::prev(
        std::ranges::partition_point(moments_, [&](const Moment& moment) { return moment.state.tick <= tick; }));
}

bool Recording::wasEdited() const {
    return std::ranges::any_of(moments_, [&](const Moment& moment) {
        return moment.followsEdit && !(moment.level == moments_.front().level);
    });
}

void Recording::forgetAfter(std::int64_t tick) {
    known_ = std::min(known_, tick);
    while (!moments_.empty() && moments_.back().state.tick > tick) moments_.pop_back();
    while (!footprints_.empty() && footprints_.back().tick > tick) footprints_.pop_back();
    while (!incidents_.empty() && incidents_.back().tick > tick) incidents_.pop_back();
}

void Recording::thinMoments() {
    constexpr std::int64_t kMostMoments = 256;
    if (known_ / spacing_ < kMostMoments) return;
    spacing_ *= 2;
    std::erase_if(moments_,
                  [&](const Moment& moment) { return !moment.followsEdit && moment.state.tick % spacing_ != 0; });
}

}  // namespace mazewright
