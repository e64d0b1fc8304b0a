#pragma once

#include <QSet>

#include "core/exchange/import/text/table.h"

namespace mazewright {

/// What a line beside a table is to it.
enum class LineRole {
    Row,
    Free,  ///< Nothing but floor, in a table whose floor is blank.
    Blank,
    Note,      ///< Prose, a size or a ruler.
    Doubtful,  ///< Taken for a note, though it looks a little like a row.
    Rule,      ///< One new symbol all the way: the border, if there is none yet.
    Strange    ///< Other symbols, but no words.
};

/// What the rows of a table look like: how wide they are, and which symbols they hold.
class RowModel {
public:
    /// `height` is the number of rows that the table is likely to have.
    RowModel(const Table& core, int height);

    qsizetype width() const { return width_; }
    void learn(QStringView row);

    LineRole roleOf(QStringView line) const;
    std::size_t newCellsIn(QStringView line) const;
    /// Whether it is nearly all one symbol, and so could end a maze.
    bool isBorder(QStringView row) const;
    /// The row in a line that has words beside it, such as `<-- exit` or `// north`.
    std::optional<QString> withoutLabel(const QString& line) const;

private:
    bool knows(QStringView cell) const { return symbols_.contains(cell.toString()); }
    bool spellsWord(const std::vector<QStringView>& filled) const;
    std::optional<LineRole> roleOfNumbers(QStringView line) const;

    QChar separator_;
    qsizetype width_ = 0;  ///< Cells.
    qsizetype indent_ = 0;
    int height_;
    QSet<QString> symbols_;
};

}  // namespace mazewright
