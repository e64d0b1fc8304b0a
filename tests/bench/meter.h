#pragma once

#include <functional>
#include <string>

#include "core/level/level.h"

namespace mazewright::bench {

/// Seconds. Other programs lengthen the first, and hardly change the second.
struct Timing {
    double wall = 0;
    double cpu = 0;

    Timing operator/(double count) const { return {wall / count, cpu / count}; }
};

Timing timeOnce(const std::function<void()>& work);
/// The median of three, for each clock by itself.
Timing timeOf(const std::function<void()>& work);

/// Bytes that are allocated now.
double heapBytes();
/// The most bytes that the process has had resident since resetPeak().
double peakBytes();
/// Hands free memory back to the system, and answers with the bytes that stay resident.
double resetPeak();

/// Prints one row of the table.
void report(const std::string& name, const Timing& timing, const std::string& note = {});

/// A file of the collection of real mazes. Without it, this says so and answers with nothing.
std::optional<Level> realMaze(const char* relative);

}  // namespace mazewright::bench
