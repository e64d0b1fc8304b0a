#pragma once

#include <QTabWidget>

#include "editor/document/document.h"

class QLabel;

namespace mazewright {

class FieldForm;

/// Every field of the level: those of the selection, and the settings on three more tabs.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    /// Brings up a weapon, material, sheet or style.
    void showDefinition(const Subject& definition);
    QSize sizeHint() const override { return {268, 420}; }

private:
    struct Section {
        Part part;
        QLabel* heading;
        FieldForm* form;
    };

    void addPage(const QString& title, const std::vector<QWidget*>& parts);
    void addSelectionPage();
    void followSelection();
    void followStorey();
    void nameSections();

    Document& document_;
    QLabel* advice_ = nullptr;
    std::vector<Section> sections_;
    Section storey_;
};

}  // namespace mazewright
