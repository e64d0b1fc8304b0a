#include "core/edit/definitions.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/edit/flood.h"
#include "core/edit/floors.h"
#include "core/edit/fragment.h"
#include "core/edit/ramps.h"
#include "core/edit/regions.h"
#include "core/edit/resize.h"
#include "core/edit/sites.h"
#include "core/edit/storeys.h"
#include "core/format/level_yaml.h"
#include "core/generate/generate.h"
#include "core/mesh/chunk_cache.h"
#include "core/mesh/surfaces.h"
#include "core/physics/collision_world.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {
namespace {

/// Makes the edits of a designer who presses anything.
class RandomDesigner {
public:
    static constexpr int kKinds = 22;

    RandomDesigner(const Level& level, Random& random) : level_(level), maze_(level.maze), random_(random) {}

    Result<Patch> edit(int kind) {
        const Selection selection = anySelection();
        const Vec2 offset{random_.between(-6, 6), random_.between(-6, 6)};
        const Vec2 place = randomPlace(maze_, random_);
        const CellRange cells = anyCells();
        const Mark mark = randomMark(maze_, random_);
        const GenerateOptions options{std::string(oneOf(generators()).name), 8, 7, random_.next(), 0.3, 2};
        const auto margin = [&] { return random_.below(5) - 2; };
        switch (kind) {
            case 0: return paintSites(maze_, edgesBetween(cells.first, cells.last), mark);
            case 1: return paintSites(maze_, floodFrom(level_, cells.first), mark);
            case 2: return addEntity(level_, anyEntity(place));
            case 3: return deleteSelection(level_, selection);
            case 4: return moveSelection(level_, selection, offset).patch;
            case 5: return rotateSelection(level_, selection, random_.between(-360, 360)).patch;
            case 6: return mirrorSelection(level_, selection, offset.x > 0 ? Flip::EastWest : Flip::NorthSouth).patch;
            case 7: return duplicateSelection(level_, selection, offset, random_).patch;
            case 8:
                return pasteFragment(level_, copySelection(level_, selection), place, random_, 0, {},
                                     cells.first.storey)
                    .patch;
            case 9: return pasteFragment(level_, randomLevel(3, 2, random_), place, random_).patch;
            case 10:
                return resizeMaze(level_, {margin(), margin(), margin(), margin(), offset.x > 0}).map(&Resize::patch);
            case 11: return generateInto(level_, cells, options);
            case 12: return generateOver(level_, options);
            case 13: return addDefinition(level_, anyMember(true));
            case 14: return removeDefinition(level_, anyMember(false));
            case 15: return raiseFloors(level_, cellsOf(cells), 2 * margin());
            case 16:
                return offset.x > 0 ? setFloors(level_, cellsOf(cells), kHole) : addRailings(level_, cellsOf(cells));
            case 17: return fitRamp(level_, cells.first, anyCells().last, {}).value_or(FittedRamp{}).patch;
            case 18:
                return liftSelection(level_, offset.x > 3 ? selection : selectionOfCells(level_, cells),
                                     cells.first.storey > 0 ? -1 : 1)
                    .patch;
            case 19:
                return offset.x > 0 ? addStorey(level_, cells.first.storey)
                                    : copyStorey(level_, cells.first.storey, random_);
            case 20: return removeStorey(level_, cells.first.storey);
            default: return anyFieldEdit();
        }
    }

private:
    template <class Items>
    typename Items::value_type oneOf(const Items& items) {
        return items.empty() ? typename Items::value_type{} : items[random_.next() % items.size()];
    }

    CellRange anyCells() {
        CellRange cells = randomCells(maze_, random_);
        cells.first.storey = cells.last.storey = random_.below(maze_.storeyCount());
        return cells;
    }

    Selection anySelection() {
        Selection selection = selectionOfAll(level_);
        if (random_.chance(0.1)) return selection;
        if (random_.chance(0.5)) return selectionOfCells(level_, anyCells());
        std::erase_if(selection.subjects, [&](const Subject&) { return random_.chance(0.7); });
        return {selection.subjects};
    }

    Entity anyEntity(Vec2 place) {
        Entity entity = oneOf(std::vector<Entity>{Target{}, Exit{}, Door{}, Box{}, Ramp{}, Sprite{}});
        placed(entity).at = place;
        if (random_.chance(0.8)) placed(entity).id = freshId(level_, "thing", random_);
        return entity;
    }

    Subject anyMember(bool isNew) {
        const Part part = oneOf(std::array{Part::Weapon, Part::Material, Part::Sheet, Part::Style});
        const std::string name = isNew ? oneOf(std::array{"a", "b", "Q", "brick", "dish", "auto", "two words"})
                                       : oneOf(definedNames(level_, part));
        return {part, 0, name};
    }

    Value anyValue(const Field& field) {
        const auto number = [&] { return random_.below(40) / 4.0; };
        const std::string name = oneOf(namesFor(level_, field.refers));
        if (!field.noneWord.empty() && random_.chance(0.2)) return {};
        switch (field.type) {
            case FieldType::Flag: return random_.chance(0.5);
            case FieldType::Number:
            case FieldType::Integer: return number();
            case FieldType::Text: return name.empty() ? oneOf(std::array{"", "no", "target1", "a: b"}) : name;
            case FieldType::Choice: return std::string(oneOf(field.choices));
            case FieldType::Color: return std::string("#123abc");
            case FieldType::Numbers: return std::vector<double>(field.choices.size(), number());
            case FieldType::Names: return std::vector{name};
            case FieldType::Path: return std::vector<Vec2>{{number(), number()}};
            case FieldType::Custom: return Custom(CustomData{CustomData::Form::Text, "note"});
        }
        return {};
    }

