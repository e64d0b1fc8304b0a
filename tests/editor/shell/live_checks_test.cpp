#include <QListWidget>
#include <QTest>
#include <QToolButton>

#include "editor/widgets/theme.h"
#include "tests/core/exchange/vision.h"
#include "tests/driver/colors.h"
#include "tests/driver/driver.h"
#include "tests/support/suite.h"

namespace mazewright::test {

namespace {

QString badgeOf(Driver& editor) {
    editor.findings();
    return static_cast<QToolButton*>(editor.shown("verdict"))->text();
}

/// How a square of the screen looks with deuteranopia: its lightness, and how much that varies along its rows and
/// along its rising diagonals, which tells dots from hatching.
std::array<double, 3> deuteranopeLookAt(const QImage& screen, QPoint middle) {
    constexpr int kHalf = 10;
    std::array<double, 3> look{};
    for (int y = -kHalf; y < kHalf; ++y) {
        for (int x = -kHalf; x < kHalf; ++x) {
            const auto lightness = [&](int right, int down) {
                return deuteranopeLightness(screen.pixelColor(middle + QPoint(x + right, y + down)));
            };
            look[0] += lightness(0, 0) / (4 * kHalf * kHalf);
            look[1] += std::pow(lightness(0, 0) - lightness(3, 0), 2) / (4 * kHalf * kHalf);
            look[2] += std::pow(lightness(0, 0) - lightness(3, -3), 2) / (4 * kHalf * kHalf);
        }
    }
    return {look[0], std::sqrt(look[1]), std::sqrt(look[2])};
}

}  // namespace

class LiveChecksTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictFollowsEachEdit() {
        Driver editor;
        QCOMPARE(badgeOf(editor), "Nothing to win");
        Driver::press("E");
        editor.click({13, 5});
        QCOMPARE(badgeOf(editor), "Can be won");
        Driver::press("R");
        editor.click({13, 5});
        QVERIFY(editor.workspace().checks.proof() == nullptr);
        QCOMPARE(badgeOf(editor), "Cannot be won");
        const QPoint pin = editor.onPlan({13, 5}) - QPoint(4, 13);
        QVERIFY(isRed(Driver::onScreen(editor.window()).pixelColor(pin)));
        Driver::press("Ctrl+Z");
        QCOMPARE(badgeOf(editor), "Can be won");
        QVERIFY(!isRed(Driver::onScreen(editor.window()).pixelColor(pin)));
    }

