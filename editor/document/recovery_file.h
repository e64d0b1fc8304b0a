#pragma once

#include <QDateTime>

#include "editor/document/document.h"

namespace mazewright {

/// Unsaved work, as a recovery file holds it: one line of JSON, then the level's YAML.
struct KeptWork {
    DocumentContents contents;
    Origin origin;
    QString name;
    QDateTime time;
};

std::string recoveryBytes(const KeptWork& work);
/// Refuses a file that is cut off or altered.
Result<KeptWork> readRecovery(const QByteArray& bytes);

}  // namespace mazewright
