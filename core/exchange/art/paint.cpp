#include "core/exchange/art/paint.h"

namespace mazewright::art {
namespace {

/// A place along one axis of a grid that repeats.
struct GridPlace {
    int index = 0;
    float rest = 0;
};

GridPlace gridPlace(float share, int count) {
    // Two repeats are added so that truncation rounds down for warped spots too.
    const float place = (share + 2) * static_cast<float>(count);
    const int whole = static_cast<int>(place);
    return {whole % count, place - static_cast<float>(whole)};
}

int wrapIndex(int index, int count) {
    if (index < 0) return index + count;
    return index >= count ? index - count : index;
}

}  // namespace

float noise(Spot spot, int across, int down, int seed) {
    const GridPlace x = gridPlace(spot.u, across);
    const GridPlace y = gridPlace(spot.v, down);
    const int nextColumn = wrapIndex(x.index + 1, across);
    const float rightward = x.rest * x.rest * (3 - 2 * x.rest);
    const float downward = y.rest * y.rest * (3 - 2 * y.rest);
    const auto along = [&](int row) {
        return scatter(x.index, row, seed) * (1 - rightward) + scatter(nextColumn, row, seed) * rightward;
    };
    return along(y.index) * (1 - downward) + along(wrapIndex(y.index + 1, down)) * downward;
}

float mottle(Spot spot, int bumps, int seed) {
    // Counts with no common factor keep the octaves' grids from lining up.
    return 0.5F * noise(spot, bumps, bumps, seed) + 0.3F * noise(spot, 2 * bumps + 1, 2 * bumps + 1, seed + 101) +
           0.2F * noise(spot, 4 * bumps + 3, 4 * bumps + 3, seed + 202);
}

Unit unitAt(Spot spot, int columns, int rows, float stagger, float rounding) {
    const float width = 1 / static_cast<float>(columns);
    const float height = 1 / static_cast<float>(rows);
    const GridPlace down = gridPlace(spot.v, rows);
    const GridPlace across = gridPlace(spot.u + stagger * static_cast<float>(down.index) * width, columns);
    const float x = (across.rest - 0.5F) * width;
    const float y = (down.rest - 0.5F) * height;
    const float outX = std::abs(x) - width / 2 + rounding;
    const float outY = std::abs(y) - height / 2 + rounding;
    const float beyond = outX > 0 && outY > 0 ? std::sqrt(outX * outX + outY * outY) : std::max(outX, outY);
    return {across.index, down.index, x, y, rounding - beyond};
}

Pebble pebbleAt(Spot spot, int across, int down, int seed) {
    const GridPlace x = gridPlace(spot.u, across);
    const GridPlace y = gridPlace(spot.v, down);
    float nearest = 9;
    float second = 9;
    float trait = 0;
    for (int stepY = -1; stepY <= 1; ++stepY) {
        for (int stepX = -1; stepX <= 1; ++stepX) {
            const int column = wrapIndex(x.index + stepX, across);
            const int row = wrapIndex(y.index + stepY, down);
            const float toX = static_cast<float>(stepX) + 0.5F + 0.38F * scatter(column, row, seed) - x.rest;
            const float toY = static_cast<float>(stepY) + 0.5F + 0.38F * scatter(column, row, seed + 1) - y.rest;
            const float squared = toX * toX + toY * toY;
            second = std::min(second, std::max(nearest, squared));
            if (squared < nearest) {
                nearest = squared;
                trait = scatter(column, row, seed + 2);
            }
        }
    }
    return {trait, std::sqrt(nearest), (std::sqrt(second) - std::sqrt(nearest)) / 2};
}

}  // namespace mazewright::art
