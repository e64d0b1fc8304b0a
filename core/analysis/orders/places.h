#pragma once

#include "core/analysis/floor/survey.h"
#include "core/analysis/orders/puzzle.h"

namespace mazewright::analysis {

/// A way from one place into another.
struct Passage {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Numbers needs;  ///< The gates that it enters or crosses.
    bool isOneWay = true;
    std::optional<std::uint32_t> teleport = {};  ///< The deed.
    std::uint32_t post = 0;                      ///< Of that deed.
};

/// Floor within the same gates, all of which can be reached from all of it.
struct Place {
    Numbers gates;
    Numbers out = {};  ///< Passages.
    Numbers in = {};
};

/// Where a deed can be done.
struct Post {
    std::uint32_t place = 0;
    Numbers doors = {};  ///< That must be open.
    Spot stand = {};
    bool jumps = false;  ///< It takes a jump from the stand.
};

struct PlaceGraph {
    std::vector<Place> places;
    std::vector<Passage> passages;
    std::vector<std::vector<Post>> posts;  ///< By deed.
    Numbers placeOfPatch;

    void add(Passage passage);
    /// Gives each pass of a race the posts of its trigger.
    void sharePosts(const Puzzle& puzzle);
    /// The places to which some lead, with themselves, through the gates for which `isFree(gate)`.
    Numbers reachedFrom(Numbers found, const std::function<bool(std::uint32_t)>& isFree) const;
    /// `landings` has the place at each teleporter, where there is one. In a generous graph, a landing is never barred.
    void addTeleports(const Puzzle& puzzle, const std::vector<std::optional<std::uint32_t>>& landings, Fit fit,
                      std::uint32_t start = 0);
};

/// Patches of floor and the moves between them, from which the places are made.
class Patchwork {
public:
    void setGates(std::uint32_t patch, Numbers gates);
    const Numbers& gatesOf(std::uint32_t patch) const { return gates_[patch]; }
    /// `crossed` are the gates on the way, which may include those of both ends.
    void join(std::uint32_t from, std::uint32_t to, const Numbers& crossed = {});
    /// A patch for each zone, with the walks between them.
    void addZones(const Zones& zones);

    /// Without posts.
    PlaceGraph places(const Budget& budget);

private:
    /// Tarjan's strongly connected components, over the free moves within the same gates.
    Numbers components(const Budget& budget) const;

    std::vector<Numbers> gates_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> free_;
    std::vector<Passage> crossing_;
};

/// The floor that takes at least so much health a second, as obstacles to a safe mesh.
std::vector<Blocker> hazardsOf(const Level& level, double damage);

/// The discs of a puzzle's gates. Safe ones hold all that may touch, and generous ones only what must.
std::vector<Blocker> discsOf(const CollisionWorld& world, const Puzzle& puzzle, Fit fit);

}  // namespace mazewright::analysis
