#pragma once

#include <deque>
#include <limits>
#include <set>

#include "core/analysis/reasons/shaft_grid.h"
#include "core/physics/march.h"

namespace mazewright::analysis {

/// Everywhere that the feet could ever be in a level with relief, and a little more. From each top that it may stand
/// on, the body is let fly as far as the laws allow, round any corner.
class Roaming {
public:
    using Gates = std::vector<std::uint32_t>;

    /// Learns which flight leads where. A flight has a source: kAfar, a start's place in its list plus 1, or a ledge's.
    class Watcher {
    public:
        virtual ~Watcher() = default;
        /// Nothing for a ledge on which play is over.
        virtual std::optional<std::uint32_t> sourceOf(std::uint32_t shaft, std::uint32_t ledge) = 0;
        virtual const Gates& gatesOf(std::uint32_t source) const = 0;
        /// Those that feet cross which come through a shaft at most so high.
        virtual Gates gatesIn(std::uint32_t shaft, double height) = 0;
        /// Feet that are below `takeOff` can only go further down.
        virtual void passes(std::uint32_t source, double takeOff, std::uint32_t shaft, double height,
                            const Gates& crossed) = 0;
        virtual void joins(std::uint32_t from, std::uint32_t to, const Gates& crossed) = 0;

        /// The rest of a flight, which the watcher wants to tell apart from its beginning.
        struct Fall {
            std::uint32_t source = 0;
            std::uint32_t shaft = 0;
            double height = 0;
        };
        std::vector<Fall> falls;  ///< That are yet to be flown.
    };
    /// The source of all that very long flights do, as they share their work.
    static constexpr std::uint32_t kAfar = 0;

    /// The grid is for the body, and must outlive it.
    Roaming(const Level& level, ShaftGrid& grid, const std::vector<Vec3>& starts, const Budget& budget,
            Watcher* watcher = nullptr);

    /// Whether the feet may come within some metres of a place on the plan, between two heights.
    bool comesTo(Vec2 place, double metres, HeightRange heights);

    /// The same for all of an area, less its border.
    bool enters(const Area& area, HeightRange heights);

    /// For each cell that the centre may be over, the highest that the feet get there.
    const std::map<Cell, double>& peaks() const { return peaks_; }

private:
    static constexpr double kNever = -std::numeric_limits<double>::infinity();

    /// All the moves through the air from one ledge.
    struct Flight {
        Area from;
        HeightRange base;
        double jump = 0;
        double step = 0;
        std::uint32_t source = kAfar;
        Gates crossed = {};  ///< It stops at any other gate.
    };

    /// The highest that feet have been in a shaft.
    struct Visit {
        double ever = kNever;
        double fromAfar = kNever;
        double now = kNever;  ///< In the flight of that number.
        std::uint32_t flight = 0;
        bool isAtBest = false;  ///< No other way in that flight could come in higher.
    };

    Visit& visitOf(std::uint32_t shaft);
    double heightAt(const Flight& flight, double metres) const;
    void land(const Flight& flight, std::uint32_t source, std::uint32_t shaft, double height);
    /// Gives the gates that stopped it.
    std::set<Gates> fly(const Flight& flight, std::uint32_t first);
    void finishFalls();
    void flyThroughGates(Flight flight, std::uint32_t first);
    Flight flightFrom(std::uint32_t ledge) const;

    const Level& level_;
    const Budget& budget_;
    Gait gait_;
    double speed_;
    double far_;  ///< Metres beyond which a flight is taken to fall no more, so that all long flights share their work.
    ShaftGrid& grid_;
    Watcher* watcher_;
    std::vector<Visit> visits_;
    std::vector<double> stood_;                                    ///< For each ledge, how high on it.
    std::deque<std::pair<std::uint32_t, std::uint32_t>> waiting_;  ///< Shafts and their ledges.
    std::uint32_t flights_ = 0;
    std::map<Cell, double> peaks_;
};

}  // namespace mazewright::analysis
