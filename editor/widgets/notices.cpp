#include "editor/widgets/notices.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

Notices::Notices(QWidget& view) : QWidget(&view) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    setAttribute(Qt::WA_NoMousePropagation);  // A click on a card must not draw on the plan behind it.
    setCursor(Qt::ArrowCursor);
    view.installEventFilter(this);
    hide();
}

void Notices::post(const QString& topic, const Notice& notice) {
    withdraw(topic);
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setAccessibleName(notice.text);
    auto* grid = new QGridLayout(card);
    auto* icon = new QLabel;
    icon->setPixmap(namedIcon(notice.icon).pixmap(18));
    QToolButton* close = iconButton("close", tr("Dismiss"));
    QLabel* text = plainLabel(notice.text);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    grid->addWidget(icon, 0, 0, Qt::AlignTop);
    grid->addWidget(text, 0, 1);
    grid->addWidget(close, 0, 2, Qt::AlignTop);
    grid->setColumnStretch(1, 1);

    const auto closeAnd = [this, topic](const std::function<void()>& act) {
        return [this, topic, act] {
            withdraw(topic);
            if (act) act();
        };
    };
    connect(close, &QToolButton::clicked, this, closeAnd(notice.dismissed));
    if (!notice.choices.empty()) {
        auto* row = new QHBoxLayout;
        for (const Notice::Choice& choice : notice.choices) {
            auto* button = new QPushButton(choice.text);
            button->setFocusPolicy(Qt::TabFocus);
            // Queued, because a choice may open a dialog, during which the card is deleted.
            connect(button, &QPushButton::clicked, this, closeAnd(choice.act), Qt::QueuedConnection);
            row->addWidget(button);
        }
        row->addStretch();
        grid->addLayout(row, 1, 1);
    }
    layout()->addWidget(cards_[topic] = card);
    card->show();
    place();
}

void Notices::withdraw(const QString& topic) {
    const auto found = cards_.extract(topic);
    if (found.empty()) return;
    found.mapped()->hide();
    found.mapped()->deleteLater();
    place();
}

QString Notices::textOf(const QString& topic) const {
    return cards_.contains(topic) ? cards_.at(topic)->accessibleName() : QString();
}

void Notices::place() {
    constexpr int kMargin = 10;
    const QSize room = parentWidget()->size();
    const int wide = std::min(room.width() - 2 * kMargin, 560);
    layout()->invalidate();
    const int high = std::max(layout()->totalHeightForWidth(wide), 0);
    setGeometry((room.width() - wide) / 2, room.height() - high - kMargin, wide, high);
    setVisible(!cards_.empty());
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

}  // namespace mazewright
