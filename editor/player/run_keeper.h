#pragma once

#include "editor/view/play_mode.h"

namespace mazewright {

/// Saves each of the player's runs: when it is won or lost, or else when it is left.
class RunKeeper : public QObject {
    Q_OBJECT

public:
    explicit RunKeeper(PlayMode& play);

    /// Where the runs of the session that has just begun go. Empty for nowhere.
    void keepIn(const QString& folder) { folder_ = folder; }

signals:
    void failed(const mazewright::Diagnostic& cause);

private:
    void follow();
    void leave();
    void save(const QString& outcome);

    PlayMode& play_;
    QString folder_;
    std::optional<Vec3> end_;  ///< Of the feet, while there are ticks that no file holds.
    /// The recording whose end has been saved. It changes when play goes on after a rewind.
    std::optional<std::uint64_t> finished_;
};

}  // namespace mazewright
