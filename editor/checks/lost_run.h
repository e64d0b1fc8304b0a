#pragma once

#include <QTimer>

#include "core/analysis/traps/no_return.h"
#include "editor/view/play_mode.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// Watches a play-test for the moment at which its level becomes unwinnable, and ends it there.
class LostRun : public QObject {
    Q_OBJECT

public:
    explicit LostRun(PlayMode& play);

    /// Nothing while the play-test is not known to be lost.
    const std::optional<NoReturn>& moment() const { return moment_; }
    /// Call after an edit. It follows play by itself.
    void follow();

signals:
    void changed();

private:
    void look();
    void report(const std::optional<NoReturn>& moment);
    void forget();

    PlayMode& play_;
    std::optional<NoReturn> moment_;
    std::optional<std::uint64_t> lookedAt_;  ///< The revision of the recording.
    std::int64_t lookedUpTo_ = 0;            ///< Ticks.
    bool isLooking_ = false;
    QTimer pace_;
    Background worker_;
};

}  // namespace mazewright