    Result<Patch> anyFieldEdit() {
        const Subject subject =
            oneOf(std::vector<Subject>{oneOf(selectionOfAll(level_).subjects),
                                       oneOf(selectionOfAll(level_).subjects),
                                       anyMember(false),
                                       anyMember(false),
                                       {oneOf(std::array{Part::Level, Part::Maze, Part::Player})},
                                       {oneOf(std::array{Part::Environment, Part::Physics})},
                                       {Part::Mover, 0, oneOf(definedNames(level_, Part::Mover))},
                                       {Part::Camera, 0, oneOf(definedNames(level_, Part::Camera))}});
        const auto view = viewOf(level_, subject);
        if (!view) return Patch{};
        const Field field = oneOf(view->fields());
        return setField(level_, {subject}, field, anyValue(field));
    }

    const Level& level_;
    const Maze& maze_;
    Random& random_;
};

std::vector<Serial> serialsIn(const Level& level) {
    std::vector<Serial> serials;
    forEachEntity(level, [&](const Placed& entity, std::size_t) { serials.push_back(entity.serial); });
    return serials;
}

}  // namespace

/// What the editor builds from a level, and renews only where a patch lands.
class Mirrors {
public:
    explicit Mirrors(const Level& level) : world_(level) { follow(level, {}); }

    void follow(const Level& level, const Patch& patch) {
        world_.update(level, patch);
        meshes_.forget(damageOf(patch));
        for (int storey = 0; storey < level.maze.storeyCount(); ++storey)
            meshes_.cover(level.maze.cellsNear(level.maze.area(), storey),
                          [&](Chunk chunk) { return surfacesOf(level.maze, chunk); });
    }

    bool haveTheMeshesOf(const Mirrors& other) const { return meshes_.built() == other.meshes_.built(); }

    bool collideLike(const Mirrors& other, Random& random) const {
        const Maze& maze = other.world_.level().maze;
        for (int ray = 0; ray < 300; ++ray) {
            const Vec3 from = atHeight(randomPlace(maze, random), random.between(0, 5));
            const Vec3 to = atHeight(randomPlace(maze, random), random.between(0, 5));
            if (world_.castRay(from, to) != other.world_.castRay(from, to)) return false;
        }
        return true;
    }

private:
    CollisionWorld world_;
    ChunkCache<Surfaces> meshes_;
};

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditLeavesAValidLevelAndCanBeUndone() {
        const auto folder = std::filesystem::current_path();
        std::array<int, RandomDesigner::kKinds> changes{};
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random(seed);
            std::vector<Level> history{randomLevel(9, 8, random)};
            if (seed % 2 == 1) applyPatch(history.front(), copyStorey(history.front(), 0, random).value());
            std::vector<Patch> patches;
            Patch merged;
            for (int count = 0; count < 60; ++count) {
                const int kind = std::min(random.below(RandomDesigner::kKinds + 8), RandomDesigner::kKinds - 1);
                const Result<Patch> patch = RandomDesigner(history.back(), random).edit(kind);
                if (!patch) continue;
                const Level after = patched(history.back(), *patch);
                changes[static_cast<std::size_t>(kind)] += after != history.back();
                const std::string text = writeLevelYaml(after, folder);
                const auto read = readLevelYaml(text, folder);
                QVERIFY2(read, read ? "" : (read.error().text() + '\n' + text).c_str());
                QVERIFY2(read->level == after, text.c_str());
                const std::vector<Serial> serials = serialsIn(after);
                QCOMPARE(std::set(serials.begin(), serials.end()).size(), serials.size());
                history.push_back(after);
                patches.push_back(*patch);
                merged.append(*patch);
            }
            QVERIFY(patched(history.front(), merged) == history.back());
            QVERIFY(patched(history.back(), inverted(merged)) == history.front());
            Level level = history.back();
            for (std::size_t step = patches.size(); step-- > 0;) {
                applyPatch(level, inverted(patches[step]));
                QVERIFY(level == history[step] && serialsIn(level) == serialsIn(history[step]));
            }
        }
        for (std::size_t kind = 0; kind < changes.size(); ++kind)
            QVERIFY2(changes[kind] > 5, std::to_string(kind).c_str());
    }

    void meshesAndCollisionsFollowEveryEditAndUndo() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Random random(seed);
            const Level original = randomLevel(kChunkSide + 5, kChunkSide + 3, random);
            Level level = original;
            Mirrors kept(level);
            const auto follows = [&](const Patch& patch) {
                applyPatch(level, patch);
                kept.follow(level, patch);
                const Mirrors rebuilt(level);
                return kept.haveTheMeshesOf(rebuilt) && kept.collideLike(rebuilt, random);
            };
            std::vector<Patch> patches;
            for (int count = 0; count < 3 * RandomDesigner::kKinds; ++count) {
                const int kind = count % RandomDesigner::kKinds;
                const Result<Patch> patch = RandomDesigner(level, random).edit(kind);
                if (patch) QVERIFY2(follows(patches.emplace_back(*patch)), std::to_string(kind).c_str());
            }
            for (; !patches.empty(); patches.pop_back()) QVERIFY(follows(inverted(patches.back())));
            QVERIFY(level == original);
        }
    }
};

REGISTER_SUITE(UndoTest);

}  // namespace mazewright::test

#include "undo_test.moc"
