#pragma once

#include "core/analysis/analysis.h"

namespace mazewright {

/// Gives a size to the props of a model for which `isStale` holds.
Patch sizeProps(const Level& level, const std::string& model, Vec3 size,
                const std::function<bool(const Prop&)>& isStale);

/// For the commands that show models: those that are damaged, too large or incomplete.
Warnings modelWarningsOf(const Settings& settings);

/// analyse(), and what only a reader of models can tell: which files are damaged or too large, and which props state
/// no size or another than their model's.
Analysis analyseWithModels(const Level& level, const Budget& budget, const EarlyFindings& early = {});

}  // namespace mazewright
