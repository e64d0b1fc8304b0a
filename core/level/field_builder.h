#pragma once

#include "core/level/field.h"
#include "core/level/looks.h"
#include "core/level/maze.h"
#include "core/level/tuning.h"

namespace mazewright {

/// How a member of type T becomes a Value and comes back.
template <class T>
struct Codec;

template <class T, FieldType Type, class Stored = T>
struct PlainCodec {
    static void describe(Field& field) { field.type = Type; }
    static Value encode(const T& member) { return static_cast<Stored>(member); }
    static T decode(const Value& value) { return static_cast<T>(std::get<Stored>(value)); }
};

template <>
struct Codec<bool> : PlainCodec<bool, FieldType::Flag> {};
template <>
struct Codec<double> : PlainCodec<double, FieldType::Number> {};
template <>
struct Codec<int> : PlainCodec<int, FieldType::Integer, double> {};
template <>
struct Codec<std::string> : PlainCodec<std::string, FieldType::Text> {};
template <>
struct Codec<std::vector<std::string>> : PlainCodec<std::vector<std::string>, FieldType::Names> {};
template <>
struct Codec<std::vector<Vec2>> : PlainCodec<std::vector<Vec2>, FieldType::Path> {};
template <>
struct Codec<Custom> : PlainCodec<Custom, FieldType::Custom> {};

template <class T, double T::*... Parts>
struct NumbersCodec {
    static void name(Field& field, std::vector<std::string_view> parts) {
        field.type = FieldType::Numbers;
        field.choices = std::move(parts);
    }
    static Value encode(const T& member) { return std::vector<double>{member.*Parts...}; }
    static T decode(const Value& value) {
        auto number = std::get<std::vector<double>>(value).begin();
        T member;
        ((member.*Parts = *number++), ...);
        return member;
    }
};

template <>
struct Codec<Vec2> : NumbersCodec<Vec2, &Vec2::x, &Vec2::z> {
    static void describe(Field& field) { name(field, {"x", "z"}); }
};

template <>
struct Codec<Vec3> : NumbersCodec<Vec3, &Vec3::x, &Vec3::y, &Vec3::z> {
    static void describe(Field& field) { name(field, {"width", "height", "depth"}); }
};

template <>
struct Codec<FogRange> : NumbersCodec<FogRange, &FogRange::start, &FogRange::end> {
    static void describe(Field& field) {
        name(field, {"start", "end"});
        field.isRising = true;
    }
};

template <>
struct Codec<Color> {
    static void describe(Field& field) { field.type = FieldType::Color; }
    static Value encode(Color member) { return colorText(member); }
    static Color decode(const Value& value) { return parseColor(std::get<std::string>(value)).value_or(Color{}); }
};

template <class T>
requires std::is_enum_v<T>
struct Codec<T> {
    static void describe(Field& field) {
        field.type = FieldType::Choice;
        for (const std::string_view name : choicesOf(T{})) field.choices.push_back(name);
    }
    static Value encode(T member) { return std::string(choiceName(member)); }
    static T decode(const Value& value) { return choiceNamed<T>(std::get<std::string>(value)).value_or(T{}); }
};

template <class T>
struct Codec<std::optional<T>> {
    static void describe(Field& field) {
        Codec<T>::describe(field);
        field.noneWord = "none";
    }
    static Value encode(const std::optional<T>& member) { return member ? Codec<T>::encode(*member) : Value{}; }
    static std::optional<T> decode(const Value& value) {
        if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
        return Codec<T>::decode(value);
    }
};

/// Collects the field table of one struct. Each call adds a field, in the order in which a new file lists the keys.
template <class Owner>
struct FieldBuilder {
    FieldTable table;

    /// `member` is a member pointer, or a generic lambda that returns a reference to a nested member.
    template <class Member>
    Field& operator()(std::string_view key, Member member, const char* label, const char* unit, const char* help) {
        using Type = std::remove_cvref_t<std::invoke_result_t<Member, Owner&>>;
        Field& field = table.emplace_back();
        field.key = key;
        field.label = label;
        field.unit = unit;
        field.help = help;
        Codec<Type>::describe(field);
        if (std::is_same_v<Type, Vec2> || field.type == FieldType::Path) field.role = FieldRole::Place;
        field.get = [member](const void* owner) {
            return Codec<Type>::encode(std::invoke(member, *static_cast<const Owner*>(owner)));
        };
        field.set = [member](void* owner, const Value& value) {
            std::invoke(member, *static_cast<Owner*>(owner)) = Codec<Type>::decode(value);
        };
        return field;
    }

    Field& facing(const char* help) {
        return (*this)("facing", &Owner::facing, "Facing", "°", help).as(FieldRole::Heading);
    }
    void storey() {
        (*this)("storey", &Owner::storey, "Storey", "", "The storey that it is on. The ground is 0.")
            .range(0, kMaxStoreys - 1)
            .as(FieldRole::Storey)
            .since(2);
    }

    Field& elevation(const char* help) {
        return (*this)("elevation", &Owner::elevation, "Elevation", "m", help).range(0);
    }

    void touchRadius() {
        (*this)("radius", &Owner::radius, "Radius", "m", "The player's centre must come within this disc.")
            .range(0.001, 10000)
            .sticky();
    }
    /// What it wears in place of its built-in look.
    void costume() {
        (*this)("model", &Owner::model, "Model", "", "A model that shows in place of its usual look.")
            .naming(Refers::Model)
            .since(2)
            .sticky();
        (*this)("sheet", &Owner::sheet, "Sheet", "", "A sprite sheet that does so, if it has no model.")
            .naming(Refers::Sheet)
            .since(2)
            .sticky();
    }
    void custom() { (*this)("custom", &Owner::custom, "Custom", "", "Your own data, kept and exported untouched."); }
};

}  // namespace mazewright
