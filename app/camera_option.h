#pragma once

#include "app/command.h"
#include "core/base/result.h"
#include "core/level/field.h"
#include "core/level/level.h"

namespace mazewright {

/// What `--camera` names. Neither is set if it is left out.
struct CameraChoice {
    std::optional<Rig> rig;
    bool overview = false;
};

inline QCommandLineOption cameraOption() {
    return {"camera", Commands::tr("first-person, third-person, follow or overview."), "RIG"};
}

inline Result<CameraChoice> cameraOf(const QCommandLineParser& call) {
    const QString name = call.value("camera").toLower();
    const CameraChoice choice{choiceNamed<Rig>(name.toStdString()), name == "overview"};
    if (call.isSet("camera") && !choice.rig && !choice.overview)
        return failure(Commands::tr("--camera must be first-person, third-person, follow or overview").toStdString());
    return choice;
}

}  // namespace mazewright
