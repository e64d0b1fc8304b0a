#include "core/level/field.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/color.h"
#include "core/base/names.h"
#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/level/looks.h"

namespace mazewright {
namespace {

using Objection = std::optional<std::string>;

Objection objectionToNumber(const Field& field, double number) {
    if (!(number >= field.min && number <= field.max)) {
        return fmt::format("must be from {} to {}", numberText(field.min), numberText(field.max));
    }
    if (field.type == FieldType::Integer && number != std::floor(number)) return "must be a whole number";
    return std::nullopt;
}

Objection objectionToNumbers(const Field& field, const std::vector<double>& numbers) {
    if (numbers.size() != field.choices.size()) {
        return fmt::format("must be {} numbers: [{}]", field.choices.size(), fmt::join(field.choices, ", "));
    }
    for (const double number : numbers) {
        if (auto objection = objectionToNumber(field, number)) return objection;
    }
    if (field.isRising && numbers.front() >= numbers.back()) {
        return fmt::format("must have its {} above its {}", field.choices.back(), field.choices.front());
    }
    return std::nullopt;
}

Objection objectionToText(const Field& field, const std::string& text) {
    if (field.type == FieldType::Choice && std::count(field.choices.begin(), field.choices.end(), text) == 0) {
        return fmt::format("must be one of {}", fmt::join(field.choices, ", "));
    }
    if (field.type == FieldType::Color && !parseColor(text)) return "must be a colour such as \"#c0ffee\" or black";
    if (field.refers == Refers::Sky && !builtInSkies().contains(text) && !parseColor(text)) {
        std::string names;
        for (const auto& sky : builtInSkies()) names += sky.first + ", ";
        return fmt::format("must be {}or a colour", names);
    }
    if (field.refers != Refers::Nothing && text.empty()) return "must not be empty";
    if (field.isNeverNone && sameName(text, "none")) return "must be a name other than the word for nothing";
    return std::nullopt;
}

Objection objectionToPath(const Field& field, const std::vector<Vec2>& path) {
    for (const Vec2 point : path) {
        for (const double number : {point.x, point.z}) {
            if (auto objection = objectionToNumber(field, number)) return objection;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> Field::objection(const Value& value) const {
    return std::visit(
        Overloaded{[&](std::monostate) { return noneWord.empty() ? Objection("needs a value") : Objection(); },
                   [&](double number) { return objectionToNumber(*this, number); },
                   [&](const std::string& text) { return objectionToText(*this, text); },
                   [&](const std::vector<double>& numbers) { return objectionToNumbers(*this, numbers); },
                   [&](const std::vector<Vec2>& path) { return objectionToPath(*this, path); },
                   [](const auto&) { return Objection(); }},
        value);
}

const Field* findField(const FieldTable& table, std::string_view key) {
    const auto found = std::find_if(table.begin(), table.end(), [&](const Field& field) { return field.key == key; });
    return found == table.end() ? nullptr : &*found;
}

}  // namespace mazewright
