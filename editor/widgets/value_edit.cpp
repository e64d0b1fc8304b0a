#include "editor/widgets/value_edit.h"

#include <cmath>

#include <QHBoxLayout>
#include <QKeyEvent>

#include "core/base/number_text.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/typed_number.h"

namespace mazewright {

ValueEdit::ValueEdit(const QString& unit) {
    setMinimumWidth(30);
    setMaxLength(std::numeric_limits<int>::max());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &ValueEdit::finish);
    if (unit.isEmpty()) return;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 5, 0);
    QLabel* label = plainLabel(unit, "faint");
    label->setWordWrap(false);
    row->addWidget(label, 0, Qt::AlignRight);
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(unit) + 4, 0);
}

void ValueEdit::showText(const QString& text) {
    shown_ = text;
    if (isModified() || text == this->text()) return;
    setText(text);
    if (!hasFocus()) setCursorPosition(0);
}

void ValueEdit::finish() {
    if (!isModified()) return;
    setModified(false);
    if (text() != shown_) emit entered(text());
}

void ValueEdit::refuse() {
    refused_ = true;
    selectAll();
}

bool ValueEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) return false;
        if (isModified() && key->key() == Qt::Key_Escape) key->accept();
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) return setText(shown_);
    const bool steps = step_ != 0 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    const Result<double> number = typedNumber(text(), step_ == 1 ? Expecting::WholeNumber : Expecting::AnyNumber);
    if (!steps || !number) {
        refused_ = false;
        QLineEdit::keyPressEvent(event);
        if (refused_) event->accept();
        return;
    }
    const double step =
        (event->key() == Qt::Key_Up ? step_ : -step_) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1);
    setModified(false);
    emit entered(QString::fromStdString(numberText(std::round((*number + step) * 1e9) / 1e9)));
}

}  // namespace mazewright
