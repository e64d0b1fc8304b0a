#include "editor/panels/problems_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/base/printable.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

QString wordsOf(const std::string& text, const Problem& problem) {
    return QString::fromStdString(printable(withNames(text, problem)));
}

QString sentenceOf(const Problem& problem) {
    QString text = wordsOf(problem.message, problem);
    // An id keeps its own letter case.
    if (!text.isEmpty() && (problem.id.empty() || !problem.message.starts_with(problem.id)))
        text.front() = text.front().toUpper();
    return text;
}

}  // namespace

ProblemsPanel::ProblemsPanel(Document& document, LiveChecks& checks)
    : document_(document),
      checks_(checks),
      figures_(plainLabel({}, "faint")),
      list_(new QListWidget),
      fix_(new QPushButton),
      trap_(new QPushButton(namedIcon("play"), tr("Watch It Get Stuck"))),
      watch_(new QPushButton(namedIcon("play"), tr("Watch"))),
      search_(new QPushButton) {
    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setStyleSheet("QListView::item { padding: 2px 0; }");
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    fix_->setObjectName("fix");
    fix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    watch_->setToolTip(tr("Shows the run with which the solver won."));
    auto* head = new QHBoxLayout;
    head->addWidget(figures_, 1);
    head->addWidget(watch_);
    head->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(list_);
    column->addWidget(trap_);
    column->addWidget(fix_);
    setFocusProxy(list_);

    connect(&checks, &LiveChecks::changed, this, &ProblemsPanel::follow);
    connect(list_, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::goToProblem);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::goToProblem);
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fix);
    connect(trap_, &QPushButton::clicked, this, &ProblemsPanel::trapAsked);
    connect(watch_, &QPushButton::clicked, this, &ProblemsPanel::watchingAsked);
    connect(search_, &QPushButton::clicked, this, [this] { checks_.isBusy() ? checks_.stop() : checks_.searchOn(); });
    follow();
}

const Problem* ProblemsPanel::current() const {
    const std::vector<Problem>& problems = checks_.findings().problems;
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < problems.size() && !list_->selectedItems().isEmpty() ? &problems[row] : nullptr;
}

void ProblemsPanel::follow() {
    constexpr int kMostListed = 500;
    const std::vector<Problem>& problems = checks_.findings().problems;
    if (checks_.progress() != LiveChecks::Progress::Stale || problems.empty()) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Problem& problem : problems) {
            if (list_->count() == kMostListed) break;
            const QString icon = QString::fromStdString(std::string(choiceName(problem.severity)));
            new QListWidgetItem(namedIcon(icon), sentenceOf(problem), list_);
        }
        const auto unlisted = std::ssize(problems) - list_->count();
        if (unlisted > 0 || (problems.empty() && checks_.progress() == LiveChecks::Progress::Done)) {
            (new QListWidgetItem(unlisted > 0 ? tr("…and %1 more").arg(unlisted) : tr("No problems."), list_))
                ->setFlags({});
        }
        emit chosen({});
    }
    showFigures();
    showButtons();
}

void ProblemsPanel::showFigures() {
    const Figures& figures = checks_.findings().figures;
    const auto measure = [](std::optional<double> value, const QString& form) {
        return value ? form.arg(*value, 0, 'f', 1) : tr("–");
    };
    const bool hasSteps = figures.winLength && checks_.findings().walkthrough.steps.size() > 1;
    figures_->setText(
        (hasSteps ? tr("To win %1, par %2\nDead ends %3, loops %4") : tr("Route %1, par %2\nDead ends %3, loops %4"))
            .arg(measure(hasSteps ? figures.winLength : figures.routeLength, tr("%1 m")),
                 measure(figures.parTime, tr("%1 s")))
            .arg(figures.deadEnds)
            .arg(figures.loops) +
        (figures.spareAmmo ? tr("\nSpare ammo %1").arg(*figures.spareAmmo) : QString()) +
        (figures.leastHealth ? tr("\nLeast health %1").arg(*figures.leastHealth, 0, 'g', 4) : QString()));
}

void ProblemsPanel::showButtons() {
    const Problem* problem = current();
    const bool hasFix = problem != nullptr && problem->fix;
    if (hasFix) fix_->setText(plainCaption(wordsOf(problem->fix->label, *problem)));
    fix_->setVisible(hasFix);
    fix_->setEnabled(checks_.canFix());
    trap_->setVisible(checks_.findings().trap.has_value());
    trap_->setEnabled(checks_.trap() != nullptr);
    const bool isOpen = checks_.isBusy() || !checks_.findings().complete;
    watch_->setEnabled(checks_.proof() != nullptr);
    watch_->setVisible(!isOpen || checks_.proof() != nullptr);
    search_->setVisible(isOpen && (checks_.proof() == nullptr || checks_.findings().softLock == SoftLock::Unknown));
    search_->setText(checks_.isBusy() ? tr("Cancel") : tr("Check On"));
}

void ProblemsPanel::goToProblem() {
    const Problem* problem = current();
    if (problem == nullptr) return;
    const bool canSelect =
        problem->subject && (isEntity(problem->subject->part) || problem->subject->part == Part::Player);
    if (canSelect && viewOf(document_.level(), *problem->subject)) document_.selectOnly(*problem->subject);
    showButtons();
    emit chosen(static_cast<std::size_t>(list_->currentRow()));
}

void ProblemsPanel::fix() {
    const Problem* problem = current();
    if (problem == nullptr || !problem->fix || !checks_.canFix()) return;
    const QuickFix fix = *problem->fix;
    document_.apply(fix.patch, wordsOf(fix.label, *problem));
    emit fixed();
}

}  // namespace mazewright
