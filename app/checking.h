#pragma once

#include "app/command.h"
#include "core/analysis/analysis.h"
#include "core/exchange/pack/pack_reader.h"

namespace mazewright {

// What `check` and `pack` share.

/// `--json` and `--time-limit`.
QList<QCommandLineOption> checkingOptions();
/// Seconds for each level. Nothing after a refusal.
std::optional<double> timeLimitAloud(const QCommandLineParser& call);
/// Prints the level's warnings, problems and verdict.
Analysis checkAloud(const OpenedLevel& level, const QCommandLineParser& call, double seconds);
ExitStatus refuseLevel(const Diagnostic& cause, const QCommandLineParser& call);
ExitStatus statusOf(const Analysis& analysis);

}  // namespace mazewright
