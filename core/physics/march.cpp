#include "core/physics/march.h"

#include <limits>

#include "core/physics/first_hit.h"
#include "core/physics/solid_cast.h"

namespace mazewright {
namespace {

// All in metres.
constexpr double kDiscTrim = 0.5e-9;  // Between the radius at which solids touch and the one at which a cast hits.
constexpr double kSamePlace = 1e-7;   // Edges that are this near along a move are passed together.
constexpr double kNoTop = -std::numeric_limits<double>::infinity();

/// A solid that the body's disc passes over on the plan. While it does, the body stays above it or below it.
struct Passing {
    enum class Place { Ahead, Under, Over, Aside };

    Obstacle obstacle;
    LineSpan span;
    LineSpan crest{2, -1};  ///< Where the disc is over the top edge of a ramp.
    Place place = Place::Ahead;
    bool onSlope = false;

    const Solid& solid() const { return obstacle.solid; }
};

using Place = Passing::Place;

/// One walk along a move, from each edge that the disc passes to the next.
class Marcher {
public:
    Marcher(std::vector<Passing>& nearby, const Gait& gait, const Footing& start, Vec2 move, double seconds)
        : near_(nearby), gait_(gait), from_(start.feet), move_(move), seconds_(seconds), stride_{start, std::nullopt} {}

    /// Goes as far as `limit`, or the first hit.
    Stride run(double limit, const FirstHit& known) {
        first_ = known;
        limit_ = limit;
        for (Passing& each : near_) each.place = Place::Ahead;
        passEdges();
        while (share_ < end()) {
            const double next = std::min(nextEdge(), end());
            while (share_ < std::min(next, end())) now().grounded ? walkTo(next) : flyTo(next);
            if (share_ < end()) passEdges();
        }
        now().feet = atHeight(placeAt(end()), now().feet.y);
        stride_.fraction = end();
        stride_.hit = first_.hit;
        return std::move(stride_);
    }

    /// Whether the height could have changed on the way.
    bool wasLevel() const { return level_; }

private:
    Footing& now() { return stride_.end; }
    double height() const { return stride_.end.feet.y; }
    double end() const { return std::min(limit_, first_.limit()); }
    double radius() const { return gait_.shape.radius - kDiscTrim; }
    Vec2 placeAt(double share) const { return onFloor(from_) + move_ * share; }

    double topOf(const Passing& each, double share) const {
        return each.onSlope ? each.solid().topUnder(placeAt(share), radius()) : each.solid().top;
    }

    double topAt(double share) const {
        double top = kNoTop;
        for (const Passing& each : near_) {
            if (each.place == Place::Under) top = std::max(top, topOf(each, share));
        }
        return top;
    }

    /// The ramp whose slope bears the body, if any does.
    const Solid* slopeUnder() const {
        for (const Passing& each : near_) {
            if (each.place == Place::Under && each.onSlope && topOf(each, share_) >= height() - kLevelSlack)
                return &each.solid();
        }
        return nullptr;
    }

    const Passing* lowestOverhead() const {
        const Passing* lowest = nullptr;
        for (const Passing& each : near_) {
            if (each.place == Place::Over && (lowest == nullptr || each.solid().bottom < lowest->solid().bottom))
                lowest = &each;
        }
        return lowest;
    }

    /// The highest that the feet can be here.
    double roomTop() const {
        const Passing* overhead = lowestOverhead();
        return overhead != nullptr ? overhead->solid().bottom - gait_.shape.height : -kNoTop;
    }

    double nextEdge() const {
        double next = 2;
        for (const Passing& each : near_) {
            for (const double edge : {each.span.first, each.span.last, each.crest.first, each.crest.last}) {
                if (edge > passed_) next = std::min(next, edge);
            }
        }
        return next;
    }

    void noteBend() {
        level_ = false;
        stride_.bends.push_back({atHeight(placeAt(share_), height()), share_});
    }

    /// Lets the sides of a solid stop the body, from a share of the move on.
    void block(const Solid& solid, Hit name, double share) {
        const Vec3 start = share == 0 ? from_ : atHeight(placeAt(share), from_.y);
        const double size = gait_.shape.radius;
        const auto touch = castAgainst(sidesOf(solid, from_.y, size), start, from_ + atHeight(move_, 0), size, 1);
        if (!touch) return;
        name.fraction = share + touch->fraction * (1 - share);
        name.normal = touch->normal;
        if (name.fraction <= blocksUntil_) first_.offer(name);
    }

    /// The highest top that the body gets onto here without walking up to it.
    double reach() const {
        const Footing& body = stride_.end;
        if (body.grounded) return height() + gait_.step;
        const bool peaks = body.climb > 0 && body.climb <= gait_.gravity * gait_.tick * (1 + 1e-9);
        return height() + (peaks ? body.climb * body.climb / (2 * gait_.gravity) : 0);
    }

