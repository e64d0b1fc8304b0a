#include "editor/panels/inspector.h"

#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

#include "core/edit/danger.h"
#include "editor/document/part_names.h"
#include "editor/panels/definition_form.h"
#include "editor/panels/field_form.h"
#include "editor/tools/tool.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

QLabel* sectionHeading(const QString& text) {
    QLabel* label = plainLabel(text, "heading");
    label->setContentsMargins(0, 8, 0, 2);
    label->setIndent(0);
    return label;
}

/// For the selected things of one part.
QString headingFor(const Document& document, Part part) {
    const std::vector<Subject>& selection = document.selection().subjects;
    const auto count = std::ranges::count(selection, part, &Subject::part);
    if (count > 1) return Inspector::tr("%1 × %2").arg(titleOf(part)).arg(count);
    if (count == 0 || !isEntity(part)) return titleOf(part);
    return shortNameOf(document.level(), *std::ranges::find(selection, part, &Subject::part));
}

}  // namespace

Inspector::Inspector(Document& document) : document_(document) {
    setDocumentMode(true);
    tabBar()->setExpanding(true);
    const auto form = [&](Part part) { return new FieldForm(document, {{part}}); };
    const auto heading = [](Part part) { return sectionHeading(titleOf(part)); };
    const auto defined = [&](Part part) { return new DefinitionForm(document, part); };
    addSelectionPage();
    storey_ = {Part::Storey, sectionHeading({}), new FieldForm(document)};
    addPage(tr("Level"), {heading(Part::Level), form(Part::Level), heading(Part::Maze), form(Part::Maze),
                          storey_.heading, storey_.form, heading(Part::Environment), form(Part::Environment),
                          heading(Part::Physics), form(Part::Physics)});
    addPage(tr("Play"), {sectionHeading(tr("Player")), form(Part::Player), defined(Part::Mover), defined(Part::Camera),
                         defined(Part::Weapon)});
    addPage(tr("Looks"), {defined(Part::Style), defined(Part::Material), defined(Part::Sheet), defined(Part::Model),
                          defined(Part::Type)});
    connect(&document, &Document::selectionChanged, this, &Inspector::followSelection);
    connect(&document, &Document::changed, this, &Inspector::nameSections);
    connect(&document, &Document::storeyChanged, this, &Inspector::followStorey);
    followSelection();
    followStorey();
}

/// The ground has no fields of its own.
void Inspector::followStorey() {
    const int storey = document_.storey();
    storey_.heading->setText(tr("Storey %1").arg(storey));
    storey_.heading->setVisible(storey > 0);
    storey_.form->setVisible(storey > 0);
    storey_.form->setSubjects(storey > 0 ? std::vector<Subject>{{Part::Storey, 0, std::to_string(storey)}}
                                         : std::vector<Subject>{});
}

void Inspector::addPage(const QString& title, const std::vector<QWidget*>& parts) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 0, 3, 8);
    column->setSpacing(2);
    for (QWidget* part : parts) column->addWidget(part);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addTab(scroller, title);
}

void Inspector::addSelectionPage() {
    advice_ = plainLabel(tr("Select something on the plan or in the 3D view to edit it here."), "faint");
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setContentsMargins(12, 28, 12, 12);
    std::vector<QWidget*> parts{advice_};
    std::vector<Part> selectable{Part::Player};
    selectable.insert(selectable.end(), kEntityParts.begin(), kEntityParts.end());
    for (const Part part : selectable) {
        const Section& section = sections_.emplace_back(Section{part, sectionHeading({}), new FieldForm(document_)});
        parts.insert(parts.end(), {section.heading, section.form});
    }
    addPage(tr("Selection"), parts);
}

void Inspector::followSelection() {
    const std::vector<Subject>& selection = document_.selection().subjects;
    for (const Section& section : sections_) {
        std::vector<Subject> own;
        std::copy_if(selection.begin(), selection.end(), std::back_inserter(own),
                     [&](const Subject& subject) { return subject.part == section.part; });
        section.heading->setVisible(!own.empty());
        section.form->setVisible(!own.empty());
        section.form->setSubjects(std::move(own));
    }
    nameSections();
    advice_->setVisible(selection.empty());
    if (const std::optional<std::string> weapon = enemyWeaponAmong(document_.level(), selection))
        showDefinition({Part::Weapon, 0, *weapon});
    if (!selection.empty()) setCurrentIndex(0);
}

void Inspector::nameSections() {
    for (const Section& section : sections_) section.heading->setText(headingFor(document_, section.part));
}

void Inspector::showDefinition(const Subject& definition) {
    for (int page = 0; page < count(); ++page) {
        auto* form = widget(page)->findChild<DefinitionForm*>(titleOf(definition.part));
        if (form == nullptr) continue;
        setCurrentIndex(page);
        form->choose(definition.name);
    }
}

}  // namespace mazewright
