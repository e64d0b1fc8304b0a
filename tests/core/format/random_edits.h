#pragma once

#include "core/edit/definitions.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/edit/floors.h"
#include "core/edit/sites.h"
#include "core/edit/storeys.h"

namespace mazewright::test {

/// Makes edits of every kind, with values that are awkward to write in YAML. It needs no Qt: the fuzzer uses it too.
class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

    /// Empty when the edit that was drawn cannot be made.
    Patch anyEdit(const Level& level) {
        switch (random_.below(14)) {
            case 0: return addEntity(level, newEntity());
            case 1: return removeEntities(level, {anySubject(level, pick(kEntityParts))});
            case 2: return moveToFront(level);
            case 3: return siteEdit(level);
            case 4: return resize(level);
            case 5: return addDefinition(level, {pick(kNamedParts), 0, anyName()}).value_or(Patch{});
            case 6: return removeDefinition(level, anySubject(level, pick(kNamedParts))).value_or(Patch{});
            case 7: return heightEdit(level);
            default: return fieldEdit(level);
        }
    }

    Patch fieldEdit(const Level& level) {
        const Subject subject = anySubject(level, anyPart());
        const auto record = viewOf(level, subject);
        if (!record) return {};
        const Field& field = pick(record->fields());
        const Value value = random_.chance(0.2) ? defaultOf(level, subject, field) : anyValue(level, field);
        return setField(level, {subject}, field, value).value_or(Patch{});
    }

    Patch siteEdit(const Level& level) {
        const Maze& maze = level.maze;
        std::vector<Mark> marks{kOpen, kPlain};
        for (const auto& style : maze.legend) marks.push_back(style.first);
        const Site site{pick(kLayers), random_.below(maze.columns() + 1), random_.below(maze.rows() + 1)};
        return paintSites(maze, {site}, pick(marks));
    }

