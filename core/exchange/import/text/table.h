#pragma once

#include <vector>

#include <QHash>
#include <QString>

#include "core/base/result.h"

namespace mazewright {

struct TextRow {
    QString text;
    int line = 0;  ///< In the file, from 1.
};

// What may stand between cells, besides a delimiter such as a comma.
constexpr QChar kNoSeparator = u'\0';  ///< Each character is a cell.
constexpr QChar kAnyBlanks = u' ';

/// Without their quotes and the blanks round them. A cell of nothing but blanks is one space. A row that is far over
/// the limit of a maze is cut short.
std::vector<QStringView> cellsOf(QStringView row, QChar separator);

/// Rows of a text that may be a maze.
struct Table {
    std::vector<TextRow> rows;
    QChar separator = kNoSeparator;
    bool isLiteral = false;  ///< Its rows were quoted or bracketed.
    Warnings warnings = {};
    std::optional<Diagnostic> fault = {};  ///< Why it cannot be read, if it turns out to be the maze.

    int firstLine() const { return rows.front().line; }
    int lastLine() const { return rows.back().line; }
    bool overlaps(const Table& other) const {
        return firstLine() <= other.lastLine() && other.firstLine() <= lastLine();
    }
};

/// How often each cell stands in a table, judged by its first rows if it is large. It refers to the table's text.
struct Census {
    explicit Census(const Table& table);

    /// Whether a few symbols fill most of it, as they do not in prose or in records.
    bool isPatterned() const;
    double shareOfCommonest() const;  ///< Of the three commonest symbols.
    /// Of the cells that are not blank, the share for which the test holds.
    double shareOf(const std::function<bool(QStringView)>& test) const;

    QHash<QStringView, int> counts;
    int cells = 0;
    int columns = 0;
};

/// Whether a line holds a word, and not just letters that are cells.
bool hasWord(QStringView line);
/// By which tables are compared: about their cells, with less for one or two rows, and nothing for lines of prose.
qint64 weightOf(const Table& table);

/// Takes off the numbers of the rows, their indentation, and a space after every cell.
void trimTable(Table& table);

}  // namespace mazewright
