#include <QMenu>

#include "core/edit/entities.h"
#include "core/edit/links.h"
#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "editor/document/part_names.h"
#include "editor/shell/menus.h"
#include "editor/tools/group_picking.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostListed = 16;  // Names in one list.

/// The commands for one place. Opening it selects what it is about, so the Edit menu's own commands serve.
class PointerMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(PointerMenu)

public:
    static void open(Workspace& workspace, Actions& actions, const Pointer& pointer) {
        show(workspace, actions, overGroups(pointer, workspace.document),
             [](PointerMenu& menu) { menu.addForPointer(); });
    }

    /// For a thing that a list names, which may be locked or hidden.
    static void openFor(Workspace& workspace, Actions& actions, const Subject& thing, QPoint onScreen) {
        Pointer pointer{.at = placeOf(workspace.document.level(), thing).value_or(Vec2{}),
                        .onScreen = onScreen,
                        .storey = storeyOf(workspace.document.level(), thing).value_or(0)};
        const bool isSelectable = workspace.document.isSelectable(thing);
        (isSelectable ? pointer.under : pointer.aside) = {thing};
        show(workspace, actions, pointer,
             [&](PointerMenu& menu) { isSelectable ? menu.addForThing(thing) : menu.addHeading(menu.labelOf(thing)); });
    }

    /// With the pointer over neither view, it is for the selection, or else for the middle of the plan.
    static void openByKey(Workspace& workspace, Actions& actions) {
        workspace.toolbox.renewPointer();
        if (const std::optional<Pointer> pointer = workspace.toolbox.pointer())
            return open(workspace, actions, *pointer);
        const Level& level = workspace.document.level();
        const Selection& selection = workspace.document.selection();
        const PlanView& plan = workspace.plan;
        Pointer pointer{.at = plan.toWorld(plan.rect().center()), .storey = workspace.document.storey()};
        if (selection.region) {
            pointer.at = areaOf(level.maze, *selection.region).centre();
        } else if (!selection.empty()) {
            pointer.under = {selection.subjects.front()};
            pointer.at = placeOf(level, pointer.under.front()).value_or(pointer.at);
        }
        const QPoint point = plan.toView(pointer.at).toPoint();
        pointer.onScreen = plan.hasFocus() && plan.rect().contains(point)
                               ? plan.mapToGlobal(point)
                               : workspace.mapToGlobal(workspace.rect().center());
        open(workspace, actions, pointer);
    }

