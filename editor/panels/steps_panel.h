#pragma once

#include <QListWidget>

#include "editor/checks/live_checks.h"

namespace mazewright {

/// The steps of the way to win, numbered as on the plan, and what can be skipped. A click selects the thing.
class StepsPanel : public QListWidget {
    Q_OBJECT

public:
    StepsPanel(Document& document, const LiveChecks& checks);

signals:
    void framingAsked();

private:
    void follow();
    void addHeading(const QString& text);
    void choose(const QListWidgetItem* item);

    Document& document_;
    const LiveChecks& checks_;
    std::vector<Subject> subjects_;  ///< By row.
};

}  // namespace mazewright
