#include "editor/widgets/warning_list.h"

#include <QGridLayout>

#include "core/base/printable.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

WarningList::WarningList() {
    setAccessibleName(tr("Warnings"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showWarnings({});
}

void WarningList::showWarnings(const Warnings& warnings) {
    auto* pile = new QWidget;
    auto* grid = new QGridLayout(pile);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const Diagnostic& warning : warnings) {
        auto* icon = new QLabel;
        icon->setPixmap(namedIcon("warning").pixmap(fontMetrics().height()));
        QLabel* text = plainLabel(sentenceOf(warning));
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        text->setFocusPolicy(Qt::NoFocus);
        text->setMinimumWidth(1);  // One long word must not widen all the lines.
        grid->addWidget(icon, row, 0, Qt::AlignTop);
        grid->addWidget(text, row++, 1);
    }
    setWidget(pile);
    setHidden(warnings.empty());
    fitHeight();
}

void WarningList::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void WarningList::fitHeight() {
    const int needed = std::max(widget()->heightForWidth(width()), 0);
    setFixedHeight(std::min(needed, window()->height() / 3));
    setFocusPolicy(needed > height() ? Qt::TabFocus : Qt::NoFocus);
}

QString sentenceOf(const Diagnostic& diagnostic) {
    const QString message = QString::fromStdString(printable(diagnostic.message));
    if (diagnostic.line > 0) return WarningList::tr("Line %1: %2").arg(QString::number(diagnostic.line), message);
    return message.left(1).toUpper() + message.mid(1);
}

}  // namespace mazewright
