#pragma once

#include "app/command.h"

namespace mazewright {

/// `--cell M`
QString spellingOf(const QCommandLineOption& option);
/// `mazewright convert IN OUT [--cell M]`
QString usageOf(const Command& command);
QString helpFor(const Command& command);
/// The help of the program as a whole.
QString overviewOf(const std::vector<Command>& commands);

}  // namespace mazewright
