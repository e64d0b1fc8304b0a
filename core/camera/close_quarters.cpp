#include "core/camera/close_quarters.h"

namespace mazewright {
namespace {

constexpr double kSpringRate = 14;    // 1/s, of a critically damped spring.
constexpr double kBackOffRate = 4;    // 1/s; how fast it backs away again once there is room.
constexpr double kForesight = 0.25;   // Seconds by which it moves early, to make up for the spring's lag.
constexpr double kBodyMargin = 0.03;  // Metres by which the crosshair is meant to clear the body.
constexpr double kNearest = 1.35;     // Radii of the body. Hardly a place shows a crosshair that is any nearer.

const Player& playerOf(const Stage& stage) { return stage.world.level().player; }
double crownOf(const Stage& stage) { return stage.ground + playerOf(stage).height; }

/// Where a walker aims and a vehicle points. A hovercraft may point anywhere, so at speed it is where that goes.
Aim wayAhead(const Stage& stage) {
    constexpr double kSteepest = 60;  // Degrees.
    const Body& body = stage.state.body;
    const Mover mover = playerOf(stage).mover;
    if (mover == Mover::Walk) return {body.facing, std::clamp(stage.state.aim.pitch, -kSteepest, kSteepest)};
    return {mover == Mover::Drift ? headingOf(body.velocity + directionOf(body.facing) / 4) : body.facing, 0};
}

/// The follow camera's crosshair is where a shot would land. With the nose at a wall that is within the body's
/// cylinder, so a point just outside stands for it.
Vec3 crosshairOf(const Stage& stage) {
    constexpr double kSeconds = 1;
    const Vec3 landing = forecastShot(stage.world, stage.state, stage.state.aim, kSeconds).firstContact;
    const Vec2 at = stage.state.body.at();
    const double least = kNearest * playerOf(stage).radius;
    if (distance(onFloor(landing), at) >= least) return landing;
    return atHeight(at + directionOf(stage.state.aim.heading) * least, landing.y);
}

/// Where the crosshair will soon be, as seen from the body, if the player is walking up to it.
Vec3 foreseen(const Stage& stage, Vec3 crosshair) {
    const Vec2 way = onFloor(crosshair) - stage.state.body.at();
    const double most = std::max(length(way) - kNearest * playerOf(stage).radius, 0.0);
    const double nearing = std::clamp(dot(stage.state.body.velocity, normalized(way)) * kForesight, 0.0, most);
    return crosshair - atHeight(normalized(way) * nearing, 0);
}

bool isAnySolidNear(const Stage& stage, Vec3 place, double metres) {
    const Vec2 at = onFloor(place);
    return std::ranges::any_of(stage.world.columnAlong(at, at, {metres, 0}, stage.state.doors, {place.y, place.y}),
                               [&](const Obstacle& each) {
                                   const Solid& solid = each.solid;
                                   return each.name.surface != Surface::Rim && solid.bottom < place.y &&
                                          place.y < solid.top && distance(solid.nearest(at), at) < metres;
                               });
}

bool isEnclosed(const Stage& stage, Vec3 place, double metres) {
    constexpr int kEnclosing = 4;  // Of eight directions. One wall along the grid fills three at most.
    int walls = 0;
    for (int heading = 0; heading < 360; heading += 45)
        walls += stage.sees(place, place + atHeight(directionOf(heading) * metres, 0)) ? 0 : 1;
    return walls >= kEnclosing;
}

/// As far back from over the head as the camera gets along the walls, with the eye in sight.
Vec3 placeBack(const Stage& stage, Vec3 overhead, Vec3 back) {
    const Vec3 slid = stage.slide(overhead, overhead + back);
    if (stage.sees(slid, stage.eye)) return slid;
    const Vec3 straight = stage.advance(overhead, overhead + back);
    const auto seesEye = [&](double share) { return stage.sees(mix(overhead, straight, share), stage.eye); };
    return seesEye(1) ? straight : mix(overhead, straight, lastPassing(stage, 0, 1, 6, seesEye));
}

/// The same at the height wanted, or lower where that takes it farther, as under a lintel or a flight of stairs.
Vec3 farthestBack(const Stage& stage, Vec2 back, double height) {
    constexpr double kOverHead = 0.3;  // Metres, at the least, unless it ducks.
    constexpr double kDucked = 0.04;
    constexpr double kWorthDucking = 1.25;
    const Vec2 at = stage.state.body.at();
    const double top = stage.advance(stage.eye, atHeight(at, std::max(height, crownOf(stage) + kOverHead))).y;
    const double bottom = std::min(crownOf(stage) + kDucked, top);
    const auto placeAt = [&](double y) { return placeBack(stage, atHeight(at, y), atHeight(back, 0)); };
    const auto reachOf = [&](Vec3 place) { return distance(onFloor(place), at); };
    const Vec3 upright = placeAt(top);
    const double wanted = reachOf(upright) * kWorthDucking;
    if (wanted >= length(back)) return upright;
    const double ducked = reachOf(placeAt(bottom));
    if (ducked <= wanted) return upright;
    const double most = ducked / kWorthDucking;
    const double highest = lastPassing(stage, bottom, top, 4, [&](double y) { return reachOf(placeAt(y)) >= most; });
    // A little lower, as at the very limit it would scrape along under the edge.
    return placeAt(std::max(highest - kDucked, bottom));
}

/// A line from over the player's head along which the camera may stand.
struct Rail {
    Vec3 overhead;
    Vec3 direction;
    double reach = 0;  ///< Metres; the most from which the crosshair shows, or else the least that does not crowd.
    bool shows = false;

