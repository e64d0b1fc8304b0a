#include "core/analysis/reasons/roaming.h"

#include "core/analysis/floor/survey.h"

namespace mazewright::analysis {
namespace {

// Both in metres.
constexpr double kFreeGap = 1e-3;  // Crossed with no fall.
constexpr double kHeightSlack = 2e-5;

double gapBetween(const Area& a, const Area& b) {
    return length(Vec2{std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
                       std::max({a.min.z - b.max.z, b.min.z - a.max.z, 0.0})});
}

}  // namespace

Roaming::Roaming(const Level& level, ShaftGrid& grid, const std::vector<Vec3>& starts, const Budget& budget,
                 Watcher* watcher)
    : level_(level),
      budget_(budget),
      gait_(gaitOf(level_)),
      speed_(canMove(level_) ? topSpeedOf(level_) : 0),
      far_(std::max(12.0, 3 * level_.maze.cell)),
      grid_(grid),
      watcher_(watcher) {
    for (std::uint32_t index = 0; index < starts.size(); ++index) {
        const Vec2 at = onFloor(starts[index]);
        const double height = starts[index].y;
        grid_.forEachShaftIn(Area{at, at}.grown(kSkin), [&](std::uint32_t shaft) {
            const HeightRange free = grid_.shaft(shaft).heights;
            if (free.low <= height + kHeightSlack && height <= free.high)
                flyThroughGates({{at, at}, {height, height}, 0, 0, index + 1}, shaft);
        });
    }
    finishFalls();
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const auto [shaft, ledge] = waiting_.front();
        Flight flight = flightFrom(ledge);
        if (watcher_ != nullptr) flight.source = watcher_->sourceOf(shaft, ledge).value_or(kAfar);
        flyThroughGates(std::move(flight), shaft);
        finishFalls();
    }

    for (std::uint32_t shaft = 0; shaft < visits_.size(); ++shaft) {
        if (visits_[shaft].ever == kNever) continue;
        double& peak = peaks_.try_emplace(grid_.square(grid_.shaft(shaft).square).cell, kNever).first->second;
        peak = std::max(peak, visits_[shaft].ever);
    }
}

Roaming::Visit& Roaming::visitOf(std::uint32_t shaft) {
    if (shaft >= visits_.size()) visits_.resize(grid_.shaftCount());
    return visits_[shaft];
}

Roaming::Flight Roaming::flightFrom(std::uint32_t ledge) const {
    const Ledge& top = grid_.ledge(ledge);
    const bool launches = gait_.launches && top.slope <= gait_.steepest * (1 + 1e-6);
    const double jump = launches ? std::pow(speed_ * top.slope, 2) / (2 * gait_.gravity) : jumpOf(level_.player);
    return {top.area, {top.heights.low, stood_[ledge]}, jump, gait_.step};
}

/// The highest that the feet can be once they are so many metres from where they left.
double Roaming::heightAt(const Flight& flight, double metres) const {
    const double peak = flight.base.high + flight.jump;
    if (metres <= kFreeGap) return peak;
    const double falling = (std::min(metres, far_) - kFreeGap) / speed_ - std::sqrt(2 * flight.jump / gait_.gravity);
    return peak - gait_.gravity * std::pow(std::max(falling, 0.0), 2) / 2;
}

/// Stands on each ledge of a shaft that feet get onto, which come into it at most so high.
void Roaming::land(const Flight& flight, std::uint32_t source, std::uint32_t shaft, double height) {
    stood_.resize(grid_.ledgeCount(), kNever);
    const Shaft& free = grid_.shaft(shaft);
    for (std::uint32_t number = free.firstLedge; number < free.endLedge; ++number) {
        const Ledge& ledge = grid_.ledge(number);
        const double highest = std::min(ledge.heights.high, free.heights.high);
        if (stood_[number] >= highest && watcher_ == nullptr) continue;
        const double metres = gapBetween(flight.from, ledge.area);
        const double flown = std::min(height, heightAt(flight, metres));
        const double stepped =
            metres <= kFreeGap ? std::max(flown, std::min(height, flight.base.high + flight.step)) : flown;

        // A steep ramp is climbed only by jumps, or where its crest is within a step.
        const bool isWalked = ledge.slope <= gait_.steepest * (1 + 1e-6) || ledge.crest <= stepped + kHeightSlack;
        if (ledge.heights.low > (isWalked ? stepped : flown) + kHeightSlack) continue;
        if (watcher_ != nullptr) {
            const std::optional<std::uint32_t> there = watcher_->sourceOf(shaft, number);
            if (!there) continue;
            watcher_->joins(source, *there, source == kAfar ? Gates() : flight.crossed);
        }
        const bool goesUp = isWalked || jumpOf(level_.player) > 0 || ledge.crest <= flown + gait_.step + kHeightSlack;
        const double stood = goesUp ? highest : std::min(flown, highest);
        if (stood <= stood_[number]) continue;
        stood_[number] = stood;
        waiting_.emplace_back(shaft, number);
    }
}

