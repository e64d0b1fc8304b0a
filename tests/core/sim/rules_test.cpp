#include "core/edit/entities.h"
#include "core/format/level_yaml.h"
#include "core/format/run_yaml.h"
#include "core/sim/fittings.h"
#include "tests/core/analysis/sketches.h"
#include "tests/core/sim/playground.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// Keys, switches, triggers, teleporters and doors, against their laws.
class RulesTest : public QObject {
    Q_OBJECT

    inline static const Input kAhead{.held = {Button::Forward}};
    inline static const Input kBack{.held = {Button::Back}};

    /// The player walks east from [1, 1] at 4 m/s, so 1 m takes 15 ticks.
    static std::string corridorText(const std::string& rest) {
        return "player: {at: [1, 1], facing: 90}\nmaze: {size: [12, 1]}\n" + rest;
    }
    static Level corridor(const std::string& rest) { return sketch(corridorText(rest), 2); }

    static void press(Playground& game) {
        game.play({.held = {Button::Use}});
        game.play();
    }

private slots:
    void aKeyIsTakenAtItsRadiusAndCountsByName() {
        Playground game(corridor("keys: [{id: a, at: [4, 1], name: Red}, {at: [6, 1], name: red}]"));
        game.play(kAhead, 33);  // At 3.2.
        QCOMPARE(game.count(EventType::PickedUp), 0);
        game.play(kAhead);
        QCOMPARE(game.first(EventType::PickedUp).id, "a");
        game.play(kAhead, 60);
        QCOMPARE(game.state.keys, (std::map<std::string, int>{{"red", 2}}));
    }

    void nothingIsTakenThroughASolidOrFromFarAbove() {
        Playground game(corridor(
            "keys: [{at: [3, 1], radius: 5}, {at: [1, 1], elevation: 1.1}]\ndoors: [{at: [2, 1], facing: 90}]"));
        game.play(kAhead, 30);
        QCOMPARE(game.count(EventType::PickedUp), 0);
    }

    void aLockedDoorNeedsItsKeyAndMaySpendIt() {
        Playground game(corridor(
            "keys: [{at: [1, 1]}]\ndoors:\n- {id: a, at: [4, 1], facing: 90, key: gold}\n"
            "- {id: b, at: [8, 1], facing: 90, key: gold, uses_key: true}\n- {at: [12, 1], facing: 90, key: gold}"));
        game.play(kAhead, 25);  // 1.23 m from the slab.
        press(game);
        QCOMPARE(game.count(EventType::DoorUnlocked), 0);
        game.play(kAhead);
        press(game);
        QCOMPARE(game.first(EventType::DoorUnlocked).id, "a");
        for (int door = 0; door < 2; ++door) {
            game.play(kAhead, 200);
            press(game);
        }
        game.play(kAhead, 200);
        QCOMPARE(game.count(EventType::DoorUnlocked), 2);
        QVERIFY(game.state.keys.empty());
        QVERIFY(std::abs(game.state.body.at().x - (12 - 0.1 - 0.35)) < 1e-3);
    }

    void useWorksTheNearestOnceForEachPress() {
        Playground game(
            corridor("switches: [{id: far, at: [2, 1]}, {id: near, at: [1.5, 1], kind: lever}]\n"
                     "doors: [{at: [8, 1], facing: 90, opens_after: [near], open_time: 0.5}]"));
        game.play({.held = {Button::Use}}, 30);
        QCOMPARE(game.count(EventType::Switched), 1);
        QCOMPARE(game.first(EventType::Switched).id, "near");
        QCOMPARE(game.state.doors[0], 1.0);
        game.play();
        game.play({.held = {Button::Use}}, 15);
        QVERIFY(std::abs(game.state.doors[0] - 0.5) < 1e-9);
        QCOMPARE(game.count(EventType::DoorClosing), 1);
    }

    void aSwitchBehindASolidIsHidden() {
        Playground game(corridor("switches: [{at: [2.1, 1]}]\ndoors: [{at: [1.7, 1], facing: 90}]"));
        press(game);
        QCOMPARE(game.count(EventType::Switched), 0);
    }

    void aButtonStaysOnForItsSeconds() {
        Playground game(corridor("switches: [{at: [2, 1], seconds: 2}]"));
        game.play({.held = {Button::Use}}, 120);
        QCOMPARE(game.count(EventType::Switched), 1);
        game.play();
        QCOMPARE(game.count(EventType::Switched), 2);
    }

    void aDoorWaitsUntilTheBodyHasLeftTheDoorway() {
        Playground game(
            corridor("triggers: [{id: t, at: [4.5, 1]}]\ndoors: [{at: [4, 1], facing: 90, closes_after: [t]}]"));
        QCOMPARE(game.state.doors[0], 1.0);
        game.play(kAhead, 45);
        game.play({}, 100);
        QCOMPARE(game.count(EventType::Triggered), 1);
        QCOMPARE(game.state.doors[0], 1.0);
        game.play(kAhead, 8);
        QCOMPARE(game.count(EventType::DoorClosing), 1);
        game.play(kBack, 30);
        QVERIFY(game.state.body.at().x > 4.449);
    }

