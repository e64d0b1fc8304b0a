#include <set>

#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/exchange/export/exporters.h"
#include "core/exchange/export/json_text.h"
#include "core/level/subject.h"

namespace mazewright {
namespace {

using Tree = CustomData;

Tree leaf(double number) { return {Tree::Form::Plain, numberText(number)}; }
Tree leaf(const std::string& text) { return {Tree::Form::Text, text}; }
Tree leaf(Vec2 place) { return {.form = Tree::Form::List, .items = {leaf(place.x), leaf(place.z)}}; }

/// The value under a key of a map, which starts as an empty map. `patrol.speed` is two keys deep.
Tree& branch(Tree& map, std::string_view key) {
    const std::string_view first = key.substr(0, key.find('.'));
    // A table lists the keys of one inner map together.
    if (map.keys.empty() || map.keys.back() != first) {
        map.keys.emplace_back(first);
        map.items.push_back({Tree::Form::Map});
    }
    return first == key ? map.items.back() : branch(map.items.back(), key.substr(first.size() + 1));
}

std::string relativeImage(const std::string& image, const std::filesystem::path& folder) {
    const std::filesystem::path path(image);
    if (!path.is_absolute()) return image;
    const std::string relative = path.lexically_proximate(folder).generic_string();
    const bool looksBuiltIn = builtInMaterials().contains(relative) || builtInSheets().contains(relative);
    return looksBuiltIn ? "./" + relative : relative;
}

/// Gives a value to each field whose default follows from another, so that a loader need not know the rules.
Level withDefaultsSpelledOut(Level level) {
    const Maze& maze = level.maze;
    for (auto& [letter, style] : level.maze.legend) style = {maze.materialOf(letter), maze.heightOf(letter)};
    for (auto& [name, sheet] : level.settings.sheets) sheet.columns = sheet.columns.value_or(sheet.frames);
    for (Door& door : level.doors.edit()) door.width = door.width.value_or(maze.cell);
    level.settings.environment.fogColor = fogColorOf(level.settings.environment);
    level.player.weapons = level.player.carriedWeapons();

    std::set<std::string> writtenIds;
    forEachEntity(level, [&](const Placed& entity, std::size_t /*index*/) { writtenIds.insert(entity.id); });
    const auto fillIds = [&](auto& entities) {
        for (std::size_t index = 0; index < entities.size(); ++index) {
            const std::string id = reportedId(entities[index], index);
            if (!writtenIds.contains(id)) entities[index].id = id;
        }
    };
    std::apply([&](auto&... list) { (fillIds(list.edit()), ...); }, level.lists());
    return level;
}

std::string wallsText(const Maze& maze) {
    const auto drawn = [&](Site site, char plain) {
        const Mark mark = maze.at(site);
        if (mark == kOpen) return ' ';
        return mark == kPlain ? plain : mark;
    };
    std::string text;
    for (int row = 0; row <= maze.rows(); ++row) {
        for (int column = 0; column < maze.columns(); ++column)
            text += {'+', drawn({Layer::NorthEdge, column, row}, '-')};
        text += "+\n";
        for (int column = 0; row < maze.rows() && column <= maze.columns(); ++column) {
            text += {drawn({Layer::WestEdge, column, row}, '|'), column < maze.columns() ? ' ' : '\n'};
        }
    }
    return text;
}

std::string blocksText(const Maze& maze) {
    std::string text;
    for (int row = 0; row < maze.rows(); ++row) text += maze.marks(Layer::Block, row) + '\n';
    return text;
}

class LevelTree {
public:
    explicit LevelTree(const ExportJob& job) : level_(withDefaultsSpelledOut(job.level)), folder_(job.folder) {}

    Tree root() const {
        const Settings& settings = level_.settings;
        Tree root{Tree::Form::Map};
        branch(root, "mazewright") = leaf(kLevelFormatVersion);
        addFields(root, RecordView(settings));
        addFields(branch(root, "player"), RecordView(level_.player));
        addFields(branch(root, "environment"), RecordView(settings.environment));
        addFields(branch(root, "physics"), RecordView(settings.physics));
        addTunings(branch(root, "movers"), Part::Mover, choicesOf(Mover{}));
        addTunings(branch(root, "cameras"), Part::Camera, choicesOf(Rig{}));
        addNamed(branch(root, "weapons"), settings.weapons);
        addNamed(branch(root, "materials"), settings.materials);
        addNamed(branch(root, "sheets"), settings.sheets);
        std::apply([&](const auto&... list) { (addEntities(root, *list), ...); }, level_.lists());

        const Maze& maze = level_.maze;
        Tree& grid = branch(root, "maze");
        branch(grid, "size") = {.form = Tree::Form::List, .items = {leaf(maze.columns()), leaf(maze.rows())}};
        addFields(grid, RecordView(maze));
        addNamed(branch(grid, "legend"), maze.legend);
        branch(grid, "walls") = leaf(wallsText(maze));
        branch(grid, "blocks") = leaf(blocksText(maze));
        return root;
    }

private:
    Tree treeOf(const Field& field, const Value& value) const {
        const bool isImage = field.refers == Refers::Texture || field.refers == Refers::SheetImage;
        return std::visit(
            Overloaded{[&](std::monostate) { return leaf(std::string(field.noneWord)); },
                       [](bool flag) {
                           return Tree{Tree::Form::Plain, flag ? "true" : "false"};
                       },
                       [](double number) { return leaf(number); },
                       [&](const std::string& text) { return leaf(isImage ? relativeImage(text, folder_) : text); },
                       [](const Custom& custom) { return *custom; },
                       [](const auto& items) {
                           Tree list{Tree::Form::List};
                           for (const auto& item : items) list.items.push_back(leaf(item));
                           return list;
                       }},
            value);
    }

    void addFields(Tree& map, const RecordView& record) const {
        for (const Field& field : record.fields()) {
            Tree value = treeOf(field, record.get(field));
            if (value.form != Tree::Form::Absent) branch(map, field.key) = std::move(value);
        }
    }

    template <class Names>
    void addTunings(Tree& map, Part part, const Names& names) const {
        for (const std::string_view name : names) {
            addFields(branch(map, name), viewOf(level_, {part, 0, std::string(name)}).value());
        }
    }

    template <class Records>
    void addNamed(Tree& map, const Records& records) const {
        for (const auto& [name, record] : records) {
            map.keys.push_back(std::string() + name);
            addFields(map.items.emplace_back(Tree{Tree::Form::Map}), RecordView(record));
        }
    }

    template <class Kind>
    void addEntities(Tree& root, const std::vector<Kind>& entities) const {
        Tree& list = branch(root, entityKind<Kind>().listKey) = {Tree::Form::List};
        for (const Kind& entity : entities)
            addFields(list.items.emplace_back(Tree{Tree::Form::Map}), RecordView(entity));
    }

    Level level_;
    std::filesystem::path folder_;
};

}  // namespace

Result<std::string> exportJson(const ExportJob& job) { return jsonText(LevelTree(job).root()); }

}  // namespace mazewright
