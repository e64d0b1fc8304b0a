#pragma once

#include <QLineEdit>

namespace mazewright {

/// A line of text that shows a value of the level, and says when the designer has typed another.
/// It leaves Undo and Redo to the level unless it has typing of its own to take back.
class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit ValueEdit(const QString& unit = {});

    /// Typing in progress is left alone.
    void showText(const QString& text);
    /// Up and Down then step the number, by ten times as much with Shift.
    void setStep(double step) { step_ = step; }
    /// Hands over what has been typed, if anything.
    void finish();
    /// Call while handling `entered`. Return then stays here, so that another value can be typed.
    void refuse();

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString shown_;
    double step_ = 0;
    bool refused_ = false;
};

}  // namespace mazewright
