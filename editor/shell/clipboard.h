#pragma once

#include "editor/shell/workspace.h"

namespace mazewright {

/// Copy and paste. The system's clipboard holds the selection as a small level in YAML.
class Clipboard : public QObject {
    Q_OBJECT

public:
    explicit Clipboard(Workspace& workspace);

    /// False if it was cancelled.
    bool copy();
    /// At the pointer or, when that is elsewhere, in the middle of the plan.
    void paste();

private:
    /// The last copy from this level. Its text cannot hold the links to things that stayed behind.
    struct Copy {
        std::string text;
        Level fragment;
        Level origin;
    };

    Workspace& workspace_;
    std::shared_ptr<const Copy> last_;
};

}  // namespace mazewright
