// How a performer passes the checkpoints of a race.
#include "core/analysis/orders/performer.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {

Destination Performer::checkpointAt(const Stop& stop) const {
    const Trigger& trigger = (*level_.triggers)[puzzle_.deeds[stop.deed].thing.index];
    const Post& post = model_.graph.posts[stop.deed][stop.post];
    Destination destination{
        .spot = post.stand, .within = trigger.radius - distance(trigger.at, post.stand.at), .toll = tactics_.toll};
    if (!post.jumps)
        destination.takes = [this, &trigger](Vec3 feet) {
            return touches(model_.survey().world, trigger, feet, state().doors);
        };
    return destination;
}

/// A checkpoint counts only when it is entered, so a body that is in it when its turn comes must go out first.
bool Performer::leaveCheckpoint(const Stop& stop, const Scene& scene) {
    constexpr int kHeadings = 16;
    const Trigger& trigger = (*level_.triggers)[puzzle_.deeds[stop.deed].thing.index];
    const double margin = 2 * level_.player.radius;
    Scene around = scene;
    around.now.place = now_.place;
    referee_.findRegion(around);
    const std::vector<double> gates = model_.openingsFor(scene.isFree, now_.place, now_.place);
    std::vector<Spot> outside;
    for (int turn = 0; turn < kHeadings; ++turn) {
        const Vec2 place = trigger.at + directionOf(360.0 * turn / kHeadings) * (trigger.radius + margin);
        std::ranges::copy_if(model_.survey().mesh.spotsAt(place, gates), std::back_inserter(outside),
                             [&](const Spot& spot) { return around.inRegion[model_.placeOf(spot.node)]; });
    }
    const std::optional<Way> way = wayTo(outside, gates);
    return way && walkTo(outside[way->goal], margin / 2, scene.isFree,
                         [&](const Input& /*next*/) { return !state().race.isInNext; });
}

bool Performer::pass(const Stop& stop, const Scene& scene) {
    if (state().race.isInNext && !leaveCheckpoint(stop, scene)) return false;
    Destination destination = checkpointAt(stop);
    std::optional<Destination> onward;
    if (next_ != nullptr && next_->deed != Stop::kNoDeed && !hurries_) {
        const Act act = puzzle_.deeds[next_->deed].act;
        if (act == Act::Pass) onward = checkpointAt(*next_);
        if (act == Act::Leave || act == Act::Touch) onward = {model_.standOf(*next_), 2 * level_.player.radius};
    }
    if (onward) destination.onward = &*onward;
    if (!travelTo(destination, scene.isFree, [&](const Input& /*next*/) { return isDone(stop.deed); })) return false;
    if (!isDone(stop.deed)) model_.graph.posts[stop.deed][stop.post].jumps ? pilot_.press(Button::Jump) : pilot_.idle();
    if (!isDone(stop.deed)) pilot_.letSettle();
    now_.place = model_.placeAt(state().body.feet).value_or(now_.place);
    return isDone(stop.deed);
}

}  // namespace mazewright::analysis
