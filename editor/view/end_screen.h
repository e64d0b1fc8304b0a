#pragma once

#include <QCoreApplication>

#include "editor/play/best_times.h"
#include "editor/play/referee.h"
#include "editor/view/hud_cards.h"

namespace mazewright {

/// What a run is measured against.
struct Yardsticks {
    std::optional<double> par;  ///< Seconds that the proof takes.
    Best best;                  ///< Before this run.
    std::optional<Aid> aid;
};

/// What is shown when a run is won or lost.
struct EndScreen {
    Q_DECLARE_TR_FUNCTIONS(EndScreen)

public:
    struct Key {
        QString cap;
        QString does;
        bool operator==(const Key&) const = default;
    };

    QString title;
    QRgb ink = 0;
    QString summary;  ///< How a win compares with par, or what lost the run.
    std::vector<HudFigure> figures;
    QString note;  ///< About the best.
    bool isRecord = false;
    std::vector<Key> keys;
    bool operator==(const EndScreen&) const = default;
};

/// All but the keys. `deadEnd` may be null.
EndScreen endScreenOf(const PlaySession& session, const Ending& ending, const DeadEnd* deadEnd,
                      const Yardsticks& yardsticks);
/// No larger than `room`.
QImage endScreenImage(const EndScreen& screen, QSizeF room, double pixelRatio);

}  // namespace mazewright
