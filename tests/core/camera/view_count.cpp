#include "tests/core/camera/view_count.h"

#include <QDir>

#include "core/analysis/analysis.h"
#include "core/format/level_yaml.h"
#include "core/generate/generate.h"
#include "core/sim/replay.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

bool isOnScreen(const Pose& pose, Vec3 point) {
    const Vec3 forward = directionOf(pose.aim);
    const Vec3 right = atHeight(directionOf(pose.aim.heading + 90), 0);
    const Vec3 way = point - pose.position;
    const double halfHeight = dot(way, forward) * std::tan(toRadians(pose.fov / 2));
    return std::abs(dot(way, cross(right, forward))) <= halfHeight && std::abs(dot(way, right)) <= halfHeight * 16 / 9;
}

bool standsInOpen(const CollisionWorld& world, const State& state) {
    const Vec3 eye = eyeOf(world, state);
    for (int heading = 0; heading < 360; heading += 5) {
        const Vec2 way = directionOf(heading) * world.level().settings.cameras.follow.leash;
        if (world.castRay(eye, eye + atHeight(way, 0), state.doors)) return false;
    }
    return true;
}

/// The search for traps is left out, as only the proof is wanted.
ProvedLevel withProof(const std::string& name, const Level& level) {
    std::stop_source proved;
    const Analysis analysis = analyse(level, Budget(INFINITY, proved.get_token()), [&](const Analysis& soFar) {
        if (soFar.proof) proved.request_stop();
    });
    if (!analysis.proof) qFatal("%s has no proof", name.c_str());
    return {name, level, analysis.proof.value_or(Run{})};
}

}  // namespace

ViewCount& ViewCount::operator+=(const ViewCount& more) {
    return *this = {ticks + more.ticks,         hidden + more.hidden, against + more.against,    bad + more.bad,
                    badInOpen + more.badInOpen, inBody + more.inBody, offScreen + more.offScreen};
}

bool crossesBody(Vec3 from, Vec3 to, const Player& player, Vec3 feet) {
    LineSpan span;
    span.clip(from.y, to.y - from.y, feet.y, feet.y + player.height);
    if (span.empty()) return false;
    const Vec2 start = onFloor(from - feet);
    const Vec2 move = onFloor(to - from);
    const double nearest = move == Vec2{} ? 0 : std::clamp(-dot(start, move) / dot(move, move), span.first, span.last);
    return length(start + move * nearest) < player.radius;
}

ViewCount countView(const CollisionWorld& world, const State& state, const Camera& camera, Vec2 placeBefore) {
    const Pose& pose = camera.pose;
    const Vec3 forward = directionOf(pose.aim);
    const bool follows = camera.rig == Rig::Follow;
    const Vec3 crosshair =
        follows ? forecastShot(world, state, state.aim, 3).firstContact : pose.position + forward * 1000;
    const bool hidden = crossesBody(pose.position, crosshair, world.level().player, state.body.feet);
    const bool against = !state.body.teleported && dot(onFloor(forward), state.body.at() - placeBefore) < -1e-9;
    const bool bad = hidden || against;
    return {1,
            int(hidden),
            int(against),
            int(bad),
            int(bad && follows && standsInOpen(world, state)),
            int(crossesBody(crosshair, crosshair, world.level().player, state.body.feet)),
            int(!isOnScreen(pose, crosshair))};
}

ViewCount countViews(const Level& level, const Run& run, Rig rig) {
    const CollisionWorld world(level);
    const State start = startState(world, run.start);
    Camera camera = startCamera(world, start, rig);
    Vec2 place = start.body.at();
    ViewCount count;
    playRun(world, run, [&](const State& state, const Input& input, const std::vector<Event>& /*events*/) {
        stepCamera(camera, world, state, input);
        count += countView(world, state, camera, std::exchange(place, state.body.at()));
    });
    return count;
}

std::vector<ProvedLevel> provedSamples() {
    std::vector<ProvedLevel> samples;
    for (const QFileInfo& file : QDir(sourcePath("resources/samples")).entryInfoList({"*.yaml"})) {
        if (file.fileName().startsWith("showcase-")) continue;  // Their proofs are slow under sanitizers.
        const Result<ReadLevel> read =
            readLevelYaml(contentOf(file.filePath()).toStdString(), file.absolutePath().toStdString());
        samples.push_back(withProof(file.baseName().toStdString(), read.value().level));
    }
    return samples;
}

std::vector<ProvedLevel> provedMazes(const std::string& kind, int seeds) {
    const Generator& generator = *findGenerator(kind);
    std::vector<ProvedLevel> mazes;
    for (int seed = 1; seed <= seeds; ++seed)
        mazes.push_back(
            withProof(kind, generateLevel({kind, generator.columns, generator.rows, std::uint64_t(seed)}).value()));
    return mazes;
}

}  // namespace mazewright::test
