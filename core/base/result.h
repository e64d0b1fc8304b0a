#pragma once

#include <string>
#include <vector>

#include <tl/expected.hpp>

namespace mazewright {

/// Something wrong with an input, and where.
struct Diagnostic {
    std::string message;  ///< The cause and the likely mend.
    int line = 0;         ///< From 1; 0 when the whole file is meant.
    int column = 0;       ///< From 1, in characters; 0 when the whole line is meant.
    std::string file = {};

    /// `file:line:column: message`, without the parts that are unknown.
    std::string text() const;
    bool operator==(const Diagnostic&) const = default;
};

using Warnings = std::vector<Diagnostic>;

template <class T>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(Diagnostic cause) { return tl::unexpected<Diagnostic>(std::move(cause)); }
inline tl::unexpected<Diagnostic> failure(std::string message, int line = 0, int column = 0) {
    return failure(Diagnostic{std::move(message), line, column});
}

}  // namespace mazewright
