#include "editor/shell/reuse_commands.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>

#include "core/exchange/files.h"
#include "core/reuse/grouping.h"
#include "editor/panels/prefab_shelf.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

class ReuseCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ReuseCommands)

public:
    ReuseCommands(Workspace& workspace, Actions& actions, QMenu& menu)
        : QObject(&actions), workspace_(workspace), document_(workspace.document), actions_(actions), menu_(menu) {
        const auto hasSelection = [this] { return !document_.selection().empty(); };
        const auto hasCopy = [this] { return copyInHand() != nullptr; };
        add({"group.make", tr("&Group"), "Shift+G", "group", Keys::Editing}, hasSelection,
            [this] { apply(groupSelection(level(), document_.selection(), random()), tr("Group")); });
        add(
            {"group.dissolve", tr("&Ungroup"), "Ctrl+U", {}, Keys::Editing},
            [this] { return !selectedGroups().empty(); },
            [this] { apply(ungroupSelection(level(), document_.selection()), tr("Ungroup")); });
        add(
            {"group.leave",
             tr("&Take Out of the Group"),
             {},
             {},
             Keys::Editing,
             tr("It stays here, and goes from the other copies.")},
            [this] { return document_.workedIn() != nullptr; },
            [this] { document_.apply(leaveGroups(level(), document_.selection().subjects), tr("Take Out")); });
        menu.addSeparator();
        add({"prefab.make", tr("Make a &Prefab…"), "Shift+F", "stamp", Keys::Editing}, hasSelection,
            [this] { make(); });
        add({"prefab.unlink", tr("Un&link This Copy")}, hasCopy, [this] { unlink(); });
        add({"prefab.select", tr("Select All &Copies")}, hasCopy, [this] { document_.select({copiesInHand()}); });
        add({"prefab.conform", tr("&Make All Copies Like This")}, hasCopy, [this] {
            apply(conformCopies(level(), subjectOf(*copyInHand()), copiesInHand(), random()), tr("Make Copies Alike"));
        });
        menu.addSeparator();
        add({"prefab.save", tr("&Save to the Library")}, hasCopy, [this] { save(*copyInHand()); });
        add(
            {"prefab.update", tr("Up&date from the Library")}, [this] { return fileInHand() != nullptr; },
            [this] { apply(updateCopies(level(), *fileInHand(), random()), tr("Update Copies")); });

        connect(&document_, &Document::selectionChanged, this, &ReuseCommands::followState);
        connect(&document_.history(), &QUndoStack::indexChanged, this, [this] {
            workspace_.notices.withdraw("groups");
            followState();
        });
        connect(&document_, &Document::noted, this, [this](const QString& text) { warn(text); });
        connect(&library(), &PrefabLibrary::changed, this, &ReuseCommands::followLibrary);
        connect(&workspace.toolbox.stamp(), &Stamp::changed, this, [this] { workspace_.toolbox.renewPointer(); });
        followState();
    }

