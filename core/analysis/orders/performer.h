#pragma once

#include "core/analysis/orders/referee.h"
#include "core/analysis/orders/safe_model.h"
#include "core/analysis/solver/solver.h"

namespace mazewright::analysis {

/// Plays one plan in the real simulation, as far as it goes.
class Performer {
public:
    /// The referee is the one that made the plan. A level with danger takes tactics.
    Performer(SafeModel& model, const Referee& referee, Situation root, const std::optional<Tactics>& tactics);

    Attempt play(const Plan& plan);

private:
    const State& state() const { return pilot_.state(); }
    bool walks() const { return level_.player.mover == Mover::Walk; }
    void setHurry(bool hurries) {
        hurries_ = hurries;
        pilot_.setHurry(hurries);
    }

    // Those that answer with a bool say whether it was done.
    void takeUpWeapon();
    std::optional<std::vector<const Passage*>> passagesTo(std::uint32_t goal, const Scene& scene) const;
    std::optional<Spot> spotWith(DoorOpenings gates) const;
    std::optional<Way> wayTo(const std::vector<Spot>& goals, DoorOpenings gates) const;
    bool travelTo(Destination destination, const std::vector<bool>& isFree, const Pilot::Interrupter& interrupter);
    bool walkTo(const Spot& spot, double within, const std::vector<bool>& isFree,
                const Pilot::Interrupter& interrupter = {});
    bool teleport(const Passage& passage, const std::vector<bool>& isFree);
    bool approach(std::uint32_t place, Scene scene, std::optional<std::uint32_t> touched);
    Vec2 placeOfGate(std::uint32_t gate) const;
    bool make(const Stop& stop, bool isDash = false);
    bool isDone(std::uint32_t deed) const;
    void keepOutOfExits(Scene& scene) const;
    bool enter(const Stop& stop, const Scene& scene, bool isDash);
    bool touch(const Stop& stop, const Scene& scene);
    bool use(const Stop& stop, const Scene& scene);
    bool shoot(const Stop& stop, const Scene& scene);
    bool dash(const Stop& press);

    // In fights.cpp.
    void briefGuard(const Plan& plan);
    bool hunt(const Stop& stop, const Scene& scene);
    bool closeIn(std::size_t target, const Firing& firing, double within, const Scene& scene);
    std::optional<Firing> firingAtChaser(const Stop& stop, Scene scene) const;
    bool hasNewNeed() const;
    /// The share of the player's full health that a pickup is worth now.
    double worthOf(const Pickup& pickup) const;
    std::optional<Stop> nearestSupply();
    void fetchSupplies();

    // In shortcuts.cpp.
    /// Metres of a walk, with the toll for harmful floor. Infinite if there is none.
    double costOf(const Spot& from, const Spot& to, const Scene& scene) const;
    Stop nearestExit(const Stop& planned) const;
    bool takeShortcuts(const Stop& stop, const Scene& scene);

    // In laps.cpp.
    Destination checkpointAt(const Stop& stop) const;
    bool leaveCheckpoint(const Stop& stop, const Scene& scene);
    bool pass(const Stop& stop, const Scene& scene);

    SafeModel& model_;
    const Puzzle& puzzle_;
    const Level& level_;
    const Referee& referee_;
    Tactics tactics_;
    Pilot pilot_;
    Situation now_;
    const Stop* next_ = nullptr;  ///< After the one that is being made.
    bool hurries_ = false;
    bool isFetching_ = false;
    bool isCalledAway_ = false;  ///< A walk was broken off to look for supplies.
    double healthAtLook_ = 0;    ///< When it last did.
    Numbers supplies_;           ///< The pickups that it has yet to go for.
};

}  // namespace mazewright::analysis
