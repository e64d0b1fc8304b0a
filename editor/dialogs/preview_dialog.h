#pragma once

#include <QDialog>
#include <QFormLayout>

#include "editor/widgets/level_preview.h"
#include "editor/widgets/number_box.h"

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
    /// A box that leaves it to the caller to refresh. While it holds no fit number, the dialog cannot be accepted.
    NumberBox* addBox(const QString& label, int low, int high);
    /// For a dialog with much to show: `list` takes the rest of a wider side, and the remark and `notes` go under the
    /// preview.
    void spreadOut(QWidget& list, QWidget& notes);
    /// With `usable` false, the dialog cannot be accepted.
    void remark(const QString& text, bool alarming, bool usable = true);
    /// Empties the preview, and says why.
    void refuse(const QString& cause);

    /// Return during the work accepts its outcome, unless that comes with a warning.
    void keyPressEvent(QKeyEvent* event) override;

    QFormLayout* form_;
    LevelPreview* preview_;
    QPushButton* accept_;

private:
    void showObjection();

    QVBoxLayout* side_;
    QVBoxLayout* stage_;  ///< Holds the preview.
    QLabel* objection_;
    QLabel* remark_;
    QLabel* alarm_;
    bool usable_ = false;
    bool acceptsWhenReady_ = false;
};

}  // namespace mazewright
