#pragma once

#include <QSplitter>

#include "core/analysis/heat_map.h"
#include "editor/checks/live_checks.h"
#include "editor/checks/lost_run.h"
#include "editor/checks/shot_coverage.h"
#include "editor/checks/sight_marks.h"
#include "editor/plan/plan_view.h"
#include "editor/plan/storey_strip.h"
#include "editor/sound/play_sound.h"
#include "editor/view/edit_mode.h"
#include "editor/view/play_mode.h"
#include "editor/widgets/notices.h"

namespace mazewright {

/// A document with its plan and 3D view side by side, and the wires along which an edit reaches them.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Ends a drag or typing in progress, so that a command sees a level at rest.
    void settle();
    /// The place in the maze that is nearest to the pointer or, when that is elsewhere, to the middle of the plan.
    Vec2 placeInUse() const;
    /// Call when one of the switches below has changed.
    void followSwitches();
    /// Shows the names on the plan for as long as a list asks for a choice among them.
    void explainNames(bool on);
    /// Marks one of the checks' problems, and brings its place into view.
    void showProblem(std::optional<std::size_t> problem);
    /// It takes the place of the last run, the way to win and the coverage, until it is set to nothing.
    void showHeatMap(std::optional<HeatMap> map);
    const std::optional<HeatMap>& heatMap() const { return heatMap_; }

    Document document;
    Toolbox toolbox{document};
    PlanView plan{document, toolbox};
    Notices notices{plan};
    StoreyStrip storeys{plan, document};
    Viewport viewport;
    EditMode editMode{viewport, document, toolbox};
    PlayMode play{viewport};
    PlaySound sound{play};
    LiveChecks checks{document};
    ShotCoverage shots{document};
    SightMarks sight{document};
    LostRun lostRun{play};
    bool showsLastRun = true;
    bool showsRoute = true;
    bool showsLinks = true;
    bool showsCoverage = true;
    bool showsNames = false;
    bool showsLighting = true;

private:
    void showFindings();
    void followPlay();
    void followPlayer();
    const Level& levelInView() const;

    bool playing_ = false;
    int storeyBeforePlay_ = 0;
    std::optional<int> playersStorey_;
    bool explainsNames_ = false;
    std::optional<std::size_t> problem_;
    std::optional<HeatMap> heatMap_;
};

}  // namespace mazewright
