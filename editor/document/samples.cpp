#include "editor/document/samples.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace mazewright {
namespace {

class Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)
};

}  // namespace

std::vector<Sample> samples() {
    return {{"showcase-1-ember-hall", Samples::tr("Ember Hall")},
            {"showcase-2-gull-point", Samples::tr("Gull Point Light")},
            {"showcase-3-red-mesa", Samples::tr("Red Mesa Eight")},
            {"courtyard", Samples::tr("Courtyard")},
            {"maze-walk", Samples::tr("Maze Walk")},
            {"shooting-range", Samples::tr("Shooting Range")},
            {"city-drive", Samples::tr("City Drive")},
            {"race-course", Samples::tr("Race Course")},
            {"dish-yard", Samples::tr("Dish Yard")},
            {"watchtower", Samples::tr("Watchtower")},
            {"vault", Samples::tr("The Vault")},
            {"abbey", Samples::tr("The Abbey")},
            {"foundry", Samples::tr("The Foundry")}};
}

Result<ReadLevel> readSample(const QString& id) {
    QFile file(":/samples/" + id + ".yaml");
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Diagnostic{.message = file.errorString().toStdString(), .file = file.fileName().toStdString()});
    }
    return readLevelYaml(file.readAll().toStdString(), QDir::current().filesystemAbsolutePath());
}

}  // namespace mazewright
