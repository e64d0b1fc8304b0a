#pragma once

#include <set>

#include <QWidget>

#include "core/exchange/pack/pack_reader.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace mazewright {

/// Levels in the order of play.
struct Playlist {
    QString name;
    std::vector<OpenedLevel> levels;
    QString runsFolder = {};  ///< Gets a folder of runs for each level.
    bool savesRuns = false;

    /// Named after the pack or the file, with the runs beside that.
    static Playlist of(const QString& firstPath, std::vector<OpenedLevel> levels);
    /// Empty while runs are not saved.
    QString runsFolderOf(std::size_t level) const;
};

/// The level's own name, or else its file's.
QString titleOf(const OpenedLevel& level);

/// The stand-alone player's menu: the levels with their best times, and whether runs are saved.
class LevelList : public QWidget {
    Q_OBJECT

public:
    /// It changes what `playlist` says about runs.
    explicit LevelList(Playlist& playlist);

    /// Call when the playlist or a best time has changed.
    void refresh();
    void choose(std::size_t level);
    std::size_t firstToWin() const;
    void markWon(std::size_t level) { won_.insert(level); }

signals:
    void chosen(std::size_t level);
    void playAsked(std::size_t level);

private:
    void showRunsFolder();
    void askForRunsFolder();

    Playlist& playlist_;
    std::set<std::size_t> won_;  ///< Since the window opened. A best time tells of an earlier win.
    QLabel* heading_;
    QLabel* progress_;
    QTreeWidget* rows_;
    QCheckBox* savesRuns_;
    QLabel* runsFolder_;
    QPushButton* changeFolder_;
};

}  // namespace mazewright
