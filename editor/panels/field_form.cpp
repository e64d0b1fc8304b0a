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

FieldForm::Layout FieldForm::layoutFor(const std::vector<RecordView>& shown) const {
    if (shown.empty()) return {};
    const Level& level = document_.level();
    Layout wanted{&shown.front().fields(), level.maze.storeyCount() > 1, !level.groups->empty()};
    if (subjects_.front().part != partOf<Object>()) return wanted;
    const Field& field = *findField(*wanted.table, "type");
    const Value type = shown.front().get(field);
    const auto* name = std::get_if<std::string>(&type);
    if (name != nullptr && level.settings.types.contains(*name) &&
        std::ranges::all_of(shown, [&](const RecordView& each) { return each.get(field) == type; }))
        wanted.declared = level.settings.types.at(*name).fields;
    return wanted;
}

void FieldForm::refresh() {
    if (!isVisible()) return;
    const std::vector<RecordView> shown = records();
    if (const Layout wanted = layoutFor(shown); wanted != std::exchange(layout_, wanted)) build();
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

void FieldForm::build() {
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
    const auto typed = std::make_shared<const TypedFields>(EntityType{{}, {}, layout_.declared});
    connect(body_, &QObject::destroyed, body_, [typed] {});  // Its rows point into the table for as long as they last.
    if (layout_.table != nullptr) {
        for (const Field& field : *layout_.table) {
            const bool isIdle = (field.role == FieldRole::Storey && !layout_.hasStoreys) ||
                                (field.refers == Refers::Group && !layout_.hasGroups);
            if (field.isListed && !isIdle) addRow(*grid, field);
            if (field.refers != Refers::Type) continue;
            for (const Field& own : typed->table()) addRow(*grid, own);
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
