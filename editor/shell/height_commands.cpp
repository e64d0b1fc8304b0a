#include <QMenu>

#include "core/edit/floors.h"
#include "core/edit/storeys.h"
#include "editor/shell/menus.h"

namespace mazewright {
namespace {

/// For floors and storeys.
class HeightCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HeightCommands)

public:
    HeightCommands(Workspace& workspace, Actions& actions, QMenu& menu)
        : QObject(&actions),
          workspace_(workspace),
          document_(workspace.document),
          toolbox_(workspace.toolbox),
          actions_(actions) {
        addForFloors(*menu.addMenu(tr("&Floors")));
        addForStoreys(*menu.addMenu(tr("&Storeys")));
    }

private:
    const Level& level() const { return document_.level(); }

    void addForFloors(QMenu& menu) {
        const auto add = [&](const char* id, const QString& text, const char* keys, const QString& help,
                             const std::function<void()>& act) {
            const QString which = tr("It works on the selected cells, or else on the one under the pointer.");
            return actions_.add(&menu, {id, text, keys, {}, Keys::Editing, help + ' ' + which}, [this, act] {
                workspace_.notices.withdraw("height");
                toolbox_.floorsInUse().empty() ? say(tr("Select some cells first, or point at one.")) : act();
            });
        };
        add("floor.raise", tr("&Raise the Floor"), "]; +; =", tr("By one rise."), [this] {
            toolbox_.raise(1);
        })->setAutoRepeat(true);
        add("floor.lower", tr("&Lower the Floor"), "[; -", tr("By one rise."), [this] {
            toolbox_.raise(-1);
        })->setAutoRepeat(true);
        add("floor.flatten", tr("&Flatten"), "Z", tr("To the height of most of them, and a second time to 0."),
            [this] { flatten(); });
        add("floor.match", tr("&Match a Neighbour"), "M",
            tr("To the floor under the pointer, or else the one beside them."), [this] { match(); });
        add("floor.dig", tr("&Dig or Fill a Hole"), "Shift+X", tr("A hole has no floor."), [this] { dig(); });
        add("floor.railing", tr("Add Rail&ings"), "Y", tr("Along each drop, but not where a ramp arrives."),
            [this] { rail(); });
    }

    void addForStoreys(QMenu& menu) {
        const auto goBy = [this](int storeys) {
            return [this, storeys] { document_.goToStorey(document_.storey() + storeys); };
        };
        QAction* up = actions_.add(&menu, {"storey.up", tr("Go &Up a Storey"), "PgUp", {}, Keys::InViews}, goBy(1));
        QAction* down =
            actions_.add(&menu, {"storey.down", tr("Go &Down a Storey"), "PgDown", {}, Keys::InViews}, goBy(-1));
        menu.addSeparator();
        actions_.add(&menu, {"storey.add", tr("&Add a Storey Above"), "Ctrl+T", "add"},
                     [this] { rebuild(addStorey(level(), document_.storey()), tr("Add Storey"), 1); });
        actions_.add(&menu, {"storey.copy", tr("&Copy This Storey"), "Ctrl+Shift+T"}, [this] {
            rebuild(copyStorey(level(), document_.storey(), toolbox_.bench().random), tr("Copy Storey"), 1);
        });
        QAction* remove = actions_.add(&menu, {"storey.delete", tr("D&elete This Storey")}, [this] {
            rebuild(removeStorey(level(), document_.storey()), tr("Delete Storey"), -1);
        });
        menu.addSeparator();
        actions_.add(&menu, {"storey.take-up", tr("Take the Selection U&p"), "Shift+PgUp", {}, Keys::InViews},
                     [this] { take(1); });
        actions_.add(&menu, {"storey.take-down", tr("Take the Selection Do&wn"), "Shift+PgDown", {}, Keys::InViews},
                     [this] { take(-1); });

        const auto follow = [this, up, down, remove] {
            up->setEnabled(document_.storey() + 1 < level().maze.storeyCount());
            down->setEnabled(document_.storey() > 0);
            remove->setEnabled(level().maze.storeyCount() > 1);
        };
        for (const auto signal : {&Document::storeyChanged, &Document::replaced})
            connect(&document_, signal, this, follow);
        connect(&document_, &Document::changed, this, follow);
        connect(&workspace_.storeys, &StoreyStrip::addingAsked, actions_["storey.add"], &QAction::trigger);
        follow();
    }

    void say(const QString& text) { workspace_.notices.post("height", {"info", text}); }

    void flatten() {
        const std::vector<Cell> cells = toolbox_.floorsInUse();
        const Patch even = setFloors(level(), cells, commonestFloor(level().maze, cells));
        document_.apply(even.empty() ? setFloors(level(), cells, kOpen) : even, tr("Flatten"));
    }

    void match() {
        const std::vector<Cell> cells = toolbox_.floorsInUse();
        const std::optional<Cell> pointed = toolbox_.cellUnderPointer();
        const bool pointsElsewhere = pointed && std::ranges::count(cells, *pointed) == 0;
        const std::optional<Mark> mark =
            pointsElsewhere ? level().maze.at(floorOf(*pointed)) : neighbouringFloor(level().maze, cells);
        if (!mark) return say(tr("No floor beside these has another height."));
        document_.apply(setFloors(level(), cells, *mark), tr("Match Height"));
    }

    void dig() {
        const std::vector<Cell> cells = toolbox_.floorsInUse();
        const Patch holes = setFloors(level(), cells, kHole);
        if (!holes.empty()) return document_.apply(holes, tr("Dig Hole"));
        document_.apply(setFloors(level(), cells, neighbouringFloor(level().maze, cells).value_or(kOpen)),
                        tr("Fill Hole"));
    }

    void rail() {
        const Patch railings = addRailings(level(), toolbox_.floorsInUse());
        if (railings.empty()) return say(tr("There is no open drop here for a railing."));
        document_.apply(railings, tr("Add Railings"));
    }

    void rebuild(const Result<Patch>& patch, const QString& label, int goBy) {
        if (!patch) return say(QString::fromStdString(patch.error().message));
        const int storey = document_.storey() + goBy;
        document_.select({});
        document_.apply(*patch, label);
        document_.setStorey(storey);
    }

    void take(int storeys) {
        const SelectionEdit edit = liftSelection(level(), document_.selection(), storeys);
        if (edit.patch.empty()) return;
        document_.apply(edit.patch, tr("Change Storey"));
        document_.setStorey(document_.storey() + storeys);
        document_.select(edit.selection);
    }

    Workspace& workspace_;
    Document& document_;
    Toolbox& toolbox_;
    Actions& actions_;
};

}  // namespace

void addHeightCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    new HeightCommands(workspace, actions, menu);
}

}  // namespace mazewright
