#include <fmt/format.h>

#include "core/edit/fragment.h"
#include "core/edit/links.h"
#include "core/edit/resize.h"
#include "core/edit/sites.h"
#include "core/edit/storeys.h"
#include "tests/core/reuse/workshop.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// A copy as seen from its own frame, worked out by plain trigonometry and none of the product's motions.
std::multiset<std::string> portraitOf(const Level& level, const Group& copy) {
    const double angle = toRadians(copy.facing);
    const auto inWorld = [&](Vec2 local) {
        const double x = copy.mirrored ? -local.x : local.x;
        return copy.at +
               Vec2{x * std::cos(angle) - local.z * std::sin(angle), x * std::sin(angle) + local.z * std::cos(angle)};
    };
    const auto placeText = [&](Vec2 world) {
        const Vec2 away = world - copy.at;
        return fmt::format("{} {}", std::lround(100 * dot(away, inWorld({1, 0}) - copy.at)),
                           std::lround(100 * dot(away, inWorld({0, 1}) - copy.at)));
    };
    std::multiset<std::string> lines;
    for (int x = -copy.columns; x <= copy.columns; ++x) {
        for (int z = -copy.rows; z <= copy.rows; ++z) {
            // In half cells: edges lie on even numbers, and the middles of cells on odd ones.
            const Vec2 halves =
                (inWorld(Vec2{x * 0.5, z * 0.5} * level.maze.cell) - level.maze.origin) * (2 / level.maze.cell);
            const int column = static_cast<int>(std::lround(halves.x));
            const int row = static_cast<int>(std::lround(halves.z));
            if (column % 2 == 0 && row % 2 == 0) continue;
            const Layer layer = column % 2 == 0 ? Layer::WestEdge : row % 2 == 0 ? Layer::NorthEdge : Layer::Block;
            const Mark floor = layer == Layer::Block ? level.maze.at({Layer::Floor, column / 2, row / 2}) : ' ';
            lines.insert(fmt::format("{} {} {}{}", x, z, level.maze.at({layer, column / 2, row / 2}), floor));
        }
    }
    std::map<std::string, std::string> ends;
    forEachEntity(level, [&](const Placed& thing, std::size_t) {
        if (thing.group == copy.id) ends[thing.id] = placeText(thing.at);
    });
    forEachEntity(level, [&]<class Kind>(const Kind& thing, std::size_t) {
        if (thing.group != copy.id) return;
        const std::string own = fmt::format("{} {} {}", Kind::kKind.noun, placeText(thing.at), thing.elevation);
        lines.insert(own);
        if constexpr (std::is_same_v<Kind, Door>) {
            lines.insert(own + " faces " + placeText(copy.at + directionOf(thing.facing)));
            for (const std::string& id : thing.opensAfter) {
                if (ends.contains(id)) lines.insert(own + " waits for " + ends.at(id));
            }
        }
    });
    return lines;
}

std::vector<Subject> someThingsOf(const Level& level, Random& random, double share) {
    std::vector<Subject> things;
    forEachEntity(level, [&]<class Kind>(const Kind& thing, std::size_t) {
        if (!std::is_same_v<Kind, Group> && thing.group && random.chance(share)) things.push_back(subjectOf(thing));
    });
    return things;
}

const Group& anyGroupOf(const Level& level, Random& random) {
    return level.groups->at(static_cast<std::size_t>(random.below(static_cast<int>(level.groups->size()))));
}

/// An edit to what is in one or several copies.
Patch anyInnerEdit(const Level& level, Random& random) {
    const CellRange cells = regionOf(level.maze, anyGroupOf(level, random));
    const Cell cell{cells.first.column + random.below(columnsOf(cells)), cells.first.row + random.below(rowsOf(cells))};
    const std::vector<Subject> things = someThingsOf(level, random, 0.12);
    switch (random.below(9)) {
        case 0: return paintSites(level.maze, {edgeOf(cell, random.next() % kSides)}, randomMark(level.maze, random));
        case 1:
            return paintSites(level.maze, blocksBetween(cell, randomCells(level.maze, random).last),
                              randomMark(level.maze, random));
        case 2: return paintSites(level.maze, {floorOf(cell)}, markOfRises(random.below(3)));
        case 3: return removeEntities(level, things);
        case 4:
            return rotateSelection(level, {things.empty() ? things : std::vector{things.front()}},
                                   15 * random.below(24))
                .patch;
        case 5: return moveSelection(level, {things}, {0.25 * random.below(3), -0.25}).patch;
        case 6: return changeEntities(level, things, [&](Entity& thing) { placed(thing).elevation = random.below(4); });
        case 7:
            for (const Subject& other : someThingsOf(level, random, 0.7)) {
                const auto link = things.empty() ? std::nullopt : connectionOf(level, things.back(), other, false);
                if (link) return toggleConnection(level, *link, random);
            }
            return {};
        default: break;
    }
    Entity thing = blankEntity(random.chance(0.5) ? partOf<Target>() : partOf<Door>());
    placed(thing).at = level.maze.centreOf(cell) + Vec2{random.below(80) / 100.0, random.below(80) / 100.0};
    return addEntity(level, thing);
}

