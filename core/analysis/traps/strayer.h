#pragma once

#include <map>

#include "core/analysis/orders/winner.h"

namespace mazewright::analysis {

/// Follows every way in which a player can stray through a model, and asks after each move that cannot be taken back
/// whether the level can still be won.
///
/// A helpful deed never harms, so it need not try every subset of them. It does them all, and then asks whether the
/// level is won with none of them. Only where that fails does it pick one that matters, and split the question in two:
/// with that deed forbidden, and with it granted.
class Strayer {
public:
    struct Judge {
        std::function<bool(const Situation&)> wins;
        /// Whether it is lost, and by nothing but the shot that was just fired.
        std::function<bool(const Situation&)> isWasted;
        /// Hears of a plan that ends where the level is not won. True ends the search.
        std::function<bool(Plan, const Referee&)> fails;
        std::vector<bool> isLoose = {};  ///< By place: whether a player may not really get from all of it to all of it.
    };

    /// What it is given must outlive it. The model must have a start.
    Strayer(Model& model, const LockTraits& traits, bool isExact, const Judge& judge);

    /// True if the level is won from everywhere. It may throw OutOfRoom.
    bool findsNothing();
    /// Whether there was any move that cannot be taken back.
    bool tookRisks() const { return tookRisks_; }

private:
    /// The situation just after such a move.
    struct Arrival {
        Situation situation;
        std::size_t leg = 0;
        std::optional<Stop> move;
    };
    /// All that a player can do who leaves some helpful deeds undone.
    struct Tour {
        Referee referee;
        Trail trail = {};
        std::map<std::string, std::vector<Arrival>> arrivals = {};  ///< By place and choices.
    };

    bool canGoBack() const;
    bool isRisky(const Stop& move) const;
    Situation withOnly(Situation situation, const Numbers& helpful) const;
    void note(Tour& tour, Arrival arrival);
    const Tour& tourWithout(Numbers forbidden);
    bool isFine(const Tour& tour, const Arrival& arrival);
    void probe(const std::string& key, const Numbers& forbidden, Numbers granted);

    Model& model_;
    const LockTraits& traits_;
    const Judge& judge_;
    Situation start_;
    Stance stance_;
    Referee referee_;
    Room room_;
    std::map<Numbers, Tour> tours_;
    bool tookRisks_ = false;
    bool isDoubtful_ = false;
    bool isOver_ = false;
};

}  // namespace mazewright::analysis
