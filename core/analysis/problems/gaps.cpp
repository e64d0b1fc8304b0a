#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/level/outline.h"
#include "core/physics/solid_cast.h"

namespace mazewright::analysis {
namespace {

constexpr double kBuried = 0.01;  // Metres inside a solid.
constexpr std::size_t kMostFillers = 16;

/// The shortest line between two footprints; of several, the middle one.
std::array<Vec2, 2> lineAcross(const Solid& a, const Solid& b) {
    std::array<std::array<Vec2, 2>, 8> all;
    std::size_t count = 0;
    const auto addFrom = [&](const Solid& own, const Solid& other, bool swapped) {
        const std::array<Vec2, 4> corners = own.corners();
        for (const Vec2 corner : own.round ? std::span<const Vec2>(&own.centre, 1) : std::span<const Vec2>(corners)) {
            const Vec2 onOther = other.nearest(corner);
            const Vec2 nearby = own.round ? own.nearest(onOther) : corner;
            all.at(count++) = swapped ? std::array{onOther, nearby} : std::array{nearby, onOther};
        }
    };
    addFrom(a, b, false);
    addFrom(b, a, true);
    std::span lines(all.data(), count);
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [from, to] : lines) least = std::min(least, distance(from, to));
    const auto isLonger = [&](const auto& line) { return distance(line[0], line[1]) > least + kSkin; };
    lines = {lines.begin(), std::remove_if(lines.begin(), lines.end(), isLonger)};
    std::array<Vec2, 2> middle{};
    for (const auto& [from, to] : lines)
        middle = {middle[0] + from / static_cast<double>(lines.size()),
                  middle[1] + to / static_cast<double>(lines.size())};
    return middle;
}

/// Whether `fills(index)` for any solid of a tree that is within some metres of a place. In a heap of solids, the few
/// that filled the last places fill most others too, so those are kept and tried first.
template <class Fills>
bool isFilled(const BoundsTree& tree, Vec2 place, double metres, std::vector<std::size_t>& fillers, Fills fills) {
    if (std::ranges::any_of(fillers, fills)) return true;
    const std::span<const std::size_t> nearby = tree.along(atHeight(place, 0), atHeight(place, 0), {metres, 0, metres});
    const auto found = std::ranges::find_if(nearby, fills);
    if (found == nearby.end()) return false;
    fillers.insert(fillers.begin(), *found);
    fillers.resize(std::min(fillers.size(), kMostFillers));
    return true;
}

class GapFinder {
public:
    GapFinder(Problems& problems, const Reach& reach)
        : problems_(problems), reach_(reach), survey_(reach.survey()), player_(survey_.level.player) {}

