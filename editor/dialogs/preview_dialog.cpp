#include "editor/dialogs/preview_dialog.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

#include "editor/widgets/plain.h"
#include "editor/widgets/screen_fit.h"

namespace mazewright {

PreviewDialog::PreviewDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent),
      form_(new QFormLayout),
      preview_(new LevelPreview),
      accept_(new QPushButton(verb)),
      side_(new QVBoxLayout(new QWidget(this))),
      stage_(new QVBoxLayout),
      objection_(plainLabel({}, "alarm")),
      remark_(plainLabel({}, "faint")),
      alarm_(plainLabel({}, "alarm")) {
    setWindowTitle(title);
    QWidget* side = side_->parentWidget();
    side->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    side_->setContentsMargins(0, 0, 8, 0);
    side_->addLayout(form_);
    side_->addWidget(remark_);
    side_->addWidget(alarm_);
    side_->addWidget(objection_);
    side_->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(accept_, QDialogButtonBox::AcceptRole);
    auto* grid = new QGridLayout(this);
    grid->addWidget(side, 0, 0);
    grid->addLayout(stage_, 0, 1);
    stage_->addWidget(preview_);
    grid->addWidget(buttons, 1, 0, 1, 2);
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(QSize(740, 480).boundedTo(screen()->availableSize() * 0.9));
}

void PreviewDialog::spreadOut(QWidget& list, QWidget& notes) {
    side_->parentWidget()->setFixedWidth(fontMetrics().horizontalAdvance('0') * 60);
    side_->insertWidget(1, &list, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{remark_, alarm_, &notes}) stage_->addWidget(part);
    resize(fittingSize(*this, {980, 560}));
}

NumberBox* PreviewDialog::addBox(const QString& label, int low, int high) {
    auto* box = new NumberBox;
    box->setRange(low, high);
    form_->addRow(label, box);
    connect(box, &NumberBox::typed, this, &PreviewDialog::showObjection);
    connect(box, &QSpinBox::valueChanged, this, &PreviewDialog::showObjection);
    return box;
}

void PreviewDialog::showObjection() {
    QString text;
    for (NumberBox* box : findChildren<NumberBox*>()) {
        if (box->isHidden() || !box->isEnabled() || box->objection().isEmpty()) continue;
        text = tr("%1: %2").arg(static_cast<QLabel*>(form_->labelForField(box))->text().remove('&'), box->objection());
    }
    objection_->setText(text);
    objection_->setVisible(!text.isEmpty());
    accept_->setEnabled(usable_ && text.isEmpty());
}

QSpinBox* PreviewDialog::addNumber(const QString& label, const char* name, int low, int high, int value) {
    QSpinBox* box = addBox(label, low, high);
    box->setObjectName(name);
    box->setValue(value);
    if (form_->rowCount() == 1) box->setFocus();
    // Return makes a spin box announce the value that it already had.
    connect(box, &QSpinBox::valueChanged, this, [this, last = box->value()](int now) mutable {
        if (now != std::exchange(last, now)) refresh();
    });
    return box;
}

void PreviewDialog::remark(const QString& text, bool alarming, bool usable) {
    (alarming ? alarm_ : remark_)->setText(text);
    alarm_->setVisible(alarming);
    remark_->setVisible(!alarming);
    usable_ = usable;
    showObjection();
    if ((usable || alarming) && std::exchange(acceptsWhenReady_, false) && !alarming) accept_->click();
}

void PreviewDialog::refuse(const QString& cause) {
    preview_->showText(tr("Nothing to show"));
    remark(cause, true, false);
}

void PreviewDialog::keyPressEvent(QKeyEvent* event) {
    acceptsWhenReady_ = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && alarm_->isHidden() &&
                        objection_->isHidden() && !accept_->isEnabled();
    QDialog::keyPressEvent(event);
}

}  // namespace mazewright
