#pragma once

#include <QRegularExpression>

#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

struct CodeBlock {
    QString text;
    int line = 0;  ///< Of the opening fence, from 1.
};

/// The fenced blocks of a page in the repository, in a language such as `sh|bash`. Blocks in lists lose their indent.
inline QList<CodeBlock> codeBlocks(const QString& page, const QString& language) {
    const QString text = contentOf(sourcePath(page));
    const QRegularExpression fenced(
        "^( *)```(?:" + language + ")\n(.*?)^ *```$",
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    QList<CodeBlock> blocks;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(text)) {
        QString code = '\n' + match.captured(2);
        blocks.push_back({code.replace('\n' + match.captured(1), "\n").mid(1),
                          int(text.left(match.capturedStart()).count('\n')) + 1});
    }
    return blocks;
}

}  // namespace mazewright::test
