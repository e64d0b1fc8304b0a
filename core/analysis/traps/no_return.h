#pragma once

#include "core/base/budget.h"
#include "core/sim/event.h"
#include "core/sim/run.h"
#include "core/sim/state.h"

namespace mazewright {

/// The moment from which a run can no longer be won.
struct NoReturn {
    std::int64_t before = 0;  ///< The last tick before it, at rest, that is not known to be lost.
    std::int64_t tick = 0;
    std::optional<Event> cause;  ///< Nothing for a drop, or any other walk that cannot be taken back.
    Vec3 from;                   ///< The feet before it, and at rest after it.
    Vec3 to;
    Loss loss = Loss::Fall;  ///< If the cause is that the level was lost.
};

/// Nothing unless there is a sound reason that the run ends lost, and none that it began so.
std::optional<NoReturn> findNoReturn(const Level& level, const Run& run, const Budget& budget);

/// Such as `spending the key on door 'gate'`. `nameOf` gives an entity with its noun.
std::string actOf(const NoReturn& moment, const std::function<std::string(Thing)>& nameOf);

namespace analysis {
class Orders;
/// The same for a run from the level's own start. It may throw OutOfTime and OutOfRoom.
std::optional<NoReturn> findNoReturn(Orders& orders, const Run& run);
}  // namespace analysis

}  // namespace mazewright
