#include "core/sim/shot_pairs.h"

#include "core/sim/targets.h"

namespace mazewright {
namespace {

/// A leg's place in one of the lanes, from west to east, that it touches.
struct LegRoom {
    double lane = 0;
    Area area;
    const FlightLeg* leg = nullptr;
    bool startsHere = true;  ///< It is not in the lane to the north too.

    bool operator<(const LegRoom& other) const {
        return lane != other.lane ? lane < other.lane : area.min.x < other.area.min.x;
    }
};

/// Lanes are wider than any leg, so none is in more than two.
std::vector<LegRoom> roomsOf(const std::vector<FlightLeg>& legs) {
    const auto areaOf = [](const FlightLeg& leg) {
        return Area::between(onFloor(leg.from), onFloor(leg.to)).grown(leg.radius + kSkin);
    };
    double width = kSkin;
    for (const FlightLeg& leg : legs) width = std::max(width, 4 * areaOf(leg).size().z);
    std::vector<LegRoom> rooms;
    rooms.reserve(2 * legs.size());
    for (const FlightLeg& leg : legs) {
        const Area area = areaOf(leg);
        const double first = std::floor(area.min.z / width);
        const double last = std::floor(area.max.z / width);
        rooms.push_back({first, area, &leg});
        if (last != first) rooms.push_back({last, area, &leg, false});
    }
    return rooms;
}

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
    // Sort and sweep, lane by lane.
    std::vector<LegRoom> rooms = roomsOf(airspace.legs);
    std::sort(rooms.begin(), rooms.end());
    for (auto one = rooms.begin(); one != rooms.end(); ++one) {
        for (auto other = one + 1;
             other != rooms.end() && other->lane == one->lane && other->area.min.x <= one->area.max.x; ++other) {
            if (!(one->startsHere || other->startsHere) || !one->area.overlaps(other->area)) continue;
            const auto [older, newer] = std::minmax(one->leg, other->leg);
            if (const auto meeting = meetingOf(*older, *newer)) airspace.encounters.push_back(*meeting);
        }
    }
}

}  // namespace mazewright
