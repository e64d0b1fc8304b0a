#include "core/exchange/import/text/stated_ends.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace mazewright {
namespace {

constexpr auto kEndsOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;

/// With blank lines for those of the table, unless it shares its only line with the rest.
QString textBeside(const Table& table, const QString& text) {
    constexpr qsizetype kLongest = 1 << 20;
    QString beside;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (number < table.firstLine() || number > table.lastLine() || table.firstLine() == table.lastLine())
            beside += line.left(kLongest);
        beside += '\n';
        if (beside.size() > kLongest) break;
    }
    return beside;
}

QRegularExpression placeNamed(const char* names) {
    return QRegularExpression(
        QString(
            R"(\b(?:%1)(?:_?(?:pos|position|point|cell))?["']? ?[:=]?[\s\[{("']{1,30})"
            R"((?:(x|y|row|col)\w{0,3}["']? ?[:=] ?)?(\d{1,4})["']?[\s,"']{1,30}(?:\w{1,6}["']? ?[:=] ?)?(\d{1,4})\b)")
            .arg(names),
        kEndsOptions);
}

}  // namespace

std::vector<StatedEnds> statedEndsBeside(const Table& table, const QString& text, bool columnFirst) {
    static const QRegularExpression namedStart = placeNamed("start|entry|entrance|begin");
    static const QRegularExpression namedExit = placeNamed("end|exit|goal|finish");
    static const QRegularExpression barePair(R"(^[ (]*()(\d{1,4})[ ,]+(\d{1,4})[ )]*$)", kEndsOptions);
    const QString beside = textBeside(table, text);
    QRegularExpressionMatch start = namedStart.match(beside);
    QRegularExpressionMatch exit = namedExit.match(beside);
    if (!start.hasMatch() || !exit.hasMatch()) {
        // A size may come before them, but more pairs are a list of something else.
        QList<QRegularExpressionMatch> pairs;
        for (auto all = barePair.globalMatch(beside); all.hasNext() && pairs.size() <= 3;) pairs << all.next();
        if (pairs.size() != 2 && pairs.size() != 3) return {};
        exit = pairs.takeLast();
        start = pairs.takeLast();
    }
    const int line = static_cast<int>(QStringView(beside).first(start.capturedStart()).count('\n')) + 1;
    const auto endsWith = [&](int columnPart) {
        const auto cellOf = [&](const QRegularExpressionMatch& place) {
            return Cell{place.captured(columnPart).toInt(), place.captured(5 - columnPart).toInt()};
        };
        return StatedEnds{cellOf(start), cellOf(exit), line};
    };
    const QString axis = start.captured(1).toLower();
    if (!axis.isEmpty()) return {endsWith(axis == u"x" || axis == u"col" ? 2 : 3)};
    return {endsWith(columnFirst ? 2 : 3), endsWith(columnFirst ? 3 : 2)};
}

}  // namespace mazewright
