#include "core/format/storeys_yaml.h"

#include <fmt/format.h>

#include "core/base/number_text.h"
#include "core/format/pictures.h"
#include "core/format/record_reader.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

/// The share of the drawn rows of a storey of `before` that a storey of `maze` has too.
double likenessOf(const Maze& maze, int storey, const Maze& before, int old) {
    if (maze.columns() != before.columns() || maze.rows() != before.rows()) return 0;
    int drawn = 0;
    int same = 0;
    for (const Layer layer : kAllLayers) {
        for (int row = 0; maze.contains({layer, 0, row}); ++row) {
            const std::string& marks = before.marks(layer, row, old);
            if (marks.find_first_not_of(kOpen) == std::string::npos) continue;
            ++drawn;
            if (marks == maze.marks(layer, row, storey)) ++same;
        }
    }
    return drawn == 0 ? 0 : static_cast<double>(same) / drawn;
}

/// For each storey, the number that it had in `before`; 0 for a new one. Storeys have no names, so an item and its
/// comments go to the storey that is the same, else to the most alike, else to the next in order.
std::vector<int> matchStoreys(const Maze& maze, const Maze& before) {
    std::vector<int> olds(static_cast<std::size_t>(maze.storeyCount()));
    const auto oldOf = [&](int storey) -> int& { return olds[static_cast<std::size_t>(storey)]; };
    const auto isFreePair = [&](int storey, int old) {
        return oldOf(storey) == 0 && old < before.storeyCount() && std::ranges::count(olds, old) == 0;
    };
    const auto forFreePairs = [&](auto visit) {
        for (int storey = 1; storey < maze.storeyCount(); ++storey) {
            for (int old = 1; old < before.storeyCount(); ++old) {
                if (isFreePair(storey, old)) visit(storey, old);
            }
        }
    };
    for (const bool mayMove : {false, true}) {
        forFreePairs([&](int storey, int old) {
            if ((mayMove || storey == old) && maze.storey(storey) == before.storey(old)) oldOf(storey) = old;
        });
    }
    std::multimap<double, std::pair<int, int>, std::greater<>> alike;
    forFreePairs([&](int storey, int old) {
        if (const double share = likenessOf(maze, storey, before, old); share > 0.5)
            alike.emplace(share, std::pair(storey, old));
    });
    for (const auto& [share, pair] : alike) {
        if (isFreePair(pair.first, pair.second)) oldOf(pair.first) = pair.second;
    }
    for (int storey = 1, below = 0; storey < maze.storeyCount(); ++storey) {
        if (isFreePair(storey, below + 1)) oldOf(storey) = below + 1;
        if (oldOf(storey) != 0) below = oldOf(storey);
    }
    return olds;
}

bool holdsPicture(const Draft& draft) {
    return draft.kind == Draft::Kind::Picture || std::ranges::any_of(draft.entries, holdsPicture, &DraftEntry::value);
}

}  // namespace

std::span<const YamlNode* const> storeyItems(const Report& report, const YamlNode* written) {
    if (written == nullptr) return {};
    const YamlNode& list = written->resolved();
    if (!list.isList() && !list.isNull()) {
        report.refuse(list, fmt::format("'storeys' must be a list, not {}; start each storey above the ground with a "
                                        "dash, as in - {{}}",
                                        described(list)));
    }
    if (list.items.size() >= kMaxStoreys) {
        report.refuse(*list.items[kMaxStoreys - 1],
                      fmt::format("the level has {} storeys with the ground; the limit is {}", list.items.size() + 1,
                                  kMaxStoreys));
    }
    return list.items;
}

void readStoreys(const ValueReader& values, std::span<const YamlNode* const> items, Maze& maze) {
    for (const YamlNode* item : items) {
        const int storey = maze.storeyCount();
        maze.insertStorey(storey, maze.blankStorey());
        const std::string what = fmt::format("storey {}", storey);
        KeyReader keys(values.report(), *item, what);
        readFields(values, keys, Record(maze.storey(storey)));
        const GridNodes grid{nullptr, keys.take("walls"), keys.take("blocks"), keys.take("heights"),
                             keys.take("ceilings")};
        keys.warnOfTheRest();
        readStoreyGrid(values.report(), grid, storey, maze);
        const double below = maze.elevationOf(storey - 1);
        if (maze.elevationOf(storey) > below) continue;
        values.report().warn(KeyReader(values.report(), *item, what).require("elevation", "auto"), [&] {
            return fmt::format(
                "storey {} is at {} m, which is not above the {} m of the one below; 'elevation' counts "
                "from the ground, so raise it or leave it out",
                storey, numberText(maze.elevationOf(storey)), numberText(below));
        });
    }
}

std::optional<Draft> draftStoreys(const RecordWriter& records, const Maze& maze, const YamlNode* written,
                                  const Maze& before, bool hasLines) {
    if (written == nullptr && maze.storeyCount() == 1) return std::nullopt;
    const std::vector<int> olds = matchStoreys(maze, before);
    const Storey defaults;
    std::vector<DraftEntry> entries;
    for (int storey = 1; storey < maze.storeyCount(); ++storey) {
        const int old = olds[static_cast<std::size_t>(storey)];
        const std::size_t slot = old == 0 ? kNoSlot : static_cast<std::size_t>(old - 1);
        MapDraft map(old == 0 ? nullptr : written->resolved().items[slot], KeyCase::Ignored);
        records.putFields(map, RecordView(maze.storey(storey)), RecordView(defaults));
        for (const Picture picture : kPictures) putPicture(map, picture, {maze, storey}, {before, old});
        entries.push_back({"", map.finish(true).value_or(Draft{Draft::Kind::Map}), slot});
    }
    Draft list = collectionDraft(Draft::Kind::List, written, std::move(entries), true);
    list.listsThings = true;
    // A picture needs lines of its own, so the list gives up its brackets.
    if (hasLines && holdsPicture(list) && list.source != nullptr && list.source->style == YamlNode::Style::Flow)
        list.source = nullptr;
    return list;
}

}  // namespace mazewright