private:
    const Level& level() const { return document_.level(); }
    Random& random() { return workspace_.toolbox.bench().random; }
    PrefabLibrary& library() const { return workspace_.toolbox.stamp().library(); }

    void add(const ActionSpec& spec, const std::function<bool()>& applies, const std::function<void()>& act) {
        const auto actIfItApplies = [applies, act] {
            if (applies()) act();
        };
        conditions_.emplace_back(actions_.add(&menu_, spec, actIfItApplies), applies);
    }

    void followState() {
        for (const auto& [action, applies] : conditions_) action->setEnabled(applies());
    }

    void followLibrary() {
        constexpr qsizetype kMostListed = 5;
        QStringList faults;
        for (const auto& entry : library().entries()) {
            if (!entry.second.prefab) faults << entry.second.fault;
        }
        followState();
        if (faults == std::exchange(faults_, faults)) return;
        if (faults.isEmpty()) return workspace_.notices.withdraw("library");
        const QString more =
            faults.size() > kMostListed ? tr("\nAnd %1 more.").arg(faults.size() - kMostListed) : QString();
        workspace_.notices.post("library", {"warning", tr("Some files of the prefab library cannot be used.\n%1%2")
                                                           .arg(faults.mid(0, kMostListed).join('\n'), more)});
    }

    std::vector<const Group*> selectedGroups() const {
        std::vector<const Group*> groups;
        for (const Subject& subject : document_.selection().subjects) {
            if (subject.part != partOf<Group>()) continue;
            if (const Group* group = document_.groups().find(subject.serial)) groups.push_back(group);
        }
        return groups;
    }

    /// The first selected copy, or else the one that the designer is inside.
    const Group* copyInHand() const {
        std::vector<const Group*> groups = selectedGroups();
        for (const Group* outer = document_.workedIn(); outer != nullptr;
             outer = document_.groups().parentOf(outer->serial))
            groups.push_back(outer);
        const auto copy = std::ranges::find_if(groups, &Group::isCopy);
        return copy == groups.end() ? nullptr : *copy;
    }

    std::vector<Subject> copiesInHand() const {
        std::vector<Subject> subjects;
        for (const Group* copy : document_.groups().copies().at(copyInHand()->prefab.value_or("")))
            subjects.push_back(subjectOf(*copy));
        return subjects;
    }

    const Prefab* fileInHand() const {
        const Group* copy = copyInHand();
        const auto& files = library().entries();
        const auto file = copy != nullptr ? files.find(copy->prefab.value_or("")) : files.end();
        return file == files.end() ? nullptr : file->second.prefab.get();
    }

    void warn(const QString& text) { workspace_.notices.post("groups", {"warning", text}); }

    bool apply(const Result<SelectionEdit>& edit, const QString& label) {
        if (!edit) warn(QString::fromStdString(edit.error().message));
        if (!edit) return false;
        document_.apply(edit->patch, label);
        document_.select(edit->selection);
        return true;
    }

    void apply(const Result<Consequences>& edit, const QString& label) {
        if (!edit) return warn(QString::fromStdString(edit.error().message));
        document_.apply(edit->patch, label);
        for (const std::string& note : edit->notes) warn(QString::fromStdString(note));
    }

    void unlink() {
        std::vector<Subject> copies = document_.selection().subjects;
        copies.push_back(subjectOf(*copyInHand()));
        document_.apply(unlinkCopies(level(), copies), tr("Unlink"));
    }

    void make() {
        const QString name = QInputDialog::getText(workspace_.window(), tr("Make a Prefab"), tr("Name:")).trimmed();
        if (name.isEmpty() ||
            !apply(makePrefab(level(), document_.selection(), name.toStdString(), random()), tr("Make Prefab")))
            return;
        if (const Group* copy = copyInHand()) save(*copy);
        workspace_.toolbox.stamp().choose(name.toStdString());
        workspace_.toolbox.choose("stamp");
    }

    void save(const Group& copy) {
        const std::string name = copy.prefab.value_or("");
        if (const auto objection = objectionToPrefabName(name)) return warn(QString::fromStdString(*objection));
        // Another copy may say the same without the walls of its neighbours.
        const CopyNeighbours among(document_.groups());
        const bool isUsual = !differenceBetween(among, usualCopyOf(among, name), copy);
        const Prefab prefab = (isUsual ? prefabNamed(level(), name) : std::nullopt).value_or(prefabOf(level(), copy));
        const QString path = library().pathFor(name);
        const QString shown = QDir::toNativeSeparators(path);
        QDir().mkpath(QFileInfo(path).path());
        const Result<ReadLevel> old = openLevel(path);
        const Result<FileContent> content = contentFor(path, prefab.level, old ? old->source.get() : nullptr);
        if (content && QFileInfo::exists(path) && !mayReplace(shown, content->losses)) return;
        const Result<void> written =
            content.and_then([&](const FileContent& file) { return writeFile(path, file.bytes); });
        library().rescan();
        if (!written)
            return warn(
                tr("The prefab is in this level only.\n%1").arg(QString::fromStdString(written.error().text())));
        workspace_.notices.post("groups", {"info", tr("The prefab is saved as %1").arg(shown)});
    }

    bool mayReplace(const QString& path, const Warnings& losses) {
        QStringList lines{
            tr("%1 will hold this level's version. Other levels keep their copies until they are updated.").arg(path)};
        for (const Diagnostic& loss : losses)
            lines << tr("It cannot keep %1.").arg(QString::fromStdString(loss.message));
        return ask(workspace_.window(), tr("Replace the prefab in the library?"), lines.join('\n'),
                   {{tr("&Replace")}, {tr("&Keep the File"), QMessageBox::RejectRole}}) == 0;
    }

    Workspace& workspace_;
    Document& document_;
    Actions& actions_;
    QMenu& menu_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    QStringList faults_;
};

}  // namespace

void addReuseCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    new ReuseCommands(workspace, actions, menu);
}

QWidget* withPrefabShelf(QWidget* palette, Workspace& workspace, Actions& actions) {
    auto* shelf = new PrefabShelf(workspace.document, workspace.toolbox);
    QObject::connect(shelf, &PrefabShelf::menuAsked, shelf, [shelf, &workspace, &actions](QPoint onScreen) {
        Document& document = workspace.document;
        const auto& all = document.groups().copies();
        const auto copies = all.find(workspace.toolbox.stamp().name());
        if (copies == all.end()) return;
        document.selectOnly(subjectOf(usualCopyOf(CopyNeighbours(document.groups()), copies->first)));
        auto* menu = new QMenu(shelf);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({actions["prefab.select"], actions["prefab.save"], actions["prefab.update"]});
        menu->popup(onScreen);
    });
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(shelf);
    both->addWidget(palette);
    both->setChildrenCollapsible(false);
    both->setStretchFactor(1, 1);
    both->setFocusProxy(palette);
    return both;
}

}  // namespace mazewright
