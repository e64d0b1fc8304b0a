#include "editor/plan/heat_marks.h"

#include <QPainter>

#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

/// Brightness rises all the way, for those who cannot tell the hues apart.
QColor heatColor(double share) {
    const std::array<QColor, 4> stops{0x5a3fb0, 0xc2409a, 0xff8a3d, 0xffe066};
    const double place = share * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blended(stops[below], stops[below + 1], static_cast<float>(place - static_cast<double>(below)));
}

}  // namespace

void paintHeat(PlanPainter& plan, const HeatMap& map) {
    // On a logarithmic scale, or one who stood still would leave all the rest dark.
    constexpr double kPassing = 0.15;  // Seconds: about one crossing of a tile.
    double most = 4 * kPassing;
    for (const auto& [tile, seconds] : map.seconds) most = std::max(most, seconds);
    for (const auto& [tile, seconds] : map.seconds) {
        const Area area = map.areaOf(tile).grown(std::max(plan.pixels(1) - map.side / 2, -map.side / 16));
        if (std::get<0>(tile) != plan.storey() || !plan.isInView(area)) continue;
        const double share = std::max(std::log(seconds / kPassing) / std::log(most / kPassing), 0.0);
        fillRounded(plan.painter(), toRect(area), map.side / 5, faded(heatColor(share), qRound(110 + 145 * share)));
    }
}

void paintRunEnds(PlanPainter& plan, const HeatMap& map) {
    QPainter& painter = plan.painter();
    const double arm = plan.pixels(5);
    painter.setBrush(Qt::NoBrush);
    for (const HeatMap::End& end : map.ends) {
        if (end.fate == HeatMap::Fate::Won || !plan.isOnStorey(end.at)) continue;
        const Vec2 at = onFloor(end.at);
        const bool isLoss = end.fate != HeatMap::Fate::GaveUp;
        // A dark edge sets the mark off from any heat.
        for (const auto& [color, width] :
             {std::pair{QColor(0x10131a), 5.5}, {QColor(isLoss ? 0xff6157 : 0xffffff), 2.5}}) {
            plan.setPen(color, width);
            if (!isLoss) painter.drawEllipse(toPoint(at), arm, arm);
            if (isLoss)
                painter.drawLines(QList<QLineF>{{toPoint(at - Vec2{arm, arm}), toPoint(at + Vec2{arm, arm})},
                                                {toPoint(at - Vec2{arm, -arm}), toPoint(at + Vec2{arm, -arm})}});
        }
    }
}

}  // namespace mazewright
