#include "editor/tools/measures.h"

#include "core/base/number_text.h"
#include "core/level/cells.h"
#include "editor/tools/tool.h"

namespace mazewright {

QString roundedText(double number) { return QString::fromStdString(numberText(std::round(number * 100) / 100)); }

QString sizeText(Vec2 size) { return Tool::tr("%1 × %2 m").arg(roundedText(size.x), roundedText(size.z)); }

QString sizeText(const Maze& maze, const CellRange& cells) {
    return Tool::tr("%1 × %2 cells, %3")
        .arg(columnsOf(cells))
        .arg(rowsOf(cells))
        .arg(sizeText(areaOf(maze, cells).size()));
}

QString lengthText(const Maze& maze, std::size_t cells) {
    return (cells == 1 ? Tool::tr("%1 cell, %2 m") : Tool::tr("%1 cells, %2 m"))
        .arg(cells)
        .arg(roundedText(static_cast<double>(cells) * maze.cell));
}

QString moveText(Vec2 offset) {
    QStringList parts;
    const auto add = [&](double metres, const QString& above, const QString& below) {
        if (const QString shown = roundedText(std::abs(metres)); shown != u"0")
            parts << (metres > 0 ? above : below).arg(shown);
    };
    add(offset.x, Tool::tr("%1 m east"), Tool::tr("%1 m west"));
    add(offset.z, Tool::tr("%1 m south"), Tool::tr("%1 m north"));
    return parts.join(", ");
}

}  // namespace mazewright
