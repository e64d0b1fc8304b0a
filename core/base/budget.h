#pragma once

#include <chrono>
#include <limits>
#include <stop_token>
#include <utility>

namespace mazewright {

/// Unwinds a search whose budget is spent, so that half an answer is never taken for a whole one.
/// It does not leave the public functions of core/analysis.
struct OutOfTime {};

/// How long a piece of analysis may take, counted from now, and the means to cancel it from another thread.
/// One budget serves one thread.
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
    /// For loops too tight to read the clock in: counts steps of about a microsecond, and checks now and then.
    void spend(std::size_t steps = 1) const {
        const std::size_t before = std::exchange(steps_, steps_ + steps);
        if (before / kStepsInCheck != steps_ / kStepsInCheck) check();
    }
    std::size_t stepsSpent() const { return steps_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t kStepsInCheck = 1024;

    Clock::time_point start_ = Clock::now();
    double seconds_;
    std::stop_token stop_;
    mutable std::size_t steps_ = 0;
};

}  // namespace mazewright
