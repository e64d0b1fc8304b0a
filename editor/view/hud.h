#pragma once

#include <QCoreApplication>

#include "core/exchange/plan/plan_painter.h"
#include "editor/play/secrets.h"
#include "editor/play/tally.h"
#include "editor/view/end_screen.h"
#include "editor/view/hud_marks.h"

namespace mazewright {

/// What the HUD needs to know beside the session.
struct HudStatus {
    QSizeF view;
    double pixelRatio = 1;
    bool minimap = true;
    QString notice;  ///< Such as "Paused".
    QString hint;
    bool isRunning = true;
    bool keepsSecrets = true;
    QString useKey = {};
    std::optional<Ending> ending = {};  ///< The clock stops there.
    std::optional<EndScreen> endScreen = {};
};

/// The panels over a play-test. Each is painted again only when its words change.
class Hud {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    using Figures = std::vector<HudFigure>;

    /// Each kind keeps its place in the list, and so its texture. Those that do not show have no image.
    std::vector<Panel> panels(const PlaySession& session, const Pose& pose, const HudStatus& status);
    /// Call when the level's settings change.
    void forgetColors() { colors_ = {}; }

    static Figures progressOf(const PlaySession& session, const LevelUses& uses, const std::optional<Ending>& ending);
    static Figures gearOf(const PlaySession& session, const LevelUses& uses);

private:
    using Card = Painted<std::pair<Figures, int>>;  ///< With the pixels that it may be wide.

    /// `corner` is where the card stands: (0, 0) is the view's top left and (1, 1) its bottom right.
    static Panel place(Card& card, const Figures& figures, QPointF corner, int valuePixels, const HudStatus& status);
    /// What `use` would do now.
    static Figures promptOf(const PlaySession& session, const QString& cap);
    static Figures bannerOf(const PlaySession& session, const HudStatus& status);
    Panel health(const PlaySession& session, const HudStatus& status, const Panel& gear);
    Panel endScreen(const HudStatus& status);
    Panel minimap(const PlaySession& session, const HudStatus& status, const Panel& progress);

    LevelUses uses_;
    std::optional<std::uint64_t> usesFoundAt_;  ///< The revision of the recording.
    Card progress_;
    Card gear_;
    Card banner_;
    Card prompt_;
    Card hint_;
    Painted<std::pair<qint64, double>> health_;
    Painted<std::pair<EndScreen, QSizeF>> endScreen_;
    HudMarks marks_;
    Secrets secrets_;
    Panel minimap_;
    double minimapSeconds_ = 0;
    MaterialColors colors_;
};

}  // namespace mazewright
