#pragma once

#include <cstdint>

namespace mazewright {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers for a seed on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15ULL;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }
    /// From 0 up to, but without, `count`.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    bool chance(double share) { return between(0, 1) < share; }

private:
    std::uint64_t state_;
};

}  // namespace mazewright
