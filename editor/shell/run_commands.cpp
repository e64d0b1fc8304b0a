#include <QFileDialog>
#include <QMenu>

#include "core/format/run_yaml.h"
#include "core/sim/replay.h"
#include "editor/dialogs/dialogs.h"
#include "editor/shell/file_commands.h"
#include "editor/shell/menus.h"
#include "editor/shell/open_runs.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/task.h"

namespace mazewright {
namespace {

class RunCommands {
    Q_DECLARE_TR_FUNCTIONS(RunCommands)

public:
    /// One is watched, unless `asHeatMap`. The dialog starts at the last runs, or else in `folder`.
    static void open(Workspace& workspace, const QString& folder, bool asHeatMap) {
        static QString lastFolder;
        const QStringList paths = QFileDialog::getOpenFileNames(
            &workspace, asHeatMap ? tr("Choose the Runs for the Heat Map") : tr("Open a Run"),
            !lastFolder.isEmpty() && QFileInfo::exists(lastFolder) ? lastFolder : folder,
            tr("Runs (*.yaml *.yml);;All files (*)"));
        if (paths.isEmpty()) return;
        lastFolder = QFileInfo(paths.front()).path();
        asHeatMap || paths.size() > 1 ? showRunsAsHeatMap(workspace, paths) : watchRunFile(workspace, paths.front());
    }

    static void save(Workspace& workspace, const QString& folder) {
        workspace.play.setPaused(true);
        const Recording recording = *workspace.play.recording();
        Run run = recording.run();
        run.tickRate = workspace.document.level().settings.physics.tickRate;
        if (!isFitToSave(workspace, recording)) return;
        const QString stem = QFileInfo(workspace.document.origin().path).completeBaseName();
        const QString proposal = QDir(folder).filePath((stem.isEmpty() ? "level" : stem) + "-run.yaml");
        const QString path = askForFileToWrite(&workspace, tr("Save the Run"), proposal, tr("Runs (*.yaml *.yml)"));
        if (path.isEmpty()) return;
        if (const Result<void> written = writeFile(path, writeRunYaml(run)); !written) {
            showError(&workspace, tr("The run was not saved."), QString::fromStdString(written.error().text()));
        }
    }

private:
    /// A run holds only inputs, so after an edit it may end otherwise than it did.
    static bool isFitToSave(Workspace& workspace, const Recording& recording) {
        const Level& level = workspace.document.level();
        if (!recording.wasEdited() && recording.momentBefore(0).level == level) return true;
        const auto same = runTask(&workspace, tr("Replaying the run…"), [level, recording](const std::stop_token&) {
            PlaySession played(recording.momentBefore(recording.known()).level, recording);
            played.seek(recording.length());
            const State& then = played.state();
            const State now = playRun(CollisionWorld(level), recording.run());
            return now.wonAt == then.wonAt && now.lostAt == then.lostAt && now.score == then.score &&
                   now.targetsLeft == then.targetsLeft && distance(now.body.at(), then.body.at()) < 1e-3;
        });
        if (!same || *same) return same.has_value();
        return ask(&workspace, tr("This run ends differently in the level as it is now."),
                   tr("The level was edited while or after it was played, and a run holds only the inputs."),
                   {{tr("&Save Anyway")}, {tr("Cancel"), QMessageBox::RejectRole}}) == 0;
    }
};

}  // namespace

void addRunCommands(Workspace& workspace, Actions& actions, QMenu& menu, const FileCommands& files) {
    PlayMode& play = workspace.play;
    QAction* watch = actions.add(&menu, {"run.watch", RunCommands::tr("&Watch the Solver Win"), "Ctrl+F5", "proved"},
                                 [&workspace, &play] {
                                     if (const Run* proof = workspace.checks.proof())
                                         play.watch(workspace.document.level(), Recording(*proof));
                                 });
    watch->setEnabled(false);
    QObject::connect(&workspace.checks, &LiveChecks::changed, watch, [watch, &workspace] {
        watch->setEnabled(workspace.checks.proof() != nullptr && workspace.viewport.canDraw());
    });
    QAction* trap =
        actions.add(&menu, {"run.watch-trap", RunCommands::tr("Watch a Player &Get Stuck"), "Ctrl+Shift+F5", "warning"},
                    [&workspace, &play] {
                        if (const Trap* found = workspace.checks.trap())
                            play.watch(workspace.document.level(), Recording(found->run));
                    });
    trap->setEnabled(false);
    QObject::connect(&workspace.checks, &LiveChecks::changed, trap, [trap, &workspace] {
        trap->setEnabled(workspace.checks.trap() != nullptr && workspace.viewport.canDraw());
    });

    QAction* review = actions.add(&menu, {"run.review", RunCommands::tr("Re&view the Last Run"), "F9"},
                                  [&workspace, &play] { play.watch(workspace.document.level(), *play.recording()); });
    for (const auto& [id, text, key, seconds] : {std::tuple{"run.back", RunCommands::tr("Go Bac&k a Second"), ",", -1},
                                                 {"run.ahead", RunCommands::tr("Go Ah&ead a Second"), ".", 1}}) {
        actions
            .add(&menu, {id, text, key, {}, Keys::Playing},
                 [&play, step = seconds] {
                     const PlaySession* session = play.session();
                     if (session != nullptr)
                         play.seek(session->state().tick + step * session->level().settings.physics.tickRate);
                 })
            ->setAutoRepeat(true);
    }
    QAction* save = actions.add(&menu, {"run.save", RunCommands::tr("Save the R&un…")},
                                [&workspace, &files] { RunCommands::save(workspace, files.folder()); });
    actions
        .add(&menu, {"run.open", RunCommands::tr("Ope&n a Run…")},
             [&workspace, &files] { RunCommands::open(workspace, files.folder(), false); })
        ->setEnabled(workspace.viewport.canDraw());
    actions.add(&menu, {"run.heat-map", RunCommands::tr("Heat Map of Runs…")},
                [&workspace, &files] { RunCommands::open(workspace, files.folder(), true); });
    const auto follow = [review, save, &play] {
        for (QAction* action : {review, save}) action->setEnabled(play.recording() != nullptr);
    };
    QObject::connect(&play, &PlayMode::stateChanged, &actions, follow);
    QObject::connect(&workspace.document, &Document::replaced, &actions, follow);
    follow();
}

}  // namespace mazewright
