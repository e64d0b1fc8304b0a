#pragma once

#include <QWidget>

#include "core/level/typed_fields.h"
#include "editor/document/document.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace mazewright {

class FieldEditor;

/// A row for each field of some things of one part. It follows the document, and each entry is one undo step.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    FieldForm(Document& document, std::vector<Subject> subjects = {});

    void setSubjects(std::vector<Subject> subjects);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        const Field* field;
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
        QLabel* objection;
    };

    /// What decides which rows there are.
    struct Layout {
        const FieldTable* table = nullptr;
        bool hasStoreys = false;  ///< Without them, the field for the storey is left out. So is that for the group.
        bool hasGroups = false;
        Custom declared = {};  ///< The fields of the one type that all the objects have.
        bool operator==(const Layout&) const = default;
    };

    std::vector<RecordView> records() const;
    Layout layoutFor(const std::vector<RecordView>& shown) const;
    void refresh();
    void build();
    void addRow(QGridLayout& grid, const Field& field);
    void enter(const Row& row, const Result<Patch>& patch);
    Result<Patch> withPart(const Field& field, std::size_t index, double number) const;

    Document& document_;
    std::vector<Subject> subjects_;
    Layout layout_;
    QWidget* body_ = nullptr;
    std::vector<Row> rows_;
};

}  // namespace mazewright
