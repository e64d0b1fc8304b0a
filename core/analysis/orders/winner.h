#pragma once

#include <deque>
#include <unordered_map>

#include "core/analysis/orders/referee.h"

namespace mazewright::analysis {

/// Unwinds a search that has outgrown its memory.
struct OutOfRoom {};

/// Counts what a search holds against its limit.
class Room {
public:
    static constexpr std::size_t kMostBytes = std::size_t{256} << 20U;

    explicit Room(std::size_t bytes = kMostBytes) : left_(bytes) {}
    /// For one more situation, with so many stops.
    void take(const Situation& situation, std::size_t stops) {
        constexpr std::size_t kOverhead = 320;  // Bytes, in lists and tables.
        const std::size_t bytes = kOverhead + situation.done.size() / 2 + stops * sizeof(Stop);
        if (bytes > left_) throw OutOfRoom{};
        left_ -= bytes;
    }

private:
    std::size_t left_;
};

/// The stops that lead to a state of a search, as a tree.
struct Trail {
    static constexpr std::size_t kRoot = ~std::size_t{0};
    struct Leg {
        std::size_t previous = kRoot;
        Plan stops;
    };
    std::deque<Leg> legs;

    Plan planTo(std::size_t leg) const;
};

/// Searches all the orders in which a model's deeds can be done for one that wins. It remembers what it has found out.
class Winner {
public:
    /// The model and the traits must outlive it.
    Winner(Model& model, const LockTraits& traits, Stance stance = {})
        : model_(model), referee_(model, traits, std::move(stance)) {}

    // Both may throw OutOfRoom.
    std::optional<Plan> planFrom(const Situation& root) { return search(root, false); }
    bool winsFrom(const Situation& root) { return search(root, true).has_value(); }

    const Referee& referee() const { return referee_; }

private:
    std::optional<Plan> search(const Situation& root, bool trustsMemory);
    std::size_t progressOf(const Situation& situation) const;
    bool lacksAmmo(Situation situation) const;

    Model& model_;
    Referee referee_;
    std::unordered_map<std::string, bool> wins_;
};

/// Leaves out the stops that a plan can do without, and takes the rest nearest first where their order is free.
/// `isGood` judges where a changed plan ends.
void shorten(Plan& plan, const Referee& referee, const Situation& root,
             const std::function<bool(const Situation&)>& isGood, const std::function<Vec2(const Stop&)>& placeOf);

}  // namespace mazewright::analysis
