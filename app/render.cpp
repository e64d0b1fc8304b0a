#include <QBuffer>
#include <QRegularExpression>

#include "app/camera_option.h"
#include "app/console.h"
#include "core/exchange/props/model_problems.h"
#include "editor/view/still.h"

namespace mazewright {
namespace {

constexpr int kLargestPicture = 8192;  // Pixels a side.

std::optional<QSize> pictureSize(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,5})[xX](\d{1,5})$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.isEmpty() || std::max(size.width(), size.height()) > kLargestPicture ? std::nullopt
                                                                                     : std::optional(size);
}

ExitStatus render(const QCommandLineParser& call) {
    const QString out = call.value("output");
    if (!out.endsWith(".png", Qt::CaseInsensitive)) return refuse(Commands::tr("name the picture with `-o NAME.png`"));
    const std::optional<QSize> size = pictureSize(call.value("size"));
    if (!size)
        return refuse(Commands::tr("--size must be like 1280x720, with sides from 1 to %1").arg(kLargestPicture));
    const Result<CameraChoice> camera = cameraOf(call);
    if (!camera) return refuse(camera.error());
    StillOptions options{*size, camera->rig, camera->overview};
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;
    if (call.isSet("run")) options.run = openRunAloud(call.value("run"), read->level);
    if (call.isSet("run") && !options.run) return ExitStatus::Unusable;

    printWarnings(modelWarningsOf(read->level.settings));
    const Result<QImage> picture = renderStill(read->level, options);
    if (!picture) return refuse(picture.error());
    QBuffer png;
    picture->save(&png, "PNG");
    return statusOf(writeFile(out, png.data().toStdString()));
}

}  // namespace

Command renderCommand() {
    return {.name = "render",
            .summary = Commands::tr("Takes a picture of the 3D view, without the HUD."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported.")}},
            .options = {{{"o", "output"}, Commands::tr("The PNG file to write."), "PNG"},
                        cameraOption(),
                        {"size", Commands::tr("In pixels; 1280x720 if left out."), "WxH", "1280x720"},
                        {"run", Commands::tr("Shows the end of this run in place of the start."), "RUN"}},
            .needsDisplay = true,
            .run = render};
}

}  // namespace mazewright
