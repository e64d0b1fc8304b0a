#include "editor/tools/handles.h"

#include "core/base/heading.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/edit/ramps.h"

namespace mazewright {
namespace {

using Kind = Handle::Kind;

/// Where the pointer is on the level plane at this height.
Vec2 placeAtHeight(const Pointer& pointer, double height) {
    if (pointer.sight.isPlan()) return pointer.at;
    const double drop = height - pointer.sight.eye.y;
    const double slope = std::copysign(std::max(std::copysign(1.0, drop) * pointer.ray.y, 0.02), drop);
    return onFloor(pointer.sight.eye + pointer.ray * (drop / slope));
}

/// How high the pointer is at an upright line. On the plan, north counts as up.
double heightBeside(const Pointer& pointer, Vec2 line) {
    if (pointer.sight.isPlan()) return -pointer.at.z;
    const double level = std::max(length(onFloor(pointer.ray)), 0.05);
    return pointer.sight.eye.y + distance(onFloor(pointer.sight.eye), line) * pointer.ray.y / level;
}

struct FieldPart {
    const Field* field = nullptr;
    std::optional<std::size_t> index = {};  ///< Of one of its Numbers.
};

FieldPart fieldOf(Kind kind, const RecordView& record) {
    const auto named = [&](std::string_view key) { return findField(record.fields(), key); };
    // What has a scale keeps its proportions.
    const Field* size = named("scale") == nullptr ? named("size") : nullptr;
    switch (kind) {
        case Kind::Facing: return {named("facing")};
        case Kind::Radius: return {named("radius")};
        case Kind::Width: return size != nullptr ? FieldPart{size, 0} : FieldPart{named("width")};
        case Kind::Height: return size != nullptr ? FieldPart{size, 1} : FieldPart{named("height")};
        case Kind::Depth: return {size, 2};
        case Kind::Elevation: return {named("elevation")};
        case Kind::Scale: return {named("scale")};
        case Kind::Range: return {named("attack.range")};
        case Kind::Waypoint: return {named("patrol.path")};
    }
    return {};
}

double steppedTo(double value, double step) { return std::round(std::round(value / step) * step * 1e6) / 1e6; }

/// A ramp grows at its foot, so that its top stays at its landing. Its steps and the opening over it follow.
Patch reshapedRamp(const Level& level, const Ramp& before, const Field& field, const Value& value) {
    Ramp ramp = before;
    Record(ramp).set(field, value);
    const double bottom = positionOf(level.maze, ramp).y;
    ramp.at = tidied(ramp.at - directionOf(ramp.facing) * ((ramp.size.z - before.size.z) / 2));
    if (ramp.steps > 0 && ramp.size.y != before.size.y) ramp.steps = stepsFor(ramp.size.y);
    ramp = spanning(level.maze, ramp, bottom, bottom + ramp.size.y);
    Patch patch = changeEntities(level, {subjectOf(ramp)}, [&](Entity& entity) { entity = ramp; });
    patch.append(cutOpening(level, ramp));
    return patch;
}

}  // namespace

std::vector<Handle> handlesOf(const Document& document, const Sight& sight) {
    const Selection& selection = document.selection();
    if (selection.subjects.size() != 1 || selection.region) return {};
    const Subject& subject = selection.subjects.front();
    const std::optional<RecordView> record = viewOf(document.level(), subject);
    if (!record) return {};
    const Solid shape = outlinesOf(document.level(), {subject}).front();
    const double middle = (shape.bottom + shape.top) / 2;
    const Vec3 centre = atHeight(shape.centre, middle);
    const double gap = 11 * sight.pixelAt(centre);
    const Field* facing = fieldOf(Kind::Facing, *record).field;
    const Vec2 ahead = directionOf(facing != nullptr ? std::get<double>(record->get(*facing)) : 0);
    const Vec2 half{std::max(shape.halfSize.x, gap / 2), std::max(shape.halfSize.z, gap / 2)};

    std::vector<Handle> handles;
    const auto add = [&](Kind kind, Vec3 stem, Vec3 offset) {
        if (fieldOf(kind, *record).field != nullptr) handles.push_back({kind, stem + offset, stem});
    };
    const auto addBeside = [&](Kind kind, Vec2 way, double out, double gaps) {
        add(kind, centre + atHeight(way * out, 0), atHeight(way * gap * gaps, 0));
    };
    addBeside(Kind::Facing, ahead, half.z, 2);
    if (subject.part == Part::Player) return handles;
    addBeside(Kind::Radius, rightOf(ahead), half.x, 1);
    addBeside(Kind::Width, rightOf(ahead), half.x, 1);
    addBeside(Kind::Scale, rightOf(ahead), half.x, 1);
    addBeside(Kind::Depth, -ahead, half.z, 1);
    if (sight.isPlan()) {
        addBeside(Kind::Height, -rightOf(ahead), half.x, 1.2);
        addBeside(Kind::Elevation, -rightOf(ahead), half.x,
                  fieldOf(Kind::Height, *record).field != nullptr ? 2.6 : 1.2);
    } else {
        add(Kind::Height, atHeight(shape.centre, shape.top), kUp * gap * 1.2);
        add(Kind::Elevation, atHeight(shape.centre, shape.top), kUp * gap * 3);
    }
    const std::optional<FoundEntity> found =
        subject.part == partOf<Target>() ? findEntity(document.level(), subject) : std::nullopt;
    if (found && std::get<Target>(found->entity).attack.weapon) {
        // Toward the middle of the maze, where it is most likely to be in view, but clear of the other handles.
        const Vec2 inward = document.level().maze.area().centre() - shape.centre;
        const Vec2 way = normalized(Vec2{std::copysign(1.0, inward.x), std::copysign(1.0, inward.z)});
        const double range = std::get<Target>(found->entity).attack.range;
        addBeside(Kind::Range, way, std::max(range, half.x + 2 * gap), 0);
    }
    if (const Field* field = fieldOf(Kind::Waypoint, *record).field) {
        const Value path = record->get(*field);
        std::size_t index = 0;
        for (const Vec2 point : std::get<std::vector<Vec2>>(path)) {
            handles.push_back(
                {Kind::Waypoint, atHeight(point, middle),
                 onGround(document.level().maze, point, 0, storeyOf(document.level(), subject).value_or(0)), index++});
        }
    }
    return handles;
}

std::optional<Handle> handleUnder(const Document& document, const Pointer& pointer) {
    if (pointer.alternate) return std::nullopt;
    for (const Handle& handle : handlesOf(document, pointer.sight)) {
        const double miss = pointer.sight.isPlan() ? distance(onFloor(handle.at), pointer.at)
                                                   : length(cross(handle.at - pointer.sight.eye, pointer.ray));
        if (miss <= (kHandlePixels + 2) * pointer.sight.pixelAt(handle.at)) return handle;
    }
    return std::nullopt;
}

QString nameOf(Handle::Kind kind) {
    const std::array names{Tool::tr("Facing"),      Tool::tr("Radius"), Tool::tr("Width"),
                           Tool::tr("Depth"),       Tool::tr("Height"), Tool::tr("Elevation"),
                           Tool::tr("Patrol path"), Tool::tr("Scale"),  Tool::tr("Range")};
    return names.at(static_cast<std::size_t>(kind));
}

HandleDrag dragHandle(const Workbench& bench, const Handle& handle, const Pointer& pressed, const Pointer& now) {
    const Level& level = bench.level();
    const std::vector<Subject>& subjects = bench.document.selection().subjects;
    const std::optional<RecordView> record = subjects.empty() ? std::nullopt : viewOf(level, subjects.front());
    if (!record) return {};
    const FieldPart part = fieldOf(handle.kind, *record);
    const Vec2 place = placeAtHeight(now, handle.at.y);
    const Vec2 centre = placeOf(level, subjects.front()).value_or(place);
    Value value = record->get(*part.field);
    if (std::holds_alternative<std::monostate>(value)) value = level.maze.cell;  // A door as wide as a cell.

    const std::optional<FoundEntity> found = findEntity(level, subjects.front());
    const Ramp* ramp = found ? std::get_if<Ramp>(&found->entity) : nullptr;
    QString caption;
    if (handle.kind == Kind::Waypoint) {
        std::get<std::vector<Vec2>>(value).at(handle.waypoint) = bench.snap(place, now);
    } else if (handle.kind == Kind::Facing) {
        value = wrapHeading(steppedTo(headingOf(place - centre), now.free || bench.snapCells == 0 ? 1 : 15));
        caption = Tool::tr("%1 %2°").arg(nameOf(handle.kind)).arg(std::get<double>(value));
    } else if (handle.kind == Kind::Range) {
        value = std::min(steppedTo(distance(place, centre), bench.snapStep(now.free)), part.field->max);
        caption = Tool::tr("%1 %2 m").arg(nameOf(handle.kind)).arg(std::get<double>(value));
    } else if (handle.kind == Kind::Scale) {
        const Vec2 outward = onFloor(handle.stem) - centre;
        const double factor = 1 + dot(place - placeAtHeight(pressed, handle.at.y), outward) / dot(outward, outward);
        const double scale = std::get<double>(value) * std::max(factor, 0.05);
        // Steps of 0.05 around 1, and as fine in proportion for a model in other units.
        const double step = std::pow(10, std::floor(std::log10(scale * 3))) / (now.free ? 100 : 20);
        value = std::clamp(steppedTo(scale, step), part.field->min, part.field->max);
        caption = Tool::tr("%1 %2").arg(nameOf(handle.kind)).arg(std::get<double>(value));
    } else {
        double& number = part.index ? std::get<std::vector<double>>(value).at(*part.index) : std::get<double>(value);
        const double outward =
            dot(place - placeAtHeight(pressed, handle.at.y), normalized(onFloor(handle.at) - centre));
        const double change =
            handle.isUpright()
                ? heightBeside(now, centre) - heightBeside(pressed, centre)
                : outward * (handle.kind == Kind::Radius || (ramp != nullptr && handle.kind == Kind::Depth) ? 1 : 2);
        // Sizes are finer than places, and a ramp has to meet floors.
        const double step = ramp != nullptr && handle.isUpright() && !now.free
                                ? level.maze.rise
                                : std::min(bench.snapStep(now.free), level.maze.cell / 20);
        number =
            std::clamp(steppedTo(number + change, step),
                       part.field->min > 0 ? std::max(step, part.field->min) : std::min(number, 0.0), part.field->max);
        caption = Tool::tr("%1 %2 m").arg(nameOf(handle.kind)).arg(number);
    }
    if (ramp != nullptr) return {reshapedRamp(level, *ramp, *part.field, value), caption};
    return {setField(level, subjects, *part.field, value).value_or(Patch{}), caption};
}

}  // namespace mazewright
