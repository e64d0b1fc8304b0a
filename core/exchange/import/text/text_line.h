#pragma once

#include <algorithm>

#include <QString>

#include "core/level/maze.h"

namespace mazewright {

/// Lines or characters. Beyond this, even a picture with very roomy cells is over the limit of a maze.
constexpr qsizetype kMaxPictureSide = 16 * kMaxMazeSide;

/// A line of a text picture with tabs widened, plain spaces for all others, and none at its end.
inline QString tidied(QStringView raw) {
    constexpr qsizetype kTabStop = 8;
    raw = raw.left(kMaxPictureSide + 1);
    while (!raw.isEmpty() && raw.back().isSpace()) raw.chop(1);
    if (std::none_of(raw.begin(), raw.end(), [](QChar at) { return at != ' ' && at.isSpace(); })) return raw.toString();
    QString line;
    for (const QChar character : raw) {
        const qsizetype width = character == '\t' ? kTabStop - line.size() % kTabStop : 1;
        line.resize(line.size() + width, character.isSpace() ? QChar(' ') : character);
    }
    return line;
}

}  // namespace mazewright
