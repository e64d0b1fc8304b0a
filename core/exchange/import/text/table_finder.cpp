#include "core/exchange/import/text/table_finder.h"

#include <span>

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/row_model.h"
#include "core/exchange/import/text/text_line.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

/// Lines, by their indices. Both ends are included.
struct LineRun {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
};

/// Takes each run of lines with equally many cells as the core of a table, and adds the lines that look like its rows.
class TableFinder {
public:
    TableFinder(const std::vector<TextRow>& lines, QChar separator) : separator_(separator) {
        for (const TextRow& line : lines) {
            const QString text = separator == kNoSeparator ? tidied(line.text) : line.text;
            const bool isSplit = separator == kNoSeparator || separator == kAnyBlanks || text.contains(separator);
            const std::vector<QStringView> cells = isSplit ? cellsOf(text, separator) : std::vector{QStringView(text)};
            const auto filled =
                std::ranges::count_if(cells, [](QStringView cell) { return !cell.trimmed().isEmpty(); });
            // A spreadsheet fills up its title with empty cells.
            const bool isProse = (separator == kNoSeparator || filled <= 2) && hasWord(text);
            const bool mayBeCore = filled > 0 && !isProse && (separator == kNoSeparator || cells.size() > 1);
            lines_.push_back({{text, line.line}, std::ssize(cells), line.text.size(), mayBeCore ? filled : 0});
        }
    }

    std::optional<Table> largest() {
        std::vector<Table> tables;
        for (const LineRun run : cores()) {
            if (!at(run.first).isTaken && !at(run.last).isTaken) tables.push_back(grown(run));
        }
        if (tables.empty()) return std::nullopt;
        const auto rank = [](const Table& table) { return std::pair(weightOf(table), -table.firstLine()); };
        std::swap(tables.front(), *std::ranges::max_element(tables, {}, rank));
        Table& best = tables.front();
        for (const Table& other : std::span(tables).subspan(1)) {
            warnOfRival(best, other);
            // A line that breaks a picture is found from whichever part grew first.
            if (other.fault && (other.fault->line == best.lastLine() + 1 || other.fault->line == best.firstLine() - 1))
                best.fault = other.fault;
        }
        return std::move(tables.front());
    }

private:
    struct Line {
        TextRow row;
        qsizetype cells;
        qsizetype length;  ///< With its trailing spaces.
        qsizetype weight;  ///< The cells that are not blank, or 0 if it is no use as a core.
        bool isTaken = false;
    };

    Line& at(int index) { return lines_[static_cast<std::size_t>(index)]; }
    bool isFree(int index) { return index >= 0 && index < std::ssize(lines_) && !at(index).isTaken; }

    /// The largest first.
    std::vector<LineRun> cores() {
        constexpr std::size_t kMostCores = 16;
        std::vector<LineRun> runs;
        for (int index = 0; index < std::ssize(lines_); ++index) {
            if (at(index).weight == 0) continue;
            const bool goesOn =
                !runs.empty() && runs.back().last == index - 1 && at(index - 1).cells == at(index).cells;
            goesOn ? void(runs.back().last = index) : runs.push_back({index, index});
        }
        const auto area = [&](LineRun run) {
            return (at(run.first).cells + at(run.last).weight) * std::min<qsizetype>(at(run.first).cells, 6) *
                   run.size() * std::min(run.size(), 3);
        };
        std::stable_sort(runs.begin(), runs.end(), [&](LineRun one, LineRun other) { return area(one) > area(other); });
        runs.resize(std::min(runs.size(), kMostCores));
        return runs;
    }

    Table grown(LineRun core) {
        const int height = core.size();
        // A title or a ruler may happen to be as long as the rows, so the ends of a run must earn their place too.
        if (core.size() > 2) core = {core.first + 1, core.last - 1};
        Table table{{}, separator_};
        for (int index = core.first; index <= core.last; ++index) take(index, table.rows);
        RowModel model(table, height);
        extend(table, model, core.last, 1);
        std::reverse(table.rows.begin(), table.rows.end());
        extend(table, model, core.first, -1);
        std::reverse(table.rows.begin(), table.rows.end());
        if (std::ssize(lines_) > kMaxPictureSide && table.lastLine() == lines_.back().row.line)
            table.fault = overMazeLimit();
        return table;
    }

    void take(int index, std::vector<TextRow>& rows) {
        at(index).isTaken = true;
        rows.push_back(at(index).row);
    }

