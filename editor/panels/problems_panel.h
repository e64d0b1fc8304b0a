#pragma once

#include <QWidget>

#include "editor/checks/live_checks.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace mazewright {

/// What the checks have found: figures, and problems that lead to their place and offer a fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, LiveChecks& checks);

signals:
    /// An index into the findings' problems.
    void chosen(std::optional<std::size_t> problem);
    void watchingAsked();
    void trapAsked();
    void fixed();

private:
    void follow();
    void showFigures();
    void showButtons();
    void goToProblem();
    void fix();
    /// Null when none is chosen.
    const Problem* current() const;

    Document& document_;
    LiveChecks& checks_;
    QLabel* figures_;
    QListWidget* list_;
    QPushButton* fix_;
    QPushButton* trap_;
    QPushButton* watch_;
    QPushButton* search_;
};

}  // namespace mazewright