    Vec3 at(double metres) const { return overhead + direction * metres; }
};

Rail railOf(const Stage& stage, Vec2 back, double height, Vec3 crosshair) {
    const Vec3 end = farthestBack(stage, back, height);
    const Vec3 overhead = atHeight(stage.state.body.at(), end.y);
    Rail rail{overhead, normalized(end - overhead), distance(end, overhead)};
    const auto shows = [&](double reach) { return !stage.bodyHides(rail.at(reach), crosshair, kBodyMargin); };
    const double least = std::min(2 * playerOf(stage).radius, rail.reach);
    if (!shows(rail.reach)) rail.reach = shows(least) ? lastPassing(stage, least, rail.reach, 12, shows) : least;
    rail.shows = shows(rail.reach);
    return rail;
}

/// Behind the player, and near enough for the crosshair to show over the head. Where it does not, as with the nose at
/// a door, it is round to the side: first to the one that the camera is on.
Vec3 perchOf(Chase& chase, const Stage& stage, Vec3 camera, Vec3 crosshair, double ease) {
    constexpr double kSideReach = 4;  // Radii of the body.
    constexpr double kEnough = 0.8;   // Of that.
    const double behind = wayAhead(stage).heading + 180;
    const double leash = stage.tuning().follow.leash;
    const double height = stage.ground + chase.height;
    const Vec3 soon = foreseen(stage, crosshair);
    Rail rail = railOf(stage, directionOf(behind) * leash, height, soon);
    const double side = dot(onFloor(camera - stage.eye), directionOf(behind + 90)) > kBodyMargin ? 1 : -1;
    const double sideReach = std::min(kSideReach * playerOf(stage).radius, leash);
    const bool showsFromBehind = rail.shows;
    for (const double turn : {30, 55, 80, -30, -55, -80}) {
        if (showsFromBehind || (rail.shows && (turn == -30 || rail.reach > kEnough * sideReach))) break;
        const Vec2 back = directionOf(behind + side * turn) * sideReach;
        // Sweeps are dear, so they are spared where it would not show with no walls at all.
        const auto mayShow = [&](double share) {
            return !stage.bodyHides(atHeight(onFloor(stage.eye) + back * share, rail.overhead.y), soon, kBodyMargin);
        };
        if (!mayShow(1) && !mayShow(0.5)) continue;
        const Rail aside = railOf(stage, back, height, soon);
        if (aside.shows && (!rail.shows || aside.reach > rail.reach)) rail = aside;
    }
    chase.reach = std::min(rail.reach, mix(chase.reach, rail.reach, ease));
    return rail.at(chase.reach);
}

/// The perch or, with a door jamb or corner in between, the nearest place to it that the camera can head straight for.
Vec3 nextToward(const Stage& stage, Vec3 from, Vec3 perch) {
    const auto isStraight = [&](Vec3 to) { return stage.freeShare(from, to) >= 1; };
    if (isStraight(perch)) return perch;
    for (const Vec3 player : {atHeight(onFloor(stage.eye), perch.y), stage.eye}) {
        if (!isStraight(player)) continue;
        return mix(player, perch,
                   lastPassing(stage, 0, 1, 5, [&](double share) { return isStraight(mix(player, perch, share)); }));
    }
    return perch;
}

}  // namespace

bool isInCloseQuarters(const Chase& chase, const Stage& stage, const Pose& classic) {
    constexpr double kMostAside = 45;    // Degrees.
    constexpr double kFarthestWall = 8;  // Metres.
    const double reach = std::min(stage.tuning().follow.leash, kFarthestWall);
    // At the eye's height, or higher with a camera that the keys have lifted over the walls.
    const Vec3 place =
        stage.advance(stage.eye, stage.eye + kUp * std::max(classic.position.y - reach / 2 - stage.eye.y, 0.0));
    if (!isAnySolidNear(stage, place, reach)) return false;
    if (chase.guidance == 1 || isEnclosed(stage, place, reach)) return true;
    const Aim ahead = wayAhead(stage);
    const bool isAside = std::abs(turnBetween(classic.aim.heading, ahead.heading)) > kMostAside;
    const bool staresDown = classic.aim.pitch < -classic.fov / 2;
    // A camera that is tuned to stay below the head is meant to have the body before it.
    const bool isOverHead = chase.height > playerOf(stage).height + stage.radius;
    return isAside || staresDown ||
           (isOverHead && stage.bodyHides(classic.position, foreseen(stage, crosshairOf(stage)), 0));
}

void startGuided(Camera& camera, const Stage& stage) {
    Pose& pose = camera.unblended;
    const Vec3 crosshair = crosshairOf(stage);
    camera.chase.guidance = 1;
    camera.goal.position = pose.position =
        stage.advance(stage.eye, perchOf(camera.chase, stage, stage.eye, crosshair, 1));
    camera.goal.aim = pose.aim = aimAhead(stage, pose.position);
    pose.veil = stage.bodyHides(pose.position, crosshair, 0) ? 1 : 0;
}

Guided guide(Camera& camera, const Stage& stage) {
    constexpr double kHeightRate = 20;  // 1/s.
    Chase& chase = camera.chase;
    const Pose& last = camera.unblended;
    const Vec3 crosshair = crosshairOf(stage);
    const Vec3 perch =
        nextToward(stage, last.position, perchOf(chase, stage, last.position, crosshair, stage.closing(kBackOffRate)));

    // The spring works in the player's frame, so the camera does not fall behind at speed or on stairs.
    const Vec3 carried = last.position + camera.eye - camera.previousEye;
    const Vec2 pace = stage.state.body.velocity;
    const Vec2 gap = onFloor(carried - perch);
    const Vec2 drift = chase.velocity - pace;
    const Vec2 pull = (drift + gap * kSpringRate) * stage.dt;
    const double left = std::exp(-kSpringRate * stage.dt);

    const bool isKeyed = stage.held.axis(Button::CameraUp, Button::CameraDown) != 0 &&
                         std::abs(perch.y - stage.ground - chase.height) < kSkin;
    const Vec2 place = onFloor(perch) + (gap + pull) * left;
    double height = isKeyed ? perch.y : mix(carried.y, perch.y, stage.closing(kHeightRate));
    // To duck from afar would put the head in the way, so it comes down no sooner than it comes in.
    const auto shows = [&](double y) { return !stage.bodyHides(atHeight(place, y), crosshair, kBodyMargin / 2); };
    if (!isKeyed && height < carried.y && !shows(height) && shows(carried.y))
        height = lastPassing(stage, carried.y, height, 12, shows);
    return {perch, atHeight(place, height), pace + (drift - pull * kSpringRate) * left,
            stage.veilAfter(last.veil, stage.bodyHides(last.position, crosshair, 0))};
}

Aim aimAhead(const Stage& stage, Vec3 from) {
    constexpr double kMostAside = 40;  // Degrees.
    const Aim ahead = wayAhead(stage);
    const Vec2 forward = directionOf(ahead.heading);
    Vec3 toCrown = atHeight(stage.state.body.at(), crownOf(stage)) - from;
    // On its way over the player to the other side, it already looks as it will from there.
    toCrown = toCrown - atHeight(forward * std::min(dot(onFloor(toCrown), forward), 0.0), 0);
    // It looks as far past the player as it stands behind, which keeps the head at one place in the picture.
    const Aim aim =
        aimOf(toCrown + directionOf(ahead) * std::max(length(onFloor(toCrown)), playerOf(stage).height * 2 / 3));
    return {wrapHeading(ahead.heading + std::clamp(turnBetween(ahead.heading, aim.heading), -kMostAside, kMostAside)),
            aim.pitch};
}

}  // namespace mazewright
