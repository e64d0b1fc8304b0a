#include <numeric>

#include "core/exchange/import/text/thin_walls.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// The characters from one upright wall to the next, and the lines from one level wall to the next.
struct UnderscorePitch {
    int across = 0;
    int down = 0;
    int right = 0;  ///< The place of the east border.
};

UnderscorePitch underscorePitchOf(const Table& table) {
    UnderscorePitch pitch;
    for (int index = 0; index < std::ssize(table.rows); ++index) {
        const QString& text = table.rows[static_cast<std::size_t>(index)].text;
        if (text.contains('_')) pitch.down = std::gcd(pitch.down, index);
        for (int place = 0; place < text.size(); ++place) {
            if (text[place] != '|') continue;
            pitch.across = std::gcd(pitch.across, place);
            pitch.right = std::max(pitch.right, place);
        }
    }
    // One empty room says nothing of its cells.
    if (pitch.across == pitch.right && pitch.right % 2 == 0) pitch.across = 2;
    if (pitch.across == 2) pitch.down = 1;
    return pitch;
}

}  // namespace

std::optional<Result<MazeDraft>> draftUnderscores(const ImportFile& file, const Table& table) {
    const Census census(table);
    const auto isStroke = [](QStringView cell) { return cell == u"_" || cell == u"|" || cell == u"."; };
    const QString& top = table.rows.front().text;
    if (table.separator != kNoSeparator || census.shareOf(isStroke) < 0.8 || !top.contains('_') || top.contains('|'))
        return std::nullopt;
    const UnderscorePitch pitch = underscorePitchOf(table);
    const int lines = static_cast<int>(table.rows.size()) - 1;
    if (pitch.right == 0 || pitch.across < 2 || pitch.down < 1 || lines % pitch.down != 0) return std::nullopt;

    Result<MazeDraft> draft =
        blankDraft(file, pitch.right / pitch.across, lines / pitch.down, {kSpaceSymbol, Meaning{}}, table.firstLine());
    if (!draft) return draft;
    Maze& maze = draft->level.maze;
    const auto lineAt = [&](int row) -> const TextRow& {
        return table.rows[static_cast<std::size_t>(std::int64_t{row} * pitch.down)];
    };
    forEachCell({{}, {maze.columns(), maze.rows()}}, [&](Cell corner) {
        const QStringView text = QStringView(lineAt(corner.row).text).mid(corner.column * pitch.across, pitch.across);
        const QStringView inside = text.mid(1);
        if (corner.column < maze.columns() && inside.contains('_')) maze.set(edgeOf(corner, 0), kPlain);
        if (corner.row == 0) return;
        const Cell above = stepped(corner, 0);
        if (text.startsWith('|')) maze.set(edgeOf(above, 3), kPlain);
        const QString mark = inside.toString().remove('_').trimmed();
        if (!mark.isEmpty() && draft->grid.contains(above))
            draft->grid.set(above, draft->grid.add({.name = mark, .line = lineAt(corner.row).line}));
    });
    for (int row = 1; row <= maze.rows(); ++row) draft->rowLines.push_back(lineAt(row).line);
    return draft;
}

}  // namespace mazewright
