#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

#include "editor/widgets/level_preview.h"

class QLabel;
class QPushButton;

namespace mazewright {

/// A form beside a preview of what it would do, and a remark about that.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(QWidget* parent, const QString& title, const QString& verb);

protected:
    /// Called whenever an entry of the form changes.
    virtual void refresh() = 0;

    QSpinBox* addNumber(const QString& label, const char* name, int low, int high, int value);
    /// With `usable` false, the dialog cannot be accepted.
    void remark(const QString& text, bool alarming, bool usable = true);

    /// Return during the work accepts its outcome, unless that comes with a warning.
    void keyPressEvent(QKeyEvent* event) override;

    QFormLayout* form_;
    LevelPreview* preview_;
    QPushButton* accept_;

private:
    QLabel* remark_;
    QLabel* alarm_;
    bool acceptsWhenReady_ = false;
};

}  // namespace mazewright
