#include <QActionGroup>
#include <QMenu>

#include "editor/shell/menus.h"

namespace mazewright {

void addToolCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    Toolbox& toolbox = workspace.toolbox;
    auto* group = new QActionGroup(&menu);
    for (const Toolbox::Entry& tool : toolbox.entries()) {
        QAction* action =
            actions.addSwitch(&menu, {"tool." + tool.id, tool.name, tool.key, tool.id, Keys::Editing, tool.hint},
                              &tool == &toolbox.current(), [&toolbox, &tool](bool) { toolbox.choose(tool.id); });
        group->addAction(action);
        if (tool.endsGroup) menu.addSeparator();
    }
    QObject::connect(&toolbox, &Toolbox::chosen, &actions,
                     [&] { actions["tool." + toolbox.current().id]->setChecked(true); });
    toolbox.takeModifiersFrom(*workspace.window());

    menu.addSeparator();
    for (const Toolbox::Entry& tool : toolbox.entries()) {
        for (const Toolbox::Option& option : tool.options) {
            const bool& isOn = toolbox.bench().*option.isOn;
            QAction* action =
                actions.addSwitch(&menu, {"option." + option.id, option.name, {}, {}, Keys::Editing, option.help}, isOn,
                                  [&toolbox, &option](bool on) { toolbox.setOption(option, on); });
            QObject::connect(&toolbox, &Toolbox::optionsChanged, action, [action, &isOn] { action->setChecked(isOn); });
        }
    }
    addPointerMenu(workspace, actions, menu);
}

}  // namespace mazewright