    /// Adds rows to the end of the table, from the lines after or before `index`.
    void extend(Table& table, RowModel& model, int index, int step) {
        const auto warn = [&](const QString& message) {
            table.warnings.push_back(diagnostic(message, at(index).row.line));
        };
        for (index += step; isFree(index) && table.rows.size() <= kMaxMazeSide; index += step) {
            Line& line = at(index);
            if (const std::optional<QString> bare = model.withoutLabel(line.row.text)) {
                line.row.text = *bare;
                warn(Files::tr("the text beside this row is left out"));
            }
            LineRole role = model.roleOf(line.row.text);
            const bool isInside = isRowAt(index + step, model);
            const bool isOpen = isUnfinished(table, model);
            if (role == LineRole::Row && !isOpen && !isInside && model.newCellsIn(line.row.text) > 2)
                role = LineRole::Doubtful;
            // A line of spaces is a row if it is as long as one.
            if (role == LineRole::Blank && separator_ == kNoSeparator && line.length >= model.width() &&
                (isInside || (isOpen && line.length == at(index - step).length))) {
                line.row.text = QString(isInside ? 0 : line.length, ' ');
                take(index, table.rows);
            } else if (role == LineRole::Row || (isInside && line.cells == model.width() && role != LineRole::Blank) ||
                       (isOpen && (role == LineRole::Free || role == LineRole::Rule))) {
                take(index, table.rows);
                model.learn(line.row.text);
            } else if (role == LineRole::Blank || role == LineRole::Free) {
                const int beyond = rowBeyondGap(table, model, index, step);
                if (beyond < 0) return;
                warn(Files::tr("blank lines inside the picture are skipped; for a free row, draw free cells"));
                index = beyond - step;
            } else {
                if (isInside && isOpen) {
                    table.fault = diagnostic(
                        Files::tr("this line stands inside the picture but is no row of it; mend it, or move it out"),
                        line.row.line);
                }
                if (role == LineRole::Doubtful || (role == LineRole::Strange && isOpen))
                    warn(Files::tr("this line is taken for a note, and not for a row"));
                return;
            }
        }
        if (index >= 0 && index < std::ssize(lines_) && at(index).isTaken && isUnfinished(table, model))
            warn(Files::tr("this line is taken for a note, and not for a row"));
    }

    bool isRowAt(int index, const RowModel& model) {
        return isFree(index) && 2 * at(index).cells > model.width() &&
               model.roleOf(at(index).row.text) == LineRole::Row;
    }

    static bool isUnfinished(const Table& table, const RowModel& model) {
        return !model.isBorder(table.rows.back().text);
    }

    /// Where the table goes on after blank lines, or -1 if what follows is something else, such as the next level.
    int rowBeyondGap(const Table& table, const RowModel& model, int index, int step) {
        while (isFree(index) && model.roleOf(at(index).row.text) == LineRole::Blank) index += step;
        if (!isUnfinished(table, model) || !isRowAt(index, model)) return -1;
        std::size_t rows = 0;
        int next = index;
        for (; rows <= table.rows.size() + 1 && isRowAt(next, model); next += step) ++rows;
        const bool isTwin = rows > 2 && rows >= table.rows.size() && rows <= table.rows.size() + 1;
        return isTwin && !model.isBorder(at(next - step).row.text) ? -1 : index;
    }

    QChar separator_;
    std::vector<Line> lines_;
};

}  // namespace

std::optional<Table> largestTableAmong(const std::vector<TextRow>& lines, QChar separator) {
    return TableFinder(lines, separator).largest();
}

void warnOfRival(Table& largest, const Table& rival) {
    const auto isProse = [&](const TextRow& row) { return rival.separator == kNoSeparator && hasWord(row.text); };
    const Census census(rival);
    if (rival.rows.size() < 2 || census.columns < 3 || census.counts.size() < 2 || !census.isPatterned() ||
        std::ranges::any_of(rival.rows, isProse)) {
        return;
    }
    const Census own(largest);
    if (census.shareOf([&](QStringView cell) { return own.counts.contains(cell); }) < 0.75) return;
    const Diagnostic warning =
        diagnostic(Files::tr("this picture is left out; only the largest is read"), rival.firstLine());
    if (std::ranges::count(largest.warnings, warning.message, &Diagnostic::message) == 0)
        largest.warnings.push_back(warning);
}

}  // namespace mazewright
