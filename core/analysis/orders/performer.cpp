#include "core/analysis/orders/performer.h"

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/solver/pilot.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {
namespace {

class Performer {
public:
    Performer(SafeModel& model, const Referee& referee, Situation root)
        : model_(model),
          puzzle_(model.puzzle),
          level_(puzzle_.level),
          referee_(referee),
          pilot_(model.survey()),
          now_(std::move(root)) {
        pilot_.unlockInPassing(puzzle_.opensInPassing);
    }

    Attempt play(const Plan& plan) {
        takeUpWeapon();
        pilot_.idle();
        pilot_.letSettle();
        for (const Stop& stop : plan) {
            if (state().wonAt || !make(stop)) break;
        }
        pilot_.letSettle();
        return {pilot_.run(), state().wonAt.has_value(), state().body.feet};
    }

private:
    const State& state() const { return pilot_.state(); }
    bool walks() const { return level_.player.mover == Mover::Walk; }

    /// Ammo that names no weapon goes to the one in hand.
    void takeUpWeapon() {
        const auto isLoose = [](const Pickup& pickup) { return !pickup.weapon && pickup.ammo > 0; };
        if (const auto arm = puzzle_.inHand; arm && std::ranges::any_of(*level_.pickups, isLoose))
            pilot_.takeUp(puzzle_.arms[*arm].name);
    }

    /// The passages to a place that take the fewest teleporters.
    std::optional<std::vector<const Passage*>> passagesTo(std::uint32_t goal, const Scene& scene) const {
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
        for (const Passage* each = cameBy.at(goal); each != nullptr; each = cameBy.at(each->from))
            passages.push_back(each);
        std::ranges::reverse(passages);
        return passages;
    }

    /// Without a teleporter.
    bool walkTo(const Spot& spot, double within, const std::vector<bool>& isFree,
                const Pilot::Interrupter& interrupter = {}) {
        const Survey& survey = model_.survey();
        const std::uint32_t place = model_.placeOf(spot.node);
        const std::vector<double> gates = model_.openingsFor(isFree, now_.place, place);
        std::optional<Spot> here = survey.locate(state().body.feet, gates);
        if (!here) here = survey.mesh.locate(state().body.feet, gates, 2 * level_.player.radius);
        const std::optional<Way> way = here ? findWay(survey, gates, *here, {spot}) : std::nullopt;
        now_.place = place;
        return way && pilot_.travel(*way, {spot, within, !walks(), gates}, interrupter);
    }

    bool teleport(const Passage& passage, const std::vector<bool>& isFree) {
        const double near = level_.player.radius;
        const std::uint32_t deed = passage.teleport.value_or(0);
        const Post& post = model_.graph.posts[deed][passage.post];
        if (state().landedOn == puzzle_.deeds[deed].thing.index &&
            !walkTo(model_.spotIn(passage.from, post.stand.at), near / 2, isFree))
            return false;
        if (!walkTo(post.stand, near, isFree)) return false;
        if (post.jumps) pilot_.press(Button::Jump);
        pilot_.letSettle();
        now_.place = passage.to;
        return true;
    }

    /// Takes the teleporters on the way, and stops short of the last walk.
    bool approach(std::uint32_t place, Scene scene, std::optional<std::uint32_t> touched) {
        const std::vector<bool> isFree = scene.isFree;
        if (touched) scene.isFree[*touched] = true;
        const std::optional<std::vector<const Passage*>> passages = passagesTo(place, scene);
        if (!passages) return false;
        const double near = level_.player.radius;
        for (const Passage* passage : *passages) {
            if (!passage->teleport) {
                // A disc that shuts doors is entered just where the plan says.
                const bool isTouch =
                    touched && has(passage->needs, *touched) && puzzle_.deeds[puzzle_.gates[*touched]].harms;
                if (isTouch && model_.graph.places[place].gates.size() > 1 &&
                    !walkTo(model_.spotIn(passage->from, placeOfGate(*touched)), near, isFree))
                    return false;
                continue;
            }
            if (!teleport(*passage, isFree)) return false;
        }
        return true;
    }

    Vec2 placeOfGate(std::uint32_t gate) const {
        Vec2 at;
        withDisc(level_, puzzle_.deeds[puzzle_.gates[gate]].thing, [&](const auto& disc) { at = disc.at; });
        return at;
    }

    bool make(const Stop& stop, bool isDash = false) {
        Scene scene = referee_.gatesIn(now_);
        const Act act = stop.deed == Stop::kNoDeed ? Act::Nothing : puzzle_.deeds[stop.deed].act;
        keepOutOfExits(scene);
        if (!isDash && !approach(stop.place, scene, act == Act::Touch ? puzzle_.deeds[stop.deed].gate : std::nullopt))
            return false;
        const bool isMade = act == Act::Nothing                      ? enter(stop, scene, isDash)
                            : act == Act::Shoot                      ? shoot(stop, scene)
                            : act == Act::Touch || act == Act::Leave ? touch(stop, scene)
                                                                     : use(stop, scene);
        if (!isMade) return false;
        if (act == Act::Time) return dash(stop);
        referee_.apply(now_, stop);
        pilot_.letSettle();
        return true;
    }

    void keepOutOfExits(Scene& scene) const {
        for (std::size_t exit = 0; exit < level_.exits->size() && referee_.stance().strays; ++exit) {
            const std::optional<std::uint32_t> gate = puzzle_.deeds[puzzle_.exitOf(exit)].gate;
            if (gate && state().targetsLeft == 0 && allHold(state().facts, puzzle_.wiring.exits[exit]))
                scene.isFree[*gate] = false;
        }
    }

    bool enter(const Stop& stop, const Scene& scene, bool isDash) {
        if (isDash) return walkTo(model_.standOf(stop), level_.player.radius / 2, scene.isFree);
        if (now_.place == stop.place) return true;
        int ticksInside = 0;
        return walkTo(model_.standOf(stop), level_.player.radius, scene.isFree, [&](const Input& /*next*/) {
            ticksInside = model_.placeAt(state().body.feet) == stop.place ? ticksInside + 1 : 0;
            return ticksInside > level_.settings.physics.tickRate / 4;
        });
    }

    bool touch(const Stop& stop, const Scene& scene) {
        const Post& post = model_.graph.posts[stop.deed][stop.post];
        const auto isDone = [&] {
            return state().wonAt || (stop.deed < puzzle_.lockOf(0) && state().facts[stop.deed]);
        };
        double room = 0;
        withDisc(level_, puzzle_.deeds[stop.deed].thing,
                 [&](const auto& disc) { room = disc.radius - distance(disc.at, post.stand.at); });
        if (!walkTo(post.stand, room, scene.isFree)) return false;
        if (!isDone()) post.jumps ? pilot_.press(Button::Jump) : pilot_.idle();
        if (post.jumps) pilot_.letSettle();
        return isDone();
    }

    bool use(const Stop& stop, const Scene& scene) {
        const Thing thing = puzzle_.deeds[stop.deed].thing;
        const auto isInReach = [&] { return usableFrom(model_.survey().world, state()) == thing; };
        const Spot stand = model_.standOf(stop);
        if (!walkTo(stand, walks() ? level_.player.radius : level_.player.reach / 2, scene.isFree)) return false;
        if (!isInReach() && !walkTo(stand, level_.player.reach / 8, scene.isFree)) return false;
        if (!isInReach()) return false;
        pilot_.press(Button::Use);
        return true;
    }

    bool shoot(const Stop& stop, const Scene& scene) {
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
    bool dash(const Stop& press) {
        const std::size_t button = puzzle_.deeds[press.deed].thing.index;
        const auto isSinking = [&] { return std::ranges::count(state().stirred, 1, &StirredDoor::way) > 0; };
        if (isSinking()) {
            while (isSinking() && !state().wonAt)
                state().offAt[button] <= state().tick + 2 ? pilot_.press(Button::Use) : pilot_.idle();
            pilot_.press(Button::Use);
        }
        now_.done[press.deed] = true;
        const Stop* from = &press;
        for (const Stop& stop : press.dash) {
            const std::vector<bool> isFree = referee_.gatesIn(now_).isFree;
            const auto& sprint = model_.sprintBetween(*std::exchange(from, &stop), stop, isFree);
            if (sprint && sprint->teleport != nullptr && !teleport(*sprint->teleport, isFree)) return false;
            if (!make(stop, true)) return false;
        }
        while (state().facts[press.deed] && !state().wonAt) pilot_.idle();
        now_.done[press.deed] = false;
        pilot_.letSettle();
        return true;
    }

    SafeModel& model_;
    const Puzzle& puzzle_;
    const Level& level_;
    const Referee& referee_;
    Pilot pilot_;
    Situation now_;
};

}  // namespace

Attempt perform(const Plan& plan, SafeModel& model, const Referee& referee, Situation root) {
    return Performer(model, referee, std::move(root)).play(plan);
}

}  // namespace mazewright::analysis
