#include "core/edit/danger.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/edit/fragment.h"
#include "core/edit/links.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class DangerEditsTest : public QObject {
    Q_OBJECT

    static Level course() {
        return sketch(
            "player: {at: [1, 1]}\nmaze: {size: [8, 8]}\nrace: {checkpoints: [a, b, c, b]}\n"
            "triggers: [{id: a, at: [3, 3]}, {id: b, at: [7, 3]}, {id: c, at: [11, 3]}]\n"
            "weapons: {ray: {damage: 3}}\ntargets: [{id: foe, at: [5, 9], attack: {weapon: ray}}]",
            2);
    }

private slots:
    void theRaceFollowsItsCheckpoints() {
        const Level level = course();
        const Subject crossing = subjectOf(level.triggers->at(1));
        const Field& id = *findField(entityFields(crossing.part), "id");
        QCOMPARE(patched(level, setField(level, {crossing}, id, std::string("x")).value()).settings.race.checkpoints,
                 (Names{"a", "x", "c", "x"}));
        QVERIFY(!setField(level, {crossing}, id, std::string()));

        const Level fragment = copySelection(level, {{crossing}});
        const Level cut = patched(level, removeEntities(level, {crossing}));
        QCOMPARE(cut.settings.race.checkpoints, (Names{"a", "c"}));
        Random random(1);
        QVERIFY(patched(cut, pasteFragment(cut, fragment, {7, 3}, random, 0, level).patch) == level);
        QVERIFY(patched(level, pasteFragment(level, fragment, {7, 7}, random, 0, level).patch).settings ==
                level.settings);
    }

    void aPastedEnemyBringsItsWeaponAndGivesThePlayerHealth() {
        const Level from = course();
        const Level empty = emptyLevel(8, 8);
        Random random(1);
        const Patch paste =
            pasteFragment(empty, copySelection(from, {{subjectOf(from.targets->front())}}), {5, 5}, random).patch;
        const Level level = patched(empty, paste);
        QCOMPARE(level.settings.weapons.at("ray").damage, 3);
        QCOMPARE(patched(level, healthAfter(level, paste)).player.health, kUsualHealth);
        // A designer who has taken the health away has the last word.
        const Patch another = addEntity(level, asEnemy(level, {}, false));
        QVERIFY(healthAfter(patched(level, another), another).empty());
    }

    void theSecondEndWaitsForTheFirstUnlessTheyAreLinked() {
        const Level level = course();
        const Subject plate = subjectOf(level.triggers->front());
        const Subject foe = subjectOf(level.targets->front());
        Random random(1);
        const Level ambush =
            patched(level, toggleConnection(level, connectionOf(level, plate, foe, false).value(), random));
        QCOMPARE(ambush.targets->front().appearsAfter, Names{"a"});
        const Level armed =
            patched(level, toggleConnection(level, connectionOf(level, foe, plate, false).value(), random));
        QCOMPARE(armed.triggers->front().after, Names{"foe"});
        for (const Level& linked : {ambush, armed}) {
            for (const auto& [first, second] : {std::pair{plate, foe}, {foe, plate}})
                QVERIFY(patched(linked, toggleConnection(linked, connectionOf(linked, first, second, false).value(),
                                                         random)) == level);
        }
    }
};

REGISTER_SUITE(DangerEditsTest);

}  // namespace mazewright::test

#include "danger_edits_test.moc"
