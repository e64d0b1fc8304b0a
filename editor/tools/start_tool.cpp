#include "core/level/outline.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

/// Brings the start to the pointer, or turns it by its handle.
class StartTool : public Tool {
public:
    using Tool::Tool;

    bool showsHandles() const override {
        return document().selection().subjects == std::vector<Subject>{{Part::Player}};
    }

    Overlay hover(const Pointer& pointer) const override {
        if (grabs(pointer)) return select_->hover(pointer.only({Part::Player}));
        if (pointer.alternate) return {};
        return {{outlineOf(maze(), placedAt(pointer))}};
    }

    void press(const Pointer& pointer) override {
        grabbed_ = grabs(pointer);
        places_ = !grabbed_ && !pointer.alternate;
        if (grabbed_) return select_->press(pointer.only({Part::Player}));
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (!places_) return grabbed_ ? select_->drag(pointer) : Overlay{};
        document().rollBack();
        document().selectOnly({Part::Player});
        document().preview(replacement(level().player, placedAt(pointer)));
        return {};
    }

    QString release(const Pointer& pointer) override { return grabbed_ ? select_->release(pointer) : tr("Move Start"); }

private:
    Player placedAt(const Pointer& pointer) const {
        Player player = level().player;
        player.at = bench().snap(pointer.at, pointer);
        player.storey = storey();
        return player;
    }

    bool grabs(const Pointer& pointer) const {
        return !pointer.alternate &&
               (pointer.only({Part::Player}).front() || (showsHandles() && handleUnder(document(), pointer)));
    }

    std::unique_ptr<Tool> select_ = makeSelectTool(bench());
    bool grabbed_ = false;
    bool places_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeStartTool(Workbench& bench) { return std::make_unique<StartTool>(bench); }

}  // namespace mazewright
