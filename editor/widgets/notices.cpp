#include "editor/widgets/notices.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

Notices::Notices(QWidget& view) : QScrollArea(&view), view_(view) {
    auto* pile = new QWidget;
    (new QVBoxLayout(pile))->setContentsMargins(0, 0, 0, 0);
    setWidget(pile);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    for (QWidget* part : {pile, viewport()}) part->setAutoFillBackground(false);
    setAttribute(Qt::WA_NoMousePropagation);  // A click on a card must not draw on the plan behind it.
    setCursor(Qt::ArrowCursor);
    view.installEventFilter(this);
    hide();
}

void Notices::setShelf(QWidget& shelf) {
    shelf_ = &shelf;
    shelf.installEventFilter(this);
    place();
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
    widget()->layout()->addWidget(cards_[topic] = card);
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
    constexpr int kShelfMargin = 4;
    constexpr int kNarrowest = 400;  // Pixels. Narrower cards have too few words to a line.
    constexpr int kWidest = 560;
    QLayout& pile = *widget()->layout();
    pile.invalidate();
    const auto heightAt = [&](int wide) { return std::max(pile.totalHeightForWidth(wide), 0); };
    // Measured on the window, as the view shrinks when the shelf grows.
    const int highest = view_.window()->height() / 3;
    int wide = std::min(view_.width() - 2 * kMargin, kWidest);
    const bool shelved = shelf_ != nullptr && (view_.isHidden() || wide < kNarrowest || heightAt(wide) > highest);
    QWidget& host = shelved ? *shelf_ : view_;
    const int margin = shelved ? kShelfMargin : kMargin;
    if (shelved) wide = host.width() - 2 * margin;
    const int high = std::min(heightAt(wide), highest);
    if (parentWidget() != &host) setParent(&host);
    if (shelf_ != nullptr) shelf_->setFixedHeight(shelved && !cards_.empty() ? high + 2 * margin : 0);
    setGeometry((host.width() - wide) / 2, host.height() - high - margin, wide, high);
    setVisible(!cards_.empty());
}

bool Notices::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &view_ && watched != shelf_) return QScrollArea::eventFilter(watched, event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::ShowToParent || type == QEvent::HideToParent) place();
    return false;
}

}  // namespace mazewright
