#include "core/generate/generate.h"
#include "tests/core/analysis/sketches.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

class ProblemsTest : public QObject {
    Q_OBJECT

    /// A roofed hall with a block at [5, 1], a closed cell at [9, 3], and a doorway at x = 6 in its south row.
    static QString hall(const QString& rest, const QString& start = "[1, 1]") {
        return "player: {at: " + start + "}\n" + rest +
               "\nmaze:\n  ceiling: brick\n  blocks: |\n    ..#..\n    .....\n"
               "  walls: |\n    +-+-+-+-+-+\n    |         |\n    + + + + +-+\n    |       | |\n    +-+-+-+-+-+\n";
    }
    static void row(const char* code, const char* severity, const QString& yaml, const char* id, Vec2 at, bool hasFix,
                    const char* variant = "") {
        QTest::addRow("%s%s", code, variant) << yaml << code << severity << id << at.x << at.z << hasFix;
    }

private slots:
    void findsAndMends_data() {
        for (const char* column : {"yaml", "code", "severity", "id"}) QTest::addColumn<QString>(column);
        for (const char* column : {"x", "z"}) QTest::addColumn<double>(column);
        QTest::addColumn<bool>("hasFix");
        const QString exit = "exits: [{id: out, at: [9, 1]}]\n";
        const QString door = "doors: [{id: gate, at: [5, 3], facing: 90, opens_after: [key]}]\n";
        row("start-in-solid", "error", hall(exit, "[5, 1]"), "", {5, 1}, true);
        row("start-in-solid", "warning", hall(exit, "[3.8, 1]"), "", {3.8, 1}, true, ", brushing");
        row("start-outside", "error", hall(exit, "[-3, 1]"), "", {-3, 1}, true);
        row("exit-in-solid", "error", hall("exits: [{at: [5, 1]}]"), "exit-1", {5, 1}, true);
        row("exit-outside", "error", hall("exits: [{at: [1, 9]}]"), "exit-1", {1, 9}, true);
        row("exit-unreachable", "error", hall("exits: [{id: out, at: [9, 3]}]"), "out", {9, 3}, true);
        row("target-in-solid", "warning", hall("targets: [{at: [5, 1]}]"), "target-1", {5, 1}, true);
        row("target-outside", "warning", hall("targets: [{at: [1, -2], required: false}]"), "target-1", {1, -2}, true);
        row("target-unhittable", "error", hall("targets: [{id: bell, at: [9, 3]}]"), "bell", {9, 3}, true);
        row("target-unhittable", "warning", hall("targets: [{at: [9, 3], required: false}]"), "target-1", {9, 3}, true,
            ", optional");
        row("target-hit-from-start", "info", hall("targets: [{at: [9, 1]}, {at: [3, 3]}]"), "target-2", {3, 3}, false);
        row("door-cycle", "error", hall(exit + door + "targets: [{id: key, at: [7, 1], required: false}]"), "gate",
            {5, 3}, true);
        row("door-never-opens", "error", hall(exit + door + "targets: [{id: key, at: [9, 3], required: false}]"),
            "gate", {5, 3}, true);
        row("too-little-ammo", "error", hall("targets: [{at: [9, 1], hits: 4}]\nweapons: {gun: {ammo: 1}}"), "gun",
            {1, 1}, true);
        row("narrow-gap", "warning", hall(exit + "boxes: [{id: crate, at: [5, 3.3], size: [1, 1, 1.4]}]"), "crate",
            {5, 2.3}, false);
        row("narrow-gap", "info", hall("boxes: [{at: [2.5, 3], size: [0.4, 1, 0.6]}]"), "box-1", {2.5, 3.6}, false,
            ", with a way round");
        row("sealed-area", "warning", hall(exit), "", {9, 3}, true);
        row("missing-image", "warning", hall("materials: {moss: {texture: no/such.png}, own: {texture: brick}}"),
            "moss", {}, true);
        row("missing-image", "warning", hall("sheets: {owl: {image: no/owl.png, frames: 8}}"), "owl", {}, false,
            ", of a sheet");
        // Air leads round two baffles, so a shot is not ruled out.
        row("no-shot-found", "warning",
            hall("targets: [{at: [7, 1]}]\n"
                 "boxes: [{at: [4.5, 2.75], size: [0.2, 3, 1.5]}, {at: [5.5, 3.2], size: [0.2, 3, 1.4]}]"),
            "target-1", {7, 1}, false);
        // 1 mm to spare is too close to call.
        row("no-route-found", "warning", hall(exit + "boxes: [{at: [5, 3.3], size: [1, 1, 1.1996]}]"), "out", {9, 1},
            false);
    }