    void betweenEntities() {
        const Level& level = survey_.level;
        std::vector<Solid> solids;
        std::vector<Problem> owners;
        std::vector<Bounds> boxes;
        forEachSolid(level, [&]<class Kind>(const Kind& entity, std::size_t index, const Solid& solid) {
            if (std::is_same_v<Kind, Door> || solid.sloped || !stopsBody(solid, entity.storey)) return;
            solids.push_back(solid);
            owners.push_back(problemWith(entity, index, Severity::Info, ProblemCode::NarrowGap, "leaves"));
            boxes.push_back({atHeight(solid.bounds().min, -1), atHeight(solid.bounds().max, 1)});
        });
        const BoundsTree tree(boxes);
        // A gap begins at a corner, so there is none between two solids whose corners are all inside others.
        std::vector<bool> isBuried(solids.size());
        std::vector<std::size_t> fillers;
        for (std::size_t own = 0; own < solids.size(); ++own) {
            survey_.budget.check();
            isBuried[own] = !solids[own].round && std::ranges::all_of(solids[own].corners(), [&](Vec2 corner) {
                return isFilled(tree, corner, 0, fillers, [&](std::size_t other) {
                    return owners[other].storey == owners[own].storey &&
                           signedDistance(sidesOf(solids[other], 0, 1), atHeight(corner, 0)) < -kBuried;
                });
            });
        }
        const auto isNoGap = [&](const std::array<Vec2, 2>& line, int storey) {
            const Vec2 middle = (line[0] + line[1]) / 2;
            const double half = distance(line[0], line[1]) / 2;
            if (half >= widest() / 2 || half < player_.radius / 4) return true;
            return isFilled(tree, middle, half, fillers, [&](std::size_t each) {
                return owners[each].storey == storey && distance(solids[each].nearest(middle), middle) < 0.99 * half;
            });
        };
        std::vector<std::size_t> bare;
        std::vector<Bounds> bareBoxes;
        for (std::size_t own = 0; own < solids.size(); ++own) {
            if (!isBuried[own]) bareBoxes.push_back(boxes[bare.emplace_back(own)]);
        }
        const BoundsTree bareTree(bareBoxes);
        std::vector<std::size_t> nearby;
        for (std::size_t own = 0; own < solids.size(); ++own) {
            survey_.budget.check();
            const int storey = owners[own].storey;
            const Area around = solids[own].bounds().grown(widest());
            const Vec3 centre = atHeight(around.centre(), 0);
            nearby.clear();
            for (const std::size_t found :
                 (isBuried[own] ? bareTree : tree).along(centre, centre, atHeight(around.size() / 2, 0)))
                nearby.push_back(isBuried[own] ? bare[found] : found);
            for (const std::size_t other : nearby) {
                if (other >= own || owners[other].storey != storey) continue;
                const std::array<Vec2, 2> line = lineAcross(solids[own], solids[other]);
                if (!isNoGap(line, storey)) judge(line, owners[own]);
            }
            forEachMark(level.maze, level.maze.cellsNear(around, storey), [&](Site site, Mark /*mark*/) {
                survey_.budget.spend();
                const Solid solid = solidOf(level.maze, site);
                if (stopsBody(solid, storey) && solid.bounds().overlaps(around))
                    judge(lineAcross(solids[own], solid), owners[own]);
            });
            for (const Solid& rim : rimSolids()) {
                if (rim.bounds().overlaps(around)) judge(lineAcross(solids[own], rim), owners[own]);
            }
        }
    }

    /// Walls and blocks are a whole number of cells apart, so one finding stands for all the corridors like it.
    void betweenSites(int storey) {
        const Maze& maze = survey_.level.maze;
        if (maze.cell - maze.wallThickness >= widest()) return;
        const int cells =
            static_cast<int>(std::min(std::ceil((widest() + maze.wallThickness) / maze.cell), 4096.0)) + 1;
        const std::size_t known = problems_.size();
        Problem owner{Severity::Info, ProblemCode::NarrowGap, "the maze has corridors with", Subject{Part::Maze}};
        owner.storey = storey;
        for (int row = 0; row <= maze.rows() && problems_.size() == known; ++row) {
            survey_.budget.check();
            forEachMark(maze, {{0, row, storey}, {maze.columns(), row}}, [&](Site site, Mark /*mark*/) {
                for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
                    Site other = site;
                    int apart = 0;
                    do {
                        other = {site.layer, other.column + step.column, other.row + step.row, storey};
                    } while (++apart < cells && !maze.isSolid(other));
                    survey_.budget.spend(static_cast<std::size_t>(apart));
                    if (problems_.size() == known && maze.isSolid(site) && maze.isSolid(other))
                        judge(lineAcross(solidOf(maze, site), solidOf(maze, other)), owner, true);
                }
            });
        }
    }

private:
    double widest() const { return 2 * clearanceFor(player_.radius, Fit::Safe); }
    bool stopsBody(const Solid& solid, int storey) const {
        const double ground = groundAt(survey_.level.maze, solid.centre, storey);
        return solid.top > solid.bottom && solid.halfSize.x > 0 && solid.bottom < ground + player_.height &&
               solid.top > ground + liftOf(player_);
    }

