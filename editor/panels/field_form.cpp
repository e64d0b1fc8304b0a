#include "editor/panels/field_form.h"

#include <QApplication>
#include <QGridLayout>
#include <QShortcut>

#include "core/edit/fields.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/value_edit.h"

namespace mazewright {

FieldForm::FieldForm(Document& document, std::vector<Subject> subjects)
    : document_(document), subjects_(std::move(subjects)) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    connect(&document, &Document::replaced, this, &FieldForm::refresh);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        const auto isSites = [](const Change& change) {
            return std::holds_alternative<std::vector<SiteChange>>(change);
        };
        if (!std::all_of(patch.changes.begin(), patch.changes.end(), isSites)) refresh();
    });
}

void FieldForm::setSubjects(std::vector<Subject> subjects) {
    if (subjects == subjects_) return;
    subjects_ = std::move(subjects);
    refresh();
}

void FieldForm::showEvent(QShowEvent* /*event*/) { refresh(); }

std::vector<RecordView> FieldForm::records() const {
    std::vector<RecordView> records;
    if (subjects_.size() == 1) {
        if (const auto record = viewOf(document_.level(), subjects_.front())) records.push_back(*record);
        return records;
    }
    const auto serials = serialsOf(subjects_);
    forEachEntity(document_.level(), [&](const auto& entity, std::size_t) {
        if (serials.contains(entity.serial)) records.emplace_back(entity);
    });
    return records;
}

void FieldForm::refresh() {
    if (!isVisible()) return;
    const std::vector<RecordView> shown = records();
    const FieldTable* table = shown.empty() ? nullptr : &shown.front().fields();
    const bool hasStoreys = document_.level().maze.storeyCount() > 1;
    if (std::exchange(hasStoreys_, hasStoreys) != hasStoreys || table != table_) build(table);
    for (const Row& row : rows_) {
        std::vector<Value> values;
        values.reserve(shown.size());
        for (const RecordView& record : shown) values.push_back(record.get(*row.field));
        const Value byDefault = defaultOf(document_.level(), subjects_.front(), *row.field);
        const bool isId = row.field->role == FieldRole::Id;
        row.editor->showValues(document_.level(), values);
        row.editor->setEnabled(!isId || shown.size() == 1);
        row.editor->setToolTip(plainTip(helpOf(*row.field, byDefault)));
        row.label->setToolTip(row.editor->toolTip());
        row.reset->setVisible(!row.field->isRequired && !isId &&
                              std::count(values.begin(), values.end(), byDefault) < std::ssize(values));
        row.objection->hide();
    }
}

void FieldForm::build(const FieldTable* table) {
    table_ = table;
    rows_.clear();
    if (body_ != nullptr) {
        // One of its editors may be what caused this, and losing the focus must not make them enter anything.
        for (FieldEditor* editor : body_->findChildren<FieldEditor*>()) editor->disconnect(this);
        body_->hide();
        body_->deleteLater();
    }
    body_ = new QWidget;
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    if (table != nullptr) {
        for (const Field& field : *table) {
            if (field.role != FieldRole::Storey || hasStoreys_) addRow(*grid, field);
        }
    }
    layout()->addWidget(body_);
    body_->show();
}

void FieldForm::addRow(QGridLayout& grid, const Field& field) {
    const Row row{&field, plainLabel(translated(field.label)), newFieldEditor(field),
                  iconButton("restart", tr("Reset to the default")), plainLabel({}, "alarm")};
    row.label->setFixedWidth(fontMetrics().horizontalAdvance("Wall thickness") + 2);
    row.editor->setObjectName(QString::fromStdString(std::string(field.key)));
    QSizePolicy keepsRoom = row.reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsRoom);
    row.reset->setFixedWidth(18);
    // It comes and goes with the value, so as a Tab stop it would throw off typing from field to field.
    row.reset->setFocusPolicy(Qt::NoFocus);
    auto* resetKey = new QShortcut(QKeySequence("Ctrl+Shift+Backspace"), row.editor);
    resetKey->setContext(Qt::WidgetWithChildrenShortcut);
    row.reset->setToolTip(tr("%1  (%2)").arg(row.reset->toolTip(), resetKey->key().toString(QKeySequence::NativeText)));
    const int line = 2 * static_cast<int>(rows_.size());
    grid.addWidget(row.label, line, 0);
    grid.addWidget(row.editor, line, 1);
    grid.addWidget(row.reset, line, 2);
    grid.addWidget(row.objection, line + 1, 0, 1, 3);
    rows_.push_back(row);

    connect(row.editor, &FieldEditor::entered, this,
            [this, row](const Value& value) { enter(row, setField(document_.level(), subjects_, *row.field, value)); });
    connect(row.editor, &FieldEditor::partEntered, this,
            [this, row](std::size_t index, double number) { enter(row, withPart(*row.field, index, number)); });
    connect(row.editor, &FieldEditor::refused, this,
            [this, row](const QString& cause) { enter(row, failure(cause.toStdString())); });
    connect(resetKey, &QShortcut::activated, row.reset, [row] {
        if (row.reset->isVisible()) row.reset->click();
    });
    connect(row.reset, &QToolButton::clicked, this, [this, row] {
        for (ValueEdit* edit : row.editor->findChildren<ValueEdit*>()) edit->setModified(false);
        const Level& level = document_.level();
        enter(row, setField(level, subjects_, *row.field, defaultOf(level, subjects_.front(), *row.field)));
    });
}

Result<Patch> FieldForm::withPart(const Field& field, std::size_t index, double number) const {
    Level level = document_.level();
    Patch all;
    for (const Subject& subject : subjects_) {
        const std::optional<RecordView> record = viewOf(level, subject);
        if (!record) continue;
        Value value = record->get(field);
        if (std::holds_alternative<std::monostate>(value)) value = defaultOf(level, subject, field);
        std::get<std::vector<double>>(value).at(index) = number;
        Result<Patch> one = setField(level, {subject}, field, value);
        if (!one) return one;
        applyPatch(level, *one);
        all.append(std::move(*one));
    }
    return all;
}

void FieldForm::enter(const Row& row, const Result<Patch>& patch) {
    if (patch) document_.apply(*patch, tr("Change %1").arg(translated(row.field->label)));
    refresh();
    if (patch) return;
    row.objection->setText(QString::fromStdString(patch.error().message));
    row.objection->show();
    auto* edit = qobject_cast<ValueEdit*>(QApplication::focusWidget());
    if (edit != nullptr && row.editor->isAncestorOf(edit)) edit->refuse();
}

}  // namespace mazewright
