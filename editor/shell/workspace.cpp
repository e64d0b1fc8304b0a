#include "editor/shell/workspace.h"

#include <QApplication>

#include "editor/checks/check_marks.h"
#include "editor/plan/heat_marks.h"
#include "editor/plan/name_marks.h"
#include "editor/plan/play_marks.h"
#include "editor/widgets/value_edit.h"

namespace mazewright {

Workspace::Workspace() {
    for (QWidget* view : std::initializer_list<QWidget*>{&plan, &viewport}) {
        addWidget(view);
        view->setMinimumSize(160, 120);
    }
    setChildrenCollapsible(false);
    setSizes({4500, 5500});
    viewport.setMode(&editMode);
    play.takeKeysFrom(plan);
    showFindings();

    connect(&document, &Document::replaced, this, [this] {
        play.stop();
        play.forgetRecording();
        showHeatMap(std::nullopt);
        viewport.showLevel(document.level());
    });
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        play.edit(document.level(), patch);
        lostRun.follow();
        viewport.showEdit(levelInView(), patch);
    });
    connect(&document, &Document::selectableChanged, this, [this] { viewport.showEdit(levelInView(), {}); });
    connect(&document, &Document::imagesChanged, &viewport, &Viewport::reloadImages);
    connect(&document, &Document::imagesChanged, &play, &PlayMode::forgetColors);
    connect(&play, &PlayMode::stateChanged, this, &Workspace::followPlay);
    connect(&play, &PlayMode::advanced, this, &Workspace::followPlayer);
    connect(&checks, &LiveChecks::changed, this,
            [this] { play.setPar(checks.proof() != nullptr ? checks.findings().figures.parTime : std::nullopt); });
}

// The members go before the widget does, and their signals must not reach those that have gone.
Workspace::~Workspace() {
    play.disconnect();
    play.stop();
    viewport.setMode(nullptr);
}

void Workspace::showFindings() {
    const auto under = [this](PlanPainter& painter) {
        if (heatMap_) return;
        paintCoverage(painter, shots);
        sight.paint(painter);
        if (const std::optional<Trap>& trap = checks.findings().trap) paintTrap(painter, *trap, document.level().maze);
        if (showsRoute) paintWay(painter, checks.findings(), document.level());
        if (showsLastRun && play.recording() != nullptr) paintRunMarks(painter, *play.recording());
    };
    plan.setLayers(under, [this](PlanPainter& painter) {
        if (heatMap_) paintHeat(painter, *heatMap_);  // Over all, since players also walk on stairs and boxes.
        if ((showsNames || explainsNames_) && play.session() == nullptr) paintNames(painter, document);
        if (heatMap_) paintRunEnds(painter, *heatMap_);
        if (showsRoute && !heatMap_) paintSteps(painter, checks.findings().walkthrough.steps);
        paintProblems(painter, checks.findings().problems, problem_);
    });
    editMode.setLayer([this](DrawList& draws) {
        addCoverage(draws, shots);
        sight.add(draws);
        if (const std::optional<Trap>& trap = checks.findings().trap) addTrap(draws, *trap);
        if (showsRoute) addWay(draws, checks.findings(), document.level());
    });
    const auto repaint = [this] {
        plan.update();
        if (play.session() == nullptr) viewport.redraw();
    };
    connect(&checks, &LiveChecks::changed, this, repaint);
    connect(&shots, &ShotCoverage::changed, this, repaint);
    connect(&sight, &SightMarks::changed, this, &Workspace::followSwitches);
    connect(&toolbox, &Toolbox::chosen, this, &Workspace::followSwitches);
    connect(&toolbox, &Toolbox::pointerMoved, this, [this] { shots.hover(toolbox.place()); });
    const auto followWeapon = [this] {
        shots.useWeapon(play.session() != nullptr ? std::optional(play.session()->state().weapon) : std::nullopt);
    };
    connect(&play, &PlayMode::advanced, this, followWeapon);
    connect(&play, &PlayMode::stateChanged, this, followWeapon);
}

void Workspace::followSwitches() {
    plan.showAllLinks(showsLinks);
    editMode.showAllLinks(showsLinks);
    editMode.showLighting(showsLighting);
    // Under the other tools it would only flash with each stroke. An enemy's floor shows what it sees.
    shots.setEnabled(showsCoverage && !sight.isShown() && toolbox.current().tool->coverageUse() != CoverageUse::None);
    plan.update();
    viewport.redraw();
}

void Workspace::showHeatMap(std::optional<HeatMap> map) {
    heatMap_ = std::move(map);
    if (!heatMap_) notices.withdraw("heat");
    plan.update();
}

void Workspace::explainNames(bool on) {
    explainsNames_ = on;
    plan.update();
}

void Workspace::showProblem(std::optional<std::size_t> problem) {
    problem_ = problem;
    plan.update();
    const std::optional<Vec2> place = problem ? checks.findings().problems.at(*problem).at : std::nullopt;
    if (!place) return;
    const Maze& maze = document.level().maze;
    document.setStorey(checks.findings().problems.at(*problem).storey);
    const double ground = groundAt(maze, *place, document.storey());
    plan.reveal(*place);
    editMode.frameArea(Area{*place, *place}.grown(maze.cell * 3), {ground, ground + maze.wallHeight});
}

/// The plan goes up and down with the player. In between, the designer may look at another storey.
void Workspace::followPlayer() {
    plan.followSession();
    if (play.session() == nullptr || toolbox.isDragging()) return;
    const int storey = storeyAt(play.session()->level().maze, play.session()->state().body.feet);
    if (std::exchange(playersStorey_, storey) != storey) document.setStorey(storey);
}

void Workspace::followPlay() {
    if (!playing_) storeyBeforePlay_ = document.storey();
    plan.showSession(play.session());
    viewport.showEdit(levelInView(), {});
    if (play.session() != nullptr) followPlayer();
    if (!std::exchange(playing_, play.session() != nullptr) || playing_) return;
    playersStorey_.reset();
    document.setStorey(storeyBeforePlay_);
    viewport.setMode(&editMode);
    if (viewport.hasFocus()) plan.setFocus();
}

const Level& Workspace::levelInView() const {
    return play.session() != nullptr ? document.level() : document.shownLevel();
}

Vec2 Workspace::placeInUse() const {
    return document.level().maze.area().nearest(toolbox.place().value_or(plan.toWorld(plan.rect().center())));
}

void Workspace::settle() {
    toolbox.cancel();
    if (auto* edit = qobject_cast<ValueEdit*>(QApplication::focusWidget())) edit->finish();
}

}  // namespace mazewright
