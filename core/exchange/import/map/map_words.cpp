#include "core/exchange/import/map/map_words.h"

#include <QRegularExpression>

namespace mazewright::maps {
namespace {

/// Stems, which may stand in a longer word, as in `innerwalls`.
const QString kSolidStems = R"((?:wall(?!paper|et|ow)|coll?ision|collid|solid(?!at)|obstacle|barrier|blocking|blocked|)"
                            R"(blocker|\b(?:block|mur|muro|pared|parede|mauer)s?\b))";
const QString kOpenStems = "(?:walkable|passable|passible|traversable)";
const QString kNegation = R"(\b(?:no|non|not|un|im|without) ?)";

QRegularExpression anyWord(const QString& words) { return QRegularExpression("\\b(?:" + words + ")s?\\b"); }

}  // namespace

QString wordsOf(const QString& name) {
    constexpr qsizetype kLongestName = 200;
    static const QRegularExpression gap(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}))");
    return name.left(kLongestName).split(gap, Qt::SkipEmptyParts).join(' ').toLower();
}

std::optional<bool> solidityOfName(const QString& name) {
    static const QRegularExpression notSolid(kNegation + "(?:block|" + kSolidStems + ')');
    static const QRegularExpression notOpen(kNegation + kOpenStems);
    static const QRegularExpression solid(kSolidStems);
    static const QRegularExpression open(kOpenStems);
    QString words = wordsOf(name);
    if (words.contains(notSolid)) return false;
    if (words.contains(notOpen)) return true;
    // `Wall shadows` are no walls, but `decor_blocking` blocks.
    static const QRegularExpression trim(R"(walls? (?:deco|shadow|fog|light|background|bg)|(?:background|bg) wall)");
    words.remove(trim);
    if (words.contains(solid)) return true;
    return words.contains(open) ? std::optional(false) : std::nullopt;
}

std::optional<bool> solidityOfThing(const QString& name) {
    static const QRegularExpression ending("(?:" + kSolidStems + '|' + kOpenStems +
                                           R"()\w*(?: (?:box|rect|shape|area|object|tile))?$)");
    return wordsOf(name).contains(ending) ? solidityOfName(name) : std::nullopt;
}

bool isYes(const QVariant& value) {
    // Before properties had types, one with no value was a flag.
    static const QStringList noes{"false", "no", "n", "f", "off", "none", "0", "0.0", "empty", "passable"};
    return !noes.contains(value.toString().trimmed(), Qt::CaseInsensitive);
}

std::optional<bool> solidityOf(const QVariantMap& properties) {
    // The whole name counts, since `wall_height` and `collision_group` say something else.
    static const QRegularExpression flag(QRegularExpression::anchoredPattern(
        "(?:(?:is|has|can|ge) ?)?(?:" + kNegation + ")?(?:" + kSolidStems + '|' + kOpenStems +
        ")(?:s|e|es|er|able|eable|y)?(?: (?:movement|move|player|tile|enabled))?"));
    static const QStringList classKeys{"type", "class", "kind", "tag", "tile type"};
    std::optional<bool> found;
    for (auto property = properties.begin(); property != properties.end() && found != true; ++property) {
        const QString words = wordsOf(property.key());
        std::optional<bool> said;
        if (classKeys.contains(words)) said = solidityOfThing(property->toString());
        if (words == u"body type" && property->toString() == u"static") said = true;  // As Box2D has it.
        if (words == u"sensor" && isYes(*property)) return false;
        if (words.contains(flag)) said = solidityOfName(words).value_or(true) == isYes(*property);
        if (said) found = said;
    }
    return found;
}

std::optional<bool> likelySolidity(const QString& name) {
    static const QRegularExpression solid = anyWord(
        "dirt|stone|rock|brick|earth|tree|building|house|cliff|mountain|fence|hedge|pillar|column|platform|"
        "crate|boulder|structure|border|boundary|boundarie|metal|maze");
    static const QRegularExpression open =
        anyWord(R"(water|ladder|lava|spike|air|empty|void|vine|rope|stair|bridge|coin|trigger|hazard|one ?way)");
    const QString words = wordsOf(name);
    if (namesFloor(name) || namesScenery(name) || words.contains(open)) return false;
    return words.contains(solid) ? std::optional(true) : std::nullopt;
}

bool namesFloor(const QString& name) {
    static const QRegularExpression floor = anyWord("floor|walkable|path|road|corridor");
    return wordsOf(name).contains(floor) && solidityOfName(name) != true;
}

bool namesGround(const QString& name) {
    static const QRegularExpression ground = anyWord("ground|grass|sand|base|bottom|below");
    return wordsOf(name).contains(ground);
}

bool namesScenery(const QString& name) {
    static const QRegularExpression scenery =
        anyWord(R"(back ?ground|bg|backdrop|deco|decor\w*|detail|shadow|light|lighting|fog|sky|cloud|parallax|)"
                "over|overlay|overhead|above|roof|ceiling");
    return wordsOf(name).contains(scenery);
}

Role roleOf(const QString& name) {
    static const QRegularExpression place(
        R"( ?(?:point|pos|position|location|zone|area|marker|tile|trigger|spot)s?$|^(?:the|info|level|map) )");
    static const auto roles = std::to_array<std::pair<Role, QRegularExpression>>({
        {Role::None, QRegularExpression(R"(\b(?:path|patrol|way|route|sign|switch|button|lever|camera)s?$)")},
        {Role::Key, QRegularExpression(R"(\bkey(?: ?card)?s?$|^key \w+$)")},
        {Role::Start, QRegularExpression("^(?:(?:initial|main|default) )?(?:(?:(?:player|hero|character|p) ?)?"
                                         "(?:spawn|start)(?:s|ing)?(?: ?(?:player|hero))?|player(?: spawner)?|hero)$")},
        {Role::Exit, QRegularExpression(R"(\b(?:exit|goal|finish)s?\b|^(?:level)?(?:end|exit)$)")},
        {Role::Door, QRegularExpression(R"(\b(?:door|gate)s?$|^(?:door|gate) \w+$)")},
        {Role::Enemy, QRegularExpression(R"(\b(?:enemy|enemies|monsters?|mobs?|boss)(?: ?spawn\w*)?$|^enemy )")},
        {Role::Target, QRegularExpression("^targets?$")},
    });
    if (name.isEmpty() || solidityOfName(name) == true) return Role::None;  // Such as `wall by the exit`.
    const QString words = wordsOf(name).remove(place);
    const auto found = std::ranges::find_if(roles, [&](const auto& role) { return words.contains(role.second); });
    return found == roles.end() ? Role::None : found->first;
}

bool isBareNoun(const QString& name) {
    static const QStringList nouns{"exit", "goal", "target", "enemy", "key", "door", "wall", "collision", "solid"};
    return nouns.contains(name.trimmed(), Qt::CaseInsensitive);
}

QString qualifierOf(const QString& name) {
    static const QRegularExpression noun = anyWord("key|keycard|card|door|gate|locked|item|pickup|none");
    return wordsOf(name).remove(noun).simplified().replace(' ', '-');
}

}  // namespace mazewright::maps
