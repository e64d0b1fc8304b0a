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

}  // namespace

Result<std::string> exportJson(const ExportJob& job) {
    const Level level = spelledOut(job.level, job.folder);
    DataTree root = settingsTree(level);
    branch(root, "maze.walls") = leaf(wallsText(level.maze));
    branch(root, "maze.blocks") = leaf(blocksText(level.maze));
    forEachKind([&]<class Kind>() {
        DataTree& list = branch(root, Kind::kKind.listKey) = {DataTree::Form::List};
        for (const Kind& entity : *level.list<Kind>())
            addFields(list.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(entity));
    });
    return jsonText(root);
}

}  // namespace mazewright
