#pragma once

#include <QWidget>

#include "editor/document/document.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace mazewright {

class FieldForm;

/// Chooses among a level's movers, cameras, weapons, materials, sheets or styles, and edits the chosen one.
class DefinitionForm : public QWidget {
    Q_OBJECT

public:
    DefinitionForm(Document& document, Part part);

    void choose(const std::string& name);

private:
    /// The definition that the player starts with; empty for looks.
    std::string inUse() const;
    void refresh();
    void add();
    void apply(const Result<Patch>& patch, const QString& label);

    Document& document_;
    Part part_;
    std::string chosen_;
    std::string inUse_;
    std::vector<std::string> defined_;
    QComboBox* names_;
    QToolButton* remove_;
    QLabel* objection_;
    FieldForm* form_;
};

}  // namespace mazewright
