#pragma once

#include <QLabel>
#include <QMessageBox>
#include <QToolButton>

namespace mazewright {

// Small widgets that may show a designer's own words, which must never be taken for rich text.

/// A label that wraps. `look` is `title`, `heading`, `faint`, `alarm` or empty.
QLabel* plainLabel(const QString& text, const char* look = "");
/// A tooltip that wraps and shows its text as it is.
QString plainTip(const QString& text);
/// Menu and button text in which `&` stays.
QString plainCaption(QString text);
/// A flat button with an icon, which the Tab key reaches.
QToolButton* iconButton(const QString& icon, const QString& name);

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Waits for one of the answers, of which the first is the default, and gives its index. Escape gives the one
/// with RejectRole.
int ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers);
void showError(QWidget* parent, const QString& summary, const QString& cause);

}  // namespace mazewright
