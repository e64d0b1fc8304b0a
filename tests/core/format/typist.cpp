#include "tests/core/format/typist.h"

#include "core/format/level_yaml.h"
#include "core/level/subject.h"

namespace mazewright::test {
namespace {

/// A value before it has a layout.
struct Typed {
    enum class Form { Word, Text, Picture, List, Map };

    Form form = Form::Word;
    std::string text = {};
    std::vector<Typed> items = {};
    std::string key = {};
    std::string anchor = {};
    Holds same = {};    ///< Of all of it. Without one, it is part of the value around it.
    Holds heads = {};   ///< Of its key's line, if less than `same` will do while it is a block.
    Holds exists = {};  ///< Of an entity or a definition.
};

Typed word(std::string text) { return {Typed::Form::Word, std::move(text)}; }
Typed listOf(std::vector<Typed> items) { return {Typed::Form::List, {}, std::move(items)}; }
Typed mapOf(std::vector<Typed> items) { return {Typed::Form::Map, {}, std::move(items)}; }

Typed keyed(std::string key, Typed value, Holds same = {}) {
    value.key = std::move(key);
    if (same) value.same = std::move(same);
    return value;
}

bool alwaysHolds(const Level& /*before*/, const Level& /*after*/) { return true; }

bool needsNoNewerVersion(const Level& /*before*/, const Level& after) { return formatVersionOf(after) == 1; }

template <class Get>
Holds unchanged(Get get) {
    return [get](const Level& before, const Level& after) { return get(before) == get(after); };
}

using Finder = std::function<Subject(const Level& before)>;

/// Of the fields whose keys start so.
Holds sameFields(const Finder& find, const std::string& start) {
    return [=](const Level& before, const Level& after) {
        const auto was = viewOf(before, find(before));
        const auto is = viewOf(after, find(before));
        return was && is && std::ranges::all_of(was->fields(), [&](const Field& field) {
                   return !field.key.starts_with(start) || was->get(field) == is->get(field);
               });
    };
}

/// Chooses what a level says.
class Author {
public:
    explicit Author(Random& random) : random_(random) {}

    Typed level() {
        const Finder settings = [](const Level&) { return Subject{Part::Level}; };
        std::vector<Typed> sections{keyed("mazewright", word("1"), needsNoNewerVersion), maze()};
        const auto perhaps = [&](Typed section) {
            if (random_.chance(0.6)) sections.push_back(std::move(section));
        };
        sections.push_back(
            keyed("player", record({Part::Player}, {keyed("at", place()), keyed("facing", word("90"))})));
        perhaps(keyed("name", text(), sameFields(settings, "name")));
        perhaps(keyed("custom", data(2), sameFields(settings, "custom")));
        perhaps(keyed("physics", record({Part::Physics}, {keyed("gravity", word("5"))})));
        perhaps(keyed("environment", record({Part::Environment}, {keyed("fog_color", numbers(3))})));
        perhaps(keyed("materials", named(Part::Material, {"moss", "rust"}, keyed("color", numbers(3)),
                                         [](const Level& level) { return level.settings.materials; })));
        perhaps(keyed("weapons", named(Part::Weapon, {"gun", "sling"}, keyed("speed", word("40")),
                                       [](const Level& level) { return level.settings.weapons; })));
        perhaps(entities<Target>());
        perhaps(entities<Exit>());
        perhaps(entities<Box>());
        Typed root = mapOf(mixed(std::move(sections)));
        root.same = unchanged([](const Level& level) { return level; });
        return root;
    }

private:
    Typed numbers(int count) {
        Typed list = listOf({});
        for (; count > 0; --count) list.items.push_back(word(std::to_string(2 + random_.below(4))));
        return list;
    }

    Typed place() { return numbers(2); }
    Typed text() { return random_.chance(0.5) ? Typed{Typed::Form::Text, "two\n# lines\n"} : word("'a # b'"); }

