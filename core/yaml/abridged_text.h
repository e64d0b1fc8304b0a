#pragma once

#include <string>
#include <vector>

#include "core/yaml/text_scan.h"

namespace mazewright {

/// Whole lines of a text under `|`, after its first line with a word and before its last.
struct LineCut {
    std::size_t sign = 0;  ///< The offset of the `|`.
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t removed = 0;  ///< Bytes, with those of the cuts before it.
};

/// yaml-cpp takes 40 ns for each character of a text under `|`, where only the margin needs removing. So it is handed
/// the file without the inner lines of such texts. They are found by their looks, and the parse counts only if it meets
/// a text at every cut.
class AbridgedText {
public:
    /// With no cuts.
    explicit AbridgedText(std::string_view whole) : scan_{whole} {}
    /// It makes none unless they halve the text, since a parse that fails has to be repeated on the whole.
    static AbridgedText withCuts(std::string_view whole);

    const std::vector<LineCut>& cuts() const { return cuts_; }
    /// What is left.
    std::string text() const;
    /// The place in the whole of an offset in what is left.
    std::size_t offsetInWhole(std::size_t offset) const;
    /// Puts the lines of a cut, less `margin` spaces each, back into the value that was parsed without them.
    void restore(const LineCut& cut, std::size_t margin, std::string& value, std::size_t place) const;

private:
    TextScan scan_;
    std::vector<LineCut> cuts_;
};

}  // namespace mazewright
