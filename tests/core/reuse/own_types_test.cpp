#include "core/edit/fragment.h"
#include "core/edit/links.h"
#include "core/level/custom_map.h"
#include "tests/core/reuse/workshop.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

const std::string kChestTypes = R"(maze: {size: [8, 8]}
types:
  chest:
    fields:
      gold: {type: integer, default: 10, min: 0, max: 99}
      locked: yes
      loot: {choices: [map, "no"]}
      tint: {type: color, default: black}
      opens: {to: door}
      guards: {type: links}
doors: [{id: gate, at: [4, 3]}]
targets: [{id: orc, at: [9, 9]}]
)";

Level chestLevel() {
    return readReuseLevel(kChestTypes +
                          "objects: [{id: box, type: chest, at: [5, 5], links: {opens: gate, guards: [orc, gate]}}]")
        .level;
}

std::string linksOfLast(const Level& level) { return customText(*level.objects->back().links); }

}  // namespace

class OwnTypesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultHasItsPlace_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("blamed");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("type") << "values: {gold: lots}"
                              << "lots"
                              << "bad-value"
                              << "must be a number";
        QTest::newRow("range") << "values: {gold: 100}"
                               << "100"
                               << "bad-value"
                               << "from 0 to 99";
        QTest::newRow("fraction") << "values: {gold: 1.5}"
                                  << "1.5"
                                  << "bad-value"
                                  << "whole";
        QTest::newRow("choice") << "values: {loot: axe}"
                                << "axe"
                                << "bad-value"
                                << "one of map, no";
        QTest::newRow("no map") << "values: [1]"
                                << "[1]"
                                << "bad-value"
                                << "must be a map";
        QTest::newRow("unknown") << "values: {gould: 7}"
                                 << "7"
                                 << "unknown-field"
                                 << "no field of the type";
        QTest::newRow("misplaced") << "values: {opens: gate}"
                                   << "gate"
                                   << "unknown-field"
                                   << "under 'links'";
        QTest::newRow("dangling") << "links: {guards: [orc, elf]}"
                                  << "[orc"
                                  << "dangling-link"
                                  << "'elf'";
        QTest::newRow("wrong end") << "links: {opens: orc}"
                                   << "orc"
                                   << "bad-value"
                                   << "must name a door";
    }
    void eachFaultHasItsPlace() {
        QFETCH(QString, keys);
        QFETCH(QString, blamed);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const QString line = "objects: [{type: chest, at: [5, 5], " + keys + "}]";
        const ReadLevel read = readReuseLevel(kChestTypes + line.toStdString());
        QCOMPARE(read.warnings.size(), 1U);
        QCOMPARE(read.warnings.at(0).line, 15);
        QCOMPARE(read.warnings.at(0).column, line.indexOf(blamed) + 1);
        const std::vector<Problem> problems = reuseProblemsOf(read.level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(std::string(choiceName(problems.at(0).code)), code.toStdString());
        QVERIFY2(QString::fromStdString(problems.at(0).message).contains(words), problems.at(0).message.c_str());
        QVERIFY(problems.at(0).at == (Vec2{5, 5}));
        QVERIFY(reuseProblemsOf(patched(read.level, problems.at(0).fix.value().patch)).empty());
    }

    void aBadDeclarationLeavesTheOtherFields() {
        for (const std::string bad :
             {"{type: float}", "{type: number, min: 2, max: 1}", "{type: choice}", "[a, b]", "{type: flag, default: 3}",
              "{type: link, default: x}", "{type: number, min: low}"}) {
            const ReadLevel read =
                readReuseLevel("maze: {size: [2, 2]}\ntypes:\n  t:\n    fields:\n      good: 1\n      bad: " + bad);
            QCOMPARE(read.warnings.size(), 1U);
            QCOMPARE(read.warnings.at(0).line, 8);
            QCOMPARE(reuseProblemsOf(read.level).at(0).code, ProblemCode::BadType);
            QCOMPARE(TypedFields(read.level.settings.types.at("t")).table().size(), 1U);
        }
    }

    void valuesAreSetWithinTheirLimitsAndStayText() {
        const ReadLevel read = readReuseLevel(kChestTypes + "objects:\n  - {type: chest, at: [5, 5]}  # mine\n");
        Level level = read.level;
        const TypedFields fields(level.settings.types.at("chest"));
        const std::vector chest{subjectOf(level.objects->at(0))};
        QVERIFY(!setField(level, chest, *fields.find("gold"), 100.0));
        QVERIFY(!setField(level, chest, *fields.find("opens"), std::string("orc")));
        applyPatch(level, setField(level, chest, *fields.find("loot"), std::string("no")).value());
        applyPatch(level, setField(level, chest, *fields.find("gold"), 5.0).value());
        const FileContent saved = rewriteLevelYaml(level, {}, read.source.get());
        QVERIFY2(saved.bytes.ends_with("values: {loot: \"no\", gold: 5}, at: [5, 5]}  # mine\n"), saved.bytes.c_str());
        QCOMPARE(customText(*withDefaults(level.objects->at(0), fields).values),
                 "{loot: \"no\", gold: 5, locked: true, tint: \"#000000\"}");
        QCOMPARE(customText(*withDefaults(level.objects->at(0), fields).links), "{opens: null, guards: []}");
    }

    void linksFollowRenamesDeletionsAndPastes() {
        Workshop shop{chestLevel()};
        shop.set(shop.level.doors->at(0), "id", std::string("012"));
        QCOMPARE(linksOfLast(shop.level), "{opens: \"012\", guards: [orc, \"012\"]}");
        QCOMPARE(arrowsOf(shop.level, {subjectOf(shop.level.objects->at(0))}).size(), 3U);

        const Level clip =
            copySelection(shop.level, {{subjectOf(shop.level.objects->at(0)), subjectOf(shop.level.targets->at(0))}});
        const Level pasted =
            patched(shop.level, pasteFragment(shop.level, clip, {7, 7}, shop.random, 0, shop.level).patch);
        QCOMPARE(linksOfLast(pasted), "{guards: [" + pasted.targets->at(1).id + ", \"012\"], opens: \"012\"}");
        const Level elsewhere =
            patched(emptyLevel(8, 8), pasteFragment(emptyLevel(8, 8), clip, {7, 7}, shop.random).patch);
        QCOMPARE(linksOfLast(elsewhere), "{guards: [orc]}");
        QVERIFY(elsewhere.settings.types == shop.level.settings.types);
        Level repainted = elsewhere;
        repainted.settings.types.at("chest").color = {0};
        QVERIFY(patched(repainted, pasteFragment(repainted, clip, {3, 3}, shop.random).patch).settings ==
                repainted.settings);

        shop.edit(removeEntities(shop.level, {subjectOf(shop.level.doors->at(0))}));
        QCOMPARE(linksOfLast(shop.level), "{guards: [orc]}");
    }

    void linksInACopyStayInThatCopy() {
        Workshop shop{chestLevel()};
        shop.makePrefabOf({{subjectOf(shop.level.objects->at(0)), subjectOf(shop.level.doors->at(0))}}, "vault");
        shop.stamp("vault", {{11, 4}}, 90);
        const std::string gate = shop.level.doors->at(1).id;
        QCOMPARE(linksOfLast(shop.level), "{opens: " + gate + ", guards: " + gate + "}");
        const auto link =
            connectionOf(shop.level, subjectOf(shop.level.doors->at(1)), subjectOf(shop.level.objects->at(1)), false);
        shop.edit(toggleConnection(shop.level, link.value(), shop.random));
        QCOMPARE(customText(*shop.level.objects->at(0).links), "{guards: [orc, gate]}");
    }
};

REGISTER_SUITE(OwnTypesTest);

}  // namespace mazewright::test

#include "own_types_test.moc"
