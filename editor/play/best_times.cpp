#include "editor/play/best_times.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSettings>

#include "core/format/level_yaml.h"
#include "core/level/own_files.h"
#include "editor/play/tally.h"

namespace mazewright {
namespace {

// A setting holds the time, the lap, and when either was last beaten.
constexpr qsizetype kDateColumn = 2;
constexpr qsizetype kMostLevelsKept = 500;

/// What cannot change a time is left out.
QString bestSettingOf(Level level) {
    level.settings.name.clear();
    level.settings.environment = {};
    level.settings.cameras = {};
    level.lights = {};
    level.sprites = {};
    forEachFile(level.settings, [](std::string& path, FileUse /*use*/) { path.clear(); });  // They move with a pack.
    const QByteArray text = QByteArray::fromStdString(writeLevelYaml(level, {}));
    return "best/" + QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex());
}

Best storedBest(const QString& setting) {
    const QStringList words = QSettings().value(setting).toStringList();
    const auto secondsAt = [&](qsizetype column) {
        const double seconds = words.value(column).toDouble();
        return seconds > 0 && seconds < 1e9 ? std::optional(seconds) : std::nullopt;
    };
    return {secondsAt(0), secondsAt(1)};
}

void storeBest(const QString& setting, const Best& best) {
    const auto wordFor = [](std::optional<double> seconds) {
        return QString::number(seconds.value_or(0), 'g', QLocale::FloatingPointShortest);
    };
    QSettings settings;
    settings.setValue(setting, QStringList{wordFor(best.time), wordFor(best.lap),
                                           QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)});
    settings.beginGroup("best");
    const QStringList levels = settings.childKeys();
    if (levels.size() <= kMostLevelsKept) return;
    settings.remove(*std::ranges::min_element(
        levels, {}, [&](const QString& level) { return settings.value(level).toStringList().value(kDateColumn); }));
}

bool beat(std::optional<double>& best, double seconds) {
    if (best && *best <= seconds) return false;
    best = seconds;
    return true;
}

}  // namespace

void BestTimes::disqualify(Aid aid) {
    if (!aid_) aid_ = aid;
    if (aid == Aid::Edited) setting_.clear();
}

void BestTimes::note(const Level& level, const State& state) {
    const bool wins = state.wonAt == state.tick;
    const bool endsLap = !state.race.lapEnds.empty() && state.race.lapEnds.back() == state.tick;
    if (aid_ || (!wins && !endsLap)) return;
    before(level);
    Best best = storedBest(setting_);
    const bool isQuicker = wins && beat(best.time, secondsOf(level, state));
    const bool hasQuickerLap = endsLap && beat(best.lap, lapTimes(level, state).back());
    if (isQuicker || hasQuickerLap) storeBest(setting_, best);
}

const Best& BestTimes::before(const Level& level) {
    if (setting_.isEmpty()) {
        setting_ = bestSettingOf(level);
        before_ = storedBest(setting_);
    }
    return before_;
}

}  // namespace mazewright
