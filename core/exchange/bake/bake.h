#pragma once

#include <functional>
#include <stop_token>

#include "core/base/result.h"
#include "core/exchange/art/images.h"

namespace mazewright {

struct BakeOptions {
    int frames = 32;
    /// The longer side of a frame, in pixels. When absent: 256, or less where the sheet would be too large.
    std::optional<int> frameSize = {};
    std::optional<int> columns = {};  ///< When absent: all frames in one row, if that fits.
    double turn = 0;                  ///< Degrees clockwise, seen from above, for a model whose front is not +Z.
};

struct BakedSheet : SheetImage {
    double height = 0;  ///< Of a frame, in the model's units: the `height` at which a sprite has the model's size.
    Warnings warnings;
};

/// Renders a glTF, GLB or OBJ model, known by its content, from evenly spaced bearings: frame 0 is the front, and the
/// viewer then goes clockwise round it. It needs no display and may run on any thread, on which `progress` is told
/// the number of frames done. It fails soon after a stop is requested.
Result<BakedSheet> bakeSheet(const QString& modelPath, const BakeOptions& options, const std::stop_token& stop = {},
                             const std::function<void(int)>& progress = {});

/// Writes a PNG file in one step.
Result<void> saveSheet(const QString& path, const QImage& image);

/// Metres, for a sprite that is as large as the model.
struct BakedSize {
    double height = 0;
    double radius = 0;
};

/// What a baked sheet's file says of itself. Nothing for any other picture.
std::optional<BakedSize> bakedSizeOf(const QString& path);

}  // namespace mazewright
