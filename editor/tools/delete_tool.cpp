#include "core/edit/entities.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Takes every thing that a drag passes over, however fast. Of those stacked where it begins, it takes the front one.
class DeleteTool : public Tool {
public:
    DeleteTool(Workbench& bench, std::vector<Part> parts) : Tool(bench), parts_(std::move(parts)) {}

    Overlay hover(const Pointer& pointer) const override {
        const Pointer aim = pointer.only(parts_);
        if (aim.under.empty()) return {{}, false, whatIsLocked(aim, document())};
        return {outlinesOf(level(), {aim.under.front()}), true};
    }

    void press(const Pointer& pointer) override {
        last_ = pointer.at;
        spared_ = pointer.only(parts_).under;
        if (!spared_.empty()) document().preview(removeEntities(level(), {spared_.front()}));
    }

    Overlay drag(const Pointer& pointer) override {
        constexpr double kMostSamples = 256;
        const Vec2 from = std::exchange(last_, pointer.at);
        const int samples = static_cast<int>(std::min(kMostSamples, distance(from, pointer.at) / pointer.tolerance()));
        std::vector<Subject> met;
        const auto meet = [&](const std::vector<Subject>& stack) {
            const auto front = std::ranges::find_if(stack, [this](const Subject& each) { return mayTake(each); });
            if (front != stack.end()) met.push_back(*front);
        };
        meet(pointer.under);
        for (int sample = 1; sample < samples; ++sample)
            meet(subjectsAt(level(), mix(from, pointer.at, 1.0 * sample / samples), pointer.tolerance(), storey()));
        document().preview(removeEntities(level(), met));
        return {};
    }

    QString release(const Pointer& /*pointer*/) override { return tr("Delete"); }

private:
    bool mayTake(const Subject& subject) const {
        return std::ranges::count(parts_, subject.part) > 0 && document().isSelectable(subject) &&
               std::ranges::count(spared_, subject) == 0;
    }

    std::vector<Part> parts_;
    std::vector<Subject> spared_;
    Vec2 last_;
};

}  // namespace

std::unique_ptr<Tool> makeDeleteTool(Workbench& bench, std::vector<Part> parts) {
    return std::make_unique<DeleteTool>(bench, std::move(parts));
}

}  // namespace mazewright
