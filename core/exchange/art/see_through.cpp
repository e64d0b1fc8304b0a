#include "core/exchange/art/see_through.h"

namespace mazewright {

bool isSeeThrough(const QImage& picture) {
    constexpr int kEdge = 2;           // Pixels that a soft edge may be wide.
    constexpr int kLeastShare = 1000;  // One in so many of the pixels that show.
    const QImage alphas = picture.convertToFormat(QImage::Format_Alpha8);
    const auto alphaAt = [&](int x, int y) {
        return alphas.constScanLine(std::clamp(y, 0, alphas.height() - 1))[std::clamp(x, 0, alphas.width() - 1)];
    };
    const auto isPartial = [&](int x, int y) { return alphaAt(x, y) > 8 && alphaAt(x, y) < 240; };
    qint64 shown = 0;
    qint64 partial = 0;
    for (int y = 0; y < alphas.height(); y += kEdge) {
        for (int x = 0; x < alphas.width(); x += kEdge) {
            if (alphaAt(x, y) > 0) ++shown;
            if (isPartial(x, y) && isPartial(x - kEdge, y) && isPartial(x + kEdge, y) && isPartial(x, y - kEdge) &&
                isPartial(x, y + kEdge))
                ++partial;
        }
    }
    return partial * kLeastShare > shown;
}

}  // namespace mazewright
