#include "core/exchange/export/exporters.h"
#include "core/exchange/export/json_text.h"
#include "core/exchange/export/spelled_out.h"
#include "core/format/data_tree.h"
#include "core/level/subject.h"

namespace mazewright {
namespace {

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
    explicit LevelTree(const ExportJob& job) : level_(spelledOut(job.level, job.folder)) {}

    DataTree root() const {
        const Settings& settings = level_.settings;
        DataTree root{DataTree::Form::Map};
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
        DataTree& grid = branch(root, "maze");
        branch(grid, "size") = {.form = DataTree::Form::List, .items = {leaf(maze.columns()), leaf(maze.rows())}};
        addFields(grid, RecordView(maze));
        addNamed(branch(grid, "legend"), maze.legend);
        branch(grid, "walls") = leaf(wallsText(maze));
        branch(grid, "blocks") = leaf(blocksText(maze));
        return root;
    }

private:
    template <class Names>
    void addTunings(DataTree& map, Part part, const Names& names) const {
        for (const std::string_view name : names) {
            addFields(branch(map, name), viewOf(level_, {part, 0, std::string(name)}).value());
        }
    }

    template <class Records>
    void addNamed(DataTree& map, const Records& records) const {
        for (const auto& [name, record] : records) {
            map.keys.push_back(std::string() + name);
            addFields(map.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(record));
        }
    }

    template <class Kind>
    void addEntities(DataTree& root, const std::vector<Kind>& entities) const {
        DataTree& list = branch(root, entityKind<Kind>().listKey) = {DataTree::Form::List};
        for (const Kind& entity : entities)
            addFields(list.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(entity));
    }

    Level level_;
};

}  // namespace

Result<std::string> exportJson(const ExportJob& job) { return jsonText(LevelTree(job).root()); }

}  // namespace mazewright
