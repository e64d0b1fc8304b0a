#include "editor/widgets/tool_strip.h"

#include <algorithm>

#include <QAction>

namespace mazewright {
namespace {

constexpr int kLargestToolIcon = 22;  // Pixels.
constexpr int kSmallestToolIcon = 12;

}  // namespace

ToolStrip::ToolStrip(const QString& title) : QToolBar(title) {
    setMovable(false);
    setIconSize({kLargestToolIcon, kLargestToolIcon});
}

void ToolStrip::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    const QList<QAction*> all = actions();
    const auto buttons = std::count_if(all.begin(), all.end(), [](const QAction* one) { return !one->isSeparator(); });
    const int side = iconSize().height();
    const auto padding = sizeHint().height() - buttons * side;
    const int fitting = std::clamp(static_cast<int>((height() - padding) / std::max<qsizetype>(buttons, 1)),
                                   kSmallestToolIcon, kLargestToolIcon);
    setIconSize({fitting, fitting});
}

}  // namespace mazewright
