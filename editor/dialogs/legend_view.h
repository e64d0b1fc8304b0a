#pragma once

#include <QTableView>

#include "editor/dialogs/legend_model.h"

class QComboBox;

namespace mazewright {

/// A legend as rows with drop-down lists. Those are only painted, so thousands of rows cost no more than ten.
class LegendView : public QTableView {
    Q_OBJECT

public:
    explicit LegendView(LegendModel& legend);

    /// Goes to the first symbol that needs a meaning, else to the first guess, else to the top.
    void goToFirstDoubt();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dropDown(const QModelIndex& index);

    LegendModel& legend_;
    QComboBox* chooser_;  ///< Hidden. It lends its list to each cell.
    QPersistentModelIndex choosingFor_;
    std::vector<MeaningOption> offered_;
};

}  // namespace mazewright