    Typed data(int levels) {
        if (levels == 0 || random_.chance(0.4)) return random_.chance(0.2) ? word("") : text();
        Typed all = random_.chance(0.5) ? listOf({}) : mapOf({});
        for (int count = random_.below(4); count > 0; --count) {
            Typed item = data(levels - 1);
            if (all.form == Typed::Form::Map) item.key = "k" + std::to_string(count);
            all.items.push_back(item.text.empty() && item.form == Typed::Form::Word && item.key.empty() ? text()
                                                                                                        : item);
        }
        return all;
    }

    /// In any order, and among unknown keys.
    std::vector<Typed> mixed(std::vector<Typed> entries) {
        while (random_.chance(0.35))
            entries.push_back(keyed("mine" + std::to_string(++unknownKeys_) + "x", data(1), alwaysHolds));
        for (std::size_t index = 1; index < entries.size(); ++index)
            std::swap(entries[index], entries[static_cast<std::size_t>(random_.below(static_cast<int>(index) + 1))]);
        return entries;
    }

    Typed record(const Finder& find, std::vector<Typed> fields) {
        for (Typed& field : fields) {
            if (!field.same) field.same = sameFields(find, field.key);
        }
        Typed map = mapOf(mixed(std::move(fields)));
        map.same = sameFields(find, "");
        map.heads = alwaysHolds;
        map.exists = [find](const Level& before, const Level& after) {
            return viewOf(after, find(before)).has_value();
        };
        return map;
    }

    Typed record(const Subject& subject, std::vector<Typed> fields) {
        return record([subject](const Level&) { return subject; }, std::move(fields));
    }

    template <class Get>
    Typed named(Part part, const std::vector<std::string>& names, const Typed& field, Get get) {
        Typed map = random_.chance(0.1) ? word("") : mapOf({});
        for (const std::string& name : names) {
            if (map.form == Typed::Form::Map && random_.chance(0.7))
                map.items.push_back(keyed(name, record(Subject{part, 0, name}, {field})));
        }
        map.same = unchanged(get);
        return map;
    }

    template <class Kind>
    Typed entities() {
        const std::string noun(Kind::kKind.noun);
        Typed list = random_.chance(0.1) ? word("") : listOf({});
        // Aliases are rewritten when what they refer to changes or moves.
        list.same = unchanged([](const Level& level) {
            std::vector<std::pair<Serial, Kind>> all;
            for (const Kind& entity : *level.list<Kind>()) all.emplace_back(entity.serial, entity);
            return all;
        });
        list.heads = [](const Level&, const Level& after) { return !after.list<Kind>()->empty(); };
        const bool sharesValues = random_.chance(0.4);
        const int count = list.form == Typed::Form::List ? random_.below(4) : 0;
        for (std::size_t index = 0; std::cmp_less(index, count); ++index) {
            std::vector<Typed> fields{keyed("at", place())};
            if (sharesValues || random_.chance(0.6)) fields.push_back(keyed("id", word(noun + std::to_string(index))));
            if (random_.chance(0.3)) fields.push_back(keyed("custom", data(2)));
            if (noun == "target" && random_.chance(0.4))
                fields.push_back(keyed("patrol", mapOf({keyed("path", listOf({place(), place(), place()}))})));
            if (sharesValues && index == 0) fields[0].anchor = "&" + noun + "-at";
            if (sharesValues && index == 1) fields[0] = keyed("at", word("*" + noun + "-at"), list.same);
            if (sharesValues && index == 2) fields[0] = keyed("<<", word("*" + noun), list.same);
            if (sharesValues && index == 0) fields[0].same = list.same;
            const Finder find = [index](const Level& before) { return subjectOf(before.list<Kind>()->at(index)); };
            Typed& entity = list.items.emplace_back(record(find, std::move(fields)));
            entity.heads = {};
            if (!sharesValues || index > 0) continue;
            entity.anchor = "&" + noun;
            entity.same = list.same;
        }
        return keyed(std::string(Kind::kKind.listKey), list);
    }

