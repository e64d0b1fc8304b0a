#include "core/exchange/export/merged_boxes.h"

#include <tuple>

namespace mazewright {
namespace {

constexpr double kStepsInMetre = 1e6;

void joinAlong(std::vector<Bounds>& boxes, double Vec3::*along, double Vec3::*across) {
    const auto sectionOf = [&](const Bounds& box) {
        return std::tie(box.min.*across, box.max.*across, box.min.y, box.max.y);
    };
    std::ranges::sort(boxes, {},
                      [&](const Bounds& box) { return std::tuple_cat(sectionOf(box), std::tie(box.min.*along)); });
    std::vector<Bounds> joined;
    for (const Bounds& box : boxes) {
        // Two ends in one place may have been rounded apart.
        const bool goesOn = !joined.empty() && sectionOf(joined.back()) == sectionOf(box) &&
                            box.min.*along < joined.back().max.*along + 1.5 / kStepsInMetre;
        if (goesOn) {
            joined.back().max.*along = std::max(joined.back().max.*along, box.max.*along);
        } else {
            joined.push_back(box);
        }
    }
    boxes = std::move(joined);
}

}  // namespace

Vec3 tidied(Vec3 metres) {
    // Adding 0 takes the sign off a zero.
    const auto tidy = [](double length) { return std::round(length * kStepsInMetre) / kStepsInMetre + 0.0; };
    return {tidy(metres.x), tidy(metres.y), tidy(metres.z)};
}

std::vector<Bounds> mergedBoxes(std::vector<Bounds> boxes) {
    for (Bounds& box : boxes) box = {tidied(box.min), tidied(box.max)};
    joinAlong(boxes, &Vec3::x, &Vec3::z);
    joinAlong(boxes, &Vec3::z, &Vec3::x);
    return boxes;
}

}  // namespace mazewright
