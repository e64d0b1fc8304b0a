#include "core/sound/foley.h"

#include "core/format/level_yaml.h"
#include "tests/core/sim/playground.h"
#include "tests/core/sound/samples.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Plays levels, and listens.
class FoleyTest : public QObject {
    Q_OBJECT

    struct Hearing {
        explicit Hearing(const Level& level) : game(level) {}

        /// A frame lasts for some ticks.
        void play(const Input& input, int ticks, int ticksPerFrame = 1) {
            for (int tick = 0; tick < ticks; tick += ticksPerFrame) {
                game.events.clear();
                game.play(input, ticksPerFrame);
                last = foley.listen(game.world, game.state, game.events, game.camera.pose.aim.heading);
                cues.insert(cues.end(), last.cues.begin(), last.cues.end());
                mixer.hear(last);
                mix.take(mixer, ticksPerFrame / 60.0);
            }
        }
        int count(Sound sound) const { return int(std::ranges::count(cues, sound, &Cue::sound)); }

        Playground game;
        Foley foley{game.state};
        Mixer mixer;
        Soundscape last;
        std::vector<Cue> cues;
        Stereo mix;
    };

    /// 40 m square, with the player in the middle, facing north.
    static Level yard(const std::string& player, const std::string& more = {}) {
        const std::string text =
            "mazewright: 2\nmaze: {size: [20, 20]}\nplayer: {at: [20, 20], " + player + "}\n" + more;
        const ReadLevel read = readLevelYaml(text, {}).value();
        if (!read.warnings.empty()) qFatal("A test's level has a mistake: %s", text.c_str());
        return read.level;
    }

private slots:
    void standingStillIsSilent() {
        Hearing hearing(yard(""));
        hearing.play({}, 30);
        QCOMPARE(peakOf(hearing.mix.left), 0.0);
    }

    void stepsGoByDistanceAtAnyFrameRate() {
        for (const int ticksPerFrame : {1, 4}) {
            Hearing hearing(yard("jump: 1"));
            hearing.play({.held = {Button::Forward}}, 400, ticksPerFrame);  // The last 1.7 s are against the rim.
            QCOMPARE(hearing.count(Sound::Step), int(19.65 / (1.8 * std::numbers::pi / 5)));
            hearing.cues.clear();
            hearing.play({.held = {Button::Jump}}, 4, ticksPerFrame);
            hearing.play({.held = {Button::Back}}, 28, ticksPerFrame);
            hearing.play({}, 20, ticksPerFrame);
            QVERIFY(std::ranges::equal(hearing.cues, std::array{Sound::Jump, Sound::Land}, {}, &Cue::sound));
        }
    }

    void eachFamilyOfWeaponsHasItsReport() {
        for (const auto& [base, report, end] : {std::tuple{"gun", Sound::Gun, Sound::Impact},
                                                {"ball", Sound::Ball, Sound::Bounce},
                                                {"arrow", Sound::Arrow, Sound::Stick}}) {
            Hearing hearing(yard("weapon: own", std::string("weapons: {own: {ammo: 1, base: ") + base + "}}"));
            hearing.play({.held = {Button::Fire}, .aim = Aim{0, -30}}, 60);
            QVERIFY(hearing.cues.front().sound == report);
            QVERIFY(hearing.count(report) == 1 && hearing.count(end) > 0 && hearing.count(Sound::DryFire) > 0);
        }
    }

    void thingsOnTheWayAreHeardOnceEach() {
        Hearing hearing(yard("", R"(keys: [{at: [20, 19], name: red}]
pickups: [{at: [20, 17], ammo: 1}]
triggers: [{at: [20, 16]}]
teleporters: [{at: [20, 14], to: far}, {id: far, at: [4, 10]}]
exits: [{at: [4, 6]}])"));
        hearing.play({.held = {Button::Forward}}, 180);
        std::erase_if(hearing.cues, [](const Cue& cue) { return cue.sound == Sound::Step; });
        QVERIFY(std::ranges::equal(hearing.cues, std::array{Sound::Key, Sound::Pickup, Sound::Teleport, Sound::Win}, {},
                                   &Cue::sound));
    }

    void anEnemyIsHeardFromItsSideAndWarnsFirst() {
        Hearing hearing(yard("health: 20", "targets: [{at: [28, 20], attack: {weapon: gun, range: 30, delay: 0.5}}]"));
        hearing.play({}, 25);
        QVERIFY(hearing.cues.size() == 1 && hearing.count(Sound::Warning) == 1);
        VERIFY_NEAR(std::sqrt(energyOf(hearing.mix.right) / energyOf(hearing.mix.left)), std::tan(toRadians(81)), 0.05);
        hearing.play({}, 60);
        QVERIFY(hearing.count(Sound::EnemyFire) >= 2 && hearing.count(Sound::Hurt) == 2 &&
                hearing.count(Sound::Lose) == 1);
    }

    void onlyASolidInBetweenMuffles() {
        Hearing hearing(yard("", "boxes: [{at: [20, 15], size: [4, 3, 1]}]"));
        for (const auto& [z, isMuffled] : {std::pair{17.0, false}, {15.5, false}, {14.5, true}, {5.0, true}}) {
            const Event impact{EventType::ShotBlocked, {20, 1, z}};
            const Soundscape heard = hearing.foley.listen(hearing.game.world, hearing.game.state, {&impact, 1}, 0);
            QCOMPARE(heard.cues.at(0).muffled, isMuffled);
        }
    }

    void harmfulFloorIsHeardInBeats() {
        Hearing hearing(yard(""));
        const Event burn{EventType::Hurt};
        std::size_t beats = 0;
        for (int tick = 0; tick < 120; ++tick) {
            hearing.game.play();
            beats += hearing.foley.listen(hearing.game.world, hearing.game.state, {&burn, 1}, 0).cues.size();
        }
        QCOMPARE(beats, 5U);  // One in 0.4 s.
    }

    void aVehicleHumsAndCrashesButTakesNoSteps() {
        Hearing hearing(yard("mover: racer"));
        hearing.play({.held = {Button::Forward}}, 180);
        // At its top speed of 6 m/s, the pitch is twice that of its idling.
        const auto cruise = std::span(hearing.mix.left).last(kSampleRate / 2);
        QVERIFY(amplitudeAt(cruise, 220) > 10 * amplitudeAt(cruise, 110));
        hearing.play({.held = {Button::Forward}}, 60);
        QVERIFY(hearing.cues.size() == 1 && hearing.cues[0].sound == Sound::Crash && hearing.cues[0].gain > 0.99);
    }

    void twoHundredEnemiesNeitherClipNorRunOutOfVoices() {
        Level level = yard("health: 100000", "targets: [{at: [0, 0], attack: {weapon: gun, range: 30, delay: 0.1}}]");
        level.targets.edit().resize(200, level.targets->front());
        for (std::size_t index = 0; index < 200; ++index)
            level.targets.edit()[index].at = Vec2{20, 20} + directionOf(1.8 * double(index)) * (2 + double(index % 9));
        Hearing hearing(level);
        for (int tick = 0; tick < 60; ++tick) {
            hearing.play({}, 1);
            QVERIFY(hearing.mixer.voiceCount() <= 2 * Mixer::kMostVoices);
        }
        QVERIFY(hearing.game.state.lastShot > 800 && hearing.count(Sound::Hurt) > 10);
        const double peak = std::max(peakOf(hearing.mix.left), peakOf(hearing.mix.right));
        QVERIFY(peak > 0.8 && peak < Mixer::kCeiling + 1e-6);
    }
};

REGISTER_SUITE(FoleyTest);
#include "foley_test.moc"
