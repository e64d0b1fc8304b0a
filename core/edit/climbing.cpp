#include "core/edit/climbing.h"

namespace mazewright {

bool hasHeight(const Level& level) { return !level.maze.isFlat() || !level.ramps->empty(); }

Patch withClimbing(const Level& level, Patch edit) {
    if (hasHeight(level) || level.player.step > 0 || level.player.jump > 0) return edit;
    Level after = level;
    applyPatch(after, edit);
    if (!hasHeight(after) || after.player.step > 0 || after.player.jump > 0) return edit;
    Player player = after.player;
    player.step = kUsualStep;
    player.jump = kUsualJump;
    edit.append(replacement(after.player, player));
    return edit;
}

}  // namespace mazewright
