#include <limits>

#include "core/embed/embed.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::embed {
namespace {

constexpr double kMillimetre = 1e-3;

double gap(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

std::filesystem::path fixturePath(const char* name) {
    return test::sourcePath(QString("tests/fixtures/") + name).toStdU16String();
}

/// every_key.yaml, after so many ticks of its run.
Game everyKeyAt(std::int64_t tick) {
    std::string error;
    std::optional<Game> game = Game::open(fixturePath("every_key.yaml"), error);
    if (!game || !game->startRun(fixturePath("every_key.run.yaml"), error)) qFatal("%s", error.c_str());
    while (game->tick() < tick) game->step(game->runInput().value());
    return *game;
}

Game openField() {
    std::string error;
    return Game::parse("mazewright: 1\nplayer: {at: [20, 20]}\nmaze: {size: [20, 20]}", error).value();
}

}  // namespace

/// The public interface, on the fixtures of format 1. Every expected value is worked out from the laws of play, so it
/// holds for all later builds, as a hash does not.
class GameTest : public QObject {
    Q_OBJECT

private slots:
    void aGameSeesKeysAndLocksAndACopyKeepsThem() {
        std::string error;
        Game game = Game::parse(
                        "mazewright: 2\nplayer: {at: [1, 1], facing: 90}\nmaze: {size: [4, 1]}\nkeys: [{id: k, at: [1, "
                        "1], name: Red}]\n"
                        "doors: [{id: gate, at: [2, 1], facing: 90, key: red, uses_key: true}]",
                        error)
                        .value();
        QCOMPARE(game.step({}).at(0).type, "picked-up");
        QVERIFY(game.fittings().at(0).kind == "key" && game.fittings().at(0).on && game.usable() == "gate");
        const Game saved = game;
        Input input;
        input.use = true;
        QCOMPARE(game.step(input).at(0).type, "door-unlocked");
        QVERIFY(game.player().keys.empty() && !game.doors().at(0).locked);
        QVERIFY(saved.player().keys == std::vector<std::string>{"red"} && saved.doors().at(0).locked);
    }

    void aGameSeesHealthEnemiesAndTheRace() {
        std::string error;
        Game game = Game::parse(
                        "mazewright: 2\nplayer: {at: [1, 1], health: 15}\nmaze: {size: [4, 1]}\ntime_limit: 9\n"
                        "race: {checkpoints: [a, b], laps: 3}\ntriggers: [{id: a, at: [1, 1]}, {id: b, at: [7, 1]}]\n"
                        "targets: [{at: [6, 1], attack: {}}, {at: [4, 1], appears_after: [b]}]",
                        error)
                        .value();
        for (int tick = 0; tick < 15; ++tick) game.step({});
        QVERIFY(game.race().laps == 3 && game.race().lapsDone == 0 && game.race().next == "b" && game.timeLimit() == 9);
        QVERIFY(game.targets().at(0).alertness == 0.5 && game.targets().at(1).waiting);
        VERIFY_NEAR(game.castRay({1, 1.5, 1}, {1, 0, 0}, 10).value().distance, 4.6, kMillimetre);
        for (int tick = 0; tick < 16; ++tick) game.step({});
        QVERIFY(game.shots().at(0).hostile && game.player().health == 15);
        for (int tick = 0; tick < 20; ++tick) game.step({});
        QVERIFY(game.player().health == 0 && game.lostAt());
    }

    void theRunOfFormatOneMovesThePlayerAsReleased() {
        Game game = everyKeyAt(0);
        QVERIFY(game.warnings().empty());
        QCOMPARE(game.tickRate(), 50);
        std::vector<std::string> story;
        double x = 12.5;
        double speed = 0;
        while (const std::optional<Input> input = game.runInput()) {
            for (const Event& event : game.step(*input)) story.push_back(event.type + ' ' + event.id);
            // The racer: 5 m/s² for 0.02 s, up to 2 m/s, until its radius meets the east wall's face.
            const double wall = 22.5 - 0.15 - 0.4;
            if (game.tick() > 22) speed = std::min(speed + (game.tick() > 272 ? -0.1 : 0.1), 2.0);
            x = std::min(x + speed * 0.02, wall);
            if (x == wall) speed = 0;
            VERIFY_NEAR(gap(game.player().position, {x, 0, -3}), 0, kMillimetre);
        }
        QCOMPARE(game.tick(), 277);
        VERIFY_NEAR(gap(game.player().velocity, {-0.5, 0, 0}), 0, kMillimetre);
        VERIFY_NEAR(game.player().facing, 90, 1e-9);
        QCOMPARE(game.score(), 250);
        QVERIFY(game.wonAt());
        const std::vector<std::string> expected{"fired ",
                                                "target-hit bell",
                                                "fired ",
                                                "target-hit bell",
                                                "target-down bell",
                                                "door-opening gate",
                                                "door-open gate",
                                                "won ",
                                                "crash "};
        QCOMPARE(story, expected);
    }

