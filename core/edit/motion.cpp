#include "core/edit/motion.h"

#include "core/base/heading.h"
#include "core/edit/entities.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

Vec2 middleInCells(const CellRange& cells) {
    return {(cells.first.column + cells.last.column + 1) / 2.0, (cells.first.row + cells.last.row + 1) / 2.0};
}

/// The result stays in the range of its field.
double scaledLength(double metres, double scale) {
    return scale == 1 ? metres : std::clamp(std::round(metres * scale * 1e6) / 1e6, 0.001, 10000.0);
}

}  // namespace

Vec2 Motion::place(Vec2 before) const {
    const Vec2 offset = (before - from) * scale;
    const Vec2 north = directionOf(turn);
    return tidied(to + rightOf(north) * (mirrored ? -offset.x : offset.x) - north * offset.z);
}

double Motion::facing(double before) const {
    if (turn == 0 && !mirrored) return before;
    return wrapHeading(std::round(wrapHeading((mirrored ? -before : before) + turn) * 1e6) / 1e6);
}

Site Motion::site(Site before) const {
    assert(std::fmod(turn, 90) == 0 && scale == 1);
    const Vec2 middle = place({before.column + (before.layer == Layer::WestEdge ? 0 : 0.5),
                               before.row + (before.layer == Layer::NorthEdge ? 0 : 0.5)});
    Site after{isUpright(before.layer) ? Layer::Block : before.layer, static_cast<int>(std::floor(middle.x)),
               static_cast<int>(std::floor(middle.z)), before.storey + storeys};
    if (middle.x == after.column) after.layer = Layer::WestEdge;
    if (middle.z == after.row) after.layer = Layer::NorthEdge;
    return after;
}

void Motion::carry(const Record& record) const {
    for (const Field& field : record.fields()) {
        if (field.role == FieldRole::None || field.role == FieldRole::Id) continue;
        Value value = record.get(field);
        if (field.role == FieldRole::Storey) {
            std::get<double>(value) += storeys;
        } else if (field.role == FieldRole::Handedness) {
            value = std::get<bool>(value) != mirrored;
        } else if (auto* number = std::get_if<double>(&value)) {
            *number = field.role == FieldRole::Heading ? facing(*number) : scaledLength(*number, scale);
        } else if (auto* path = std::get_if<std::vector<Vec2>>(&value)) {
            for (Vec2& stop : *path) stop = place(stop);
        } else if (auto* parts = std::get_if<std::vector<double>>(&value)) {
            const auto [x, z] = field.role == FieldRole::Place
                                    ? place({parts->front(), parts->back()})
                                    : Vec2{scaledLength(parts->front(), scale), scaledLength(parts->back(), scale)};
            parts->front() = x;
            parts->back() = z;
        }
        record.set(field, value);
    }
}

Motion motionOfCells(const CellRange& from, const CellRange& to, double turn, bool mirrored) {
    assert(columnsOf(to) == (std::fmod(turn, 180) == 0 ? columnsOf(from) : rowsOf(from)));
    return {middleInCells(from), middleInCells(to), turn, mirrored, 1, to.first.storey - from.first.storey};
}

}  // namespace mazewright
