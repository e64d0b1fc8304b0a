#pragma once

#include "core/analysis/solver/firing.h"

namespace mazewright::analysis {

/// Hits on one target with one weapon.
struct ShootingTask {
    std::size_t target = 0;
    Firing firing;
    int hits = 1;
};

/// What is known to be possible when ammo and driving skill are left aside: the shots found, and where they lead.
class ShotSearch {
public:
    explicit ShotSearch(const Survey& survey);

    /// Looks for shots at the wanted targets, trying the lesser efforts first, and opens the doors that they open.
    void explore(const std::vector<bool>& wanted, Effort most);

    const Reach& reach() const { return reach_; }
    bool hasShotAt(std::size_t target) const { return !firings_[target].empty(); }

    /// The shots that win, with none to spare and within the ammo; or nothing, if those found so far do not.
    std::optional<std::vector<ShootingTask>> tasks() const;

private:
    bool tryTarget(std::size_t target, Effort effort);
    bool barsProof(std::size_t target) const;
    bool winsWith(const std::vector<bool>& chosen) const;

    Reach reach_;
    std::vector<Armament> arms_;
    std::vector<std::vector<Firing>> firings_;  ///< For each target, at most one for each weapon.
    std::vector<std::optional<Node>> floors_;   ///< Under each target.
    std::vector<unsigned> tried_;               ///< For each target, a bit for each effort since a door last opened.
};

/// The required targets, and those that a door waits for.
std::vector<bool> targetsThatMatter(const Level& level);

}  // namespace mazewright::analysis
