#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/relief.h"
#include "core/analysis/orders/terrain.h"

namespace mazewright::analysis {
namespace {

/// The zones of the generous mesh.
class FlatTerrain : public Terrain {
public:
    explicit FlatTerrain(const TerrainJob& job)
        : survey_(job.world, Fit::Generous, job.budget, WallTops::Left, discsOf(job.world, job.puzzle, Fit::Generous)),
          allOpen_(job.puzzle.gates.size(), 1) {
        patches.addZones(survey_.zones);
        posts.resize(job.puzzle.deeds.size());
        for (const Lookout& lookout : job.lookouts) {
            survey_.mesh.forEachPiece(lookout.around(), [&](Node node) {
                const std::uint32_t zone = survey_.zones.of(node);
                if (posts[lookout.deed()].contains({zone, {}})) return;
                for (Numbers& doors : waysFrom(lookout, node)) posts[lookout.deed()].emplace(zone, std::move(doors));
            });
        }
        for (const Vec3 entry : job.entries) entries.push_back(FlatTerrain::patchAt(entry));
    }

    std::optional<std::uint32_t> patchAt(Vec3 feet) override {
        const std::optional<Spot> spot = survey_.locate(feet, allOpen_);
        return spot ? std::optional(survey_.zones.of(spot->node)) : std::nullopt;
    }

    void forEachSample(const std::function<void(std::uint32_t, Vec3)>& visit) const override {
        for (std::uint32_t zone = 0; zone < survey_.zones.all().size(); ++zone)
            visit(zone, atHeight(survey_.zones.all()[zone].roomiest.at, 0));
    }

    double leastWalk(const Lookout& from, Vec2 to, double within) const override {
        constexpr double kSureShare = 0.95;  // A long route may be found a little longer than it is.
        const FloorMesh& mesh = survey_.mesh;
        std::vector<Spot> stands;
        mesh.forEachPiece(from.around(), [&](Node node) {
            if (!waysFrom(from, node).empty()) stands.push_back(mesh.nearestOf(node, from.around().centre()));
        });

        const std::optional<Spot> end = survey_.locate(atHeight(to, 0), allOpen_);
        const std::optional<Way> way = end ? findWay(survey_, allOpen_, *end, stands) : std::nullopt;
        return way ? kSureShare * lengthAlong(way->points) - survey_.level.player.reach - within : 0;
    }

private:
    std::vector<Numbers> waysFrom(const Lookout& lookout, Node node) const {
        const Level& level = survey_.level;
        Polygon floor = survey_.mesh.pieceOf(node).outline;
        for (Vec2& corner : floor) corner = corner + survey_.mesh.originOf(node.tile);
        const double headroom =
            level.maze.ceiling ? std::max(level.maze.wallHeight - level.player.height, 0.0) : jumpOf(level.player);
        return lookout.waysFrom(floor, {0, std::min(jumpOf(level.player), headroom)});
    }

    Survey survey_;
    std::vector<double> allOpen_;
};

}  // namespace

std::unique_ptr<Terrain> flatTerrain(const TerrainJob& job) { return std::make_unique<FlatTerrain>(job); }

}  // namespace mazewright::analysis
