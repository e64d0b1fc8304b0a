#pragma once

#include <QFrame>

#include "editor/document/document.h"

class QToolButton;

namespace mazewright {

/// The buttons of a lift, in a corner of the plan. A level with one storey has none.
class StoreyStrip : public QFrame {
    Q_OBJECT

public:
    StoreyStrip(QWidget& plan, Document& document);

signals:
    void addingAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Of a tall building, only the storeys round the current one.
    static constexpr int kMostButtons = 7;

    void follow();

    Document& document_;
    std::array<QToolButton*, kMostButtons> buttons_{};  ///< From the bottom.
    int lowest_ = 0;
};

}  // namespace mazewright