    std::array<Solid, 4> rimSolids() const {
        const Area area = survey_.level.maze.area();
        const Vec2 size = area.size();
        const auto beside = [&](Vec2 way) { return Solid{area.centre() + way, size / 2, 0, 1}; };
        return {beside({size.x, 0}), beside({-size.x, 0}), beside({0, size.z}), beside({0, -size.z})};
    }

    /// The first floor for the body that lies straight on from a gap.
    std::optional<Spot> floorBeyond(Vec3 feet, Vec2 way) const {
        constexpr int kSteps = 40;
        const Vec2 middle = onFloor(feet);
        const Vec2 end = middle + way * (kSteps * player_.radius);
        const auto hit = survey_.world.sweepFeet(feet, end, {kSkin, player_.height}, reach_.doors());
        for (int step = 1; step <= kSteps * (hit ? hit->fraction : 1); ++step) {
            // The line may run closer to a wall than the body can.
            const auto spot = survey_.mesh.locate(atHeight(middle + way * (step * player_.radius), feet.y),
                                                  reach_.doors(), player_.radius);
            if (spot && dot(spot->at - middle, way) > 0) return spot;
        }
        return std::nullopt;
    }

    bool isWorthEntering(const std::optional<Spot>& spot) const {
        if (!spot) return false;
        const std::uint32_t zone = survey_.zones.of(spot->node);
        return reach_.holds(zone) || !isCranny(survey_, survey_.zones.joinedTo(zone, reach_.doors()));
    }

    void judge(const std::array<Vec2, 2>& line, const Problem& owner, bool isCorridor = false) {
        survey_.budget.spend();
        const double width = distance(line[0], line[1]);
        const Vec2 middle = (line[0] + line[1]) / 2;
        // A crack does not look like a way through.
        if (width >= widest() || width < (isCorridor ? kSkin : player_.radius / 2)) return;
        Problem problem = owner;
        const Vec3 feet = onGround(survey_.level.maze, middle, 0, problem.storey);
        if (survey_.world.bodyOverlapsAt(feet, {width * 0.499, player_.height}, reach_.doors())) return;
        const Vec2 way = rightOf(normalized(line[1] - line[0]));
        const std::optional<Spot> before = floorBeyond(feet, way);
        const std::optional<Spot> behind = floorBeyond(feet, -way);
        const int sidesInReach =
            (before && reach_.holds(before->node) ? 1 : 0) + (behind && reach_.holds(behind->node) ? 1 : 0);
        if (!isCorridor && (sidesInReach == 0 || !isWorthEntering(before) || !isWorthEntering(behind))) return;
        const auto isSameGap = [&](const Problem& each) {
            return each.code == ProblemCode::NarrowGap && each.subject == problem.subject && each.line.size() == 2 &&
                   std::abs(distance(each.line[0], each.line[1]) - width) < kSkin &&
                   distance(normalized(each.line[1] - each.line[0]), normalized(line[1] - line[0])) < 1e-3;
        };
        if (!problems_.empty() && isSameGap(problems_.back())) return;

        problem.severity = sidesInReach < 2 ? Severity::Warning : Severity::Info;
        problem.message += fmt::format(" a gap of {} at {}, too narrow for the body of {}", metresText(width),
                                       placeText(middle), metresText(2 * player_.radius));
        problem.at = middle;
        problem.line = {line[0], line[1]};
        problems_.push_back(std::move(problem));
    }

    Problems& problems_;
    const Reach& reach_;
    const Survey& survey_;
    const Player& player_;
};

}  // namespace

void addGapProblems(Problems& problems, const Reach& unlocked) {
    if (!unlocked.survey().moves) return;
    GapFinder finder(problems, unlocked);
    for (int storey = 0; storey < unlocked.survey().level.maze.storeyCount(); ++storey) finder.betweenSites(storey);
    finder.betweenEntities();
}

}  // namespace mazewright::analysis
