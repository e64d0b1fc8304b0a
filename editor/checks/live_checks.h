#pragma once

#include <QTimer>

#include "core/analysis/analysis.h"
#include "editor/document/document.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// Keeps the problems and the verdict of a document up to date, on a thread that yields to the pointer.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    enum class Progress {
        Stale,      ///< The findings are about the level as it was.
        Searching,  ///< The quick problems are in, and a verdict or a trap is being sought.
        Done,
        Stopped
    };

    explicit LiveChecks(Document& document);

    const Analysis& findings() const { return findings_; }
    Progress progress() const { return progress_; }
    bool isBusy() const { return progress_ == Progress::Stale || progress_ == Progress::Searching; }
    /// Null unless the level as it is now has been won.
    const Run* proof() const { return fixesFit_ && findings_.proof ? &*findings_.proof : nullptr; }
    /// The same for a run that ends stuck.
    const Trap* trap() const { return fixesFit_ && findings_.trap ? &*findings_.trap : nullptr; }
    /// Whether the findings' quick fixes fit the level.
    bool canFix() const { return fixesFit_; }

    /// Until the next edit.
    void stop();
    /// Starts over with no time limit.
    void searchOn();

signals:
    void changed();

private:
    void outdate();
    void start(double seconds);
    void report(const Analysis& findings, Progress progress);

    Document& document_;
    Analysis findings_;
    Progress progress_ = Progress::Stale;
    bool fixesFit_ = false;
    QTimer pause_;
    Background worker_;
};

}  // namespace mazewright
