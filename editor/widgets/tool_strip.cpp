#include "editor/widgets/tool_strip.h"

#include <QFrame>
#include <QGridLayout>
#include <QToolButton>

namespace mazewright {

ToolStrip::ToolStrip(const QString& title) : QToolBar(title), grid_(new QGridLayout) {
    setMovable(false);
    auto* tray = new QWidget;
    auto* column = new QVBoxLayout(tray);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(grid_);
    column->addStretch();
    grid_->setSpacing(1);
    tray->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    tray->setMinimumHeight(1);
    addWidget(tray);
}

void ToolStrip::addTool(QAction* action, bool endsGroup) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({20, 20});
    items_.push_back(button);
    if (endsGroup) {
        auto* line = new QFrame;
        line->setObjectName("rule");
        line->setFixedHeight(7);
        items_.push_back(line);
    }
    arrange(2);
}

void ToolStrip::arrange(int columns) {
    columns_ = columns;
    for (QWidget* item : items_) grid_->removeWidget(item);
    int slot = 0;
    for (QWidget* item : items_) {
        const int span = qobject_cast<QToolButton*>(item) != nullptr ? 1 : columns;
        slot += (span - slot % span) % span;
        grid_->addWidget(item, slot / columns, slot % columns, 1, span);
        slot += span;
    }
}

void ToolStrip::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    constexpr int kLargestIcon = 22;  // Pixels.
    constexpr int kSmallestIcon = 15;
    const QList<QToolButton*> buttons = grid_->parentWidget()->findChildren<QToolButton*>();
    if (buttons.isEmpty()) return;
    int spare = height() - 12;  // Less the bar's own padding.
    for (const QWidget* item : items_)
        spare -= std::max(item->sizeHint().height(), item->minimumHeight()) + grid_->spacing();
    const int fitting = (buttons.front()->iconSize().height() * static_cast<int>(buttons.size()) + spare) /
                        static_cast<int>(buttons.size());
    const int side = std::clamp(fitting, kSmallestIcon, kLargestIcon);
    for (QToolButton* button : buttons) button->setIconSize({side, side});
    if (const int columns = fitting < kSmallestIcon ? 2 : 1; columns != columns_) arrange(columns);
}

}  // namespace mazewright
