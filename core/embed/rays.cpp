// Casts a game's rays, and names what they meet.

#include "core/embed/parts.h"
#include "core/level/subject.h"
#include "core/sim/targets.h"

namespace mazewright::embed {
namespace {

constexpr double kLongestRay = 1e6;  // Metres; a ray needs an end, also when its reach is infinite.

std::pair<std::string, std::string> kindAndId(const Level& level, const inner::Hit& hit) {
    switch (hit.surface) {
        case Surface::Floor: return {"floor", ""};
        case Surface::Ceiling: return {"ceiling", ""};
        case Surface::Site:
            if (hit.site.layer == Layer::Ceiling) return {"ceiling", ""};
            return {hit.site.layer == Layer::Block ? "block" : "wall", ""};
        case Surface::Entity: return {std::string(kindOf(hit.part).noun), reportedId(level, hit.part, hit.index)};
        case Surface::Rim: break;  // It stops only bodies.
    }
    return {};
}

}  // namespace

std::optional<Hit> Game::castRay(Vec3 from, Vec3 direction, double reach) const {
    const inner::Vec3 start{from.x, from.y, from.z};
    const inner::Vec3 along = normalized(inner::Vec3{direction.x, direction.y, direction.z});
    reach = std::min(reach, kLongestRay);
    const inner::Vec3 end = start + along * reach;
    if (!std::isfinite(length(end)) || length(along) == 0 || reach <= 0) return std::nullopt;

    const Level& level = parts_->level();
    const State& state = parts_->state;
    std::optional<Hit> first;
    const auto offer = [&](const std::pair<std::string, std::string>& name, double share, inner::Vec3 normal) {
        if (first && first->distance <= share * reach) return;
        first = Hit{name.first, name.second, share * reach, published(mix(start, end, share)), published(normal)};
    };
    if (const auto solid = parts_->world->castRay(start, end, state.doors)) {
        offer(kindAndId(level, *solid), solid->fraction, solid->normal);
    }
    forEachTargetAlong(*parts_->world, state, start, end, 0, [&](std::size_t index) {
        const inner::Target& target = (*level.targets)[index];
        const inner::Vec3 centre = targetCentre(level, state, index, secondsOf(level, state));
        if (const auto share = meetSphere(start - centre, end - start, target.radius)) {
            offer({"target", reportedId(target, index)}, *share, normalized(mix(start, end, *share) - centre));
        }
    });
    return first;
}

}  // namespace mazewright::embed
