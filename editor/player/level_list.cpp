#include "editor/player/level_list.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "core/base/ink.h"
#include "core/exchange/pack/gathering.h"
#include "editor/play/best_times.h"
#include "editor/view/hud_cards.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {

Playlist Playlist::of(const QString& firstPath, std::vector<OpenedLevel> levels) {
    const QFileInfo first(firstPath);
    const std::shared_ptr<const Pack> pack = levels.front().pack;
    return {pack ? pack->name() : LevelList::tr("Levels"), std::move(levels),
            first.absoluteDir().filePath(pack ? first.completeBaseName() + "-runs" : "runs")};
}

QString Playlist::runsFolderOf(std::size_t level) const {
    if (!savesRuns) return {};
    const auto stemOf = [](const OpenedLevel& each) { return portableName(QFileInfo(each.file).completeBaseName()); };
    const QString stem = stemOf(levels.at(level));
    const bool isShared = std::ranges::count(levels, stem, stemOf) > 1;
    return QDir(runsFolder).filePath(isShared ? QString::number(level + 1) + '-' + stem : stem);
}

QString titleOf(const OpenedLevel& level) {
    const QString name = QString::fromStdString(level.read.level.settings.name).simplified();
    return name.isEmpty() ? level.stem() : name;
}

LevelList::LevelList(Playlist& playlist)
    : playlist_(playlist),
      heading_(plainLabel({}, "title")),
      progress_(plainLabel({}, "faint")),
      rows_(new QTreeWidget),
      savesRuns_(new QCheckBox(tr("&Save my runs for the designer"))),
      runsFolder_(plainLabel({}, "faint")),
      changeFolder_(new QPushButton(tr("Another &Folder…"))) {
    setFixedWidth(fontMetrics().averageCharWidth() * 52);
    rows_->setObjectName("levels");
    rows_->setAccessibleName(tr("Levels"));
    rows_->setColumnCount(2);
    rows_->setHeaderHidden(true);
    rows_->setRootIsDecorated(false);
    rows_->setAllColumnsShowFocus(true);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setFocusProxy(rows_);
    // A click on these leaves the arrow keys to the list.
    savesRuns_->setFocusPolicy(Qt::TabFocus);
    changeFolder_->setFocusPolicy(Qt::TabFocus);
    auto* play = new QPushButton(namedIcon("play", Qt::white), tr("&Play"));
    play->setDefault(true);
    play->setMinimumHeight(36);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 20);
    for (QWidget* part :
         std::initializer_list<QWidget*>{heading_, progress_, rows_, savesRuns_, runsFolder_, changeFolder_, play})
        column->addWidget(part);

    const auto askToPlay = [this] { emit playAsked(static_cast<std::size_t>(rows_->currentIndex().row())); };
    connect(play, &QPushButton::clicked, this, askToPlay);
    connect(rows_, &QTreeWidget::itemDoubleClicked, this, askToPlay);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) new QShortcut(key, this, askToPlay);
    connect(rows_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) emit chosen(static_cast<std::size_t>(rows_->indexOfTopLevelItem(row)));
    });
    // A click below the rows would leave Play without a marked level.
    connect(
        rows_, &QTreeWidget::itemSelectionChanged, this,
        [this] {
            if (QTreeWidgetItem* row = rows_->currentItem()) row->setSelected(true);
        },
        Qt::QueuedConnection);
    connect(savesRuns_, &QCheckBox::clicked, this, [this](bool on) {
        playlist_.savesRuns = on;
        showRunsFolder();
    });
    connect(changeFolder_, &QPushButton::clicked, this, &LevelList::askForRunsFolder);
}

void LevelList::refresh() {
    rows_->clear();
    for (std::size_t index = 0; index < playlist_.levels.size(); ++index) {
        const std::optional<double> best = BestTimes().before(playlist_.levels[index].read.level).time;
        if (best) won_.insert(index);
        auto* row = new QTreeWidgetItem(rows_, {QString::number(index + 1) + "   " + titleOf(playlist_.levels[index]),
                                                best ? clockText(*best, 2) : QString()});
        row->setIcon(0, won_.contains(index) ? namedIcon("proved", ink::kExit) : namedIcon("play"));
        if (best) row->setToolTip(1, tr("Your best time"));
    }
    heading_->setText(playlist_.name.simplified().left(80));
    progress_->setText(won_.size() == playlist_.levels.size()
                           ? tr("You have won every level")
                           : tr("%1 of %2 levels won").arg(won_.size()).arg(playlist_.levels.size()));
    showRunsFolder();
}

std::size_t LevelList::firstToWin() const {
    std::size_t level = 0;
    while (won_.contains(level)) ++level;
    return level < playlist_.levels.size() ? level : 0;
}

void LevelList::choose(std::size_t level) { rows_->setCurrentItem(rows_->topLevelItem(static_cast<int>(level))); }

void LevelList::showRunsFolder() {
    savesRuns_->setChecked(playlist_.savesRuns);
    // A label breaks only at spaces, so each separator gets an invisible one.
    runsFolder_->setText(tr("In %1").arg(
        QDir::toNativeSeparators(QString(playlist_.runsFolder).replace('/', QString(u'/') + u'\u200b'))));
    runsFolder_->setVisible(playlist_.savesRuns);
    changeFolder_->setVisible(playlist_.savesRuns);
}

void LevelList::askForRunsFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Save Runs In"), QFileInfo(playlist_.runsFolder).path());
    if (!folder.isEmpty()) playlist_.runsFolder = folder;
    showRunsFolder();
}

}  // namespace mazewright