    void enter(Passing& each, double room) {
        const Solid& solid = each.solid();
        // From the side, a ramp is as high as the point that the disc first touches.
        const double top = each.span.first > 0 ? solid.topUnder(solid.nearest(placeAt(share_))) : topOf(each, share_);
        const double lift = gait_.climbs(solid) ? top : solid.top;
        const bool bears =
            top <= height() + kLevelSlack || (lift <= reach() + kLevelSlack && top <= room + kOverlapDepth);
        each.place = bears ? Place::Under : Place::Aside;
        if (!bears) block(partAbove(solid, height()), each.obstacle.name, 0);
    }

    void passEdges() {
        const double metres = length(move_);
        passed_ = std::min(metres > 0 ? share_ + kSamePlace / metres : 1, 1.0);
        // A body that was stopped under a slope's ceiling may start a hair too high.
        const double head = height() + gait_.shape.height - kOverlapDepth;
        for (Passing& each : near_) {
            each.onSlope = each.solid().sloped && (passed_ < each.crest.first || passed_ >= each.crest.last);
            if (each.span.last <= passed_ && each.place != Place::Ahead) each.place = Place::Aside;
            if (each.place != Place::Ahead || each.span.first > passed_) continue;
            if (each.solid().bottom >= head - (each.span.first < 0 ? 2 * kSkin : 0)) each.place = Place::Over;
        }
        const double room = roomTop();
        blocksUntil_ = 1;
        for (Passing& each : near_) {
            if (each.place == Place::Ahead && each.span.first <= passed_) enter(each, room);
        }
        // What is entered and left within one group of edges must not bear the body beyond it.
        for (Passing& each : near_) {
            if (each.span.last <= passed_) each.place = Place::Aside;
        }
        settle();
    }

    /// Follows the tops that have just come and gone.
    void settle() {
        const double top = topAt(share_);
        const double rise = top - height();
        if (!now().grounded) {
            if (rise > kLevelSlack) return land(top);
            now().feet.y = std::max(height(), top);
            return;
        }
        if (rise < -gait_.step - kLevelSlack) return takeOff();
        const Vec2 tiltBefore = stride_.tilt;
        const double climbBefore = now().climb;
        if (std::abs(rise) > kLevelSlack) {
            noteBend();
            stride_.stepped += rise;
            if (rise < 0) stride_.edge = stride_.edge.value_or(share_);
            now().feet.y = top;
            noteBend();
        }
        now().feet.y = top;
        followSlope();
        if (stride_.tilt != tiltBefore) noteBend();
        // Between two moves the speed changes too, so there only the end of the slope counts.
        const bool slopeEnds = share_ > 0 ? now().climb < climbBefore - kLevelSlack : stride_.tilt == Vec2{};
        if (climbBefore > 0 && slopeEnds && seconds_ > 0) {
            now().climb = climbBefore;
            takeOff();
        }
    }

    void followSlope() {
        const Solid* ramp = slopeUnder();
        stride_.tilt = ramp != nullptr ? ramp->forward * ramp->slope() : Vec2{};
        now().climb = gait_.launches && seconds_ > 0 ? dot(stride_.tilt, move_) / seconds_ : 0;
        if (ramp != nullptr && !gait_.climbs(*ramp)) now().climb = std::min(now().climb, 0.0);
    }

    void takeOff() {
        noteBend();
        stride_.tookOff = stride_.tookOff.value_or(share_);
        stride_.edge = stride_.edge.value_or(share_);
        now().grounded = false;
    }

    void land(double top) {
        now().feet.y = top;
        now().grounded = true;
        stride_.landed = stride_.landed.value_or(share_);
        landedAt_ = share_;
        followSlope();
        noteBend();
    }

    void walkTo(double next) {
        const Solid* bearer = slopeUnder();
        const bool drops = bearer != nullptr && !gait_.climbs(*bearer) && bearer->top - bearer->bottom > gait_.step &&
                           -dot(stride_.tilt, move_) > gait_.steepest * length(move_);
        if (drops && share_ > landedAt_) {
            now().climb = 0;
            return takeOff();
        }
        blocksUntil_ = next;
        const Passing* overhead = lowestOverhead();
        for (const Passing& each : near_) {
            if (each.place != Place::Under || !each.onSlope) continue;
            level_ = false;
            const Solid& ramp = each.solid();
            if (!gait_.climbs(ramp) && ramp.top > reach() + kLevelSlack)
                block(partAbove(ramp, height()), each.obstacle.name, share_);
            if (overhead != nullptr && ramp.top > roomTop() + kOverlapDepth)
                block(partAbove(ramp, roomTop()), overhead->obstacle.name, share_);
        }
        const double last = share_;
        share_ = std::min(next, end());
        if (level_) return;
        const double top = topAt(share_);
        // The disc climbs the side of a ramp faster than its slope, which feels like a step.
        const double sudden = top - height() - dot(stride_.tilt, move_) * (share_ - last);
        if (std::abs(sudden) > 10 * kLevelSlack) stride_.stepped += sudden;
        now().feet.y = top;
        followSlope();
    }

