#include "editor/document/document.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include "core/edit/danger.h"
#include "core/edit/difference.h"
#include "core/edit/regions.h"
#include "core/reuse/linked_copies.h"

namespace mazewright {

namespace {

/// Undo shows the storey on which it changes things.
std::optional<int> onlyStoreyOf(const Patch& patch) {
    std::set<int> storeys;
    for (const Change& change : patch.changes) {
        if (const auto* sites = std::get_if<std::vector<SiteChange>>(&change)) {
            for (const SiteChange& each : *sites) storeys.insert(each.site.storey);
        } else if (const auto* entity = std::get_if<EntityChange>(&change)) {
            if (const auto& shown = entity->after ? entity->after : entity->before)
                storeys.insert(placed(*shown).storey);
        }
    }
    return storeys.size() == 1 ? std::optional(*storeys.begin()) : std::nullopt;
}

}  // namespace

/// Every edit is a patch, so this is the only undo command.
class Document::Step : public QUndoCommand {
public:
    /// `text` is that from before the step, if the step brought another.
    Step(Document& document, Patch patch, const QString& label, bool merging, std::optional<Text> text = {})
        : QUndoCommand(label),
          document_(document),
          patch_(std::move(patch)),
          text_(std::move(text)),
          merging_(merging) {}

    void undo() override { take(inverted(patch_)); }
    void redo() override {
        if (!std::exchange(previewed_, false)) take(patch_);
    }
    int id() const override { return merging_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* later) override {
        if (later->text() != text()) return false;
        patch_.append(static_cast<const Step*>(later)->patch_);
        return true;
    }

private:
    void take(const Patch& patch) {
        if (text_) {
            std::swap(*text_, document_.text_);
            document_.origin_.hasOtherWords = true;
        }
        document_.change(patch);
        if (const std::optional<int> storey = onlyStoreyOf(patch)) document_.setStorey(*storey);
    }

