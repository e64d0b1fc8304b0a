#pragma once

#include <unordered_map>
#include <unordered_set>

#include <QObject>
#include <QUndoStack>

#include "core/edit/selection.h"
#include "core/format/level_yaml.h"
#include "core/level/group_tree.h"

namespace mazewright {

/// Where a level came from. Both paths are absolute, and empty for a new level.
struct Origin {
    QString path;                 ///< The file that Save writes.
    QString importedFrom = {};    ///< A file in another format, which is never written.
    QByteArray fingerprint = {};  ///< Of the bytes that `path` held when it was last read or written.
    /// Whether those bytes may have comments or unknown keys that the document's text lacks, as after an undone reload.
    bool hasOtherWords = false;
};

/// A level with the text whose comments and layout a save keeps. It may go to another thread.
struct DocumentContents {
    Level level;
    std::shared_ptr<const LevelSource> source = {};
};

/// The open level, with its undo history, selection and file. Nothing else changes the level.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Level& level() const { return level_; }
    /// It is good until the level next changes.
    const GroupTree& groups() const;
    QUndoStack& history() { return history_; }

    /// Starts over with another level.
    void reset(DocumentContents contents, Origin origin = {});
    /// Takes what its file holds now, as one undo step, which also takes back its text. Entities that are still there
    /// stay the same entities.
    void reload(DocumentContents contents, const QByteArray& fingerprint);
    DocumentContents contents() const;
    void markSaved(const QString& path, const QByteArray& fingerprint);
    /// The file holds these bytes, which are not the level's.
    void markDiffering(const QByteArray& fingerprint);

    const Origin& origin() const { return origin_; }
    QString displayName() const;
    bool isModified() const { return !history_.isClean(); }
    void markUnsaved() { history_.resetClean(); }

    /// One undo step, with all that follows from it for groups and linked copies. It joins the step before when that
    /// has the same label and both are `merging`.
    void apply(const Patch& patch, const QString& label, bool merging = false);
    /// Shows part of an edit in progress, such as a drag, until commit() or rollBack().
    void preview(const Patch& patch);
    void commit(const QString& label, bool merging = false);
    void rollBack();

    /// The storey that is being edited. The level always has it.
    int storey() const { return storey_; }
    void setStorey(int storey);
    /// Also drops a selection that would stay behind, out of sight.
    void goToStorey(int storey);

    const Selection& selection() const { return selection_; }
    bool isSelected(const Subject& subject) const;
    /// The selected thing, if there is just one and it is of this part.
    std::optional<Subject> onlySelected(Part part) const;
    /// The group that the designer is inside: the one that holds what is selected. Null if there is none.
    const Group* workedIn() const;
    /// Leaves out what is hidden or locked, and what is in a selected group.
    void select(Selection selection);
    void selectOnly(const Subject& subject) { select({{subject}}); }

    // Hiding and locking are aids to editing: play, undo and the file know nothing of them.

    bool isHidden(const Subject& subject) const { return hidden_.contains(subject.serial); }
    bool isLocked(const Subject& subject) const { return locked_.contains(subject.serial); }
    /// Whether the pointer and the selection can get at it.
    bool isSelectable(const Subject& subject) const { return !isHidden(subject) && !isLocked(subject); }
    void setHidden(const std::vector<Subject>& subjects, bool hidden);
    void setLocked(const std::vector<Subject>& subjects, bool locked);
    /// The level without its hidden entities.
    const Level& shownLevel() const { return hidden_.empty() ? level_ : shown_; }

signals:
    void changed(const mazewright::Patch& patch);
    /// An edit is about to become an undo step. What is previewed now joins it.
    void committing(const mazewright::Patch& edit);
    /// Another level took its place.
    void replaced();
    /// An edit had a consequence that the designer would not expect.
    void noted(const QString& text);
    void storeyChanged();
    void selectionChanged();
    /// Something was hidden, shown, locked or unlocked.
    void selectableChanged();
    /// Its name or its modified state changed.
    void fileChanged();
    /// A file of its materials, sheets or models changed.
    void imagesChanged();

private:
    class Step;

    /// What was last read of the level's file.
    struct Text {
        std::shared_ptr<const LevelSource> source;
        std::unordered_map<Serial, Serial> serials = {};  ///< In the source, of entities that have outlived a reload.
    };

    void change(const Patch& patch);
    void setAside(std::unordered_set<Serial>& set, const std::vector<Subject>& subjects, bool inSet);
    void leaveOutHidden();

    Level level_;
    Text text_;
    Origin origin_;
    QUndoStack history_;
    Patch pending_;
    Serial editedIn_ = 0;  ///< The group that the designer was inside when the pending edit began.
    Random random_;
    mutable std::optional<GroupTree> groups_;
    int storey_ = 0;
    Selection selection_;
    std::unordered_set<Serial> hidden_;
    std::unordered_set<Serial> locked_;
    Level shown_;
};

}  // namespace mazewright