    /// Empties a list of entities, or removes all the definitions of one kind that nothing uses.
    Patch sectionRemoval(Level level) {
        const Part part = random_.chance(0.6) ? pick(kEntityParts) : pick(kNamedParts);
        std::vector<Subject> entities;
        forEachEntity(level, [&](const auto& entity, std::size_t) {
            if (subjectOf(entity).part == part) entities.push_back(subjectOf(entity));
        });
        Patch patch = removeEntities(level, entities);
        for (const std::string& name : definedNames(level, part)) {
            const Patch removal = removeDefinition(level, {part, 0, name}).value_or(Patch{});
            applyPatch(level, removal);
            patch.append(removal);
        }
        return patch;
    }

private:
    static constexpr std::array kNamedParts{Part::Style, Part::Weapon, Part::Material, Part::Sheet};
    static constexpr auto kTexts = std::to_array<const char*>(
        {"plain", "two words", "no",    "On",     "null",   "~",     "012",  "1:30",      "1e3",        "0x1f",
         "1_000", ".inf",      "-",     "a: b",   "a #b",   "*star", "&and", "!tag",      "[x",         "x, y",
         "it's",  "\"q\"",     "a\\b",  " lead",  "trail ", "<<",    "=",    "tab\there", "two\nlines", "2001-12-14",
         "größe", "🙂",      "a\x7f", "\u2028", "%x",     "? x",   "| x",  "---",       "a.b",        "\u00a0"});

    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }

    std::string anyName() { return random_.chance(0.5) ? pick(kTexts) : pick(std::array{"y", "N", "q", "brick"}); }

    Part anyPart() {
        std::vector<Part> parts(kEntityParts.begin(), kEntityParts.end());
        for (int part = 0; part < static_cast<int>(Part::FirstKind); ++part) parts.push_back(Part{part});
        return pick(parts);
    }

    Subject anySubject(const Level& level, Part part) {
        std::vector<Subject> subjects;
        forEachEntity(level, [&](const auto& entity, std::size_t) {
            if (subjectOf(entity).part == part) subjects.push_back(subjectOf(entity));
        });
        for (const std::string& name : definedNames(level, part)) subjects.push_back({part, 0, name});
        return subjects.empty() ? Subject{part} : pick(subjects);
    }

    double anyNumber(const Field& field) {
        const double any = random_.between(std::max(field.min, -20.0), std::min(field.max, 20.0));
        if (field.type == FieldType::Integer) return std::ceil(any);
        return std::clamp(pick(std::array{any, std::round(any), any * 1e-7, field.min, field.max}), field.min,
                          field.max);
    }

    std::string anyText(const Level& level, const Field& field) {
        const bool isImage = field.refers == Refers::Texture || field.refers == Refers::SheetImage;
        if (isImage && random_.chance(0.5)) return pick(std::array{"/levels/one/wood", "/art/a b.png", "/levels/no"});
        const std::vector<std::string> names = namesFor(level, field.refers);
        return names.empty() ? pick(kTexts) : pick(names);
    }

    CustomData anyData(int levels) {
        using Form = CustomData::Form;
        CustomData data{levels == 0 ? Form::Text : pick(std::array{Form::Plain, Form::Text, Form::List, Form::Map})};
        if (data.form == Form::Plain) data.text = pick(std::array{"12", "-0.5", "true", "null"});
        if (data.form == Form::Text) data.text = pick(kTexts);
        if (data.form != Form::List && data.form != Form::Map) return data;
        for (int count = random_.below(4); count > 0; --count) {
            const std::string key = pick(kTexts);
            if (std::ranges::count(data.keys, key) > 0) continue;
            if (data.form == Form::Map) data.keys.push_back(key);
            data.items.push_back(anyData(levels - 1));
        }
        return data;
    }

    template <class Make>
    static auto several(std::size_t count, Make make) {
        std::vector<decltype(make())> items(count);
        std::ranges::generate(items, make);
        return items;
    }

    Value anyValue(const Level& level, const Field& field) {
        if (!field.noneWord.empty() && random_.chance(0.2)) return {};
        const auto few = static_cast<std::size_t>(random_.below(4));
        switch (field.type) {
            case FieldType::Flag: return random_.chance(0.5);
            case FieldType::Number:
            case FieldType::Integer: return anyNumber(field);
            case FieldType::Text: return anyText(level, field);
            case FieldType::Choice: return std::string(pick(field.choices));
            case FieldType::Color: return colorText({static_cast<std::uint32_t>(random_.below(1 << 24))});
            case FieldType::Numbers: return several(field.choices.size(), [&] { return anyNumber(field); });
            case FieldType::Names: return several(few, [&] { return anyText(level, field); });
            case FieldType::Path: return several(few, [&] { return Vec2{anyNumber(field), anyNumber(field)}; });
            case FieldType::Custom: return Custom(anyData(2));
        }
        return {};
    }

    Entity newEntity() {
        Entity entity = blankEntity(pick(kEntityParts));
        placed(entity).at = {random_.between(0, 9), 1};
        return entity;
    }

    Patch heightEdit(const Level& level) {
        const Maze& maze = level.maze;
        const Cell cell{random_.below(maze.columns()), random_.below(maze.rows()), random_.below(maze.storeyCount())};
        switch (random_.below(5)) {
            case 0: return addStorey(level, cell.storey).value_or(Patch{});
            case 1: return removeStorey(level, cell.storey).value_or(Patch{});
            case 2: return paintSites(maze, {edgeOf(cell, 0)}, kPlain);
            default: return setFloors(level, {cell}, pick(std::array{kOpen, kHole, '1', 'z', 'C'}));
        }
    }

    Patch moveToFront(const Level& level) {
        const auto found = findEntity(level, anySubject(level, pick(kEntityParts)));
        if (!found) return {};
        Patch patch;
        patch.changes.emplace_back(EntityChange{found->index, found->entity, std::nullopt});
        patch.changes.emplace_back(EntityChange{0, std::nullopt, found->entity});
        return patch;
    }

    Patch resize(const Level& level) {
        Maze maze = level.maze;
        maze.reset(1 + random_.below(5), 1 + random_.below(5));
        forEachMark(level.maze, {{0, 0}, {maze.columns(), maze.rows()}}, [&](Site site, Mark mark) {
            if (maze.contains(site)) maze.set(site, mark);
        });
        Patch patch;
        patch.append(replacement(level.maze, maze));
        return patch;
    }

    Random random_;
};

}  // namespace mazewright::test
