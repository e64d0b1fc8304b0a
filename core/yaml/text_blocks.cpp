#include "core/yaml/text_blocks.h"

#include "core/yaml/spelling.h"
#include "core/yaml/text_scan.h"

namespace mazewright {

std::string withTextBlocksClosed(std::string_view text, std::span<const TextBlockEnd> ends) {
    const TextScan scan{text};
    std::string closed;
    closed.reserve(text.size() + 1);
    std::size_t from = 0;
    for (const TextBlockEnd& end : ends) {
        closed += scan.between(from, end.offset);
        from = end.offset;
        // A blank last line is a line only with its line end.
        if (from == text.size() && closed.ends_with('\n')) closed += '\n';
        while (from + 1 < text.size()) {
            const std::string_view line = scan.between(from + 1, scan.lineEnd(from + 1));
            const std::size_t first = line.find_first_not_of(" \t");
            const std::string_view margin = line.substr(0, first);
            const bool hasTab = margin.find('\t') != std::string_view::npos;
            if (first == std::string_view::npos) {
                if (!end.keepsBlankLines) closed.append("\n").append(hasTab || line.size() > end.indent ? "" : line);
                from += line.size() + 1;
                continue;
            }
            if (line[first] == '#' && (hasTab || first >= end.indent)) {
                closed.append("\n").append(end.indent - std::min(end.indent, kIndentStep), ' ');
                from += first + 1;
            }
            break;
        }
    }
    return closed.append(scan.between(from, text.size()));
}

}  // namespace mazewright
