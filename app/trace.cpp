#include "app/trace.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/level/subject.h"

namespace mazewright {
namespace {

using Json = nlohmann::ordered_json;

/// Adding zero turns minus zero into zero.
Json jsonOf(Vec3 vector) { return {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0}; }

Json jsonOf(const Event& event) {
    Json json{{"type", choiceName(event.type)}};
    if (!event.id.empty()) json["id"] = event.id;
    if (event.shot != 0) json["shot"] = event.shot;
    if (event.otherShot != 0) json["other_shot"] = event.otherShot;
    json["position"] = jsonOf(event.position);
    if (event.normal != Vec3{}) json["normal"] = jsonOf(event.normal);
    return json;
}

std::string lineOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string tickJson(const State& state, const Camera& camera, const std::vector<Event>& events) {
    const Body& body = state.body;
    Json json{{"tick", state.tick}};
    json["player"] = {{"position", jsonOf(body.feet)}, {"facing", body.facing}, {"speed", length(body.velocity)}};
    json["player"]["health"] = state.health ? Json(*state.health) : Json();
    json["camera"] = {{"rig", choiceName(camera.rig)},
                      {"position", jsonOf(camera.pose.position)},
                      {"forward", jsonOf(directionOf(camera.pose.aim))}};
    json["projectiles"] = Json::array();
    for (const Shot& shot : state.shots) {
        json["projectiles"].push_back({{"id", shot.id},
                                       {"position", jsonOf(shot.position)},
                                       {"direction", jsonOf(shot.direction)},
                                       {"weapon", shot.weapon},
                                       {"stuck", shot.stuck},
                                       {"hostile", shot.hostile}});
    }
    json["events"] = Json::array();
    for (const Event& event : events) json["events"].push_back(jsonOf(event));
    return lineOf(json);
}

std::string outcomeJson(const Level& level, const State& state) {
    Json left = Json::array();
    for (const std::size_t index : targetsLeft(level, state.facts))
        left.push_back(reportedId(level, partOf<Target>(), index));
    return lineOf({{"ticks", state.tick},
                   {"won", state.wonAt.has_value()},
                   {"won_at", state.wonAt ? Json(*state.wonAt) : Json()},
                   {"score", state.score},
                   {"targets_left", left},
                   {"hash", fmt::format("{:016x}", hashOf(state))},
                   {"lost_at", state.lostAt ? Json(*state.lostAt) : Json()}});
}

}  // namespace mazewright
