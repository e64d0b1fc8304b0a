#include "editor/widgets/plain.h"

#include <cassert>

#include <QPushButton>

#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

void fillBox(QMessageBox& box, QMessageBox::Icon icon, const QString& headline, const QString& detail) {
    box.setIcon(icon);
    box.setWindowTitle(QStringLiteral("Mazewright"));
    // The informative text always guesses its format, so both parts go into the main text.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

}  // namespace

QLabel* plainLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setObjectName(look);
    return label;
}

QString plainTip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }

QString plainCaption(QString text) { return text.replace('&', "&&"); }

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(namedIcon(icon));
    button->setIconSize({14, 14});
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

int ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers) {
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Warning, question, detail);
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : answers) buttons << box.addButton(answer.text, answer.role);
    box.setDefaultButton(static_cast<QPushButton*>(buttons.front()));
    const auto refusal = std::ranges::find(answers, QMessageBox::RejectRole, &Answer::role) - answers.begin();
    assert(refusal < std::ssize(answers));
    box.setEscapeButton(buttons.at(refusal));
    box.exec();
    return static_cast<int>(box.clickedButton() != nullptr ? buttons.indexOf(box.clickedButton()) : refusal);
}

void showError(QWidget* parent, const QString& summary, const QString& cause) {
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Critical, summary, cause);
    box.exec();
}

}  // namespace mazewright