private:
    static void show(Workspace& workspace, Actions& actions, const Pointer& pointer,
                     const std::function<void(PointerMenu&)>& fill) {
        if (workspace.play.session() != nullptr) return;
        workspace.settle();
        workspace.toolbox.leave();
        auto* menu = new PointerMenu(workspace, actions, pointer);
        fill(*menu);
        menu->popup(pointer.onScreen);
    }

    PointerMenu(Workspace& workspace, Actions& actions, const Pointer& pointer)
        : QMenu(&workspace),
          workspace_(workspace),
          document_(workspace.document),
          toolbox_(workspace.toolbox),
          actions_(actions),
          pointer_(pointer) {
        setAttribute(Qt::WA_DeleteOnClose);
        // A reload would leave it with commands for what is no longer there.
        connect(&document_, &Document::changed, this, &QMenu::close);
        connect(&document_, &Document::replaced, this, &QMenu::close);
    }

    void addForPointer() {
        const std::optional<CellRange> region = document_.selection().region;
        if (region && areaOf(level().maze, *region).contains(pointer_.at)) {
            addForArea(*region);
        } else if (const std::optional<Subject> thing = grabbedBy(pointer_, document_)) {
            addForThing(*thing);
        } else {
            if (!holdsFloor(document_.selection(), level().maze.cellAt(pointer_.at, pointer_.storey)))
                document_.select({});
            addForSite(siteAt(level().maze, pointer_.at, pointer_.tolerance(), pointer_.storey));
        }
    }

    const Level& level() const { return document_.level(); }
    QString labelOf(const Subject& subject) const { return plainCaption(shortNameOf(level(), subject)); }

    void addHeading(const QString& text) {
        QAction* heading = addAction(text);
        heading->setEnabled(false);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        addForAside();
        addSeparator();
    }

    void addCommands(std::initializer_list<const char*> ids) {
        for (const char* id : ids) addAction(actions_[id]);
    }

    QAction* addItem(QMenu& menu, const QString& icon, const QString& text, const std::function<void()>& act) {
        QAction* action = menu.addAction(icon.isEmpty() ? QIcon() : namedIcon(icon), text);
        connect(action, &QAction::triggered, this, act);
        return action;
    }

    /// A command under a name that suits this place. The mouse has moved on by then, so the pointer is put back for it.
    void addCommandAs(const QString& text, const QString& icon, const QString& id, QMenu* menu = nullptr) {
        addItem(menu != nullptr ? *menu : *this, icon, text + '\t' + actions_.keyOf(id),
                [&toolbox = toolbox_, pointer = pointer_, action = actions_[id]] {
                    toolbox.move(pointer);
                    action->trigger();
                    toolbox.leave();
                });
    }

    void addForFloors() {
        QMenu* heights = addMenu(namedIcon("height"), tr("Height"));
        for (const char* id :
             {"floor.raise", "floor.lower", "floor.flatten", "floor.match", "floor.dig", "floor.railing"})
            addCommandAs(actions_[id]->text(), {}, id, heights);
    }

    /// Without a preview a click would do nothing, as on a locked thing.
    void addClickWith(QMenu& menu, const QString& text, const QString& id, Vec2 place,
                      const std::function<void()>& prepare = {}) {
        const Pointer pointer{
            .at = place, .sight = pointer_.sight, .height = pointer_.height, .storey = pointer_.storey};
        toolbox_.bench().storey = pointer.storey;
        for (const Toolbox::Entry& entry : toolbox_.entries()) {
            if (entry.id != id) continue;
            addItem(menu, id, text, [this, &entry, pointer, prepare] {
                if (prepare) prepare();
                toolbox_.clickWith(*entry.tool, pointer);
            })->setEnabled(!entry.tool->hover(pointer).shapes.empty());
        }
    }

    /// With what the palette shows, which under Box is the last box's material.
    void addPainting(Vec2 place) {
        const Brush brush = toolbox_.brush();
        const QString paint =
            brush.style.material ? plainCaption(QString::fromStdString(*brush.style.material)) : tr("plain");
        addClickWith(*this, tr("Paint It: %1").arg(paint), "paint", place,
                     [this, brush] { toolbox_.bench().brush = brush; });
    }

    void addTakingLook(const Pointer& pointer) {
        if (lookUnder(level(), pointer))
            addItem(*this, "eyedropper", tr("Take Its Look"), [this, pointer] { toolbox_.takeLook(pointer); });
    }

    /// The way back to what is locked or hidden here.
    void addForAside() {
        for (std::size_t index = 0; index < std::min(pointer_.aside.size(), kMostListed / 4); ++index) {
            const Subject thing = pointer_.aside[index];
            if (document_.isHidden(thing)) {
                addItem(*this, "shown", tr("Show %1").arg(labelOf(thing)),
                        [this, thing] { document_.setHidden({thing}, false); });
            } else {
                addItem(*this, "unlocked", tr("Unlock %1").arg(labelOf(thing)),
                        [this, thing] { document_.setLocked({thing}, false); });
            }
        }
    }

    void addChoiceOfThings() {
        if (pointer_.under.empty() || pointer_.under == document_.selection().subjects) return;
        QMenu& choice = *addMenu(namedIcon("select"), tr("Select"));
        for (std::size_t index = 0; index < std::min(pointer_.under.size(), kMostListed); ++index) {
            const Subject thing = pointer_.under[index];
            QAction* action = addItem(choice, {}, labelOf(thing), [this, thing] { document_.selectOnly(thing); });
            action->setCheckable(true);
            action->setChecked(document_.selection() == Selection{{thing}});
        }
    }

    /// Only those that apply, since most levels need few of them.
    void addForReuse() {
        addSeparator();
        for (const char* id :
             {"group.make", "group.dissolve", "group.leave", "prefab.make", "prefab.unlink", "prefab.select"}) {
            if (actions_[id]->isEnabled()) addAction(actions_[id]);
        }
    }

    void addForPlace() {
        addSeparator();
        addCommandAs(tr("Paste Here"), {}, "edit.paste");
        addCommandAs(tr("Play from Here"), "play", "play.from-here");
    }

    void addForArea(const CellRange& region) {
        addHeading(tr("%1 × %2 cells").arg(columnsOf(region)).arg(rowsOf(region)));
        addChoiceOfThings();
        addCommands({"edit.cut", "edit.copy", "edit.duplicate", "edit.delete"});
        addSeparator();
        addCommands({"edit.rotate-right", "edit.rotate-left", "edit.mirror-across", "edit.mirror-along"});
        addForReuse();
        addSeparator();
        addForFloors();
        addCommands({"level.generate", "view.frame", "edit.deselect"});
        addForPlace();
    }

    /// And for the things that are selected with it.
    void addForThing(const Subject& thing) {
        if (document_.selection().region || !document_.isSelected(thing)) document_.selectOnly(thing);
        if (toolbox_.current().id == u"stamp") toolbox_.choose("select");  // Or Rotate would turn the stamp.
        const std::vector<Subject> things = document_.selection().subjects;
        const bool isStart = things == std::vector<Subject>{{Part::Player}};
        addHeading(things.size() == 1 ? labelOf(things.front()) : tr("%1 things").arg(things.size()));
        addChoiceOfThings();
        addCommandAs(tr("Inspect"), {}, "panel.inspector");
        if (things.size() == 1) addForKind(things.front());
        addSeparator();
        if (!isStart) addCommands({"edit.cut", "edit.copy", "edit.duplicate", "edit.delete"});
        addSeparator();
        addCommands({"edit.rotate-right", "edit.rotate-left", "edit.mirror-across", "edit.mirror-along"});
        if (!isStart) addCommands({"edit.hide", "edit.lock"});
        if (!isStart) addForReuse();
        addForPlace();
    }

    void addForKind(const Subject& thing) {
        const std::optional<FoundEntity> found = findEntity(level(), thing);
        if (!found) return;
        if (thing.part == partOf<Box>() || thing.part == partOf<Sprite>())
            addTakingLook({.at = pointer_.at, .under = {thing}});
        const auto isCause = [](Part part) { return kindOf(part).linkedAs == Refers::Fact; };
        if (thing.part == partOf<Door>() || thing.part == partOf<Exit>())
            addLinkMenu(tr("Opens After"), thing, isCause);
        if (thing.part == partOf<Door>()) addLinkMenu(tr("Closes After"), thing, isCause, true);
        if (thing.part == partOf<Teleporter>())
            addLinkMenu(tr("Leads To"), thing, [](Part part) { return part == partOf<Teleporter>(); });
        if (isCause(thing.part)) addLinkMenu(tr("Opens"), thing, [](Part part) { return part == partOf<Door>(); });
        if (thing.part == partOf<Object>())
            addLinkMenu(tr("Links To"), thing, [](Part part) { return part != partOf<Group>(); });
        if (isCause(thing.part)) addWaveMenu(tr("Brings Out"), thing, true);
        if (isCheckpoint(level(), placed(found->entity))) addLapsMenu();
        if (const auto* target = std::get_if<Target>(&found->entity)) {
            addWaveMenu(tr("Appears After"), thing, false);
            addCommandAs(tr("Draw a Patrol"), "patrol", "tool.patrol");
            if (!target->patrol.path.empty()) addItem(*this, {}, tr("Remove the Patrol"), [this] { removePatrol(); });
        }
    }

    void addLapsMenu() {
        QMenu& menu = *addMenu(namedIcon("checkpoint"), tr("Laps"));
        for (const int laps : {1, 2, 3, 4, 5, 10}) {
            Settings settings = level().settings;
            settings.race.laps = laps;
            QAction* action = addItem(menu, {}, QString::number(laps), [this, settings] {
                document_.apply(replacement(level().settings, settings), tr("Change Laps"));
            });
            action->setCheckable(true);
            action->setChecked(laps == level().settings.race.laps);
        }
    }

    QMenu& addMenuOfNames(const QString& title) {
        QMenu& menu = *addMenu(namedIcon("link"), title);
        connect(&menu, &QMenu::aboutToShow, this, [this] { workspace_.explainNames(true); });
        connect(&menu, &QMenu::aboutToHide, this, [this] { workspace_.explainNames(false); });
        return menu;
    }

    /// The targets that appear after a thing, or what a target appears after.
    void addWaveMenu(const QString& title, const Subject& thing, bool isCause) {
        QMenu& menu = addMenuOfNames(title);
        const auto fits = [&](Part part) {
            return isCause ? part == partOf<Target>() : kindOf(part).linkedAs == Refers::Fact;
        };
        for (const Subject& other : nearestOf(fits)) {
            const auto link =
                isCause ? connectionOf(level(), thing, other, false) : connectionOf(level(), other, thing, false);
            if (link && link->owner == (isCause ? other : thing)) addLink(menu, *link, other);
        }
        menu.setEnabled(!menu.isEmpty());
    }

    void addLinkMenu(const QString& title, const Subject& thing, const std::function<bool(Part)>& fits,
                     bool shuts = false) {
        QMenu& menu = addMenuOfNames(title);
        for (const Subject& other : nearestOf(fits)) {
            const std::optional<Connection> link = connectionOf(level(), thing, other, shuts);
            if (link && (link->sense == LinkSense::Shuts) == shuts) addLink(menu, *link, other);
        }
        if (thing.part != partOf<Door>()) return menu.setEnabled(!menu.isEmpty());
        menu.addSeparator();
        menu.addAction(actions_["tool.link"]);
    }

    /// In the level's order.
    std::vector<Subject> nearestOf(const std::function<bool(Part)>& fits) const {
        std::vector<Subject> all;
        std::vector<std::pair<double, std::size_t>> nearby;
        forEachEntity(level(), [&]<class Kind>(const Kind& entity, std::size_t) {
            if (!fits(partOf<Kind>())) return;
            nearby.emplace_back(distance(entity.at, pointer_.at), all.size());
            all.push_back(subjectOf(entity));
        });
        std::ranges::sort(nearby);
        nearby.resize(std::min(nearby.size(), kMostListed));
        std::ranges::sort(nearby, {}, [](const auto& each) { return each.second; });
        std::vector<Subject> chosen(nearby.size());
        std::ranges::transform(nearby, chosen.begin(), [&](const auto& each) { return all[each.second]; });
        return chosen;
    }

    void addLink(QMenu& menu, const Connection& link, const Subject& named) {
        QAction* action = addItem(menu, {}, labelOf(named), [this, link] {
            document_.apply(toggleConnection(level(), link, toolbox_.bench().random), labelOfToggle(link));
        });
        action->setCheckable(true);
        action->setChecked(link.exists);
        action->setEnabled(!document_.isLocked(link.owner));
    }

    void removePatrol() {
        document_.apply(changeEntities(level(), document_.selection().subjects,
                                       [](Entity& target) { std::get<Target>(target).patrol.path.clear(); }),
                        tr("Remove Patrol"));
    }

    void addForSite(Site site) {
        const Maze& maze = level().maze;
        const Vec2 middle = solidOf(maze, site).centre;
        const bool isSolid = maze.isSolid(site);
        addHeading(!isSolid ? tr("Floor") : site.layer == Layer::Block ? tr("Block") : tr("Wall"));
        if (const std::optional<Subject> group = groupOfCellsUnder(pointer_, document_))
            addItem(*this, "group", tr("Select %1").arg(labelOf(*group)),
                    [this, group] { document_.selectOnly(*group); });
        if (maze.at(site) != kOpen) {
            const Patch erasure = isSolid ? eraseSolids(maze, {site}) : paintSites(maze, {site}, kOpen);
            addItem(*this, "eraser", tr("Erase"), [this, erasure] { document_.apply(erasure, tr("Erase")); });
        }
        addTakingLook(pointer_);
        addPainting(middle);
        if (isSolid) {
            addClickWith(*this, tr("Put a Door Here"), "door", middle);
            addSeparator();
            return addCommandAs(tr("Paste Here"), {}, "edit.paste");
        }
        QMenu& things = *addMenu(namedIcon("add"), tr("Place"));
        for (const Part part : kEntityParts) {
            if (part != partOf<Ramp>()) addClickWith(things, titleOf(part), iconOf(part), pointer_.at);
        }
        addClickWith(things, tr("Enemy"), "enemy", pointer_.at);
        addClickWith(things, tr("Checkpoint"), "checkpoint", pointer_.at);
        addForFloors();
        addForPlace();
        addClickWith(*this, tr("Start Here"), "start", pointer_.at);
    }

    Workspace& workspace_;
    Document& document_;
    Toolbox& toolbox_;
    Actions& actions_;
    Pointer pointer_;
};

}  // namespace

void addPointerMenu(Workspace& workspace, Actions& actions, QMenu& menu) {
    QObject::connect(&workspace.toolbox, &Toolbox::menuAsked, &actions, [&workspace, &actions](const Pointer& pointer) {
        PointerMenu::open(workspace, actions, pointer);
    });
    const QString help = PointerMenu::tr("The commands for what is under the pointer, as on a right click.");
    const ActionSpec spec{"pointer.menu", PointerMenu::tr("Context Menu"), "Menu; Shift+F10", {}, Keys::InViews, help};
    QAction* byKey = actions.add(&menu, spec, [&workspace, &actions] { PointerMenu::openByKey(workspace, actions); });
    byKey->setAutoRepeat(false);
}

void openMenuFor(Workspace& workspace, Actions& actions, const Subject& thing, QPoint onScreen) {
    PointerMenu::openFor(workspace, actions, thing, onScreen);
}

}  // namespace mazewright
