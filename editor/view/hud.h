#pragma once

#include <QCoreApplication>

#include "core/exchange/plan/plan_painter.h"
#include "editor/play/secrets.h"
#include "editor/view/play_frame.h"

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
    bool isStuck = false;  ///< The level can no longer be won.
};

/// The panels over a play-test. Each is painted again only when its words change.
class Hud {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    std::vector<Panel> panels(const PlaySession& session, const Pose& pose, const HudStatus& status);
    /// Call when the level's settings change.
    void forgetColors() { colors_ = {}; }

    struct Figure {
        QString caption;
        QString value;
        QRgb ink = 0xffffffff;
        bool operator==(const Figure&) const = default;
    };

private:
    struct Card {
        std::vector<Figure> figures;
        QImage image;
    };

    /// `corner` is where the card stands: (0, 0) is the view's top left and (1, 1) its bottom right.
    static Panel place(Card& card, std::vector<Figure> figures, QPointF corner, int valuePixels,
                       const HudStatus& status);
    static std::vector<Figure> progressOf(const PlaySession& session, const HudStatus& status);
    static std::vector<Figure> gearOf(const PlaySession& session);
    /// What `use` would do now.
    static std::vector<Figure> promptOf(const PlaySession& session);
    static std::vector<Figure> bannerOf(const PlaySession& session, const HudStatus& status);
    Panel crosshair(const PlaySession& session, const Pose& pose, const HudStatus& status);
    Panel minimap(const PlaySession& session, const HudStatus& status);

    Card progress_;
    Card gear_;
    Card banner_;
    Card prompt_;
    Secrets secrets_;
    Card hint_;
    QImage crosshair_;
    Panel minimap_;
    double minimapSeconds_ = 0;
    MaterialColors colors_;
};

}  // namespace mazewright
