#include "editor/panels/definition_form.h"

#include <QComboBox>
#include <QInputDialog>
#include <QVBoxLayout>

#include "core/base/names.h"
#include "core/edit/definitions.h"
#include "editor/panels/field_form.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/plain.h"

namespace mazewright {

DefinitionForm::DefinitionForm(Document& document, Part part)
    : document_(document),
      part_(part),
      names_(new QComboBox),
      remove_(iconButton("remove", tr("Remove this one"))),
      objection_(plainLabel({}, "alarm")),
      form_(new FieldForm(document)) {
    setObjectName(titleOf(part));
    names_->setAccessibleName(titleOf(part));
    names_->setPlaceholderText(tr("none yet"));
    names_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* title = plainLabel(titleOf(part), "heading");
    title->setFixedWidth(fontMetrics().horizontalAdvance("Wall thickness") + 2);
    QToolButton* addButton = iconButton("add", tr("Define a new one"));
    auto* head = new QHBoxLayout;
    head->setSpacing(3);
    head->addWidget(title);
    head->addWidget(names_, 1);
    head->addWidget(addButton);
    head->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(objection_);
    column->addWidget(form_);
    if (part == Part::Mover || part == Part::Camera) {
        addButton->hide();
        remove_->hide();
    }

    connect(names_, &QComboBox::activated, this,
            [this](int row) { choose(defined_.at(static_cast<std::size_t>(row))); });
    connect(addButton, &QToolButton::clicked, this, &DefinitionForm::add);
    connect(remove_, &QToolButton::clicked, this, [this] {
        apply(removeDefinition(document_.level(), {part_, 0, chosen_}), tr("Remove %1").arg(titleOf(part_)));
    });
    connect(&document, &Document::changed, this, &DefinitionForm::refresh);
    connect(&document, &Document::replaced, this, &DefinitionForm::refresh);
    refresh();
}

void DefinitionForm::choose(const std::string& name) {
    chosen_ = name;
    refresh();
}

std::string DefinitionForm::inUse() const {
    const Player& player = document_.level().player;
    if (part_ == Part::Mover) return std::string(choiceName(player.mover));
    if (part_ == Part::Camera) return std::string(choiceName(player.camera));
    return part_ == Part::Weapon ? player.weapon : std::string();
}

void DefinitionForm::refresh() {
    if (inUse() != inUse_) chosen_ = inUse_ = inUse();
    const std::vector<std::string> defined = definedNames(document_.level(), part_);
    if (defined != std::exchange(defined_, defined)) {
        names_->clear();
        for (const std::string& name : defined) names_->addItem(QString::fromStdString(name));
    }
    auto found = std::find(defined.begin(), defined.end(), chosen_);
    if (found == defined.end()) found = defined.begin();
    chosen_ = defined.empty() ? std::string() : *found;
    names_->setCurrentIndex(defined.empty() ? -1 : static_cast<int>(found - defined.begin()));
    names_->setEnabled(!defined.empty());
    remove_->setEnabled(!defined.empty());
    objection_->hide();
    form_->setSubjects({{part_, 0, chosen_}});
}

void DefinitionForm::add() {
    const QString question = part_ == Part::Style ? tr("The letter that stands for it in the file:") : tr("Name:");
    const QString title = tr("New %1").arg(titleOf(part_));
    const std::string name = QInputDialog::getText(window(), title, question).trimmed().toStdString();
    if (name.empty()) return;
    const Result<Patch> patch = addDefinition(document_.level(), {part_, 0, name});
    apply(patch, title);
    if (patch) choose(part_ == Part::Style ? name : lowerCase(name));
}

void DefinitionForm::apply(const Result<Patch>& patch, const QString& label) {
    if (patch) return document_.apply(*patch, label);
    objection_->setText(QString::fromStdString(patch.error().message));
    objection_->show();
}

}  // namespace mazewright
