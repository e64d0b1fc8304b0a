#pragma once

#include "tests/driver/driver.h"

namespace mazewright::test {

/// A walled hall of 24 x 10 m, in which the player faces east from (3, 5). `player` holds more of the player's keys.
inline Level hallWith(const std::string& more, const std::string& player = {}) {
    Level level = levelFrom(
        "player: {at: [3, 5], facing: 90" + (player.empty() ? "" : ", " + player) + "}\nmaze: {size: [12, 5]}\n" + more,
        2);
    level.maze = emptyLevel(12, 5).maze;
    return level;
}

/// Pauses, and plays ticks without drawing them. False if the condition does not come to hold.
inline bool stepUntil(PlayMode& play, const std::function<bool()>& condition) {
    constexpr int kMostTicks = 2000;
    for (int tick = 0; tick < kMostTicks && !condition(); ++tick) play.stepOnce();
    return condition();
}

/// Such as `Time=0:01.5|Score=0`.
inline QString wordsOf(const std::vector<HudFigure>& figures) {
    QStringList words;
    for (const HudFigure& figure : figures) words << figure.caption + '=' + figure.value;
    return words.join('|');
}

inline int pixelsInked(const QImage& image, QRgb color) {
    return countPixels(image, [color](QColor each) { return each.rgb() == color; });
}

}  // namespace mazewright::test