    Document& document_;
    Patch patch_;
    std::optional<Text> text_;
    bool merging_;
    bool previewed_ = true;  ///< The level already has the patch when the step is pushed.
};

Document::Document() : random_(QRandomGenerator::global()->generate64()) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

// A dying undo stack signals that it is clean.
Document::~Document() { history_.disconnect(); }

const GroupTree& Document::groups() const {
    if (!groups_) groups_.emplace(level_);
    return *groups_;
}

const Group* Document::workedIn() const {
    if (selection_.subjects.empty() || level_.groups->empty()) return nullptr;
    return groups().parentOf(selection_.subjects.front().serial);
}

void Document::setStorey(int storey) {
    storey = std::clamp(storey, 0, level_.maze.storeyCount() - 1);
    if (std::exchange(storey_, storey) != storey) emit storeyChanged();
}

void Document::goToStorey(int storey) {
    const int before = storey_;
    setStorey(storey);
    if (storey_ != before && selection_.storeys == 1) select({});
}

void Document::reset(DocumentContents contents, Origin origin) {
    level_ = std::move(contents.level);
    groups_.reset();
    selection_ = {};
    text_ = {std::move(contents.source)};
    origin_ = std::move(origin);
    pending_ = {};
    setStorey(level_.player.storey);
    hidden_.clear();
    locked_.clear();
    history_.clear();
    emit replaced();
    emit selectionChanged();
    emit fileChanged();
}

void Document::reload(DocumentContents contents, const QByteArray& fingerprint) {
    Text before = std::exchange(text_, {std::move(contents.source), inheritSerials(contents.level, level_)});
    preview(patchBetween(level_, contents.level));
    // Comments that were only added are no step: undoing it would show nothing, and lose them. Words that are gone may
    // be those of a deleted thing, which an undo must find again.
    if (!pending_.empty() || (before.source && text_.source && !wordsLost(*before.source, *text_.source).empty()))
        history_.push(new Step(*this, std::exchange(pending_, {}), tr("Reload"), false, std::move(before)));
    markSaved(origin_.path, fingerprint);
}

DocumentContents Document::contents() const { return {withSerials(level_, text_.serials), text_.source}; }

void Document::markSaved(const QString& path, const QByteArray& fingerprint) {
    origin_.path = path;
    origin_.fingerprint = fingerprint;
    origin_.hasOtherWords = false;
    history_.setClean();
    emit fileChanged();
}

void Document::markDiffering(const QByteArray& fingerprint) {
    origin_.fingerprint = fingerprint;
    origin_.hasOtherWords = true;
    history_.resetClean();
}

QString Document::displayName() const {
    if (!origin_.path.isEmpty()) return QFileInfo(origin_.path).fileName();
    if (!origin_.importedFrom.isEmpty()) return tr("%1 (imported)").arg(QFileInfo(origin_.importedFrom).fileName());
    return level_.settings.name.empty() ? tr("Untitled") : QString::fromStdString(level_.settings.name);
}

void Document::apply(const Patch& patch, const QString& label, bool merging) {
    preview(patch);
    commit(label, merging);
}

void Document::preview(const Patch& patch) {
    if (patch.empty()) return;
    if (pending_.empty()) editedIn_ = workedIn() != nullptr ? workedIn()->serial : 0;
    pending_.append(patch);
    change(patch);
}

void Document::commit(const QString& label, bool merging) {
    if (pending_.empty()) return;
    emit committing(Patch(pending_));
    const bool changesCells = std::ranges::any_of(pending_.changes, [](const Change& change) {
        return std::holds_alternative<Swap<Maze>>(change) || std::holds_alternative<std::vector<SiteChange>>(change);
    });
    const Consequences more = followGroups(level_, pending_, editedIn_, random_);
    std::optional<Maze> beneath = selection_.beneath;
    preview(more.patch);
    preview(healthAfter(level_, pending_));
    selection_.beneath = std::move(beneath);
    const QString text = more.copies > 1 ? tr("%1 in %2 Copies").arg(label).arg(more.copies) : label;
    history_.push(new Step(*this, std::exchange(pending_, {}), text, merging));
    QStringList notes;
    for (const std::string& note : more.notes) notes << QString::fromStdString(note);
    if (level_.maze.legend.size() >= kMostStyles && changesCells)
        notes << tr(
            "The legend is full, so walls that were turned or pasted may not look as they should. Remove a style under "
            "Looks.");
    if (!notes.isEmpty()) emit noted(notes.join('\n'));
}

void Document::rollBack() {
    if (!pending_.empty()) change(inverted(std::exchange(pending_, {})));
}

void Document::change(const Patch& patch) {
    const Area areaBefore = level_.maze.area();
    const int storeysBefore = level_.maze.storeyCount();
    groups_.reset();
    applyPatch(level_, patch);
    setStorey(storey_);

    std::unordered_set<Serial> removed;
    for (const Change& each : patch.changes) {
        const auto* entity = std::get_if<EntityChange>(&each);
        if (entity == nullptr) continue;
        if (entity->before) removed.insert(placed(*entity->before).serial);
        if (entity->after) removed.erase(placed(*entity->after).serial);
    }
    leaveOutHidden();
    Selection left{selection_.subjects, selection_.region, {}, selection_.storeys, selection_.floors};
    std::erase_if(left.subjects, [&](const Subject& subject) { return removed.contains(subject.serial); });
    if (level_.maze.area() != areaBefore || level_.maze.storeyCount() != storeysBefore) left = {left.subjects};
    if (left != std::exchange(selection_, left)) emit selectionChanged();
    emit changed(patch);
}

bool Document::isSelected(const Subject& subject) const {
    return std::ranges::find(selection_.subjects, subject) != selection_.subjects.end();
}

std::optional<Subject> Document::onlySelected(Part part) const {
    const std::vector<Subject>& selected = selection_.subjects;
    return selected.size() == 1 && selected.front().part == part ? std::optional(selected.front()) : std::nullopt;
}

void Document::select(Selection selection) {
    std::erase_if(selection.subjects, [&](const Subject& subject) { return !isSelectable(subject); });
    if (!level_.groups->empty()) selection.subjects = outermost(groups(), std::move(selection.subjects));
    if (selection != std::exchange(selection_, selection)) emit selectionChanged();
}

void Document::setHidden(const std::vector<Subject>& subjects, bool hidden) { setAside(hidden_, subjects, hidden); }

void Document::setLocked(const std::vector<Subject>& subjects, bool locked) { setAside(locked_, subjects, locked); }

void Document::setAside(std::unordered_set<Serial>& set, const std::vector<Subject>& subjects, bool inSet) {
    for (const Subject& subject : withMembers(level_, subjects)) {
        if (inSet && isEntity(subject.part)) set.insert(subject.serial);
        if (!inSet) set.erase(subject.serial);
    }
    leaveOutHidden();
    select(selection_);
    emit selectableChanged();
}

void Document::leaveOutHidden() {
    shown_ = {};
    if (hidden_.empty()) return;
    shown_ = level_;
    const auto isLeftOut = [&](const Placed& entity) { return hidden_.contains(entity.serial); };
    const auto thin = [&](auto& list) {
        if (std::any_of(list->begin(), list->end(), isLeftOut)) std::erase_if(list.edit(), isLeftOut);
    };
    forEachList(shown_, thin);
}

}  // namespace mazewright
