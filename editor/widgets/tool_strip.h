#pragma once

#include <QToolBar>

namespace mazewright {

/// An upright tool bar whose icons shrink in a low window, so that none of them is folded away.
class ToolStrip : public QToolBar {
public:
    explicit ToolStrip(const QString& title);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

}  // namespace mazewright
