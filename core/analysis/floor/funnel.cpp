#include "core/analysis/floor/funnel.h"

namespace mazewright::analysis {

std::vector<std::pair<std::size_t, Vec2>> funnel(Vec2 from, std::vector<Gate> gates, Vec2 to) {
    constexpr double kTouches = 1e-7;  // Metres.
    gates.push_back({to, to});
    std::vector<std::pair<std::size_t, Vec2>> bends;
    Vec2 apex = from;
    std::optional<std::size_t> left;
    std::optional<std::size_t> right;
    const auto bendAt = [&](std::size_t gate, Vec2 place) {
        bends.emplace_back(gate, place);
        apex = place;
        left = right = std::nullopt;
        return gate;
    };
    for (std::size_t next = 0; next < gates.size(); ++next) {
        const Gate& gate = gates[next];
        if (!left || !right) {
            // A gate that the apex lies in narrows nothing.
            if (distance(nearestOnLine(gate.left, gate.right, apex), apex) < kTouches) continue;
            left = right = next;
        }
        const Vec2 leftEdge = gates[*left].left - apex;
        const Vec2 rightEdge = gates[*right].right - apex;
        if (next != *left && sideOf(leftEdge, gate.right - apex) < 0 && sideOf(rightEdge, gate.right - apex) <= 0) {
            next = bendAt(*left, gates[*left].left);
        } else if (next != *right && sideOf(rightEdge, gate.left - apex) > 0 &&
                   sideOf(leftEdge, gate.left - apex) >= 0) {
            next = bendAt(*right, gates[*right].right);
        } else if (gate.left == gate.right) {
            bendAt(next, gate.left);
        } else {
            if (sideOf(leftEdge, gate.left - apex) >= 0) left = next;
            if (sideOf(rightEdge, gate.right - apex) <= 0) right = next;
        }
    }
    if (bends.empty() || bends.back().second != to) bends.emplace_back(gates.size() - 1, to);
    return bends;
}

}  // namespace mazewright::analysis