    void aPlayerJumpsFallsAndIsLost() {
        std::string error;
        Game game = Game::parse(
                        "mazewright: 2\nplayer: {at: [1, 1], storey: 1, jump: 0.8, facing: 90}\n"
                        "maze: {heights: '.___'}\nstoreys: [{heights: '.___'}]",
                        error)
                        .value();
        QVERIFY(game.player().grounded && game.player().storey == 1);
        Input input;
        input.jump = true;
        game.step(input);
        QVERIFY(!game.player().grounded);
        VERIFY_NEAR(game.player().velocity.y, std::sqrt(2 * 20 * 0.8) - 20.0 / 60, kMillimetre);
        input.forward = true;
        while (!game.lostAt() && game.tick() < 600) game.step(input);
        QVERIFY(game.lostAt() == game.tick() && game.player().storey == 0 && game.player().position.y < 0);
    }

    void theRunOfFormatOneMovesAllElseAsReleased() {
        // The dart starts 0.3 m from the eye, flies at 20 m/s and sinks at 0.01 m/s, here for 0.08 s.
        const Shot dart = everyKeyAt(4).shots().at(0);
        QVERIFY(dart.id == 1 && dart.weapon == "dart" && !dart.stuck);
        VERIFY_NEAR(gap(dart.position, {12.8 + 1.6, 1.25 - 0.0008, -3}), 0, kMillimetre / 10);
        QCOMPARE(everyKeyAt(1).player().ammo, 4);

        // The gun's shot starts 0.5 m out at 30 m/s, under a drag of 0.2 and a gravity of 5, here for 0.04 s.
        const double dragged = (1 - std::exp(-0.2 * 0.04)) / 0.2;
        const Vec3 bullet{13 + 30 * dragged, 1.25 - 5 / 0.2 * (0.04 - dragged), -3};
        VERIFY_NEAR(gap(everyKeyAt(13).shots().at(0).position, bullet), 0, kMillimetre);
        QCOMPARE(everyKeyAt(13).targets().at(0).hitsLeft, 1);
        QCOMPARE(everyKeyAt(14).targets().at(0).hitsLeft, 0);
        VERIFY_NEAR(everyKeyAt(23).doors().at(0).opening, 10 * 0.02 / 0.4, 1e-9);

        const Game cruising = everyKeyAt(200);
        VERIFY_NEAR(gap(cruising.targets().at(1).position, {12 + 0.5 * 4, 1.5, 0}), 0, kMillimetre);
        // Each tick adds 0.04 m to the smoothed camera's lag, and then leaves this share of it.
        const double kept = std::exp(-12 * 0.02);
        const Camera camera = cruising.camera();
        QVERIFY(camera.rig == "first-person" && camera.fov == 81);
        const double lag = 0.04 * kept / (1 - kept);
        VERIFY_NEAR(gap(camera.position, {cruising.player().position.x - lag, 1.25, -3}), 0, kMillimetre);
        VERIFY_NEAR(gap(camera.forward, {0, std::sqrt(0.5), -std::sqrt(0.5)}), 0, kMillimetre);
    }

    void aRayNamesWhatItMeets() {
        const auto meets = [](const Game& game, Vec3 from, Vec3 along, const char* name, double distance) {
            const Hit hit = game.castRay(from, along, std::numeric_limits<double>::infinity()).value_or(Hit{});
            QCOMPARE(QString::fromStdString(hit.kind + ' ' + hit.id).trimmed(), name);
            VERIFY_NEAR(hit.distance, distance, kMillimetre);
            VERIFY_NEAR(gap(hit.position, from), distance, kMillimetre);
            QVERIFY(hit.normal.x * along.x + hit.normal.y * along.y + hit.normal.z * along.z < 0);
        };
        const Game start = everyKeyAt(0);
        meets(start, {12, 1.25, -3}, {7, 0, 0}, "target bell", 2.5);
        meets(start, {12, 0.5, -3}, {1, 0, 0}, "door gate", 4.35);
        meets(start, {17, 1.25, -3}, {-1, 0, 0}, "door gate", 0.35);
        meets(start, {12, 1, -3}, {0, -1, 0}, "floor", 1);
        meets(start, {12, 1, -3}, {0, 1, 0}, "ceiling", 2.5);
        meets(start, {18, 1, -3}, {0, 1, 0}, "box lintel", 1.2);
        meets(start, {12, 1, 0.8}, {1, 0, 0}, "sprite radar", 2.7);
        meets(start, {17, 1, 0}, {1, 0, 0}, "block", 2.5);
        meets(everyKeyAt(200), {12, 1.25, -3}, {1, 0, 0}, "wall", 10.35);
        meets(everyKeyAt(200), {11, 1.5, 0}, {1, 0, 0}, "target moth", 2.6);
        QVERIFY(!start.castRay({12, 1.25, -3}, {1, 0, 0}, 2.4));
    }

