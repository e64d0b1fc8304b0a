#include "editor/player/run_keeper.h"

#include <QDateTime>

#include "core/exchange/files.h"
#include "core/exchange/messages.h"
#include "core/format/run_yaml.h"

namespace mazewright {

RunKeeper::RunKeeper(PlayMode& play) : play_(play) {
    connect(&play, &PlayMode::advanced, this, &RunKeeper::follow);
    connect(&play, &PlayMode::leaving, this, &RunKeeper::leave);
}

void RunKeeper::follow() {
    const PlaySession* session = play_.session();
    if (session == nullptr || play_.isWatching() || finished_ == session->recording().revision()) return;
    const State& state = session->state();
    const Vec3 millimetres = state.body.feet * 1000;
    end_ = Vec3{std::round(millimetres.x), std::round(millimetres.y), std::round(millimetres.z)} / 1000;
    if (!state.isOver()) return;
    finished_ = session->recording().revision();
    save(state.wonAt ? "won" : "lost");
}

void RunKeeper::leave() {
    // One who only looked round has not given up.
    const Recording& recording = play_.session()->recording();
    const auto acts = [](const RunStep& step) { return step.input.held != Buttons(); };
    if (end_ && std::ranges::any_of(recording.run().steps, acts)) save("gave-up");
    end_.reset();
}

void RunKeeper::save(const QString& outcome) {
    Run run = play_.session()->recording().run();
    run.tickRate = play_.session()->level().settings.physics.tickRate;
    run.endsAt = std::exchange(end_, std::nullopt);
    if (folder_.isEmpty()) return;
    // To the millisecond, so that several players' runs can be put into one folder.
    const QString name = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz-") + outcome + ".yaml";
    QDir().mkpath(folder_);
    if (const Result<void> written = writeFile(QDir(folder_).filePath(name), writeRunYaml(run)); !written)
        emit failed(written.error());
}

}  // namespace mazewright
