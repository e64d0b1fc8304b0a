#include <fmt/format.h>

#include "core/generate/generate.h"
#include "tests/bench/figures.h"
#include "tests/core/camera/view_count.h"

namespace mazewright::bench {
namespace {

using test::ViewCount;

struct ViewRow {
    ViewCount third;
    ViewCount follow;

    void add(const test::ProvedLevel& proved) {
        third += test::countViews(proved.level, proved.proof, Rig::ThirdPerson);
        follow += test::countViews(proved.level, proved.proof, Rig::Follow);
    }
    void print(std::string_view name) const {
        fmt::print("{:<22}{:>7} |{:>7.2f}{:>8.2f}{:>7.2f} |{:>7.2f}{:>8.2f}{:>7.2f}{:>9.2f}{:>9.2f}{:>11.2f}\n", name,
                   third.ticks, third.percent(third.hidden), third.percent(third.against), third.percent(third.bad),
                   follow.percent(follow.hidden), follow.percent(follow.against), follow.percent(follow.bad),
                   follow.percent(follow.badInOpen), follow.percent(follow.inBody), follow.percent(follow.offScreen));
    }
};

}  // namespace

void cameraFigures() {
    constexpr int kSeeds = 10;
    fmt::print("{:<29} | {:<21} | follow\n", "% of the ticks of proofs", "third-person");
    fmt::print("{:>29} | hidden against either | hidden against either  in open  in body off screen\n", "ticks");
    ViewRow all;
    const auto printRow = [&](std::string_view name, const std::vector<test::ProvedLevel>& levels) {
        ViewRow row;
        for (const test::ProvedLevel& proved : levels) row.add(proved);
        row.print(name);
        all.third += row.third;
        all.follow += row.follow;
    };
    for (const test::ProvedLevel& sample : test::provedSamples()) printRow(sample.name, {sample});
    const auto printKind = [&](const std::string& kind) {
        printRow(fmt::format("{} x {}", kind, kSeeds), test::provedMazes(kind, kSeeds));
    };
    for (const Generator& generator : generators()) {
        if (generator.name != "city") printKind(std::string(generator.name));
    }
    all.print("samples and mazes");
    printKind("city");
    all.print("all");
}

}  // namespace mazewright::bench
