#include <QRegularExpression>
#include <QStringTokenizer>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/leftovers.h"

namespace mazewright {
namespace {

constexpr auto kHeaderOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;

bool isScenario(const ImportFile& file) {
    static const QRegularExpression start(R"(\A\s*version [\d.]+\s+\d+[ \t]+\S+\.map[ \t]+\d)");
    return file.head().contains(start);
}

/// The format's own terrain, as against the words of a note below the map.
bool isTerrain(QStringView line) {
    return std::ranges::all_of(line, [](QChar at) { return QStringView(u".G@OTSW").contains(at); });
}

class GridMapReader {
public:
    explicit GridMapReader(const ImportFile& file) : file_(file) {}

    Result<MazeDraft> read() {
        for (const QStringView raw : QStringView(file_.text).tokenize(u'\n')) {
            ++number_;
            const QStringView line = raw.trimmed();
            if (line.isEmpty()) continue;
            const Result<void> taken = mapLine_ == 0 ? takeHeader(line) : takeRow(line);
            if (!taken) return failure(taken.error());
            lastLine_ = number_;
        }
        if (mapLine_ == 0) return refusal(Files::tr("the header must end in the line `map`"), lastLine_);
        if (row_ < height_ || widest_ < width_) {
            return refusal(Files::tr("the map has %1 rows of %2 cells, but its header says height %3 and width %4; "
                                     "is the file cut short?")
                               .arg(row_)
                               .arg(widest_)
                               .arg(height_)
                               .arg(width_),
                           lastLine_);
        }
        shortRows_.report(Files::tr("rows shorter than the header's width are padded with free cells (%1 in all)"),
                          draft_->warnings);
        return std::move(*draft_);
    }

private:
    Result<void> takeHeader(QStringView line) {
        static const QRegularExpression side(R"(^(height|width)\s+(\S+)$)", kHeaderOptions);
        if (const QRegularExpressionMatch match = side.match(line.left(100).toString()); match.hasMatch()) {
            const qint64 cells = match.captured(2).toLongLong();
            if (cells < 1)
                return refusal(Files::tr("the %1 must be a number of cells").arg(match.captured(1)), number_);
            (line.front().toLower() == 'h' ? height_ : width_) = cells;
        } else if (line.compare(u"map", Qt::CaseInsensitive) == 0) {
            if (height_ == 0 || width_ == 0) {
                return refusal(Files::tr("the header needs the lines `height N` and `width N` before `map`"), number_);
            }
            Result<MazeDraft> blank = blankDraft(file_, width_, height_, {".", Meaning{}}, lastLine_);
            if (!blank) return failure(blank.error());
            draft_ = std::move(*blank);
            mapLine_ = number_;
        }
        return {};
    }

    Result<void> takeRow(QStringView line) {
        if (row_ == height_) {
            if (line.size() != width_ || !isTerrain(line)) return {};
            return refusal(Files::tr("the map has more rows than its header's height of %1").arg(height_), number_);
        }
        if (line.size() > width_) {
            return refusal(
                Files::tr("this row has %1 cells, but the header's width is %2").arg(line.size()).arg(width_), number_);
        }
        if (line.size() < width_) shortRows_.add(number_);
        widest_ = std::max<qint64>(widest_, line.size());
        for (int column = 0; column < line.size(); ++column) {
            const QChar terrain = line[column];
            const Meaning meaning{QStringView(u".GS").contains(terrain) ? Meaning::Kind::Floor : Meaning::Kind::Block};
            if (terrain != '.') draft_->grid.set({column, row_}, draft_->grid.add({terrain, meaning}));
        }
        ++row_;
        return {};
    }

    const ImportFile& file_;
    std::optional<MazeDraft> draft_;
    qint64 height_ = 0;
    qint64 width_ = 0;
    qint64 widest_ = 0;
    int row_ = 0;
    int number_ = 0;
    int lastLine_ = 0;  ///< The last that was not blank.
    int mapLine_ = 0;
    Leftovers shortRows_;
};

}  // namespace

bool isMovingAi(const ImportFile& file) {
    static const QRegularExpression header(R"(^[ \t]*(type[ \t]+octile|(height|width)[ \t]+\S+\s+map)[ \t]*$)",
                                           kHeaderOptions);
    return file.head().contains(header) || isScenario(file);
}

Result<MazeDraft> draftMovingAi(const ImportFile& file, ImportChoices& /*choices*/) {
    if (!isScenario(file)) return GridMapReader(file).read();
    return refusal(Files::tr("this is a Moving AI scenario, a list of routes; open the `.map` file that it names"), 1);
}

}  // namespace mazewright
