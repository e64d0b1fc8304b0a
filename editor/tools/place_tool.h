#pragma once

#include "editor/tools/tool.h"

namespace mazewright {

/// Puts down a new entity, which follows the pointer until the button is released. It never stacks two: it selects and
/// moves one of its own kind that is there already, and does nothing if that is locked or hidden.
class PlaceTool : public Tool {
public:
    PlaceTool(Workbench& bench, Part part);

    bool showsHandles() const override;
    bool usesMaterial() const override;
    Brush brush() const override;
    bool usesSheet() const override { return part_ == partOf<Sprite>(); }
    CoverageUse coverageUse() const override {
        return part_ == partOf<Target>() ? CoverageUse::Shown : CoverageUse::None;
    }
    Overlay hover(const Pointer& pointer) const override;
    void press(const Pointer& pointer) override;
    Overlay drag(const Pointer& pointer) override;
    QString release(const Pointer& pointer) override;

protected:
    /// The entity as a click would leave it.
    virtual Entity placedAt(Entity entity, const Pointer& pointer) const;
    /// The pointer over only those things that are in the way of a new one.
    virtual Pointer aimed(const Pointer& pointer) const;
    /// Carries on a gesture that may add `entity`. `obstacle` is what was locked or hidden where it began.
    virtual Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle);
    virtual QString refusal(const Subject& obstacle) const { return whyUnselectable(document(), obstacle); }
    /// What it places, for the label of the undo step.
    virtual QString title() const;

    bool isOverHandle(const Pointer& pointer) const;
    /// Adds the entity and selects it, or changes it if the gesture has added it already.
    void put(const Entity& entity);
    /// Whether a place lies so many metres inside a footprint, or in the middle half of a narrow one.
    static bool isWellInside(Solid outline, Vec2 place, double margin);

private:
    Entity nextOne() const;
    /// The tool that a gesture from here is handed to; null for one that places.
    Tool* helperFor(const Pointer& aim) const;
    /// Those of its kind that an entity would stand inside.
    std::vector<Subject> twinsOf(const Entity& entity) const;

    Part part_;
    std::unique_ptr<Tool> select_;
    std::unique_ptr<Tool> delete_;
    Tool* helper_ = nullptr;
    Entity newOne_;
    std::optional<Subject> obstacle_;
};

}  // namespace mazewright
