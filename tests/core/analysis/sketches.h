#pragma once

#include "core/analysis/analysis.h"
#include "tests/core/physics/geometry.h"

namespace mazewright::test {

/// The level of a YAML text that lacks its first line.
Level sketch(const std::string& yaml, int version = 1);

/// Whether the proof, written to a file and read again, wins in its last tick.
bool proofWins(const Level& level, const Analysis& analysis);
/// The first problem with a code, or null.
const Problem* problemOf(const Analysis& analysis, ProblemCode code);
/// The verdict and every problem, for the message of a failure.
std::string summaryOf(const Analysis& analysis);

/// A small level with a bit of everything, which may or may not be winnable.
Level lotteryLevel(Random& random);

/// A maze with some loops, on floors that wander up and down by so many rises, with holes in a share of its cells.
Level heightMaze(Random& random, int columns, int rows, int rises, double holes);

struct Scenario {
    Vec2 from;
    Vec2 to;
    double published = 0;  ///< Metres.
};

/// A Moving AI map, at 2 m a cell, and the rows of a `.scen` file for it.
Level movingAiLevel(const std::string& path);
std::vector<Scenario> movingAiScenarios(const std::string& path);

}  // namespace mazewright::test
