#pragma once

#include <vector>

#include <QString>

namespace mazewright {

/// What a character of block art stands for.
enum class BlockSign { Unknown, Free, Solid, Start, Exit, Target, Extra };

/// The three sets of characters: `#` or a full block, Pac-Man's `%`, and `1` among `0`s.
enum class BlockStyle { Hashes, PacMan, Digits };

BlockSign signOf(QChar character, BlockStyle style);

struct BlockRow {
    QString text;    ///< With tabs widened.
    int number = 0;  ///< In the file, from 1.
};

qsizetype solidsIn(const BlockRow& row, BlockStyle style);

/// The lines of a text that draw a maze in blocks, without the title, notes and blank lines.
struct BlockPicture {
    BlockStyle style = BlockStyle::Hashes;
    std::vector<BlockRow> rows;  ///< Empty if the text has no picture. Cut short if it is far over the limit.
    int brokenAt = 0;            ///< A line of text that stands inside the picture.
    int rivalAt = 0;             ///< The first line of a smaller picture.
    int gapAt = 0;               ///< A blank line inside the picture, unless there is one after every row.
    int labelledAt = 0;          ///< A line that touches the picture and starts like a row, but goes on in words.
};

/// The largest picture in a text.
BlockPicture findBlockPicture(QStringView text);

/// What stands between the digits of a row such as `[1, 0, 1],`.
inline bool isDigitSeparator(QChar character) { return QStringView(u" ,;[]{}()\"'").contains(character); }

}  // namespace mazewright