void Roaming::finishFalls() {
    while (watcher_ != nullptr && !watcher_->falls.empty()) {
        const auto [source, shaft, height] = watcher_->falls.back();
        watcher_->falls.pop_back();
        // With no take-off, it is not cut up again.
        flyThroughGates({grid_.square(grid_.shaft(shaft).square).area, {kNever, height}, 0, 0, source}, shaft);
    }
}

/// Flies once more for each gate that stopped it, as if that were open.
void Roaming::flyThroughGates(Flight flight, std::uint32_t first) {
    std::vector<Gates> tried{{}};
    for (std::size_t done = 0; done < tried.size(); ++done) {
        flight.crossed = tried[done];
        for (const Gates& gates : fly(flight, first)) {
            if (std::ranges::count(tried, gates) == 0) tried.push_back(gates);
        }
    }
}

std::set<Roaming::Gates> Roaming::fly(const Flight& flight, std::uint32_t first) {
    constexpr std::size_t kMostGates = 2;  // Any more are taken as open.
    std::set<Gates> stoppedBy;
    const double afarHeight = speed_ > 0 ? heightAt(flight, far_) : kNever;
    ++flights_;
    const double lift = flight.base.high + std::max(flight.jump, flight.step);
    const bool isLaunch = flight.jump > jumpOf(level_.player);
    std::vector<std::pair<std::uint32_t, double>> open;
    open.reserve(64);
    const auto arrive = [&](std::uint32_t shaft, double height) {
        Visit& visit = visitOf(shaft);
        if (visit.flight == flights_ && visit.isAtBest) return;
        const Shaft& free = grid_.shaft(shaft);
        const double metres = gapBetween(flight.from, grid_.square(free.square).area);
        double best = metres > kFreeGap ? heightAt(flight, metres) : lift;
        // Under something that is lower than its start, it is past its peak.
        if (metres < far_ && free.heights.high < flight.base.low) best = std::min(best, free.heights.high);
        height = std::min(height, best);
        if (height + kHeightSlack < free.heights.low) return;

        const std::uint32_t source =
            metres >= far_ || (height <= afarHeight && afarHeight < flight.base.low) ? kAfar : flight.source;
        if (watcher_ != nullptr && source == kAfar) watcher_->joins(flight.source, kAfar, flight.crossed);
        if ((visit.flight == flights_ && visit.now >= height) || (metres >= far_ && visit.fromAfar >= height)) return;
        visit = {std::max(visit.ever, std::min(height, free.heights.high)), metres >= far_ ? height : visit.fromAfar,
                 height, flights_, height == best};
        land(flight, source, shaft, height);
        Gates crossed;
        if (watcher_ != nullptr) {
            if (source != kAfar) crossed = flight.crossed;
            for (const std::uint32_t gate : source != kAfar ? watcher_->gatesIn(shaft, height) : Gates()) {
                if (std::ranges::count(crossed, gate) + std::ranges::count(watcher_->gatesOf(source), gate) == 0)
                    crossed.push_back(gate);
            }
            std::ranges::sort(crossed);
            watcher_->passes(source, flight.base.low, shaft, height, crossed);
        }
        // From a floor that is as high as its start, a new flight gets at least as far.
        const bool startsAnew = shaft != first && !isLaunch && free.isFloored && free.heights.low >= flight.base.high;
        if (startsAnew || speed_ <= 0) return;
        if (crossed.size() > flight.crossed.size() && flight.crossed.size() < kMostGates) {
            stoppedBy.insert(std::move(crossed));
        } else {
            open.emplace_back(shaft, height);
        }
    };
    arrive(first, lift);
    std::size_t done = 0;
    while (done < open.size()) {
        budget_.spend(4);
        const std::uint32_t shaft = open[done].first;
        const double height = open[done++].second;
        const HeightRange here = grid_.shaft(shaft).heights;
        grid_.forEachShaftBeside(shaft, [&](std::uint32_t next) {
            const HeightRange there = grid_.shaft(next).heights;
            if (std::max(here.low, there.low) <= height + kHeightSlack) arrive(next, height);
        });
    }
    return stoppedBy;
}

bool Roaming::comesTo(Vec2 place, double metres, HeightRange heights) {
    bool found = false;
    grid_.forEachShaftIn(Area{place, place}.grown(metres), [&](std::uint32_t shaft) {
        const Shaft& free = grid_.shaft(shaft);
        found = found ||
                (visitOf(shaft).ever + kHeightSlack >= heights.low && free.heights.low <= heights.high + kHeightSlack &&
                 distance(grid_.square(free.square).area.nearest(place), place) <= metres + kSkin);
    });
    return found;
}

bool Roaming::enters(const Area& area, HeightRange heights) {
    bool found = false;
    grid_.forEachShaftIn(area.grown(-1e-9), [&](std::uint32_t shaft) {
        const double top = visitOf(shaft).ever;
        found = found || (top != kNever && top >= heights.low && grid_.shaft(shaft).heights.low <= heights.high);
    });
    return found;
}

}  // namespace mazewright::analysis
