#include <QMenu>
#include <QSettings>

#include "core/level/cells.h"
#include "editor/shell/menus.h"
#include "editor/widgets/theme.h"

namespace mazewright {
namespace {

class ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)
};

void frameSelection(Workspace& workspace) {
    const Level& level = workspace.document.level();
    const Selection& selection = workspace.document.selection();
    QRectF bounds = selection.region ? toRect(areaOf(level.maze, *selection.region)) : QRectF();
    const double ground = level.maze.elevationOf(workspace.document.storey());
    HeightRange heights{ground, ground + level.maze.wallHeight};
    for (const Solid& outline : outlinesOf(level, selection.subjects)) {
        bounds |= toRect(outline.bounds());
        heights = {std::min(heights.low, outline.bottom), std::max(heights.high, outline.top)};
    }
    if (bounds.isNull()) bounds = toRect(level.maze.area());
    const Area area = Area{toPlace(bounds.topLeft()), toPlace(bounds.bottomRight())}.grown(level.maze.cell * 1.5);
    workspace.plan.frame(area);
    workspace.editMode.frameArea(area, heights);
}

void zoomView(Workspace& workspace, double factor) {
    if (workspace.viewport.hasFocus()) return workspace.editMode.zoom(factor);
    const std::optional<Vec2> place = workspace.toolbox.place();
    workspace.plan.zoom(factor, place ? workspace.plan.toView(*place) : QRectF(workspace.plan.rect()).center());
}

}  // namespace

void addViewCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    actions.add(&menu, {"view.fit", ViewCommands::tr("&Fit the Level"), "Ctrl+0", "fit"}, [&workspace] {
        workspace.plan.fit();
        workspace.editMode.fit();
    });
    actions.add(&menu, {"view.frame", ViewCommands::tr("Frame the &Selection"), "F", {}, Keys::Editing},
                [&workspace] { frameSelection(workspace); });
    actions.add(&menu, {"view.zoom-in", ViewCommands::tr("Zoom &In"), "Ctrl++; Ctrl+="},
                [&workspace] { zoomView(workspace, 1.4); });
    actions.add(&menu, {"view.zoom-out", ViewCommands::tr("Zoom &Out"), "Ctrl+-"},
                [&workspace] { zoomView(workspace, 1 / 1.4); });
    actions.add(&menu, {"view.switch", ViewCommands::tr("Switch Between Plan and &3D"), "Ctrl+Tab"}, [&workspace] {
        workspace.plan.hasFocus() ? workspace.viewport.setFocus() : workspace.plan.setFocus();
    });
    menu.addSeparator();
    for (const auto& [id, text, flag] :
         {std::tuple{"view.last-run", ViewCommands::tr("Show the Last &Run"), &Workspace::showsLastRun},
          {"view.route", ViewCommands::tr("Show th&e Way to Win"), &Workspace::showsRoute},
          {"view.links", ViewCommands::tr("Show All Lin&ks"), &Workspace::showsLinks},
          {"view.coverage", ViewCommands::tr("Show Shot &Coverage"), &Workspace::showsCoverage},
          {"view.names", ViewCommands::tr("Show Na&mes"), &Workspace::showsNames},
          {"view.lighting", ViewCommands::tr("Show Li&ghting"), &Workspace::showsLighting}}) {
        const QString key = QString(id).replace('.', '/');
        workspace.*flag = QSettings().value(key, workspace.*flag).toBool();
        const char* keys = flag == &Workspace::showsLighting ? "Ctrl+Shift+L" : "";
        actions.addSwitch(&menu, {id, text, keys}, workspace.*flag, [&workspace, key, shows = flag](bool on) {
            QSettings().setValue(key, workspace.*shows = on);
            workspace.followSwitches();
        });
    }
    workspace.followSwitches();
    actions.addSwitch(&menu, {"view.light", ViewCommands::tr("&Light Theme")}, savedTheme() == Theme::Light,
                      [](bool on) {
                          saveTheme(on ? Theme::Light : Theme::Dark);
                          applyTheme(savedTheme());
                      });
    actions.add(&menu, {"view.full-screen", ViewCommands::tr("F&ull Screen"), "F11"}, [&workspace] {
        workspace.window()->setWindowState(workspace.window()->windowState() ^ Qt::WindowFullScreen);
    });
}

}  // namespace mazewright
