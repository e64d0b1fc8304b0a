#pragma once

#include "core/exchange/pack/pack_reader.h"

class QWidget;

namespace mazewright {

/// What is to go into a pack.
struct PackPlan {
    QString name;
    std::vector<OpenedLevel> levels;
};

/// Lets the designer name a pack and put its levels in order, and shows each one's verdict. Nothing after Cancel.
/// Files are looked for in `folder`.
std::optional<PackPlan> askWhatToPack(QWidget* parent, const PackPlan& first, const QString& folder);

}  // namespace mazewright
