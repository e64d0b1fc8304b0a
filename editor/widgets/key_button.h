#pragma once

#include <QPushButton>

namespace mazewright {

/// Shows a game key. After a click it takes the next key that is pressed, unless that is Esc.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton();

    void showKey(const QString& name, bool hasConflict);

signals:
    /// As `placedKey` gives it, or 0 after Backspace or Del.
    void chosen(int key);

protected:
    bool event(QEvent* event) override;

private:
    void showText();

    QString name_;
};

}  // namespace mazewright
