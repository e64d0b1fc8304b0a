#include "core/base/result.h"

namespace mazewright {

std::string Diagnostic::text() const {
    std::string place = file;
    if (line > 0) place += (file.empty() ? "line " : ":") + std::to_string(line);
    if (line > 0 && column > 0) place += ":" + std::to_string(column);
    return place.empty() ? message : place + ": " + message;
}

}  // namespace mazewright
