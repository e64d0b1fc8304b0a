#include "core/exchange/export/exporters.h"
#include "core/exchange/export/json_text.h"
#include "core/exchange/export/spelled_out.h"
#include "core/format/data_tree.h"
#include "core/format/pictures.h"
#include "core/format/versions.h"
#include "core/level/subject.h"

namespace mazewright {

Result<std::string> exportJson(const ExportJob& job) {
    const int version = formatVersionOf(job.level);
    const Level level = spelledOut(job.level, job.folder);
    DataTree root = settingsTree(level, version);
    for (int storey = 0; storey < level.maze.storeyCount(); ++storey) {
        DataTree& map =
            storey == 0 ? branch(root, "maze") : branch(root, "storeys").items[static_cast<std::size_t>(storey - 1)];
        for (const Picture picture : kPictures) {
            if (versionOf(picture) <= version)
                branch(map, choiceName(picture)) = leaf(pictureText(picture, {level.maze, storey}));
        }
    }
    forEachKind([&]<class Kind>() {
        if (Kind::kKind.version > version) return;
        DataTree& list = branch(root, Kind::kKind.listKey) = {DataTree::Form::List};
        for (const Kind& entity : *level.list<Kind>())
            addFields(list.items.emplace_back(DataTree{DataTree::Form::Map}), RecordView(entity), version);
    });
    return jsonText(root);
}

}  // namespace mazewright