    void findsAndMends() {
        QFETCH(QString, yaml);
        QFETCH(QString, code);
        QFETCH(QString, severity);
        QFETCH(QString, id);
        QFETCH(double, x);
        QFETCH(double, z);
        QFETCH(bool, hasFix);
        Level level = sketch(yaml.toStdString());
        const Analysis analysis = analyse(level, Budget());
        const ProblemCode wanted = choiceNamed<ProblemCode>(code.toStdString()).value_or(ProblemCode::TimeLimit);
        const Problem* problem = problemOf(analysis, wanted);
        QVERIFY2(problem != nullptr, summaryOf(analysis).c_str());
        QCOMPARE(choiceName(problem->severity), severity.toStdString());
        QCOMPARE(problem->id, id.toStdString());
        VERIFY_NEAR(distance(problem->at.value_or(Vec2{}), {x, z}), 0, 1e-6);
        QVERIFY(!problem->subject || viewOf(level, *problem->subject));
        QCOMPARE(problem->fix.has_value(), hasFix);
        if (!problem->fix) return;

        applyPatch(level, problem->fix->patch);
        const Analysis mended = analyse(level, Budget());
        QVERIFY2(problemOf(mended, wanted) == nullptr, summaryOf(mended).c_str());
        QVERIFY2(mended.verdict == Verdict::Proved || mended.verdict == Verdict::NoGoal, summaryOf(mended).c_str());
    }

    void aSoundMazeHasNone() {
        const Analysis analysis = analyse(generateLevel({"wilson", 12, 9, 5}).value(), Budget());
        QCOMPARE(summaryOf(analysis), "proved");
        QVERIFY(analysis.complete);
        QCOMPARE(analysis.figures.loops, 0);
    }

    void givesTheFigures() {
        const Analysis analysis = analyse(sketch(R"(player: {at: [1, 1]}
exits: [{at: [9, 1]}, {at: [1, 7]}]
maze:
  walls: |
    +-+-+-+-+-+
    |         |
    +-+ +-+ + +
    |   | |   |
    +-+ +-+ +-+
    |         |
    +-+-+-+ +-+
    |         |
    +-+-+-+-+-+
)"),
                                          Budget());
        VERIFY_NEAR(analysis.figures.routeLength.value_or(0), 8, 1e-9);
        // 7.25 m to the exit's rim, at 4 m/s, to the next whole tick.
        VERIFY_NEAR(analysis.figures.parTime.value_or(0), 109.0 / 60, 1e-9);
        QCOMPARE(analysis.figures.deadEnds, 6);
        QCOMPARE(analysis.figures.loops, 1);  // Round the closed cell; the open square in the north-east is none.
    }

    void sumsUpAFloodOfOneKind() {
        Level level = emptyLevel(4, 4);
        for (int count = 0; count < 130; ++count) level.exits.edit().emplace_back().at = {-5.0 - count, 0};
        const Analysis analysis = analyse(level, Budget());
        QCOMPARE(analysis.problems.size(), std::size_t(2 * 101));
        QCOMPARE(analysis.problems.back().message, "and 30 more of this kind");
    }
};

REGISTER_SUITE(ProblemsTest);
#include "problems_test.moc"
