#include <QRegularExpression>

#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"

namespace mazewright {

bool isLevelYaml(const QString& text) {
    // The version, or a picture under its key: a level that lacks its version must not pass for line art.
    static const QRegularExpression levelKey(
        R"((^|[{,])[ \t]*["']?(mazewright["']?[ \t]*:\s*([&!][^\s,{]*\s+){0,2}["']?\d|)"
        R"((walls|blocks)["']?[ \t]*:[ \t]*([&!][^\s,{]*\s+){0,2}[|>"]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.contains(levelKey);
}

bool isRunYaml(const QString& text) {
    static const QRegularExpression key(
        R"(^[\s{]*["']?mazewright-run["']?[ \t]*:)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(key);
}

bool isOtherYaml(const ImportFile& file) {
    static const QRegularExpression key(
        R"((^|[{,])[ \t]*["']?(mazewright[\w-]*|player|targets|exits|environment)["']?[ \t]*:|^(maze|name)[ \t]*:\s)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return file.head().contains(key);
}

Result<ReadLevel> importLevelYaml(const ImportFile& file) {
    const std::string_view bytes(file.bytes.constData(), static_cast<std::size_t>(file.bytes.size()));
    Result<ReadLevel> read = readLevelYaml(bytes, file.folder);
    if (read && file.options.cell && *file.options.cell != read->level.maze.cell) {
        read->warnings.push_back(diagnostic(Files::tr("a level keeps its own cell size; change `maze.cell` instead")));
    }
    return read;
}

}  // namespace mazewright
