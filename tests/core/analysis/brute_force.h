// Small levels on a grid, and a search of every state of them that shares nothing with the product's.
#pragma once

#include <unordered_map>

#include "core/base/random.h"
#include "core/sim/state.h"

namespace mazewright::test {

/// A maze with keys, locks, levers, timed buttons, doors that shut, teleporters, drops, targets and ammo. Each cell
/// holds at most one thing, at its centre. A disc either closes its corridor, or is small enough to walk round.
Level puzzleLevel(Random& random);

/// The player is at the centre of a cell or on an open edge. That cannot say exactly how far one gets in a timer's
/// time, or from where a target is hit, so the search is made twice: harsh and lenient.
class BruteForce {
public:
    BruteForce(const Level& level, bool isLenient);

    bool isWon() const { return wins_.front(); }
    /// Whether any move but a shot that only wastes ammo leads from a state that can be won to one that cannot.
    bool hasSoftLock() const;
    /// Of play at rest.
    bool isLost(const State& state);

private:
    struct Point {
        Cell at;  ///< In half cells: odd and odd is a centre.
        std::uint32_t facts = 0;
        std::uint32_t unlocked = 0;
        int timer = 0;  ///< Half cells that can still be walked.
    };
    struct Move {
        std::size_t to = 0;
        bool isWaste = false;
    };

    std::size_t numberOf(const Point& point);
    void explore();
    void addMoves(const Point& point, const std::function<void(Point, bool)>& add) const;
    void addActs(const Point& point, const std::function<void(Point, bool)>& add) const;
    void addShots(const Point& point, const std::function<void(Point, bool)>& add) const;
    Point after(Point point, Cell next) const;
    Point touched(Point point, Cell centre, bool mustBeWide) const;
    bool holds(const Point& point, const std::vector<std::string>& ids) const;
    bool isOpen(const Point& point, Cell edge) const;
    bool isPassage(Cell edge) const;
    bool isWin(const Point& point) const;
    bool harms(const std::string& id) const;
    int keysOf(const Point& point, const std::string& name) const;
    double heightAt(Cell at) const;
    std::uint32_t bitOf(const std::string& id) const { return bits_.at(id); }

    Level level_;
    bool isLenient_;
    std::unordered_map<std::string, std::uint32_t> bits_;
    std::unordered_map<std::uint64_t, std::size_t> numbers_;
    std::vector<Point> points_;
    std::vector<std::vector<Move>> moves_;
    std::vector<bool> wins_;
};

}  // namespace mazewright::test
