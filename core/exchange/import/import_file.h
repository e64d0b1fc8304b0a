#pragma once

#include "core/exchange/files.h"

namespace mazewright {

struct ImportFile {
    QByteArray bytes;
    QString name;                  ///< Without its folder and ending.
    std::filesystem::path folder;  ///< Absolute.
    ImportOptions options;
    QString ending = {};  ///< Only a hint: the content tells the format.
    QString text = {};    ///< The bytes decoded, with `\n` for every line end; empty for a binary file.

    /// As much of the text as it takes to tell its format.
    QString head() const { return text.left(1 << 20); }
    bool isJson() const {
        const QStringView content = QStringView(text).trimmed();
        return (content.startsWith('{') && content.endsWith('}')) || (content.startsWith('[') && content.endsWith(']'));
    }
};

}  // namespace mazewright
