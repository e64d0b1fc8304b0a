#pragma once

#include <QStatusBar>

#include "editor/shell/workspace.h"

class QLabel;

namespace mazewright {

/// Says what the tool in hand will do and where the pointer is, and holds that tool's options and the snapping step.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addOption(const Toolbox::Entry& tool, const Toolbox::Option& option);
    void addSnapping();
    void follow();
    /// In a narrow window the hint comes before the pointer's place.
    void shareWidth();

    Workspace& workspace_;
    QLabel* hint_;
    QLabel* place_;
};

}  // namespace mazewright