    /// Stops early at a landing or a ceiling.
    void flyTo(double next) {
        constexpr int kHalvings = 50;
        level_ = false;
        const double start = share_;
        const double climb = now().climb;
        const double gravity = gait_.gravity;
        const auto heightAt = [&, base = height()](double share) {
            const double time = (share - start) * seconds_;
            return base + (climb - gravity * time / 2) * time;
        };
        double stop = std::min(next, end());
        // Over a slope the gap can close and open again, so it is tried at short intervals.
        const auto slopes = [](const Passing& each) { return each.place == Place::Under && each.onSlope; };
        if (move_ != Vec2{} && std::ranges::any_of(near_, slopes))
            stop = std::min(stop, start + std::max(gait_.shape.radius / 4 / length(move_), 1e-4));

        const double spare = climb * climb - 2 * gravity * std::max(roomTop() - height(), 0.0);
        const double bump = climb > 0 && spare > 0 ? start + (climb - std::sqrt(spare)) / gravity / seconds_ : 2;
        stop = std::min(stop, bump);

        if (heightAt(stop) < topAt(stop)) {
            double above = start;
            for (int halving = 0; halving < kHalvings; ++halving) {
                const double middle = (above + stop) / 2;
                (heightAt(middle) < topAt(middle) ? stop : above) = middle;
            }
            share_ = stop;
            return land(topAt(stop));
        }
        now().feet.y = heightAt(stop);
        now().climb = stop == bump ? 0 : climb - gravity * (stop - start) * seconds_;
        share_ = stop;
        if (stop < 1) noteBend();
    }

    std::vector<Passing>& near_;
    const Gait& gait_;
    Vec3 from_;
    Vec2 move_;
    double seconds_;
    Stride stride_;
    FirstHit first_;
    bool level_ = true;
    // All shares of the move.
    double limit_ = 1;
    double share_ = 0;
    double passed_ = 0;       ///< The edges up to here are dealt with.
    double blocksUntil_ = 1;  ///< Beyond it, what stops the body now may no longer.
    double landedAt_ = -1;
};

void findPassed(std::vector<Passing>& nearby, const CollisionWorld& world, BodyShape body, DoorOpenings doors,
                Vec2 from, Vec2 move, double limit, HeightRange within) {
    thread_local std::vector<Obstacle> column;  // Kept for its memory.
    column.clear();
    world.addColumnAlong(column, from, from + move * limit, body, doors, within);
    nearby.clear();
    for (const Obstacle& obstacle : column) {
        const Solid& solid = obstacle.solid;
        Passing each{obstacle, spanOver(solid, from, move, body.radius - kDiscTrim)};
        if (each.span.empty() || each.span.last < 0 || each.span.first > 1) continue;
        if (solid.sloped) each.crest = spanOver(partAbove(solid, solid.top), from, move, body.radius - kDiscTrim);
        if (each.crest.empty()) each.crest = {2, -1};
        nearby.push_back(each);
    }
}

}  // namespace

Stride march(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& start, Vec2 move,
             double seconds) {
    if (const std::optional<Footing> end = plainMarch(world, gait, start, move)) return {*end, std::nullopt};
    return fullMarch(world, gait, doors, start, move, seconds);
}

Stride fullMarch(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& start, Vec2 move,
                 double seconds) {
    const Vec3 way = atHeight(move, 0);
    FirstHit rim;
    rim.offerRim(world.level().maze.area(), start.feet, start.feet + way, gait.shape.radius);
    thread_local std::vector<Passing> nearby;  // Kept for its memory.
    Stride stride;
    const auto staysLevelWithin = [&](HeightRange heights) {
        findPassed(nearby, world, gait.shape, doors, onFloor(start.feet), move, rim.limit(), heights);
        Marcher marcher(nearby, gait, start, move, seconds);
        stride = marcher.run(1, rim);
        return marcher.wasLevel();
    };
    // The other storeys matter only to a move that leaves its height.
    const double spare = gait.step + 4 * kSkin;
    const bool wasLevel = (start.grounded && world.level().maze.storeyCount() > 1 &&
                           staysLevelWithin({start.feet.y - spare, start.feet.y + gait.shape.height + spare})) ||
                          staysLevelWithin(kAllHeights);
    if (!stride.hit) return stride;

    Hit hit = *stride.hit;
    hit.position = stride.end.feet;
    const double stop = fractionBefore(hit, way);
    // What happened within the last skin's width must be taken back.
    if (!wasLevel) stride = Marcher(nearby, gait, start, move, seconds).run(stop, {});
    stride.fraction = std::min(stride.fraction, stop);
    stride.end.feet = atHeight(onFloor(start.feet) + move * stride.fraction, stride.end.feet.y);
    stride.hit = hit;
    return stride;
}

double fractionBefore(const Hit& hit, Vec3 move) {
    const double closing = -dot(move, hit.normal);
    return closing > 0 ? std::max(hit.fraction - kSkin / closing, 0.0) : hit.fraction;
}

}  // namespace mazewright
