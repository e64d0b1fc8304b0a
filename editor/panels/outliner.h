#pragma once

#include <QWidget>

#include "editor/document/document.h"

class QLineEdit;
class QTableView;

namespace mazewright {

class OutlineModel;

/// A searchable list of the start and all entities, in which they are selected, hidden and locked.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document);

signals:
    /// The designer wants to see the selection.
    void framingAsked();
    void menuAsked(const Subject& thing, QPoint onScreen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showSelection();
    void takeSelection();
    void toggle(const QModelIndex& index);

    Document& document_;
    QLineEdit* search_;
    QTableView* view_;
    OutlineModel* model_;
    bool syncing_ = false;
};

}  // namespace mazewright