    Typed maze() {
        const Holds same = unchanged([](const Level& level) { return level.maze; });
        const auto sides = [](const Level& level) { return std::pair(level.maze.columns(), level.maze.rows()); };
        std::vector<Typed> fields{keyed("size", listOf({word("2"), word("2")}), unchanged(sides))};
        if (random_.chance(0.4))
            fields.push_back(keyed("walls", {Typed::Form::Picture, "+-+-+\n|\n+ + +\n|   |\n+-+-+\n"}, same));
        if (random_.chance(0.4)) fields.push_back(keyed("blocks", {Typed::Form::Picture, "#.\n.#\n"}, same));
        if (random_.chance(0.6)) {
            fields.push_back(keyed("legend", named(Part::Style, {"H", "w"}, keyed("height", word("1.2")),
                                                   [](const Level& level) { return level.maze.legend; })));
        }
        return keyed("maze", record(Subject{Part::Maze}, std::move(fields)), same);
    }

    Random& random_;
    int unknownKeys_ = 0;
};

/// Chooses how it is laid out.
class Typist {
public:
    explicit Typist(Random& random)
        : random_(random), talk_(random.between(0.05, 0.6)), brackets_(random.between(0.05, 0.7)) {}

    std::vector<TypedLine> type(const Typed& root) {
        typeLinesBetween();
        if (random_.chance(0.1)) {
            typeInBrackets(root, 0, root.same);
            endLine();
        } else {
            typeBlock(root, 0, alwaysHolds, false);
        }
        typeLinesBetween();
        if (random_.chance(0.2)) lines_.pop_back();
        return std::move(lines_);
    }

private:
    void put(const std::string& text, const Holds& same) {
        TypedLine& line = lines_.back();
        line.text += text;
        line.values.push_back(same);
        line.values.insert(line.values.end(), around_.begin(), around_.end());
        line.things.insert(line.things.end(), things_.begin(), things_.end());
        commentLimit_ = kFarRight;
    }

    void pad(int spaces) { lines_.back().text.append(static_cast<std::size_t>(spaces), ' '); }

    void comment() {
        constexpr std::array kWords{"", " it's \"so\"", ": [a, b", " - {at: [1, 1]}", " | # &x *y"};
        TypedLine& line = lines_.back();
        line.comment = "# note" + std::to_string(++comments_) + "x" + kWords.at(random_.next() % kWords.size());
        line.text += line.comment;
    }

    void endLine() {
        pad(random_.chance(0.1) ? 1 : 0);
        if (random_.chance(talk_)) {
            pad(1 + random_.below(3));
            comment();
        }
        lines_.emplace_back();
    }

    void typeLinesBetween() {
        for (; random_.chance(talk_); lines_.emplace_back()) {
            if (random_.chance(0.4)) {
                pad(random_.chance(0.3) ? random_.below(kFarRight) : 0);
                continue;
            }
            pad(random_.below(std::exchange(commentLimit_, kFarRight)));
            comment();
        }
    }

    void breakLine(int indent) {
        endLine();
        typeLinesBetween();
        pad(indent);
    }

    void typeKey(const Typed& entry, const Holds& same) {
        put(entry.key + ':', same);
        if (entry.key.starts_with("mine")) lines_.back().unknownKeys.push_back(entry.key);
    }

    template <class Type>
    void within(const Typed& entry, Type type) {
        if (entry.exists) things_.push_back(entry.exists);
        type();
        if (entry.exists) things_.pop_back();
    }

    void typeBlock(const Typed& block, int indent, const Holds& outer, bool followsDash) {
        for (const Typed& entry : block.items) {
            if (!std::exchange(followsDash, false)) {
                typeLinesBetween();
                pad(indent);
            }
            within(entry, [&] { typeBlockEntry(entry, indent, entry.same ? entry.same : outer); });
        }
    }

