#pragma once

#include <QScrollArea>

#include "core/base/result.h"

namespace mazewright {

/// Warnings one under another, each with its line. It is as high as they need, up to a third of the window.
class WarningList : public QScrollArea {
    Q_OBJECT

public:
    WarningList();

    void showWarnings(const Warnings& warnings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
};

/// A diagnostic as a sentence, for a window that names the file already.
QString sentenceOf(const Diagnostic& diagnostic);

}  // namespace mazewright
