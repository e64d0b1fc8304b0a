#pragma once

#include <QCoreApplication>
#include <QDir>

#include "core/base/result.h"

namespace mazewright {

/// The translation context of all messages about files.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

inline Diagnostic diagnostic(const QString& message, int line = 0, int column = 0) {
    return {message.toStdString(), line, column};
}

inline tl::unexpected<Diagnostic> refusal(const QString& message, int line = 0, int column = 0) {
    return failure(diagnostic(message, line, column));
}

inline std::string shownName(const QString& path) { return QDir::toNativeSeparators(path).toStdString(); }

inline tl::unexpected<Diagnostic> failureIn(const QString& path, Diagnostic cause) {
    cause.file = shownName(path);
    return failure(std::move(cause));
}

}  // namespace mazewright
