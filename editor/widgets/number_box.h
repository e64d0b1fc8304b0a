#pragma once

#include <QSpinBox>

#include "core/base/result.h"

namespace mazewright {

/// A spin box that lets anything be typed, and says what is wrong with it.
/// Qt's own drops the keys that it dislikes, which makes 15 of 1,5.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox();

    /// Empty while the text is a whole number within the range.
    QString objection() const;

signals:
    void typed();

protected:
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
    void fixup(QString& /*text*/) const override {}
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Result<int> read(QString text) const;
};

}  // namespace mazewright
