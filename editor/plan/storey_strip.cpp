#include "editor/plan/storey_strip.h"

#include <QEvent>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/plan/rulers.h"
#include "editor/widgets/icons.h"

namespace mazewright {

StoreyStrip::StoreyStrip(QWidget& plan, Document& document) : QFrame(&plan), document_(document) {
    setObjectName("storeys");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* column = new QBoxLayout(QBoxLayout::BottomToTop, this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(1);
    const auto addButton = [&] {
        auto* button = new QToolButton;
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(QSize(1, 1) * (fontMetrics().height() + 10));
        column->addWidget(button);
        return button;
    };
    for (int place = 0; QToolButton * &button : buttons_) {
        button = addButton();
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, above = place++] {
            document_.goToStorey(lowest_ + above);
            follow();
        });
    }
    QToolButton* add = addButton();
    add->setIcon(namedIcon("add"));
    add->setToolTip(tr("Add a storey above this one"));
    add->setAccessibleName(add->toolTip());
    connect(add, &QToolButton::clicked, this, &StoreyStrip::addingAsked);

    for (const auto signal : {&Document::storeyChanged, &Document::replaced})
        connect(&document, signal, this, &StoreyStrip::follow);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (damageOf(patch).wholeMaze) follow();
    });
    plan.installEventFilter(this);
    follow();
}

void StoreyStrip::follow() {
    constexpr int kMargin = 8;  // Pixels.
    const Maze& maze = document_.level().maze;
    lowest_ = std::max(std::min(document_.storey() - kMostButtons / 2, maze.storeyCount() - kMostButtons), 0);
    for (int storey = lowest_; QToolButton * button : buttons_) {
        button->setVisible(storey < maze.storeyCount());
        button->setText(QString::number(storey));
        button->setToolTip(storey == 0 ? tr("The ground")
                                       : tr("Storey %1, at %2 m").arg(storey).arg(maze.elevationOf(storey)));
        button->setChecked(storey++ == document_.storey());
    }
    setVisible(maze.storeyCount() > 1);
    layout()->activate();
    resize(sizeHint());
    move(parentWidget()->width() - width() - kMargin, kRulerWidth + kMargin);
}

bool StoreyStrip::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) follow();
    return false;
}

}  // namespace mazewright
