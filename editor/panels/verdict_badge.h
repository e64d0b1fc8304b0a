#pragma once

#include <QToolButton>

#include "editor/checks/live_checks.h"

namespace mazewright {

struct VerdictWords {
    const char* icon;
    QString text;
    QString meaning;
};

VerdictWords wordsWhileChecking();
VerdictWords wordsForVerdict(const Analysis& findings);

/// Whether the level can be won, in a few words.
class VerdictBadge : public QToolButton {
    Q_OBJECT

public:
    explicit VerdictBadge(const LiveChecks& checks);

private:
    void follow();

    const LiveChecks& checks_;
};

}  // namespace mazewright
