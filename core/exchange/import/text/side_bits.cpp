#include <set>

#include "core/exchange/import/text/thin_walls.h"
#include "core/exchange/messages.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

using BitRows = std::vector<std::vector<std::uint8_t>>;

/// Empty unless the table is a rectangle of such numbers, with more kinds than a maze of blocks has.
BitRows sideBitsOf(const Table& table) {
    constexpr std::size_t kFewestKinds = 5;
    BitRows rows;
    std::set<std::uint8_t> kinds;
    for (const TextRow& row : table.rows) {
        rows.emplace_back();
        for (const QStringView cell : cellsOf(row.text, table.separator)) {
            bool isNumber = false;
            const uint bits = cell.toUInt(&isNumber, cell.size() == 1 ? 16 : 0);
            if (!isNumber && !cell.isEmpty()) return {};
            if (bits > 15) return {};
            if (isNumber) kinds.insert(rows.back().emplace_back(bits));
        }
        if (rows.back().size() != rows.front().size()) return {};
    }
    return kinds.size() >= kFewestKinds && rows.size() > 1 && rows.front().size() > 1 ? rows : BitRows();
}

/// The bit of each side, clockwise from the north.
using SideOrder = std::array<unsigned, kSides>;

/// Programs number the sides as they like. In the right order, neighbours agree on the edge between them.
std::pair<SideOrder, int> bestSideOrder(const BitRows& rows) {
    std::array<std::array<int, 256>, 2> pairs{};  // How often two numbers stand side by side, and one above the other.
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (column > 0) ++pairs[0].at(rows[row][column - 1] * 16U + rows[row][column]);
            if (row > 0) ++pairs[1].at(rows[row - 1][column] * 16U + rows[row][column]);
        }
    }
    SideOrder order{1, 2, 4, 8};
    std::pair best(order, std::numeric_limits<int>::max());
    do {
        int quarrels = 0;
        for (unsigned pair = 0; pair < 256; ++pair) {
            const auto differ = [&](unsigned first, unsigned second) {
                return ((pair / 16 & first) == 0) != ((pair & second) == 0);
            };
            quarrels += (differ(order[1], order[3]) ? pairs[0].at(pair) : 0) +
                        (differ(order[2], order[0]) ? pairs[1].at(pair) : 0);
        }
        if (quarrels < best.second) best = {order, quarrels};
    } while (std::next_permutation(order.begin(), order.end()));
    return best;
}

bool fitsSideOrder(const BitRows& rows) {
    constexpr std::size_t kCellsForOneSlip = 50;
    return !rows.empty() &&
           static_cast<std::size_t>(bestSideOrder(rows).second) * kCellsForOneSlip <= rows.size() * rows.front().size();
}

}  // namespace

bool holdsSideBits(const Table& table) { return fitsSideOrder(sideBitsOf(table)); }

std::optional<Result<MazeDraft>> draftSideBits(const ImportFile& file, const Table& table) {
    const BitRows rows = file.options.legend.empty() ? sideBitsOf(table) : BitRows();
    if (!fitsSideOrder(rows)) return std::nullopt;
    const auto [order, quarrels] = bestSideOrder(rows);

    Result<MazeDraft> draft =
        blankDraft(file, std::ssize(rows.front()), std::ssize(rows), {kSpaceSymbol, Meaning{}}, table.firstLine());
    if (!draft) return draft;
    Maze& maze = draft->level.maze;
    const auto isSet = [&, &order = order](Cell cell, std::size_t side) {
        return (rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.column)] & order.at(side)) != 0;
    };
    int setOnBorder = 0;
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(allCellsOf(maze), side), [&](Cell cell) { setOnBorder += isSet(cell, side) ? 1 : 0; });
    const bool setIsWall = setOnBorder > maze.columns() + maze.rows();
    forEachCell(allCellsOf(maze), [&](Cell cell) {
        for (std::size_t side = 0; side < kSides; ++side) {
            if (isSet(cell, side) == setIsWall) maze.set(edgeOf(cell, side), kPlain);
        }
    });
    if (quarrels > 0)
        draft->warn(
            Files::tr("where only one of two cells has the wall between them, it is built (%1 in all)").arg(quarrels));
    return draft;
}

}  // namespace mazewright
