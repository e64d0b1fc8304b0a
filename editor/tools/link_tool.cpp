#include "core/edit/entities.h"
#include "core/edit/links.h"
#include "editor/document/part_names.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Links two things that are clicked one after the other, or dragged between. The selection is the first end.
class LinkTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override { return offer(chosen(), pointer); }

    void press(const Pointer& pointer) override {
        pressed_ = endUnder(chosen(), pointer);
        if (pressed_ && !connection(chosen(), pointer)) document().selectOnly(*(started_ = pressed_));
        if (!pressed_ && pointer.only(wirableParts()).aside.empty()) document().select({});
    }

    Overlay drag(const Pointer& pointer) override {
        const std::optional<Subject> first = firstEnd(pointer);
        const std::optional<Vec2> from = first ? placeOf(level(), *first) : std::nullopt;
        return from && !connection(first, pointer) ? Overlay{{cordBetween(*from, pointer.at)}} : offer(first, pointer);
    }

    QString release(const Pointer& pointer) override {
        const std::optional<Connection> link = connection(firstEnd(pointer), pointer);
        if (!link) return {};
        started_ = firstEnd(pointer);
        document().preview(toggleConnection(level(), *link, bench().random));
        // A door may wait for more, and a cause bring out more. A teleporter leads to one place, so the next click
        // starts anew.
        const Subject& kept = link->sense == LinkSense::Summons ? link->other : link->owner;
        link->sense == LinkSense::LeadsTo ? document().select({}) : document().selectOnly(kept);
        return labelOfToggle(*link);
    }

private:
    std::optional<Subject> chosen() const {
        for (const Part part : wirableParts()) {
            if (std::optional<Subject> only = document().onlySelected(part)) return only;
        }
        return std::nullopt;
    }

    /// Where a drag began; or, for a click, the selection.
    std::optional<Subject> firstEnd(const Pointer& pointer) const {
        return pressed_ && std::ranges::count(pointer.under, *pressed_) == 0 ? pressed_ : chosen();
    }

    /// What fits the first end, even behind other things; or else what a link could start from.
    std::optional<Subject> endUnder(const std::optional<Subject>& first, const Pointer& pointer) const {
        const Pointer aim = first && first->part == partOf<Object>() ? pointer : pointer.only(wirableParts());
        if (!first || aim.front() == first) return aim.front();
        for (const Subject& each : aim.under) {
            if (connectionOf(level(), *first, each, pointer.alternate)) return each;
        }
        return pointer.only(wirableParts()).front();
    }

    std::optional<Connection> connection(const std::optional<Subject>& first, const Pointer& pointer) const {
        const std::optional<Subject> second = endUnder(first, pointer);
        std::optional<Connection> link =
            first && second ? connectionOf(level(), *first, *second, pointer.alternate) : std::nullopt;
        // Almost anything fits a target, so what merely happens to be selected brings none out.
        return link && link->sense == LinkSense::Summons && first != started_ && first != pressed_ ? std::nullopt
                                                                                                   : link;
    }

    Overlay offer(const std::optional<Subject>& first, const Pointer& pointer) const {
        const std::optional<Subject> second = endUnder(first, pointer);
        if (!second) return {{}, false, whatIsLocked(pointer.only(wirableParts()), document())};
        const std::optional<Connection> link = connection(first, pointer);
        if (!first || !link)
            return {outlinesOf(level(), {*second}), false, first == second ? QString() : tr("Start a link here")};
        const std::array words{tr("Link"),
                               tr("Link, to close the door"),
                               tr("Lead here"),
                               tr("Lock with this key"),
                               tr("Link as “%1”").arg(QString::fromUtf8(link->field->label)),
                               tr("Appears after %1").arg(shortNameOf(level(), link->other))};
        Overlay overlay{outlinesOf(level(), {*second}), link->exists,
                        link->exists ? tr("Unlink") : words.at(static_cast<std::size_t>(link->sense))};
        overlay.shapes.push_back(
            cordBetween(placeOf(level(), *first).value_or(pointer.at), placeOf(level(), *second).value_or(pointer.at)));
        return overlay;
    }

    Solid cordBetween(Vec2 from, Vec2 to) const {
        const double height = groundAt(maze(), to, storey());
        return {(from + to) / 2, {0, distance(from, to) / 2}, height, height, normalized(to - from)};
    }

    std::optional<Subject> pressed_;
    std::optional<Subject> started_;  ///< The last thing that a click of this tool selected.
};

}  // namespace

QString labelOfToggle(const Connection& link) {
    return (link.exists ? Tool::tr("Unlink %1") : Tool::tr("Link %1")).arg(titleOf(link.owner.part));
}

std::unique_ptr<Tool> makeLinkTool(Workbench& bench) { return std::make_unique<LinkTool>(bench); }

}  // namespace mazewright
