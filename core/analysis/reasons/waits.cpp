#include "core/analysis/reasons/waits.h"

namespace mazewright::analysis {

Facts factsThatMayHold(const Wiring& wiring, std::optional<Fact> barred) {
    std::vector<std::size_t> missing(wiring.owners.size());
    std::vector<std::vector<Fact>> waiting(missing.size());
    const auto add = [&](Fact fact, const std::vector<Fact>& needs) {
        missing[fact] = needs.size();
        for (const Fact need : needs) waiting[need].push_back(fact);
    };
    for (const auto& [target, needs] : wiring.ambushes) add(wiring.factOf<Target>(target), needs);
    for (std::size_t trigger = 0; trigger < wiring.triggers.size(); ++trigger)
        add(wiring.factOf<Trigger>(trigger), wiring.triggers[trigger]);
    ++missing.back();
    if (barred) ++missing[*barred];

    std::vector<Fact> open;
    for (Fact fact = 0; fact < missing.size(); ++fact) {
        if (missing[fact] == 0) open.push_back(fact);
    }
    Facts mayHold(missing.size());
    while (!open.empty()) {
        const Fact fact = open.back();
        open.pop_back();
        mayHold[fact] = true;
        std::ranges::copy_if(waiting[fact], std::back_inserter(open), [&](Fact next) { return --missing[next] == 0; });
    }
    return mayHold;
}

void narrowByLinks(Limits& limits, const Level& level, const Wiring& wiring) {
    const Facts mayHold = factsThatMayHold(wiring);
    for (const auto& [target, needs] : wiring.ambushes) {
        if (mayHold[target]) continue;
        limits.targets[target] = Obstruction::Absent;
        limits.impossible = limits.impossible || (*level.targets)[target].required;
    }
    for (std::size_t count = 0; count < wiring.checkpoints.size(); ++count) {
        const std::optional<std::size_t> trigger = wiring.checkpoints[count];
        if (trigger && mayHold[wiring.factOf<Trigger>(*trigger)]) continue;
        limits.checkpoints[count] = trigger ? Lapse::NeverArmed : Lapse::Missing;
        limits.impossible = true;
    }
}

}  // namespace mazewright::analysis