    void eachButtonDoesItsOwnThing() {
        const auto afterASecond = [](bool Input::*button) {
            Game game = openField();
            Input input;
            input.*button = true;
            input.camera = "follow";
            while (game.tick() < 60) game.step(input);
            return game;
        };
        VERIFY_NEAR(afterASecond(&Input::forward).player().position.z, 16, kMillimetre);
        VERIFY_NEAR(afterASecond(&Input::back).player().position.z, 24, kMillimetre);
        VERIFY_NEAR(afterASecond(&Input::left).player().position.x, 16, kMillimetre);
        VERIFY_NEAR(afterASecond(&Input::right).player().position.x, 24, kMillimetre);
        VERIFY_NEAR(afterASecond(&Input::turnLeft).player().facing, 210, 1e-6);
        VERIFY_NEAR(afterASecond(&Input::turnRight).player().facing, 150, 1e-6);
        VERIFY_NEAR(afterASecond(&Input::cameraUp).camera().position.y, 2.4 + 4, 0.1);
        VERIFY_NEAR(afterASecond(&Input::cameraDown).camera().position.y, 0.5, kMillimetre);
    }

    void aCopyIsASnapshot() {
        Game game = everyKeyAt(13);
        const Game saved = game;
        for (int round = 0; round < 2; ++round) {
            while (const std::optional<Input> input = game.runInput()) game.step(*input);
            QCOMPARE(game.hash(), everyKeyAt(277).hash());
            game = saved;
            QCOMPARE(game.tick(), 13);
        }
        game.restart();
        QVERIFY(game.tick() == 0 && game.player().position.x == 12 && !game.runInput());
    }

    void passesOverNonsense() {
        const double nan = std::numeric_limits<double>::quiet_NaN();
        Game game = openField();
        Game twin = game;
        Input input;
        input.fire = input.forward = true;
        twin.step(input);
        input.aim = input.shot = Aim{nan, 0};
        input.camera = input.weapon = "periscope";
        game.step(input);
        QCOMPARE(game.hash(), twin.hash());
        QVERIFY(!game.castRay({nan, 1, 1}, {0, -1, 0}, 5) && !game.castRay({1, 1, 1}, {0, -1, 0}, nan));
        QVERIFY(!game.castRay({1, 1, 1}, {}, 5) && !game.castRay({1, 1, 1}, {0, 1, 0}, -5));
    }

    void saysWhatIsWrongWithAFile() {
        const test::ScratchFolder folder;
        const auto errorFor = [](const QString& path) {
            std::string error;
            return Game::open(path.toStdU16String(), error) ? QString() : QString::fromStdString(error);
        };
        QVERIFY(errorFor(folder.filePath("gone.yaml")).endsWith("gone.yaml: there is no such file"));
        QVERIFY(errorFor(folder.path()).contains("folder"));
        QVERIFY(errorFor(folder.write("new.yaml", "\nmazewright: 99\n")).contains("new.yaml:2:"));
        const QString huge = folder.write("huge.yaml", "");
        QVERIFY(QFile::resize(huge, 65 << 20) && errorFor(huge).contains("64 MiB"));

        Game game = everyKeyAt(5);
        std::string error;
        const QString run = folder.write("run.yaml", "mazewright-run: 1\ntick_rate: 60\nsteps: []");
        QVERIFY(!game.startRun(run.toStdU16String(), error));
        QVERIFY(error.find("run.yaml:2:") != std::string::npos && game.tick() == 5);
        const auto odd = Game::parse("mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [1, 1], cel: 3}", error);
        QVERIFY(odd.value().warnings().at(0).starts_with("line 3:"));
    }
};

REGISTER_SUITE(GameTest);

}  // namespace mazewright::embed

#include "game_test.moc"
