#include "core/sim/shot_pairs.h"

#include "core/sim/targets.h"

namespace mazewright {
namespace {

struct LegRoom {
    Area area;
    const FlightLeg* leg = nullptr;
};

std::optional<Encounter> meetingOf(const FlightLeg& older, const FlightLeg& newer) {
    const double start = std::max(older.start, newer.start);
    const double end = std::min(older.end, newer.end);
    if (older.shot == newer.shot || start > end) return std::nullopt;
    const Vec3 offset = older.at(start) - newer.at(start);
    const auto share = meetSphere(offset, older.at(end) - newer.at(end) - offset, older.radius + newer.radius);
    if (!share) return std::nullopt;
    const double time = std::min(mix(start, end, *share), end);
    return Encounter{time, EventType::ShotsMet, older.shot, newer.shot, (older.at(time) + newer.at(time)) / 2};
}

}  // namespace

void noteShotsMeeting(Airspace& airspace) {
    if (airspace.legs.size() < 2) return;
    std::vector<LegRoom> rooms;
    rooms.reserve(airspace.legs.size());
    Area spread{onFloor(airspace.legs.front().from), onFloor(airspace.legs.front().from)};
    for (const FlightLeg& leg : airspace.legs) {
        const Area area = Area::between(onFloor(leg.from), onFloor(leg.to)).grown(leg.radius + kSkin);
        spread = {Area::between(spread.min, area.min).min, Area::between(spread.max, area.max).max};
        rooms.push_back({area, &leg});
    }

    // Sort and sweep, along the axis that keeps the most shots apart.
    const auto axis = spread.size().x > spread.size().z ? &Vec2::x : &Vec2::z;
    std::sort(rooms.begin(), rooms.end(),
              [&](const LegRoom& a, const LegRoom& b) { return a.area.min.*axis < b.area.min.*axis; });
    for (auto one = rooms.begin(); one != rooms.end(); ++one) {
        for (auto other = one + 1; other != rooms.end() && other->area.min.*axis <= one->area.max.*axis; ++other) {
            if (!one->area.overlaps(other->area)) continue;
            const auto [older, newer] = std::minmax(one->leg, other->leg);
            if (const auto meeting = meetingOf(*older, *newer)) airspace.encounters.push_back(*meeting);
        }
    }
}

}  // namespace mazewright