    void aProblemLeadsToItsPlaceAndItsFix() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [40, 40]}\nexits: [{id: out, at: [61, 61]}]\nboxes: [{at: "
                      "[61, 61], size: [3, 3, 3]}]"));
        editor.workspace().plan.frame({{0, 0}, {10, 10}});
        QCOMPARE(badgeOf(editor), "Cannot be won");
        Driver::click(editor.shown("verdict"));
        auto* list = editor.shown("panel.problems")->findChild<QListWidget*>();
        Driver::click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QVERIFY(editor.document().isSelected(subjectOf(editor.level().exits->at(0))));
        QVERIFY(editor.workspace().plan.rect().contains(editor.workspace().plan.toView({61, 61}).toPoint()));
        Driver::click(editor.shown("fix"));
        QCOMPARE(badgeOf(editor), "Can be won");
        QCOMPARE(editor.document().history().count(), 1);
    }

    void watchShowsTheWinningRun() {
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [4, 4]}\nexits: [{at: [5, 1]}]\ntargets: [{at: [5, 5]}]"));
        editor.findings();
        Driver::press("Ctrl+4");
        Driver::clickButton(*editor.shown("panel.problems"), "Watch");
        QVERIFY(editor.play().isWatching());
        QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
        Driver::press("Esc");
        QVERIFY(
            isBlue(Driver::onScreen(editor.window()).pixelColor(editor.onPlan({3, 1}))));  // The run stays on the plan.
    }

    void checkingCanBeCancelledAndTakenUpAgain() {
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [4, 4]}\nexits: [{at: [5, 1]}]"));
        Driver::press("Ctrl+4, T");
        editor.click({5, 5});
        editor.workspace().checks.stop();
        QCOMPARE(badgeOf(editor), "Unknown");
        Driver::clickButton(*editor.shown("panel.problems"), "Check On");
        QCOMPARE(badgeOf(editor), "Can be won");
    }

    void coverageColoursTheFloorAndHoveringShowsTheArc() {
        // The box is too high for the gun, which is fast and flat, to clear.
        Driver editor(
            levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [8, 3]}]\nboxes: [{at: [8, 6], size: "
                      "[8, 400, 0.5]}]\nweapons: {gun: {lifetime: 1}}"));
        const ShotCoverage& shots = editor.workspace().shots;
        editor.click({8, 3});
        QVERIFY(eventually([&] { return shots.coverage() != nullptr && !shots.coverage()->isCoarse; }));
        const QImage plan = Driver::onScreen(editor.window());
        const auto greenness = [&](Vec2 place) {
            return qGreen(plan.pixel(editor.onPlan(place))) - qRed(plan.pixel(editor.onPlan(place)));
        };
        QVERIFY(greenness({13, 1}) > 30);
        QVERIFY(greenness({8.5, 11}) < 10);
        editor.hover({8, 11});
        QVERIFY(!shots.arc());
        const QImage before = editor.view();
        editor.hover({14, 3});
        const ShotArc arc = shots.arc().value_or(ShotArc{});
        VERIFY_NEAR(arc.aim.heading, 270, 1);
        QVERIFY(shareChanged(before, editor.view()) > 0);
        Driver::press("Esc");
        QVERIFY(shots.coverage() == nullptr);
    }

    void coarseCoverageComesFirstAndHasNoArc() {
        Driver editor(levelFrom("player: {at: [1, 1]}\nmaze: {size: [8, 8]}\ntargets: [{at: [8, 3]}]"));
        ShotCoverage& shots = editor.workspace().shots;
        QStringList shown;
        const QObject listener;
        connect(&shots, &ShotCoverage::changed, &listener, [&] {
            if (shots.coverage() == nullptr) return shown.clear();
            const QString state = shots.coverage()->isCoarse ? "coarse" : "final";
            shown << (shots.arc() ? state + " with an arc" : state);
            shown.removeDuplicates();
        });
        editor.click({8, 3});
        QVERIFY(eventually([&] { return shots.coverage() != nullptr && !shots.coverage()->isCoarse; }));
        // Another weapon starts it again, this time with the pointer on the floor.
        shots.hover(Vec2{14, 3});
        shots.useWeapon("arrow");
        QVERIFY(eventually([&] { return shots.arc().has_value(); }));
        QCOMPARE(shown, (QStringList{"coarse", "final with an arc"}));
    }

    void coverageReadsWithDeuteranopia_data() {
        QTest::addColumn<QString>("floor");
        QTest::addColumn<bool>("isLight");
        QTest::newRow("tiles") << "tiles" << false;
        QTest::newRow("grass") << "grass" << true;
        QTest::newRow("asphalt") << "asphalt" << false;
        QTest::newRow("sand") << "sand" << true;
    }

    void coverageReadsWithDeuteranopia() {
        QFETCH(QString, floor);
        QFETCH(bool, isLight);
        // The target is behind a screen, which a ball clears only on the high arc, and not from afar.
        Driver editor(
            levelFrom("player: {at: [1, 1], weapon: ball}\nmaze: {size: [12, 7], wall_height: 0.1}\n"
                      "targets: [{at: [7, 7], elevation: 0.5}]\nboxes: [{at: [9, 6], size: [0.1, 2.2, 12]}]\n"
                      "environment: {floor: " +
                      floor.toStdString() + "}"));
        applyTheme(isLight ? Theme::Light : Theme::Dark);
        editor.workspace().showsRoute = false;
        editor.click({7, 7});
        const ShotCoverage& shots = editor.workspace().shots;
        QVERIFY(eventually([&] { return shots.coverage() != nullptr && !shots.coverage()->isCoarse; }));
        editor.workspace().toolbox.leave();
        const QImage plan = Driver::onScreen(editor.window());
        const QImage view = editor.view();
        applyTheme(Theme::Dark);
        const std::map<Cover, Vec2> places{{Cover::Direct, {3, 9}}, {Cover::Lob, {15, 7}}, {Cover::None, {21, 11}}};
        for (const bool isPlan : {true, false}) {
            std::vector<std::array<double, 3>> looks;
            for (const auto& [cover, place] : places) {
                QVERIFY(shots.coverage()->at(place).value_or(Cover::Unreachable) == cover);
                looks.push_back(isPlan ? deuteranopeLookAt(plan, editor.onPlan(place))
                                       : deuteranopeLookAt(view, editor.inView(atHeight(place, 0))));
            }
            for (std::size_t one = 0; one < looks.size(); ++one) {
                const auto& [a, b] = std::tie(looks[one], looks[(one + 1) % looks.size()]);
                const double apart = std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
                QVERIFY2(apart > 10, qPrintable(QString("%1 on the %2").arg(apart).arg(isPlan ? "plan" : "view")));
            }
        }
    }
};

REGISTER_SUITE(LiveChecksTest);

}  // namespace mazewright::test

#include "live_checks_test.moc"
