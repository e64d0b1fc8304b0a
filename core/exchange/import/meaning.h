#pragma once

#include <map>
#include <optional>

#include <QString>
#include <QStringList>

#include "core/base/result.h"

namespace mazewright {

/// What the cells with one symbol become.
struct Meaning {
    enum class Kind { Floor, Block, Start, Exit, Target, Key, Door, Height };

    Kind kind = Kind::Floor;
    /// The material of a block or floor, the name of a key, or that of the key which a door needs. May be empty.
    std::string name = {};
    std::optional<double> amount = {};  ///< The start's facing in degrees, or a floor's height in metres.

    bool isBlock() const { return kind == Kind::Block; }
    bool operator==(const Meaning&) const = default;
};

/// By the names of the symbols.
using Legend = std::map<QString, Meaning>;

/// As it is typed: `floor`, `block:stone`, `start:90`, `key:red` or `height:1.5`.
QString textOf(const Meaning& meaning);
Result<Meaning> parseMeaning(const QString& text);

/// Each text is one or more of `SYMBOL=MEANING`, with commas between them.
Result<Legend> parseLegend(const QStringList& texts);

/// The block for the wall type with this number, from 1. The first twelve look different from each other.
Meaning blockOfType(int type);

}  // namespace mazewright
