#pragma once

#include <chrono>
#include <limits>
#include <stop_token>

namespace mazewright {

/// Unwinds a search whose budget is spent, so that half an answer is never taken for a whole one.
/// It does not leave the public functions of core/analysis.
struct OutOfTime {};

/// How long a piece of analysis may take, counted from now, and the means to cancel it from another thread.
class Budget {
public:
    explicit Budget(double seconds = std::numeric_limits<double>::infinity(), std::stop_token stop = {})
        : seconds_(seconds), stop_(std::move(stop)) {}

    bool spent() const {
        return stop_.stop_requested() || std::chrono::duration<double>(Clock::now() - start_).count() >= seconds_;
    }
    void check() const {
        if (spent()) throw OutOfTime{};
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    double seconds_;
    std::stop_token stop_;
};

}  // namespace mazewright
