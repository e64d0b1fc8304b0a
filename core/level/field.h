#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/vector.h"
#include "core/level/custom_data.h"

namespace mazewright {

/// The value of any field. std::monostate is the field's `noneWord`.
using Value = std::variant<std::monostate, bool, double, std::string, std::vector<double>, std::vector<std::string>,
                           std::vector<Vec2>, Custom>;

enum class FieldType {
    Flag,     ///< bool
    Number,   ///< double
    Integer,  ///< double
    Text,     ///< std::string
    Choice,   ///< std::string, one of `choices`
    Color,    ///< std::string, as `#rrggbb`
    Numbers,  ///< std::vector<double>, one for each of `choices`: a place, a size or a range
    Names,    ///< std::vector<std::string>
    Path,     ///< std::vector<Vec2>
    Custom    ///< Custom
};

/// What the text of a Text or Names field names.
enum class Refers {
    Nothing,
    Material,
    Sheet,
    Model,
    Type,
    Weapon,
    Fact,
    Teleporter,
    Group,
    Entity,  ///< Of any kind. In a Custom field, each entry of the map holds ids.
    KeyName,
    Sky,
    Texture,
    SheetImage,
    ModelFile
};

/// Whether the names are the ids of entities.
constexpr bool isLink(Refers refers) {
    return refers == Refers::Fact || refers == Refers::Teleporter || refers == Refers::Group ||
           refers == Refers::Entity;
}

/// What a field means to the edits that work on any record.
enum class FieldRole {
    None,
    Id,
    Base,        ///< The weapon that another takes its values from.
    Place,       ///< A place or path on the floor, which moves with its owner.
    Storey,      ///< The number of a storey, which follows when storeys come and go.
    Heading,     ///< Turns and mirrors with its owner.
    Handedness,  ///< A flag that flips when its owner is mirrored.
    Footprint,   ///< A width, or a size whose width and depth grow with the cells.
};

/// One key of the level file. The reader, the writers and the inspector are all driven by lists of these.
struct Field {
    static constexpr double kLimit = 1e6;

    std::string_view key;  ///< `patrol.speed` is the key `speed` inside the map `patrol`.
    const char* label = "";
    const char* unit = "";
    const char* help = "";
    FieldType type = FieldType::Number;
    std::vector<std::string_view> choices;  ///< The words of a Choice, or the names of the parts of Numbers.
    double min = -kLimit;
    double max = kLimit;
    std::string_view noneWord;  ///< The word for no value, such as `none`; empty when a value is needed.
    Refers refers = Refers::Nothing;
    std::vector<std::string_view> linksTo;  ///< The only kinds and types that it may name, if there are any.
    std::optional<Value> implied;  ///< What it comes to when its map is written without it, if not its default.
    FieldRole role = FieldRole::None;
    int version = 1;  ///< The first version of the file format that has it.
    bool isRequired = false;
    bool isSticky = false;     ///< A new entity takes it from the last one of its kind: sizes and looks, not rules.
    bool isRising = false;     ///< Each of the Numbers must be above the one before.
    bool isNeverNone = false;  ///< Its text is given to fields in which `none` stands for no value.
    bool isListed = true;      ///< The inspector has a row for it. Others are edited in a way of their own.
    std::function<Value(const void*)> get;
    std::function<void(void*, const Value&)> set;

    Field& range(double low, double high = kLimit) { return with(min, low).with(max, high); }
    Field& orElse(std::string_view word) { return with(noneWord, word); }
    Field& naming(Refers what) { return with(refers, what); }
    Field& implying(const Value& value) { return with(implied, value); }
    Field& as(FieldRole meaning) { return with(role, meaning); }
    Field& since(int format) { return with(version, format); }
    Field& required() { return with(isRequired, true); }
    Field& sticky() { return with(isSticky, true); }
    Field& unlisted() { return with(isListed, false); }
    Field& neverNone(bool applies = true) { return with(isNeverNone, applies); }

    /// Why the field cannot take this value, such as "must be from 0 to 1". Names are not looked up.
    std::optional<std::string> objection(const Value& value) const;

private:
    Field& with(auto& member, auto value) {
        member = value;
        return *this;
    }
};

using FieldTable = std::vector<Field>;

const Field* findField(const FieldTable& table, std::string_view key);

/// Reads any struct that has a field table. It does not own the struct.
class RecordView {
public:
    template <class T>
    explicit RecordView(const T& object) : object_(&object), fields_(&fieldsOf(object)) {}

    const FieldTable& fields() const { return *fields_; }
    Value get(const Field& field) const { return field.get(object_); }

private:
    const void* object_;
    const FieldTable* fields_;
};

/// Reads and writes any struct that has a field table. It does not own the struct.
class Record : public RecordView {
public:
    template <class T>
    requires(!std::is_base_of_v<RecordView, T>) explicit Record(T& object) : RecordView(object), target_(&object) {}

    void set(const Field& field, const Value& value) const {
        assert(!field.objection(value));
        field.set(target_, value);
    }

private:
    void* target_;
};

}  // namespace mazewright
