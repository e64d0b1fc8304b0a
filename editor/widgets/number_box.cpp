#include "editor/widgets/number_box.h"

#include <cmath>

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

#include "editor/widgets/typed_number.h"

namespace mazewright {

NumberBox::NumberBox() { connect(lineEdit(), &QLineEdit::textChanged, this, &NumberBox::typed); }

Result<int> NumberBox::read(QString text) const {
    if (text.endsWith(suffix())) text.chop(suffix().size());
    if (!text.isEmpty() && text == specialValueText()) return minimum();
    const Result<double> number = typedNumber(text, Expecting::WholeNumber);
    if (!number && text.contains(QRegularExpression(R"(\d)"))) return failure(number.error());
    if (!number || *number != std::floor(*number) || *number < minimum() || *number > maximum())
        return failure(tr("Type a whole number from %1 to %2").arg(minimum()).arg(maximum()).toStdString());
    return static_cast<int>(*number);
}

QString NumberBox::objection() const {
    const Result<int> number = read(text());
    return number ? QString() : QString::fromStdString(number.error().message);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int NumberBox::valueFromText(const QString& text) const { return read(text).value_or(value()); }

// On Return and on losing the focus, Qt would put the last good value back without a word.
void NumberBox::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !objection().isEmpty()) return selectAll();
    QSpinBox::keyPressEvent(event);
}

void NumberBox::focusOutEvent(QFocusEvent* event) {
    if (objection().isEmpty()) return QSpinBox::focusOutEvent(event);
    lineEdit()->event(event);
    update();
}

}  // namespace mazewright
