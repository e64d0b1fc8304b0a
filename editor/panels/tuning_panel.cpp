#include "editor/panels/tuning_panel.h"

#include <QGridLayout>

#include "core/edit/danger.h"
#include "core/edit/fields.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/field_slider.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/plain.h"

namespace mazewright {

TuningPanel::TuningPanel(Document& document, const PlayMode& play) : document_(document), play_(play) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 0, 4, 8);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&document, &Document::replaced, this, [this] {
        drag_.reset();
        refresh();
    });
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (const Damage damage = damageOf(patch); damage.settings || damage.player) refresh();
        followPlay();
    });
    connect(&document, &Document::selectionChanged, this, &TuningPanel::followPlay);
    connect(&play, &PlayMode::stateChanged, this, &TuningPanel::followPlay);
    connect(&play, &PlayMode::advanced, this, &TuningPanel::followPlay);
}

void TuningPanel::setInSight(bool inSight) {
    inSight_ = inSight;
    settle();
    refresh();
}

std::array<Subject, 3> TuningPanel::subjectsInUse() const {
    const Player& player = document_.level().player;
    const PlaySession* session = play_.session();
    const std::string inHand = session != nullptr ? session->state().weapon : player.weapon;
    return {
        Subject{Part::Camera, 0, std::string(choiceName(session != nullptr ? session->camera().rig : player.camera))},
        Subject{Part::Mover, 0, std::string(choiceName(player.mover))},
        Subject{Part::Weapon, 0, enemyWeaponAmong(document_.level(), document_.selection().subjects).value_or(inHand)}};
}

void TuningPanel::followPlay() {
    if (inSight_ && !std::ranges::equal(sections_, subjectsInUse(), {}, &Section::subject)) refresh();
}

void TuningPanel::refresh() {
    if (!inSight_) return;
    const std::array<Subject, 3> inUse = subjectsInUse();
    for (std::size_t index = 0; index < sections_.size(); ++index) {
        Section& section = sections_.at(index);
        // A slider is not taken from under the pointer.
        if (!drag_ && std::exchange(section.subject, inUse.at(index)) != inUse.at(index)) {
            build(section);
            static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(static_cast<int>(index), section.body);
        }
        const std::optional<RecordView> record = viewOf(document_.level(), section.subject);
        if (!record) continue;
        for (const Row& row : section.rows) {
            const Value value = record->get(*row.field);
            row.editor->showValues(document_.level(), {value});
            if (row.slider != nullptr) row.slider->showValue(value);
            row.objection->hide();
        }
    }
}

void TuningPanel::build(Section& section) {
    section.rows.clear();
    if (section.body != nullptr) {
        // Losing the focus must not make its editors enter anything.
        for (QWidget* part : section.body->findChildren<QWidget*>()) part->disconnect(this);
        widget()->layout()->removeWidget(section.body);
        section.body->hide();
        section.body->deleteLater();
    }
    section.body = new QWidget;
    auto* grid = new QGridLayout(section.body);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    const QString name = QString::fromStdString(section.subject.name);
    grid->addWidget(plainLabel(tr("%1: %2").arg(titleOf(section.subject.part), name), "heading"), 0, 0, 1, 3);
    const std::optional<RecordView> record = viewOf(document_.level(), section.subject);
    if (!record) return;
    for (const Field& field : record->fields()) {
        if (field.isListed && field.role == FieldRole::None) addRow(*grid, section, field);
    }
}

void TuningPanel::addRow(QGridLayout& grid, Section& section, const Field& field) {
    const Subject subject = section.subject;
    const Value byDefault = defaultOf(document_.level(), subject, field);
    const bool isNumber = field.type == FieldType::Number || field.type == FieldType::Integer;
    const Row row{&field, newFieldEditor(field), isNumber ? new FieldSlider(field, byDefault) : nullptr,
                  plainLabel({}, "alarm")};
    QLabel* label = plainLabel(translated(field.label));
    label->setFixedWidth(fontMetrics().horizontalAdvance("Acceleration") + 6);
    label->setToolTip(plainTip(helpOf(field, byDefault)));
    row.editor->setToolTip(label->toolTip());
    const int line = grid.rowCount();
    grid.addWidget(label, line, 0);
    grid.addWidget(row.editor, line, isNumber ? 2 : 1, 1, isNumber ? 1 : 2);
    grid.addWidget(row.objection, line + 1, 0, 1, 3);
    section.rows.push_back(row);

    const auto object = [row](const QString& cause) {
        row.objection->setText(cause);
        row.objection->show();
    };
    connect(row.editor, &FieldEditor::refused, this, object);
    connect(row.editor, &FieldEditor::entered, this, [this, subject, row, object](const Value& value) {
        if (const Result<void> done = enter(subject, *row.field, value); !done)
            object(QString::fromStdString(done.error().message));
    });
    if (!isNumber) return;
    row.editor->setFixedWidth(fontMetrics().horizontalAdvance("00.00 m/s²") + 10);
    row.slider->setObjectName(titleOf(subject.part).toLower() + '.' + QString::fromStdString(std::string(field.key)));
    row.slider->setAccessibleName(label->text());
    grid.addWidget(row.slider, line, 1);
    QWidget::setTabOrder(row.slider, row.editor);
    connect(row.slider, &QSlider::valueChanged, this, [this, subject, row] { slide(subject, row); });
    connect(row.slider, &FieldSlider::released, this, &TuningPanel::settle);
}

void TuningPanel::slide(const Subject& subject, const Row& row) {
    const Value value = row.slider->chosenValue();
    if (!row.slider->isHeld()) {
        if (!enter(subject, *row.field, value, true)) refresh();
        return;
    }
    const Result<Patch> patch = setField(document_.level(), {subject}, *row.field, value);
    if (!patch) return;
    drag_ = Drag{subject, row.field, value};
    document_.preview(*patch);
}

/// The step goes straight from the first value to the last. On the way, a weapon that is based on this one could
/// have met its value, and been carried along from there.
void TuningPanel::settle() {
    if (!drag_) return;
    const Drag drag = *drag_;
    document_.rollBack();
    drag_.reset();
    if (!enter(drag.subject, *drag.field, drag.value)) refresh();
}

Result<void> TuningPanel::enter(const Subject& subject, const Field& field, const Value& value, bool merging) {
    const Result<Patch> patch = setField(document_.level(), {subject}, field, value);
    if (!patch) return failure(patch.error());
    document_.apply(*patch, tr("Tune %1: %2").arg(titleOf(subject.part), translated(field.label)), merging);
    refresh();
    return {};
}

}  // namespace mazewright