    void typeBlockEntry(const Typed& entry, int indent, const Holds& same) {
        const bool isBlock = !entry.items.empty() && !random_.chance(brackets_);
        const Holds& head = isBlock && entry.heads ? entry.heads : same;
        entry.key.empty() ? put("-", head) : typeKey(entry, head);
        if (isBlock && entry.key.empty() && entry.anchor.empty() && random_.chance(0.8)) {
            pad(1);
            // When the entry beside the dash is removed, the next one takes its place.
            const Typed& first = entry.items.front();
            const bool mayGo = first.key == "id" || first.key == "custom" || first.key == "<<";
            around_.push_back(mayGo ? same : alwaysHolds);
            typeBlock(entry, indent + 2, same, true);
            return around_.pop_back();
        }
        const int inner = indent + 1 + random_.below(4);
        if (isBlock) {
            if (!entry.anchor.empty()) put(' ' + entry.anchor, same);
            endLine();
            const bool isFlush = entry.form == Typed::Form::List && !entry.key.empty() && random_.chance(0.3);
            return typeBlock(entry, isFlush ? indent : inner, same, false);
        }
        if ((entry.form == Typed::Form::Text || entry.form == Typed::Form::Picture) && random_.chance(0.8))
            return typeText(entry, indent, inner, same);
        if (entry.form != Typed::Form::Word || !entry.text.empty()) {
            random_.chance(0.1) ? breakLine(inner) : pad(1);
            typeInBrackets(entry, inner, same);
        }
        endLine();
    }

    void typeText(const Typed& entry, int indent, int inner, const Holds& same) {
        const bool folds = entry.form == Typed::Form::Text && random_.chance(0.3);
        put(std::string(folds ? " >" : " |") + std::array{"", "", "-", "+"}.at(random_.next() % 4) +
                (random_.chance(0.1) ? std::to_string(inner - indent) : ""),
            same);
        endLine();
        for (std::size_t from = 0; from < entry.text.size(); from = entry.text.find('\n', from) + 1) {
            pad(inner);
            put(entry.text.substr(from, entry.text.find('\n', from) - from), same);
            lines_.emplace_back();
        }
        commentLimit_ = inner;
    }

    void typeInBrackets(const Typed& value, int indent, const Holds& same) {
        if (!value.anchor.empty()) put(value.anchor + ' ', same);
        if (value.form == Typed::Form::Word) return put(value.text, same);
        if (value.form != Typed::Form::List && value.form != Typed::Form::Map) {
            std::string quoted;
            for (const char letter : value.text) quoted += letter == '\n' ? "\\n" : std::string(1, letter);
            return put('"' + quoted + '"', same);
        }
        const double breaks = random_.chance(0.5) ? 0 : 0.6;
        const auto gap = [&](double often, int spaces) {
            random_.chance(breaks * often) ? breakLine(indent + random_.below(3)) : pad(spaces);
        };
        // A maze gives up its braces for a picture, which touches each of its lines.
        if (value.key == "maze") around_.push_back(same);
        put(value.form == Typed::Form::Map ? "{" : "[", same);
        for (const Typed& entry : value.items) {
            const Holds& own = entry.same ? entry.same : same;
            gap(1, random_.below(2));
            within(entry, [&] {
                if (!entry.key.empty()) typeKey(entry, own);
                // An entry without a value ends on its key's line.
                const bool isEmpty = entry.form == Typed::Form::Word && entry.text.empty();
                if (!entry.key.empty()) gap(isEmpty ? 0 : 0.1, 1);
                typeInBrackets(entry, indent, own);
            });
            // Whether it is followed by a comma depends on what follows it.
            put("", same);
            gap(0.1, 0);
            if (&entry != &value.items.back() || random_.chance(0.2)) put(",", same);
        }
        gap(1, 0);
        put(value.form == Typed::Form::Map ? "}" : "]", same);
        if (value.key == "maze") around_.pop_back();
    }

    static constexpr int kFarRight = 14;

    Random& random_;
    double talk_;
    double brackets_;
    std::vector<TypedLine> lines_{1};
    std::vector<Holds> things_;
    std::vector<Holds> around_;
    int comments_ = 0;
    int commentLimit_ = kFarRight;  ///< The first comment after a text under `|` must be indented less than that.
};

}  // namespace

std::vector<TypedLine> typeLevel(Random& random) {
    const Typed level = Author(random).level();
    return Typist(random).type(level);
}

}  // namespace mazewright::test
