#include "editor/tools/prop_tool.h"

#include "core/edit/entities.h"
#include "core/exchange/props/model_cache.h"
#include "editor/tools/handles.h"
#include "editor/tools/prop_seat.h"

namespace mazewright {
namespace {

constexpr Part kPropPart = partOf<Prop>();

Prop firstPropOf(const Settings& settings, const std::string& model) {
    Prop prop;
    prop.model = model;
    prop.facing = 180;  // As in its file, and toward a camera that has not been turned.
    if (const ModelRef loaded = modelNamed(settings, model); !loaded->isPlaceholder) prop.size = loaded->size;
    // What hangs on a wall would catch a player who runs along it.
    prop.solid = !isForWalls(prop);
    return prop;
}

class PropTool : public Tool {
public:
    using Tool::Tool;

    bool showsHandles() const override { return document().onlySelected(kPropPart).has_value(); }
    bool followsSurfaces() const override { return helper_ == nullptr; }

    Overlay hover(const Pointer& pointer) const override {
        if (const Tool* helper = helperFor(pointer)) return helper->hover(pointer.only({kPropPart}));
        const Prop prop = seated(bench(), nextProp(bench()), pointer);
        if (isAwaited(prop)) return {{}, false, tr("The model is still being read.")};
        if (const std::optional<Subject> twin = twinOf(prop, pointer)) {
            if (!document().isSelectable(*twin)) return {{}, false, whyUnselectable(document(), *twin)};
            return {outlinesOf(level(), {*twin})};
        }
        return {{outlineOf(maze(), prop)}, false, prop.elevation > 0 ? tr("%1 m up").arg(prop.elevation) : QString()};
    }

    void press(const Pointer& pointer) override {
        helper_ = helperFor(pointer);
        if (helper_ != nullptr) return helper_->press(pointer.only({kPropPart}));
        pressed_ = pointer;
        carried_.reset();
        grabbed_ = find<Prop>(grabbedBy(pointer.only({kPropPart}), document()));
        if (!grabbed_) putDown(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (helper_ != nullptr) return helper_->drag(pointer);
        // In 3D the place jumps when a drag begins, from the prop to what is behind it. The ray does not.
        const bool hasMoved = pointer.sight.isPlan() ? distance(pointer.at, pressed_.at) > pointer.tolerance()
                                                     : distance(pointer.ray, pressed_.ray) > 4 * pointer.sight.spread;
        if (grabbed_ && !carried_ && hasMoved) {
            carried_ = grabbed_;
            document().selectOnly(subjectOf(*carried_));
        }
        if (!carried_) return {};
        const Prop moved = seated(bench(), *carried_, pointer);
        if (!twinOf(moved, {}))
            document().preview(changeEntities(level(), {subjectOf(moved)}, [&](Entity& old) { old = moved; }));
        return {};
    }

    QString release(const Pointer& pointer) override {
        if (Tool* helper = std::exchange(helper_, nullptr)) return helper->release(pointer);
        const bool wasMoved = grabbed_ && carried_;
        if (grabbed_ && !carried_) putDown(pressed_);
        if (carried_) bench().remember(subjectOf(*carried_));
        return wasMoved ? tr("Move") : tr("Place Prop");
    }

private:
    /// The tool that a gesture from here is handed to; null for one that places.
    Tool* helperFor(const Pointer& pointer) const {
        if (pointer.alternate) return delete_.get();
        return showsHandles() && handleUnder(document(), pointer) ? select_.get() : nullptr;
    }

    /// Until then it would get no size.
    bool isAwaited(const Prop& prop) const {
        const ModelRef model = modelNamed(level().settings, prop.model);
        return model->isPlaceholder && !model->failure;
    }

    /// One like it that is in its very place, or that is under the pointer and bears nothing.
    std::optional<Subject> twinOf(const Prop& prop, const Pointer& pointer) const {
        const std::optional<Prop> front = find<Prop>(pointer.front());
        if (front && !canBear(*front, prop)) return subjectOf(*front);
        for (const Prop& other : *level().props) {
            if (other.model == prop.model && other.serial != prop.serial &&
                distance(positionOf(maze(), other), positionOf(maze(), prop)) < 0.01)
                return subjectOf(other);
        }
        return std::nullopt;
    }

    void putDown(const Pointer& pointer) {
        Prop prop = seated(bench(), nextProp(bench()), pointer);
        if (const std::optional<Subject> twin = twinOf(prop, pointer)) return document().selectOnly(*twin);
        if (isAwaited(prop)) return;
        prop.id = freshId(level(), Prop::kKind.noun, bench().random);
        document().preview(addEntity(level(), prop));
        carried_ = find<Prop>(subjectOf(prop));
        if (carried_) document().selectOnly(subjectOf(prop));
    }

    std::unique_ptr<Tool> select_ = makeSelectTool(bench());
    std::unique_ptr<Tool> delete_ = makeDeleteTool(bench(), {kPropPart});
    Tool* helper_ = nullptr;
    Pointer pressed_;
    std::optional<Prop> grabbed_;  ///< What was under the press.
    std::optional<Prop> carried_;  ///< What follows the pointer, as it was at first.
};

}  // namespace

std::unique_ptr<Tool> makePropTool(Workbench& bench) { return std::make_unique<PropTool>(bench); }

Prop nextProp(const Workbench& bench) {
    const Level& level = bench.level();
    Prop prop = std::get<Prop>(bench.nextOne(kPropPart));
    if (!bench.lastOnes.contains(kPropPart) || level.settings.findModel(prop.model) == nullptr)
        return firstPropOf(level.settings, Prop{}.model);
    // The last one has the size that is true now, or a box that the designer gave it, and the height of its row.
    const std::optional<FoundEntity> found = findEntity(level, subjectOf(bench.lastOnes.at(kPropPart)));
    const Prop* last = found ? &std::get<Prop>(found->entity) : nullptr;
    const bool isLike = last != nullptr && last->model == prop.model && last->size;
    prop.size = isLike ? last->size : firstPropOf(level.settings, prop.model).size;
    if (isLike) prop.elevation = last->elevation;
    return prop;
}

void chooseModel(Workbench& bench, const std::string& model) {
    if (nextProp(bench).model != model) bench.lastOnes[kPropPart] = firstPropOf(bench.level().settings, model);
}

}  // namespace mazewright
