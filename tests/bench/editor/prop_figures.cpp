#include "tests/bench/editor/prop_figures.h"

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/exchange/art/textures.h"
#include "editor/play/play_session.h"
#include "editor/view/benchmark.h"
#include "tests/bench/meter.h"
#include "tests/support/scratch_folder.h"

namespace mazewright::bench {
namespace {

constexpr int kProps = 1000;
constexpr int kPropsInView = 50;
constexpr int kHallCells = 16;  // A side, in the middle of a level three times as wide.

/// A textured, smooth urn of 1 m that is open at both ends, so that both sides of its 500 triangles are drawn.
std::string urnFile(const test::ScratchFolder& folder) {
    constexpr int kSides = 25;
    constexpr int kBands = 10;
    art::builtInTexture("stone").save(folder.filePath("urn.png"));
    folder.write("urn.mtl", "newmtl clay\nmap_Kd urn.png\n");
    std::string text = "mtllib urn.mtl\nusemtl clay\n";
    for (int band = 0; band <= kBands; ++band) {
        for (int side = 0; side <= kSides; ++side) {
            const double up = 1.0 * band / kBands;
            const Vec2 way = directionOf(-360.0 * side / kSides);
            const Vec2 at = way * (0.2 + 0.15 * std::sin(up * 3.5));
            text += fmt::format("v {} {} {}\nvn {} 0 {}\nvt {} {}\n", at.x, up, at.z, way.x, way.z, 1.0 * side / kSides,
                                up);
            if (band == 0 || side == 0) continue;
            const int last = band * (kSides + 1) + side + 1;
            text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2} {3}/{3}/{3}\n", last - kSides - 2,
                                last - kSides - 1, last, last - 1);
        }
    }
    return folder.write("urn.obj", QByteArray::fromStdString(text)).toStdString();
}

Level walledHall() {
    Level level = emptyLevel(3 * kHallCells, 3 * kHallCells);
    for (int along = kHallCells; along < 2 * kHallCells; ++along) {
        for (const int line : {kHallCells, 2 * kHallCells}) {
            level.maze.set({Layer::NorthEdge, along, line}, kPlain);
            level.maze.set({Layer::WestEdge, line, along}, kPlain);
        }
    }
    level.player.at = level.maze.area().centre();
    return level;
}

/// The camera turns once around, so the hall gets as many as leave 50 in its field of view. The rest are outside.
Level withProps(Level level, const std::string& file) {
    PlaySession session(level);
    session.watchWith(Rig::FirstPerson, true);
    const double across = 2 * toDegrees(std::atan(std::tan(toRadians(session.drawnPose().fov / 2)) * 16 / 9));
    const double inside = kPropsInView * 360 / across;
    const Area hall = Area{level.player.at, level.player.at}.grown(kHallCells * level.maze.cell / 2);
    level.settings.models["urn"] = {file};
    Random random(1);
    while (std::ssize(*level.props) < kProps) {
        const Vec2 at = Vec2{1.0 * random.below(1000), 1.0 * random.below(1000)} * (level.maze.area().size().x / 1000);
        const bool fits = static_cast<double>(level.props->size()) < inside
                              ? hall.grown(-0.5).contains(at) && distance(at, level.player.at) > 2
                              : !hall.grown(0.5).contains(at);
        if (!fits) continue;
        Prop& prop = level.props.edit().emplace_back();
        prop.model = "urn";
        prop.at = at;
        prop.size = Vec3{0.7, 1, 0.7};
    }
    return level;
}

/// By turns, and the best of three, so that a busy moment does not fall on one of the two.
void compareFrames(const std::string& name, const Level& bare, const Level& furnished) {
    std::array<double, 2> best{1e9, 1e9};
    for (std::size_t round = 0; round < 6; ++round)
        best.at(round % 2) =
            std::min(best.at(round % 2), timeFrames(round % 2 == 0 ? bare : furnished, [] {}).value_or(0) / 1000);
    report(name + ": a played frame", {best[0], best[0]});
    report(name + ": with 1,000 props, 50 in view", {best[1], best[1]}, fmt::format("{:.2f} times", best[1] / best[0]));
}

}  // namespace

void propFigures() {
    const test::ScratchFolder folder;
    const std::string urn = urnFile(folder);
    Level level = walledHall();
    compareFrames("a hall", level, withProps(level, urn));
    level.maze.set({Layer::Floor, 0, 0}, markOfRises(1));
    compareFrames("a hall in a level with heights", level, withProps(level, urn));
}

}  // namespace mazewright::bench
