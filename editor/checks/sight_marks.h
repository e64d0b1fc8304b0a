#pragma once

#include "core/analysis/enemy_sight.h"
#include "core/exchange/plan/plan_painter.h"
#include "editor/document/document.h"
#include "editor/draw/draw_list.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// The range of the one selected enemy and the floor that it sees, for both views.
class SightMarks : public QObject {
    Q_OBJECT

public:
    explicit SightMarks(Document& document);

    /// Whether one enemy is selected.
    bool isShown() const { return enemy_.has_value(); }
    /// They follow an edit by a moment.
    const std::vector<SightStrip>& strips() const { return strips_; }

    void paint(PlanPainter& plan) const;
    void add(DrawList& draws) const;

signals:
    void changed();

private:
    void follow();
    void start();

    Document& document_;
    std::optional<Target> enemy_;
    std::vector<SightStrip> strips_;
    bool isWorking_ = false;
    bool isOutdated_ = false;
    Background worker_;
};

}  // namespace mazewright