/// An edit to groups as wholes, or to the ground under them.
Patch anyOuterEdit(const Level& level, Random& random) {
    const Selection selection = level.groups->empty() || random.chance(0.3)
                                    ? selectionOfCells(level, randomCells(level.maze, random))
                                    : Selection{{subjectOf(anyGroupOf(level, random))}};
    const Vec2 offset{random.between(-12, 12), random.between(-8, 8)};
    const auto patchOf = [](const auto& edit) { return edit ? edit->patch : Patch{}; };
    switch (random.below(12)) {
        case 0: return moveSelection(level, selection, offset).patch;
        case 1: return turnSelection(level, selection, 90 * random.below(4), random.chance(0.5)).patch;
        case 2: return duplicateSelection(level, selection, offset, random).patch;
        case 3:
            return pasteFragment(level, copySelection(level, selection), randomPlace(level.maze, random), random, 0,
                                 level)
                .patch;
        case 4: return random.chance(0.3) ? deleteSelection(level, selection) : Patch{};
        case 5: return patchOf(groupSelection(level, selection, random));
        case 6: return random.chance(0.3) ? ungroupSelection(level, selection).patch : Patch{};
        case 7: return patchOf(makePrefab(level, selection, fmt::format("p{}", random.below(3)), random));
        case 8: return patchOf(resizeMaze(level, {random.below(3) - 1, random.below(5) - 3, 0, random.below(3) - 1}));
        case 9:
            return (level.maze.storeyCount() > 1 ? removeStorey(level, random.below(2)) : copyStorey(level, 0, random))
                .value();
        case 10: return liftSelection(level, selection, random.chance(0.5) ? 1 : -1).patch;
        default: return paintSites(level.maze, {randomSite(level.maze, random)}, kPlain);
    }
}

}  // namespace

class RandomCopiesTest : public QObject {
    Q_OBJECT

private slots:
    void editsToAnyCopiesLeaveAllAlikeAndUndoInOneStep() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Random random(seed);
            Workshop shop = alcoveWorkshop();
            for (const Vec2 place : {Vec2{21, 6}, {35, 6}, {21, 16}})
                shop.stamp("alcove", {place}, 90 * random.below(4), random.chance(0.5));
            for (int step = 0; step < 40; ++step) {
                const Level before = shop.level;
                shop.edit(anyInnerEdit(shop.level, random));
                const QByteArray where = fmt::format("seed {}, step {}", seed, step).c_str();
                for (const Group& copy : *shop.level.groups)
                    QVERIFY2(portraitOf(shop.level, copy) == portraitOf(shop.level, shop.group(0)), where);
                QVERIFY2(reuseProblemsOf(shop.level).empty(), where);
                QVERIFY2(patched(shop.level, inverted(shop.last)) == before, where);
            }
        }
    }

    void anythingDoneToGroupsUndoesAndCanBeSaved() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Workshop shop = alcoveWorkshop();
            shop.stamp("alcove", {{11, 4}, {17, 4}, {31, 14}});
            for (int step = 0; step < 25; ++step) {
                const Level before = shop.level;
                shop.edit(anyOuterEdit(shop.level, random));
                const QByteArray where = fmt::format("seed {}, step {}", seed, step).c_str();
                QVERIFY2(patched(shop.level, inverted(shop.last)) == before, where);
                for (const Problem& problem : reuseProblemsOf(shop.level))
                    QVERIFY2(problem.code != ProblemCode::BadGroup, where + ": " + problem.message.c_str());
            }
            const Result<ReadLevel> read = readLevelYaml(writeLevelYaml(shop.level, {}), {});
            QVERIFY2(read && read->level == shop.level, read ? "It reads differently" : read.error().text().c_str());
        }
    }

    void movingCopiesAboutNeverChangesThePrefab() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Random random(seed);
            Workshop shop = alcoveWorkshop();
            shop.stamp("alcove", {{11, 4}, {17, 4}, {41, 18}});
            const auto portrait = portraitOf(shop.level, shop.group(3));
            for (int step = 0; step < 30; ++step) {
                const std::size_t index = random.next() % 3;
                const Vec2 place{random.between(0, 16), random.between(0, 10)};
                shop.edit(random.chance(0.7)
                              ? moveSelection(shop.level, shop.whole(index), place - shop.group(index).at).patch
                              : turnSelection(shop.level, shop.whole(index), 90, random.chance(0.5)).patch);
            }
            for (const std::size_t index : {0U, 1U, 2U}) {
                const Vec2 place{7 + 10.0 * static_cast<double>(index), 19};
                shop.edit(moveSelection(shop.level, shop.whole(index), place - shop.group(index).at).patch);
            }
            for (const Group& copy : *shop.level.groups)
                QVERIFY2(portraitOf(shop.level, copy) == portrait, QByteArray::number(qulonglong{seed}));
        }
    }
};

REGISTER_SUITE(RandomCopiesTest);

}  // namespace mazewright::test

#include "random_copies_test.moc"
