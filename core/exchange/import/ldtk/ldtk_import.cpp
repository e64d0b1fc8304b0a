#include <set>

#include <QJsonArray>
#include <QRegularExpression>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/ldtk/ldtk_level.h"
#include "core/exchange/import/map/map_files.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace ldtk {
namespace {

using maps::Refusal;

struct ListedLevel {
    QString name;  ///< `world/level` in a project of several worlds.
    QJsonObject json;
};

std::vector<ListedLevel> levelsOf(const QJsonObject& root) {
    std::vector<ListedLevel> levels;
    const auto add = [&](const QString& prefix, const QJsonValue& level) {
        const QString name = level[u"identifier"].toString(QString::number(levels.size() + 1));
        levels.push_back({prefix + name.left(200), level.toObject()});
    };
    if (root.contains(u"layerInstances")) add("", root);
    for (const QJsonValue level : root[u"levels"].toArray()) add("", level);
    const QJsonArray worlds = root[u"worlds"].toArray();
    for (const QJsonValue world : worlds) {
        const QString prefix = worlds.size() > 1 ? world[u"identifier"].toString().left(200) + '/' : QString();
        for (const QJsonValue level : world[u"levels"].toArray()) add(prefix, level);
    }
    if (levels.empty()) throw Refusal(Files::tr("this LDtk project has no levels"));
    return levels;
}

/// Empty if the level's layers are in the project itself.
QString ownFileOf(const ListedLevel& level) {
    return level.json[u"layerInstances"].isArray() ? QString() : level.json[u"externalRelPath"].toString();
}

QJsonObject contentOf(const ListedLevel& level, const std::filesystem::path& folder) {
    const QString name = ownFileOf(level);
    if (name.isEmpty()) return level.json;
    const std::optional<QByteArray> bytes = maps::readNamedFile(folder / name.toStdU16String());
    const QString where = Files::tr("the level `%1` is in the file `%2`").arg(level.name, name.left(200));
    if (!bytes) throw Refusal(Files::tr("%1, which cannot be read").arg(where));
    try {
        return maps::parseJsonObject(*bytes);
    } catch (const Refusal& refused) {
        throw Refusal(Files::tr("%1, line %2: %3").arg(where, QString::number(refused.cause.line), refused.what()));
    }
}

const ListedLevel& levelNamed(const std::vector<ListedLevel>& levels, const QString& name, const QStringList& all) {
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const ListedLevel& level : levels) {
            if (QString('/' + level.name).endsWith('/' + name, letterCase)) return level;
        }
    }
    throw Refusal(Files::tr("the project has no level `%1`; its levels are %2").arg(name, listed(all)));
}

const ListedLevel& firstWithContent(const std::vector<ListedLevel>& levels, const std::filesystem::path& folder) {
    std::set<std::filesystem::path> seen;
    for (const ListedLevel& level : levels) {
        const QString file = ownFileOf(level);
        if (!file.isEmpty() && !seen.insert((folder / file.toStdU16String()).lexically_normal()).second) continue;
        if (hasContent(contentOf(level, folder))) return level;
    }
    return levels.front();
}

/// LDtk keeps the levels of `world.ldtk` in the folder `world`. Only the project has the names of their values.
QJsonObject definitionsFor(const QJsonObject& root, const std::filesystem::path& folder) {
    if (!root.contains(u"layerInstances")) return root[u"defs"].toObject();
    try {
        const std::optional<QByteArray> project = maps::readNamedFile(folder.u16string() + u".ldtk");
        return project ? maps::parseJsonObject(*project).value(u"defs").toObject() : QJsonObject();
    } catch (const Refusal&) {
        return {};  // The level opens without it.
    }
}

MazeDraft draftProject(const ImportFile& file, ImportChoices& choices) {
    const QJsonObject root = maps::parseJsonObject(file.text.toUtf8());
    const std::vector<ListedLevel> levels = levelsOf(root);
    for (const ListedLevel& level : levels) choices.levels << level.name;
    const QString& wanted = file.options.level;
    const ListedLevel& level =
        wanted.isEmpty() ? firstWithContent(levels, file.folder) : levelNamed(levels, wanted, choices.levels);
    choices.level = level.name;
    maps::Map map = mapOf(contentOf(level, file.folder), definitionsFor(root, file.folder));
    if (wanted.isEmpty() && levels.size() > 1) {
        QStringList others = choices.levels;
        others.removeAt(&level - levels.data());
        map.warnings.push_back(diagnostic(
            Files::tr("this is the level `%1`; choose another with `--level`: %2").arg(level.name, listed(others))));
    }
    return maps::draftMap(map, file, choices);
}

}  // namespace
}  // namespace ldtk

bool isLdtk(const ImportFile& file) {
    static const QRegularExpression ownKey(R"("layerInstances"\s*:|"fileType"\s*:\s*"LDtk)");
    return QStringView(file.text).trimmed().startsWith(u'{') && file.text.contains(ownKey);
}

Result<MazeDraft> draftLdtk(const ImportFile& file, ImportChoices& choices) {
    try {
        return ldtk::draftProject(file, choices);
    } catch (const maps::Refusal& refused) {
        return failure(refused.cause);
    }
}

}  // namespace mazewright
