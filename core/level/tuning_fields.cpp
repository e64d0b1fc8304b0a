#include "core/level/fields.h"

namespace mazewright {
namespace {

constexpr double kFastest = 10000;  // Metres a second; also the limit of accelerations and rates.

template <class Tuning>
void addTurnRate(FieldBuilder<Tuning>& add) {
    add("turn_rate", &Tuning::turnRate, "Turn rate", "°/s", "How fast the keys turn it.").range(0, kFastest);
}

template <class Tuning>
void addMaxSpeed(FieldBuilder<Tuning>& add, const char* help) {
    add("max_speed", &Tuning::maxSpeed, "Top speed", "m/s", help).range(0, kFastest);
}

template <class Tuning>
void addLens(FieldBuilder<Tuning>& add) {
    add("fov", &Tuning::fov, "Field of view", "°", "The vertical angle of view.").range(1, 170);
    add("radius", &Tuning::radius, "Radius", "m", "The room that the camera keeps from solids.").range(0.005, 10);
}

}  // namespace

void describe(FieldBuilder<WalkTuning>& add) {
    add("speed", &WalkTuning::speed, "Speed", "m/s", "Speed in any direction; 0 is a gun that stands still.")
        .range(0, kFastest);
    addTurnRate(add);
}

void describe(FieldBuilder<CarTuning>& add) {
    add("accel", &CarTuning::accel, "Acceleration", "m/s²", "While forward is held.").range(0, kFastest);
    add("brake", &CarTuning::brake, "Brake", "m/s²", "While back is held; it also reverses.").range(0, kFastest);
    add("steer", &CarTuning::steer, "Steering", "°/m", "The turn for each metre driven.").range(0, kFastest);
    addMaxSpeed(add, "Above this, overspeed drag sets in.");
    add("max_reverse", &CarTuning::maxReverse, "Top reverse", "m/s", "Above this in reverse, overspeed drag sets in.")
        .range(0, kFastest);
    add("overspeed_drag", &CarTuning::overspeedDrag, "Overspeed drag", "1/s",
        "How fast speed decays above the top speed.")
        .range(0, kFastest);
    add("friction", &CarTuning::friction, "Friction", "m/s²", "Always slows the car.").range(0, kFastest);
    add("crash_keep", &CarTuning::crashKeep, "Kept in a crash", "", "The share of speed left after a new impact.")
        .range(0, 1);
}

void describe(FieldBuilder<RacerTuning>& add) {
    add("accel", &RacerTuning::accel, "Acceleration", "m/s²", "While forward or back is held.").range(0, kFastest);
    addTurnRate(add);
    addMaxSpeed(add, "The limit in both directions.");
}

void describe(FieldBuilder<DriftTuning>& add) {
    add("thrust", &DriftTuning::thrust, "Thrust", "m/s²", "Along the facing, while forward is held.")
        .range(0, kFastest);
    add("drag", &DriftTuning::drag, "Drag", "1/s", "How fast the velocity decays.").range(0, kFastest);
    addTurnRate(add);
    addMaxSpeed(add, "The limit in any direction.");
}

void describe(FieldBuilder<FirstPersonTuning>& add) {
    addLens(add);
    add("smoothing", &FirstPersonTuning::smoothing, "Smoothing", "1/s",
        "How fast the camera closes on the eye; 0 keeps it there.")
        .range(0, kFastest);
}

void describe(FieldBuilder<ThirdPersonTuning>& add) {
    addLens(add);
    add("distance", &ThirdPersonTuning::distance, "Distance", "m", "Length of the arm behind the aim.").range(0, 1000);
    add("height", &ThirdPersonTuning::height, "Height", "m", "Offset above the eye.").range(-1000, 1000);
    add("shoulder", &ThirdPersonTuning::shoulder, "Shoulder", "m", "Offset to the right; below 0 is to the left.")
        .range(-1000, 1000);
    add("ease_out", &ThirdPersonTuning::easeOut, "Ease out", "1/s", "How fast the arm grows back after a wall.")
        .range(0, kFastest);
}

void describe(FieldBuilder<FollowTuning>& add) {
    addLens(add);
    add("near", &FollowTuning::nearDistance, "Near", "m", "Closer than this, it stops turning to the player.")
        .range(0, 1000);
    add("leash", &FollowTuning::leash, "Leash", "m", "Farther than this, it catches up.").range(0, 1000);
    add("catch_up", &FollowTuning::catchUp, "Catch up", "1/s", "Its speed for each metre to the player.")
        .range(0, 1000);
    add("coast", &FollowTuning::coast, "Coast", "1/s", "How fast it slows within the leash.").range(0, kFastest);
    add("height", &FollowTuning::height, "Height", "m", "Height above the floor at the start.").range(0, 10000);
    add("climb", &FollowTuning::climb, "Climb", "m/s", "How fast the height keys move it.").range(0, kFastest);
    add("min_height", &FollowTuning::minHeight, "Lowest", "m", "The lowest that the keys take it.").range(0, 10000);
    add("max_height", &FollowTuning::maxHeight, "Highest", "m", "The highest that the keys take it.").range(0, 10000);
}

void describe(FieldBuilder<Weapon>& add) {
    add("base", &Weapon::base, "Base", "", "The weapon that a new one takes its other values and its looks from.")
        .naming(Refers::Weapon)
        .as(FieldRole::Base);
    add("flight", &Weapon::flight, "Flight", "",
        "Ballistic shots fall under gravity; arcade shots fly straight and sink.");
    add("speed", &Weapon::speed, "Speed", "m/s", "Speed at the muzzle.").range(0, kFastest);
    add("drag", &Weapon::drag, "Drag", "1/s", "How fast a shot slows.").range(0, kFastest);
    add("sink", &Weapon::sink, "Sink", "m/s", "The steady fall of an arcade shot.").range(-kFastest, kFastest);
    add("min_speed", &Weapon::minSpeed, "Least speed", "m/s",
        "An arcade shot, or one that has just bounced, ends at this speed.")
        .range(0, kFastest);
    add("radius", &Weapon::radius, "Radius", "m", "Radius of a shot.").range(0, 100);
    add("bounce", &Weapon::bounce, "Bounce", "", "The share of speed kept in a bounce; 0 ends the shot.").range(0, 1);
    add("sticks", &Weapon::sticks, "Sticks", "", "Whether a shot stays where it lands.");
    add("muzzle", &Weapon::muzzle, "Muzzle", "m", "How far from the eye a shot starts.").range(0, 1000);
    add("cooldown", &Weapon::cooldown, "Cooldown", "s", "The least time between shots.").range(0, 3600);
    add("lifetime", &Weapon::lifetime, "Lifetime", "s", "How long a shot lasts.").range(0.001, 100000);
    add("ammo", &Weapon::ammo, "Ammo", "", "Shots that can be fired.").range(0).orElse("unlimited");
    add("damage", &Weapon::damage, "Damage", "", "The health that an enemy's hit with it takes from the player.")
        .range(0)
        .since(2);
}

}  // namespace mazewright
