#include <QMenu>

#include "editor/dialogs/play_settings_dialog.h"
#include "editor/scene/graphics.h"
#include "editor/shell/menus.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

class PlayCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayCommands)

public:
    static void start(Workspace& workspace, const std::optional<Start>& from) {
        if (!workspace.viewport.canDraw())
            return showError(&workspace, tr("The level cannot be played here."), noGraphicsMessage());
        workspace.play.start(workspace.document.level(), from);
    }

    static void startAtPointer(Workspace& workspace) {
        const Vec2 at = workspace.placeInUse();
        const std::optional<Pointer>& pointer = workspace.toolbox.pointer();
        const double facing = workspace.document.level().player.facing;
        start(workspace, Start{{std::round(at.x * 1000) / 1000, std::round(at.z * 1000) / 1000},
                               facing,
                               pointer ? pointer->storey : workspace.document.storey()});
    }

    static void addTo(Workspace& workspace, Actions& actions, QMenu& menu) {
        PlayMode& play = workspace.play;
        QAction* toggle = actions.add(&menu, {"play.start", tr("&Play or Stop"), "F5"}, [&workspace, &play] {
            play.session() != nullptr ? play.stop() : start(workspace, {});
        });
        const QString help = tr("Starts at the pointer. The level's own start stays where it is.");
        actions.add(&menu, {"play.from-here", tr("Play from &Here"), "Shift+F5", {}, Keys::Always, help},
                    [&workspace] { startAtPointer(workspace); });
        actions.add(nullptr, {"play.escape", tr("Free the Mouse, Then Stop"), "Esc", {}, Keys::Playing},
                    [&play] { play.escape(); });
        const auto follow = [toggle, &play] {
            toggle->setIcon(namedIcon(play.session() != nullptr ? "stop" : "play", Qt::white));
            toggle->setIconText(play.session() != nullptr ? tr("Stop") : tr("Play"));
        };
        toggle->setIconVisibleInMenu(false);
        QObject::connect(&play, &PlayMode::stateChanged, toggle, follow);
        follow();
        addPlayControls(workspace, play, actions, &menu);
    }

    /// The game waits meanwhile.
    static void editSettings(QWidget& parent, PlayMode& play, const Actions& actions) {
        std::vector<CommandKey> commands;
        for (const Actions::Entry& entry : actions.entries()) {
            if (!entry.spec.worksInPlay()) continue;
            for (const QKeySequence& key : entry.keys) commands.push_back({entry.name, key});
        }
        const bool wasPaused = play.isPaused();
        const bool heldPointer = play.holdsPointer();
        play.setPaused(true);
        play.releaseInput();
        editPlaySettings(parent.window(), play.settings(), commands);
        play.setPaused(wasPaused);
        parent.activateWindow();
        if (heldPointer) play.capturePointer();
    }

    static void addControls(QWidget& parent, PlayMode& play, Actions& actions, QMenu* menu) {
        play.nameKeysWith([&actions](const QString& id) { return actions.keysOf(id); });
        const auto separate = [menu] {
            if (menu != nullptr) menu->addSeparator();
        };
        QAction* pause = actions.addSwitch(menu, {"play.pause", tr("P&ause"), "P; F6", "pause", Keys::Playing}, false,
                                           [&play](bool on) { play.setPaused(on); });
        QList<QAction*> live{pause,
                             actions.add(menu, {"play.step", tr("&Step One Tick"), "N; F7", "step", Keys::Playing},
                                         [&play] { play.stepOnce(); }),
                             actions.add(menu, {"play.restart", tr("&Restart"), "R", "restart", Keys::Playing},
                                         [&play] { play.restart(); }),
                             actions.add(menu,
                                         {"run.rewind",
                                          tr("Rewin&d"),
                                          "U",
                                          {},
                                          Keys::Playing,
                                          tr("Goes back a few seconds, or to before the level was lost.")},
                                         [&play] { play.rewind(); })};
        actions["play.step"]->setAutoRepeat(true);
        actions.addSwitch(menu, {"play.slow", tr("S&low Motion"), "L; F8", "slow", Keys::Playing}, false,
                          [&play](bool on) { play.setSlowMotion(on); });
        separate();
        for (const auto& [rig, text, key] : {std::tuple{Rig::FirstPerson, tr("&First-Person Camera"), "F1"},
                                             {Rig::ThirdPerson, tr("&Third-Person Camera"), "F2"},
                                             {Rig::Follow, tr("F&ollow Camera"), "F3"}}) {
            const QString id = "camera." + QString::fromStdString(std::string(choiceName(rig)));
            live << actions.add(menu, {id, text, key, {}, Keys::Playing},
                                [&play, chosen = rig] { play.chooseCamera(chosen); });
        }
        separate();
        for (const auto& [id, text, key, aid] :
             {std::tuple{"play.minimap", tr("&Minimap"), "M", &PlayAids::minimap},
              {"play.secrets", tr("Minimap K&eeps Secrets"), "", &PlayAids::keepsSecrets},
              {"play.arc", tr("Preview the Ar&c"), "T", &PlayAids::arc},
              {"play.debug", tr("De&bug Overlay"), "B", &PlayAids::debug}}) {
            actions.addSwitch(menu, {id, text, key, {}, Keys::Playing}, play.aids().*aid,
                              [&play, chosen = aid](bool on) { play.setAid(chosen, on); });
        }
        separate();
        actions.add(menu,
                    {"play.settings",
                     tr("Play Sett&ings…"),
                     "O",
                     {},
                     Keys::Playing,
                     tr("The volume, the mouse and the game keys.")},
                    [&parent, &play, &actions] { editSettings(parent, play, actions); });
        const auto follow = [&play, &actions, live, pause] {
            actions.setPlaying(play.session() != nullptr);
            for (QAction* action : live) action->setEnabled(play.session() != nullptr);
            pause->setChecked(play.isPaused());
        };
        QObject::connect(&play, &PlayMode::stateChanged, &actions, follow);
        follow();
    }
};

}  // namespace

void addPlayCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    PlayCommands::addTo(workspace, actions, menu);
}

void addPlayControls(QWidget& parent, PlayMode& play, Actions& actions, QMenu* menu) {
    PlayCommands::addControls(parent, play, actions, menu);
}

}  // namespace mazewright
