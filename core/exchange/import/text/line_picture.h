#pragma once

#include <vector>

#include <QString>

#include "core/base/result.h"

namespace mazewright {

struct PictureLine {
    QString text;     ///< With tabs widened, and `+` for every corner that was `o` or `*`.
    int number = 0;   ///< In the file, from 1.
    bool hasCorners;  ///< False for a line that runs through cells.

    /// Short lines are padded with spaces.
    QChar at(int place) const { return place >= 0 && place < text.size() ? text[place] : QChar(' '); }
};

/// The lines of a text that draw a maze, without the title, notes and blank lines.
struct LinePicture {
    std::vector<PictureLine> lines;
    std::vector<PictureLine> markLines;  ///< Lines of nothing but marks, just above and below it.
    bool isBoxDrawing = false;
};

/// Whether any line could be the top of a picture.
bool hasLinePicture(QStringView text);
/// The largest picture in a text that has one.
Result<LinePicture> findLinePicture(QStringView text, Warnings& warnings);

}  // namespace mazewright
