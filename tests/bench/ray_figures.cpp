#include <fmt/format.h>

#include "tests/bench/figures.h"
#include "tests/bench/meter.h"
#include "tests/bench/workloads.h"

namespace mazewright::bench {
namespace {

struct Ray {
    Vec2 from;
    Vec2 to;
};

/// The least that a level ray can cost: it steps from cell to cell, and knows only of blocks of one height.
class GridWalk {
public:
    explicit GridWalk(const Maze& maze) : maze_(maze) {
        for (int row = 0; row < maze.rows(); ++row) marks_ += maze.marks(Layer::Block, row);
    }

    /// The share of the ray that is free.
    double cast(const Ray& ray) const {
        const Vec2 start = (ray.from - maze_.origin) / maze_.cell;
        const Vec2 way = (ray.to - ray.from) / maze_.cell;
        Cell cell{static_cast<int>(start.x), static_cast<int>(start.z)};
        const Cell step{way.x < 0 ? -1 : 1, way.z < 0 ? -1 : 1};
        const Vec2 stride{std::abs(1 / way.x), std::abs(1 / way.z)};
        Vec2 next{std::abs(cell.column + (step.column > 0 ? 1 : 0) - start.x) * stride.x,
                  std::abs(cell.row + (step.row > 0 ? 1 : 0) - start.z) * stride.z};
        for (;;) {
            const double share = std::min(next.x, next.z);
            if (next.x < next.z) {
                cell.column += step.column;
                next.x += stride.x;
            } else {
                cell.row += step.row;
                next.z += stride.z;
            }
            if (share > 1 || !maze_.contains({Layer::Block, cell.column, cell.row})) return 1;
            if (marks_[cell.row * maze_.columns() + cell.column] != kOpen) return share;
        }
    }

private:
    const Maze& maze_;
    std::string marks_;
};

void timeRays(const std::string& name, const Level& level, double metres) {
    constexpr std::size_t kRays = 100'000;
    Random random(1);
    std::vector<Ray> rays(kRays);
    for (Ray& ray : rays) {
        ray.from = freePlace(level.maze, random) + Vec2{random.between(-0.9, 0.9), random.between(-0.9, 0.9)};
        ray.to = ray.from + directionOf(random.between(0, 360)) * metres;
    }
    const CollisionWorld world(level);
    const GridWalk grid(level.maze);
    std::vector<double> cast(kRays);
    std::vector<double> walked(kRays);
    const auto castAll = [&] {
        for (std::size_t index = 0; index < kRays; ++index) {
            const auto hit = world.castRay(atHeight(rays[index].from, 1.6), atHeight(rays[index].to, 1.6));
            cast[index] = hit ? hit->fraction : 1;
        }
    };
    const Timing cold = timeOnce(castAll);
    const Timing ours = timeOf(castAll);
    const Timing limit = timeOf([&] {
        for (std::size_t index = 0; index < kRays; ++index) walked[index] = grid.cast(rays[index]);
    });
    double free = 0;
    int differing = 0;
    for (std::size_t index = 0; index < kRays; ++index) {
        free += walked[index] * metres / kRays;
        differing += std::abs(cast[index] - walked[index]) * metres > 0.01 ? 1 : 0;
    }
    report(fmt::format("a ray of {} m, {}", metres, name), ours / kRays,
           fmt::format("{:.0f} a second, {:.1f} m free on average", kRays / ours.cpu, free));
    report("  the same in a new world", cold / kRays, fmt::format("with building {} chunks", world.builtChunks()));
    report("  the same by a grid walk", limit / kRays,
           fmt::format("{:.0f} a second, {} answers differ by over 1 cm", kRays / limit.cpu, differing));
}

}  // namespace

void rayFigures() {
    if (const std::optional<Level> maze = realMaze("movingai/maze512-1-0.map")) {
        for (const double metres : {2.0, 1000.0}) timeRays("maze512-1-0", *maze, metres);
    }
    // In a maze every ray ends soon. Here they go far, and pass many blocks.
    Level field;
    field.maze.reset(512, 512);
    Random random(2);
    for (int count = 0; count < 512 * 512 / 200; ++count)
        field.maze.set({Layer::Block, random.below(512), random.below(512)}, kPlain);
    timeRays("a field with 0.5% blocks", field, 1000);
}

}  // namespace mazewright::bench
