#include "core/analysis/orders/performer.h"

#include "core/analysis/floor/deck_search.h"
#include "core/sim/fittings.h"
#include "core/sim/race.h"

namespace mazewright::analysis {

Performer::Performer(SafeModel& model, const Referee& referee, Situation root, const std::optional<Tactics>& tactics)
    : model_(model),
      puzzle_(model.puzzle),
      level_(puzzle_.level),
      referee_(referee),
      tactics_(tactics.value_or(Tactics{})),
      pilot_(model.survey(), tactics),
      now_(std::move(root)) {
    pilot_.unlockInPassing(puzzle_.opensInPassing);
}

Attempt Performer::play(const Plan& plan) {
    briefGuard(plan);
    takeUpWeapon();
    pilot_.idle();
    pilot_.pause();
    for (auto stop = plan.begin(); stop != plan.end() && !state().isOver();) {
        fetchSupplies();
        next_ = stop + 1 != plan.end() ? &stop[1] : nullptr;
        if (make(nearestExit(*stop))) {
            ++stop;
        } else if (!std::exchange(isCalledAway_, false)) {
            break;
        }
    }
    pilot_.letSettle();
    return attemptOf(pilot_);
}

/// Ammo that names no weapon goes to the one in hand.
void Performer::takeUpWeapon() {
    const auto isLoose = [](const Pickup& pickup) { return !pickup.weapon && pickup.ammo > 0; };
    if (const auto arm = puzzle_.inHand; arm && std::ranges::any_of(*level_.pickups, isLoose))
        pilot_.takeUp(puzzle_.arms[*arm].name);
}

/// The passages to a place that take the fewest teleporters.
std::optional<std::vector<const Passage*>> Performer::passagesTo(std::uint32_t goal, const Scene& scene) const {
    const PlaceGraph& graph = model_.graph;
    std::unordered_map<std::uint32_t, const Passage*> cameBy;
    for (std::deque<const Passage*> walked{nullptr}, teleported; !cameBy.contains(goal);) {
        if (walked.empty()) std::swap(walked, teleported);
        if (walked.empty()) return std::nullopt;
        const Passage* last = walked.front();
        walked.pop_front();
        const std::uint32_t place = last != nullptr ? last->to : now_.place;
        if (!cameBy.emplace(place, last).second) continue;
        for (const std::uint32_t way : graph.places[place].out) {
            const Passage& next = graph.passages[way];
            if (referee_.isOpen(next, scene)) (next.teleport ? teleported : walked).push_back(&next);
        }
    }
    std::vector<const Passage*> passages;
    for (const Passage* each = cameBy.at(goal); each != nullptr; each = cameBy.at(each->from)) passages.push_back(each);
    std::ranges::reverse(passages);
    return passages;
}

std::optional<Spot> Performer::spotWith(DoorOpenings gates) const {
    const Survey& survey = model_.survey();
    const std::optional<Spot> here = survey.locate(state().body.feet, gates);
    return here ? here : survey.mesh.locate(state().body.feet, gates, 2 * level_.player.radius);
}

std::optional<Way> Performer::wayTo(const std::vector<Spot>& goals, DoorOpenings gates) const {
    const std::optional<Spot> here = spotWith(gates);
    return here ? findWay(model_.survey(), gates, *here, goals, tactics_.toll) : std::nullopt;
}

bool Performer::walkTo(const Spot& spot, double within, const std::vector<bool>& isFree,
                       const Pilot::Interrupter& interrupter) {
    return travelTo({spot, within, !walks()}, isFree, interrupter);
}

/// Without a teleporter.
bool Performer::travelTo(Destination destination, const std::vector<bool>& isFree,
                         const Pilot::Interrupter& interrupter) {
    const std::uint32_t place = model_.placeOf(destination.spot.node);
    const std::vector<double> gates = model_.openingsFor(isFree, now_.place, place);
    destination.gates = gates;
    destination.toll = tactics_.toll;
    destination.beam = tactics_.beam;
    const std::optional<Way> way = wayTo({destination.spot}, gates);
    now_.place = place;
    bool isCutShort = false;
    const bool isThere = way && pilot_.travel(*way, destination, [&](const Input& next) {
        isCutShort = interrupter && interrupter(next);
        isCalledAway_ = !isCutShort && hasNewNeed();
        return isCutShort = isCutShort || isCalledAway_;
    });
    if (isCutShort && pilot_.guard() != nullptr) now_.place = model_.placeAt(state().body.feet).value_or(place);
    return isThere && !isCalledAway_;
}

bool Performer::teleport(const Passage& passage, const std::vector<bool>& isFree) {
    const double closeEnough = level_.player.radius;
    const std::uint32_t deed = passage.teleport.value_or(0);
    const Post& post = model_.graph.posts[deed][passage.post];
    if (state().landedOn == puzzle_.deeds[deed].thing.index &&
        !walkTo(model_.spotIn(passage.from, post.stand.at), closeEnough / 2, isFree))
        return false;
    if (!walkTo(post.stand, closeEnough, isFree)) return false;
    if (post.jumps) pilot_.press(Button::Jump);
    pilot_.letSettle();
    now_.place = passage.to;
    return true;
}

/// Takes the teleporters on the way, and stops short of the last walk.
bool Performer::approach(std::uint32_t place, Scene scene, std::optional<std::uint32_t> touched) {
    const std::vector<bool> isFree = scene.isFree;
    if (touched) scene.isFree[*touched] = true;
    const std::optional<std::vector<const Passage*>> passages = passagesTo(place, scene);
    if (!passages) return false;
    const double closeEnough = level_.player.radius;
    for (const Passage* passage : *passages) {
        if (!passage->teleport) {
            // A disc that shuts doors is entered just where the plan says.
            const bool isTouch =
                touched && has(passage->needs, *touched) && puzzle_.deeds[puzzle_.gates[*touched]].harms;
            if (isTouch && model_.graph.places[place].gates.size() > 1 &&
                !walkTo(model_.spotIn(passage->from, placeOfGate(*touched)), closeEnough, isFree))
                return false;
            continue;
        }
        if (!teleport(*passage, isFree)) return false;
    }
    return true;
}

Vec2 Performer::placeOfGate(std::uint32_t gate) const {
    Vec2 at;
    withDisc(level_, puzzle_.deeds[puzzle_.gates[gate]].thing, [&](const auto& disc) { at = disc.at; });
    return at;
}

bool Performer::make(const Stop& stop, bool isDash) {
    Scene scene = referee_.gatesIn(now_);
    const Act act = stop.deed == Stop::kNoDeed ? Act::Nothing : puzzle_.deeds[stop.deed].act;
    keepOutOfExits(scene);
    // What the guard or the way has seen to already needs no visit.
    const bool isDue = isDash || pilot_.guard() == nullptr || !isDone(stop.deed);
    if (isDue) {
        if (!isDash && !takeShortcuts(stop, scene)) return false;
        if (!isDash && !approach(stop.place, scene, act == Act::Touch ? puzzle_.deeds[stop.deed].gate : std::nullopt))
            return false;
        const bool isMade = act == Act::Nothing ? enter(stop, scene, isDash)
                            : act == Act::Shoot ? (pilot_.guard() != nullptr ? hunt(stop, scene) : shoot(stop, scene))
                            : act == Act::Pass  ? pass(stop, scene)
                            : act == Act::Touch || act == Act::Leave ? touch(stop, scene)
                                                                     : use(stop, scene);
        if (!isMade) return false;
    }
    if (act == Act::Time) return dash(stop);
    const std::uint32_t place = now_.place;
    referee_.apply(now_, stop);
    if (pilot_.guard() != nullptr) now_.place = place;
    pilot_.pause();
    return true;
}

/// Only of the deeds that happen by the way, and cannot be regretted.
bool Performer::isDone(std::uint32_t deed) const {
    if (deed == Stop::kNoDeed || puzzle_.deeds[deed].harms) return false;
    const Act act = puzzle_.deeds[deed].act;
    if (act == Act::Pass) return deed - puzzle_.passOf(0) < state().race.passed;
    return (act == Act::Shoot || act == Act::Touch) && state().facts[deed];
}

void Performer::keepOutOfExits(Scene& scene) const {
    for (std::size_t exit = 0; exit < level_.exits->size() && referee_.stance().strays; ++exit) {
        const std::optional<std::uint32_t> gate = puzzle_.deeds[puzzle_.exitOf(exit)].gate;
        if (gate && state().targetsLeft == 0 && hasRunRace(level_, state()) &&
            allHold(state().facts, puzzle_.wiring.exits[exit]))
            scene.isFree[*gate] = false;
    }
}

bool Performer::enter(const Stop& stop, const Scene& scene, bool isDash) {
    if (isDash) return walkTo(model_.standOf(stop), level_.player.radius / 2, scene.isFree);
    if (now_.place == stop.place) return true;
    int ticksInside = 0;
    return walkTo(model_.standOf(stop), level_.player.radius, scene.isFree, [&](const Input& /*next*/) {
        ticksInside = model_.placeAt(state().body.feet) == stop.place ? ticksInside + 1 : 0;
        return ticksInside > level_.settings.physics.tickRate / 4;
    });
}

bool Performer::touch(const Stop& stop, const Scene& scene) {
    const Post& post = model_.graph.posts[stop.deed][stop.post];
    const auto isTouched = [&] { return state().wonAt || (puzzle_.isFact(stop.deed) && state().facts[stop.deed]); };
    double room = 0;
    withDisc(level_, puzzle_.deeds[stop.deed].thing,
             [&](const auto& disc) { room = disc.radius - distance(disc.at, post.stand.at); });
    // Against the clock the rim is far enough, and nobody brakes for the finish.
    const bool hurries = pilot_.guard() != nullptr && !puzzle_.deeds[stop.deed].harms && !post.jumps;
    const bool isFinish = puzzle_.deeds[stop.deed].act == Act::Leave;
    if (!travelTo({post.stand, room, !walks() && !(hurries && isFinish)}, scene.isFree,
                  [&](const Input& /*next*/) { return hurries && walks() && isTouched(); }))
        return false;
    if (!isTouched()) post.jumps ? pilot_.press(Button::Jump) : pilot_.idle();
    if (post.jumps || (hurries && !isTouched())) pilot_.letSettle();
    return isTouched();
}

bool Performer::use(const Stop& stop, const Scene& scene) {
    const Thing thing = puzzle_.deeds[stop.deed].thing;
    const auto isInReach = [&] { return usableFrom(model_.survey().world, state()) == thing; };
    const Spot stand = model_.standOf(stop);
    if (!walkTo(stand, walks() ? level_.player.radius : level_.player.reach / 2, scene.isFree)) return false;
    if (!isInReach() && !walkTo(stand, level_.player.reach / 8, scene.isFree)) return false;
    if (!isInReach() && pilot_.guard() != nullptr) pilot_.letSettle();
    if (!isInReach()) return false;
    pilot_.press(Button::Use);
    return true;
}

bool Performer::shoot(const Stop& stop, const Scene& scene) {
    constexpr int kMostMisses = 3;
    const Firing& firing = model_.firingOf(stop);
    const TargetState& target = state().targets[stop.deed];
    double within = 2 * level_.player.radius;
    for (int misses = 0; !target.down && misses < kMostMisses; ++misses, within /= 3) {
        if (!walkTo(firing.from, within, scene.isFree)) return false;
        while (!target.down && pilot_.fireFromStand(firing, stop.deed)) model_.budget.check();
    }
    takeUpWeapon();
    return target.down;
}

/// The button has just been pressed.
bool Performer::dash(const Stop& press) {
    const std::size_t button = puzzle_.deeds[press.deed].thing.index;
    const auto isSinking = [&] { return std::ranges::count(state().stirred, 1, &StirredDoor::way) > 0; };
    if (isSinking()) {
        while (isSinking() && !state().isOver())
            state().offAt[button] <= state().tick + 2 ? pilot_.press(Button::Use) : pilot_.idle();
        pilot_.press(Button::Use);
    }
    now_.done[press.deed] = true;
    const Stop* from = &press;
    setHurry(true);
    for (const Stop& stop : press.dash) {
        if (stop.deed != Stop::kNoDeed && puzzle_.deeds[stop.deed].act == Act::Appear) continue;
        const std::vector<bool> isFree = referee_.gatesIn(now_).isFree;
        const auto& sprint = model_.sprintBetween(*std::exchange(from, &stop), stop, isFree);
        if (sprint && sprint->teleport != nullptr && !teleport(*sprint->teleport, isFree)) return false;
        if (!make(stop, true)) return false;
    }
    setHurry(false);
    while (state().facts[press.deed] && !state().isOver()) pilot_.idle();
    now_.done[press.deed] = false;
    pilot_.letSettle();
    return true;
}

}  // namespace mazewright::analysis