    void aTriggerAndAnExitWaitForTheirFacts() {
        Playground game(
            corridor("triggers: [{id: t, at: [5, 1], after: [k]}]\nkeys: [{id: k, at: [9, 1]}]\nexits: [{at: [3, 1], "
                     "opens_after: [t]}]"));
        game.play(kAhead, 120);
        QVERIFY(game.count(EventType::Triggered) == 0 && !game.state.wonAt);
        game.play(kBack, 120);
        QVERIFY(game.count(EventType::Triggered) == 1 && game.state.wonAt);
    }

    void aLandingTakesTheBodyOnlyAfterItHasLeft() {
        Playground game(corridor("teleporters: [{id: a, at: [3, 1], to: b}, {id: b, at: [15, 1], to: a}]"));
        game.play(kAhead, 19);
        QCOMPARE(game.first(EventType::Teleported).id, "a");
        QVERIFY(game.state.body.at() == (Vec2{15, 1}) && game.camera.cut);
        game.play({}, 30);
        game.play(kAhead, 12);
        QCOMPARE(game.count(EventType::Teleported), 1);
        game.play(kBack);
        QVERIFY(game.state.body.at() == (Vec2{3, 1}));
    }

    void aPickupGivesItsWeaponOrElseAmmoForTheOneInHand() {
        Playground game(
            corridor("weapons: {gun: {ammo: 1}, ball: {ammo: 2}}\npickups: [{at: [3, 1], ammo: 4}, {at: [5, 1], "
                     "weapon: ball, ammo: 3}]"));
        game.play({.weapon = "ball"});
        QCOMPARE(game.state.weapon, "gun");
        game.play(kAhead, 60);
        game.play({.weapon = "ball"});
        QCOMPARE(game.state.weapon, "ball");
        QCOMPARE(ammoLeft(game.world.level(), game.state, "gun"), 5);
        QCOMPARE(ammoLeft(game.world.level(), game.state, "ball"), 5);
    }

    void factsFollowTheirEntitiesThroughAnEdit() {
        Playground game(
            corridor("targets: [{at: [20, 1]}]\nswitches: [{at: [22, 1]}, {id: s, at: [2, 1]}]\ndoors: [{at: [8, 1], "
                     "facing: 90, opens_after: [s]}]"));
        press(game);
        const Level level = game.world.level();
        game.edit(removeEntities(level, {subjectOf(level.targets->front()), subjectOf(level.switches->front())}));
        game.play({}, 60);
        QCOMPARE(game.state.doors[0], 1.0);
        QCOMPARE(game.count(EventType::DoorOpening), 1);
    }

    void aSnapshotPlaysOnAsTheOriginalDoes() {
        Playground game(
            corridor("keys: [{at: [3, 1]}]\nswitches: [{id: s, at: [1, 1.5], seconds: 1}]\nteleporters: [{id: a, at: "
                     "[7, 1], to: b}, {id: b, at: [1, 1], to: a}]\n"
                     "doors: [{at: [4, 1], facing: 90, key: gold, closes_after: [s]}]"));
        RandomPlayer player(3);
        for (int tick = 0; tick < 2000; ++tick) {
            Input input = player.next();
            if (tick % 7 == 0) input.held.add(Button::Use);
            State copy = game.state;
            std::vector<Event> events;
            step(copy, game.world, input, events);
            game.play(input);
            QCOMPARE(hashOf(copy), hashOf(game.state));
            copy.facts[0] = !copy.facts[0];
            QVERIFY(hashOf(copy) != hashOf(game.state));
        }
    }

    void aLinkToNothingOrToTheWrongKindIsRefusedWithItsLine() {
        for (const auto& [link, words] :
             {std::pair{"doors: [{at: [1, 1], closes_after: [lver]}]", "did you mean 'lever'"},
              {"exits: [{at: [1, 1], opens_after: [pad]}]", "'pad' is one of the teleporters"},
              {"triggers: [{at: [1, 1], after: nobody}]", "unknown id 'nobody'"},
              {"  - {at: [3, 1], id: none}", "the word for nothing"},
              {"keys: [{at: [1, 1], name: None}]", "the word for nothing"},
              {"  - {at: [3, 1], to: lever}", "needs the id of a teleporter"}}) {
            const auto read = readLevelYaml(
                "mazewright: 2\n" + corridorText(std::string("teleporters:\n  - {id: pad, at: [1, 1]}\n") + link +
                                                 "\nswitches: [{id: lever, at: [1, 1]}]"),
                {});
            QVERIFY(!read);
            QCOMPARE(read.error().line, 6);
            QVERIFY2(read.error().message.find(words) != std::string::npos, read.error().message.c_str());
        }
    }

    void aRunWithUseIsOfVersionTwo() {
        const std::string text = writeRunYaml({{}, {}, {{1, {.held = {Button::Use}}}}});
        QVERIFY(text.starts_with("mazewright-run: 2"));
        Warnings warnings;
        QVERIFY(readRunYaml(text, corridor(""), warnings).has_value());
        QVERIFY(!readRunYaml("mazewright-run: 1\nsteps: [{hold: use}]", corridor(""), warnings));
    }
};

REGISTER_SUITE(RulesTest);
#include "rules_test.moc"
