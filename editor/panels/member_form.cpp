#include "editor/panels/member_form.h"

#include <QComboBox>
#include <QInputDialog>
#include <QVBoxLayout>

#include "core/base/names.h"
#include "core/edit/members.h"
#include "editor/panels/field_form.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/plain.h"

namespace mazewright {

MemberForm::MemberForm(Document& document, Part part)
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
            [this](int row) { choose(members_.at(static_cast<std::size_t>(row))); });
    connect(addButton, &QToolButton::clicked, this, &MemberForm::add);
    connect(remove_, &QToolButton::clicked, this, [this] {
        apply(removeMember(document_.level(), {part_, 0, chosen_}), tr("Remove %1").arg(titleOf(part_)));
    });
    connect(&document, &Document::changed, this, &MemberForm::refresh);
    connect(&document, &Document::replaced, this, &MemberForm::refresh);
    refresh();
}

void MemberForm::choose(const std::string& name) {
    chosen_ = name;
    refresh();
}

std::string MemberForm::inUse() const {
    const Player& player = document_.level().player;
    if (part_ == Part::Mover) return std::string(choiceName(player.mover));
    if (part_ == Part::Camera) return std::string(choiceName(player.camera));
    return part_ == Part::Weapon ? player.weapon : std::string();
}

void MemberForm::refresh() {
    if (inUse() != inUse_) chosen_ = inUse_ = inUse();
    const std::vector<std::string> members = membersOf(document_.level(), part_);
    if (members != std::exchange(members_, members)) {
        names_->clear();
        for (const std::string& name : members) names_->addItem(QString::fromStdString(name));
    }
    auto found = std::find(members.begin(), members.end(), chosen_);
    if (found == members.end()) found = members.begin();
    chosen_ = members.empty() ? std::string() : *found;
    names_->setCurrentIndex(members.empty() ? -1 : static_cast<int>(found - members.begin()));
    names_->setEnabled(!members.empty());
    remove_->setEnabled(!members.empty());
    objection_->hide();
    form_->setSubjects({{part_, 0, chosen_}});
}

void MemberForm::add() {
    const QString question = part_ == Part::Style ? tr("The letter that stands for it in the file:") : tr("Name:");
    const QString title = tr("New %1").arg(titleOf(part_));
    const std::string name = QInputDialog::getText(window(), title, question).trimmed().toStdString();
    if (name.empty()) return;
    const Result<Patch> patch = addMember(document_.level(), {part_, 0, name});
    apply(patch, title);
    if (patch) choose(part_ == Part::Style ? name : lowerCase(name));
}

void MemberForm::apply(const Result<Patch>& patch, const QString& label) {
    if (patch) return document_.apply(*patch, label);
    objection_->setText(QString::fromStdString(patch.error().message));
    objection_->show();
}

}  // namespace mazewright
