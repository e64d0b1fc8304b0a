#include "editor/panels/steps_panel.h"

#include "core/edit/entities.h"
#include "editor/document/part_names.h"
#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

QString verbOf(EventType act) {
    switch (act) {
        case EventType::PickedUp: return StepsPanel::tr("Take");
        case EventType::DoorUnlocked: return StepsPanel::tr("Unlock");
        case EventType::Switched: return StepsPanel::tr("Work");
        case EventType::Triggered: return StepsPanel::tr("Set off");
        case EventType::Teleported: return StepsPanel::tr("Step into");
        case EventType::TargetDown: return StepsPanel::tr("Shoot");
        case EventType::Checkpoint: return StepsPanel::tr("Pass");
        case EventType::Lap: return StepsPanel::tr("Finish at");
        default: return StepsPanel::tr("Leave by");
    }
}

QString wordsFor(const WayStep& step) {
    const QString name = QString::fromStdString(step.name);
    if (step.lap == 0) return StepsPanel::tr("%1 %2").arg(verbOf(step.act), name);
    return (step.act == EventType::Lap ? StepsPanel::tr("Finish lap %1 at %2") : StepsPanel::tr("Pass %2 in lap %1"))
        .arg(QString::number(step.lap), name);
}

}  // namespace

StepsPanel::StepsPanel(Document& document, const LiveChecks& checks) : document_(document), checks_(checks) {
    setAccessibleName(tr("Steps"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    connect(&checks, &LiveChecks::changed, this, &StepsPanel::follow);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] { choose(selectedItems().value(0)); });
    connect(this, &QListWidget::itemClicked, this, &StepsPanel::choose);
    connect(this, &QListWidget::itemActivated, this, &StepsPanel::framingAsked);
    follow();
}

void StepsPanel::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags({});
    subjects_.emplace_back();
}

void StepsPanel::follow() {
    constexpr std::size_t kMostListed = 500;
    const Analysis& findings = checks_.findings();
    if (checks_.isBusy() && !findings.proof && count() > 0) return;
    const QSignalBlocker quiet(this);
    clear();
    subjects_.clear();
    if (!findings.proof) return addHeading(tr("No way to win is known."));
    const auto addAll = [&](const std::vector<WayStep>& steps, bool areNumbered) {
        for (std::size_t index = 0; index < std::min(steps.size(), kMostListed); ++index) {
            const WayStep& step = steps[index];
            const QString name = QString::fromStdString(step.name);
            new QListWidgetItem(namedIcon(iconOf(step.subject.part)),
                                areNumbered ? tr("%1. %2").arg(QString::number(index + 1), wordsFor(step)) : name,
                                this);
            subjects_.push_back(step.subject);
        }
        if (steps.size() > kMostListed) addHeading(tr("…and %1 more").arg(steps.size() - kMostListed));
    };
    addAll(findings.walkthrough.steps, true);
    if (findings.walkthrough.skipped.empty()) return;
    addHeading(tr("Can be skipped:"));
    addAll(findings.walkthrough.skipped, false);
}

void StepsPanel::choose(const QListWidgetItem* item) {
    const auto index = static_cast<std::size_t>(row(item));
    if (item == nullptr || index >= subjects_.size()) return;
    if (const std::optional<int> storey =
            isEntity(subjects_[index].part) ? storeyOf(document_.level(), subjects_[index]) : std::nullopt) {
        document_.setStorey(*storey);
        document_.selectOnly(subjects_[index]);
    }
}

}  // namespace mazewright
