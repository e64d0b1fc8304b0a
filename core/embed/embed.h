// Mazewright's simulation, for a game. This is the library's only public header; it needs C++17.
// Units are metres, seconds and degrees. X runs east, Y up and Z south, and the ground is at y = 0 unless the level
// raises it.

#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright::embed {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Aim {
    double heading = 0;  ///< 0 is north (-Z) and 90 east (+X).
    double pitch = 0;    ///< From -90 to 90; positive is upward.
};

/// All that the player does in one tick. An unknown name, or an angle that is not finite, is passed over.
struct Input {
    bool forward = false;
    bool back = false;
    bool left = false;
    bool right = false;
    bool turnLeft = false;
    bool turnRight = false;
    bool fire = false;
    bool cameraUp = false;
    bool cameraDown = false;
    std::optional<Aim> aim;   ///< Stays until another is given.
    std::optional<Aim> shot;  ///< The direction of a shot in this tick, when it is not the aim.
    std::string camera;       ///< Switches to `first-person`, `third-person` or `follow`; empty for no change.
    std::string weapon;       ///< Switches to a weapon that the player carries; empty for no change.
    bool jump = false;
    bool use = false;  ///< Works a switch or a locked door, once for each press.
};

struct Player {
    Vec3 position;  ///< Of the feet.
    Vec3 velocity;
    double facing = 0;  ///< The body's heading, from 0 up to 360.
    Aim aim;
    std::string weapon;
    std::optional<int> ammo;  ///< Shots left; nothing when there is no limit.
    bool grounded = true;
    int storey = 0;                    ///< The highest whose floor is not above the feet.
    std::vector<std::string> weapons;  ///< All that it can switch to.
    std::vector<std::string> keys;     ///< The name of each key that it holds, in small letters.
    std::optional<double> health;      ///< Nothing when nothing hurts.
};

struct Camera {
    std::string rig;
    Vec3 position;
    Vec3 forward;       ///< A unit vector. The camera never rolls.
    double fov = 0;     ///< The vertical angle of view.
    double radius = 0;  ///< The room around the position that is free of solids; keep the near plane within it.
};

struct Shot {
    std::int64_t id = 0;  ///< From 1, in the order of firing.
    std::string weapon;
    Vec3 position;
    Vec3 direction;  ///< A unit vector along its flight.
    bool stuck = false;
    bool hostile = false;  ///< An enemy fired it.
};

struct Target {
    std::string id;
    Vec3 position;  ///< Of the centre.
    double radius = 0;
    int hitsLeft = 0;  ///< 0 when it is down.
    bool required = true;
    bool waiting = false;  ///< It has yet to appear.
    double alertness = 0;  ///< Of an enemy: 0 while it does not see the player in range, and 1 once it fires.
};

struct Race {
    int laps = 0;  ///< 0 in a level that is no race.
    int lapsDone = 0;
    std::string next;  ///< The id of the checkpoint that is due; empty when there is none.
};

struct Door {
    std::string id;
    double opening = 0;   ///< From 0, shut, to 1, sunk into the floor.
    bool locked = false;  ///< The player has yet to work it.
};

/// A key, pickup, switch, trigger or teleporter.
struct Fitting {
    std::string kind;  ///< One of those five words.
    std::string id;
    Vec3 position;    ///< Of its foot.
    bool on = false;  ///< It is taken, on or set off. Never so for a teleporter.
};

struct Event {
    std::string type;       ///< Such as `fired`, `target-down` or `won`. Later versions may add others.
    std::string id;         ///< Of the entity; empty when there is none.
    std::int64_t shot = 0;  ///< The id of the shot; 0 when there is none.
    Vec3 position;
    Vec3 normal;  ///< Of the surface that was met; zero when there is none.
};

struct Hit {
    std::string kind;  ///< `floor`, `ceiling`, `wall`, `block`, `door`, `box`, `ramp`, `sprite`, `prop` or `target`.
    std::string id;    ///< Of the door, box, ramp, sprite, prop or target.
    double distance = 0;
    Vec3 position;
    Vec3 normal;  ///< A unit vector out of the surface.
};

/// A level in play. A copy is a snapshot, for saving or rewinding.
/// A game and its copies share a cache of collision shapes, so they belong to one thread at a time.
class Game {
public:
    /// Reads a level in YAML or JSON. If it cannot, `error` gives the place and the cause.
    static std::optional<Game> open(const std::filesystem::path& levelFile, std::string& error);
    /// The same, from the bytes of such a file.
    static std::optional<Game> parse(std::string_view levelText, std::string& error);

    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    /// Goes back to the level's start.
    void restart();
    /// Reads a run file and goes to its start. If it cannot, nothing changes and `error` says why.
    bool startRun(const std::filesystem::path& runFile, std::string& error);
    /// What that run does in the next tick; nothing after its end, or without a run.
    std::optional<Input> runInput() const;
    /// About the level and the run, such as unknown keys.
    std::vector<std::string> warnings() const;

    /// Plays one tick, of 1 / tickRate() seconds, and returns what happened in it.
    std::vector<Event> step(const Input& input);

    /// The first solid or standing target along a direction of any length. `reach` counts up to 1000 km.
    std::optional<Hit> castRay(Vec3 from, Vec3 direction, double reach) const;

    Player player() const;
    Camera camera() const;
    std::vector<Shot> shots() const;      ///< By rising id.
    std::vector<Target> targets() const;  ///< In the level's order.
    std::vector<Door> doors() const;      ///< In the level's order.

    std::vector<Fitting> fittings() const;  ///< By kind, and then in the level's order.
    /// The id of the switch or locked door that `use` would work now; empty when there is none.
    std::string usable() const;

    Race race() const;
    std::optional<double> timeLimit() const;

    int tickRate() const;
    std::int64_t tick() const;  ///< Ticks played.
    std::int64_t score() const;
    std::optional<std::int64_t> wonAt() const;  ///< The tick in which the level was won.
    std::optional<std::int64_t> lostAt()
        const;  ///< The tick in which it was lost: by a fall, or for want of health or time.
    /// A digest of the state, which `mazewright simulate` of the same build prints in hexadecimal.
    std::uint64_t hash() const;

private:
    struct Parts;
    explicit Game(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

}  // namespace mazewright::embed
