#include <chrono>
#include <ctime>

#include <nlohmann/json.hpp>

#include "app/camera_option.h"
#include "app/console.h"
#include "editor/view/benchmark.h"

namespace mazewright {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// No code of ours runs while the libraries load, so the processor time used until then stands in for that part.
const auto kProcessStart =
    std::chrono::steady_clock::now() - Milliseconds(1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);

ExitStatus bench(const QCommandLineParser& call) {
    const Result<CameraChoice> camera = cameraOf(call);
    if (!camera) return refuse(camera.error());
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;
    double first = 0;
    const Result<double> mean =
        timeFrames(read->level, [&] { first = Milliseconds(std::chrono::steady_clock::now() - kProcessStart).count(); },
                   {camera->overview ? std::nullopt : std::optional(camera->rig.value_or(Rig::FirstPerson))});
    if (!mean) return refuse(mean.error());
    if (call.isSet("json")) {
        printLine(nlohmann::ordered_json{{"first_frame_ms", first}, {"frame_ms", *mean}}.dump());
    } else {
        printLine(Commands::tr("First frame after %1 ms, then %2 ms a frame.")
                      .arg(first, 0, 'f', 0)
                      .arg(*mean, 0, 'f', 1)
                      .toStdString());
    }
    return ExitStatus::Fine;
}

}  // namespace

Command benchCommand() {
    return {.name = "bench",
            .summary = Commands::tr("Times the first frame of play, and 120 more while the view turns once around."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported.")}},
            .options = {cameraOption(), {"json", Commands::tr("Prints first_frame_ms and frame_ms as JSON.")}},
            .needsDisplay = true,
            .run = bench};
}

}  // namespace mazewright
