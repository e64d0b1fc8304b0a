#pragma once

#include <QToolBar>

class QGridLayout;

namespace mazewright {

/// An upright bar that keeps all its tools in sight: it shrinks their icons, and in the end takes a second column.
class ToolStrip : public QToolBar {
public:
    explicit ToolStrip(const QString& title);

    void addTool(QAction* action, bool endsGroup);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int columns);

    QGridLayout* grid_;
    std::vector<QWidget*> items_;  ///< Buttons, and lines between their groups.
    int columns_ = 0;
};

}  // namespace mazewright
