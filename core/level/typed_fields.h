#pragma once

#include <deque>
#include <memory>

#include "core/base/result.h"
#include "core/level/subject.h"

namespace mazewright {

/// The fields that a designer's type declares, as a field table that reads and writes an Object. A value that is left
/// out, or that does not fit its field, reads as the default.
class TypedFields {
public:
    /// A declaration that cannot be used, or a part of one that has no effect.
    struct Fault {
        std::string key;  ///< Of the field; empty for `fields` as a whole.
        std::string message;
    };

    explicit TypedFields(const EntityType& type);
    TypedFields(const TypedFields&) = delete;
    TypedFields& operator=(const TypedFields&) = delete;

    const FieldTable& table() const { return table_; }
    const std::vector<Fault>& faults() const { return faults_; }
    /// Null for a key that is no usable field.
    const Field* find(std::string_view key) const;
    /// Whether the type has this key, if only in a declaration that cannot be used.
    bool declares(std::string_view key) const { return indices_.contains(key); }

private:
    Result<Field> fieldOf(const std::string& key, const CustomData& declared);
    Result<void> addLimits(Field& field, const CustomData& declared);
    /// The table only points to its words.
    const std::string& kept(const std::string& word) { return words_.emplace_back(word); }

    FieldTable table_;
    std::vector<Fault> faults_;
    std::deque<std::string> words_;
    std::map<std::string_view, std::optional<std::size_t>> indices_;
};

/// Null for an object without a type, or with one that the level lacks.
const EntityType* typeOf(const Settings& settings, const Object& object);

/// Reads the declaration of each type once, however many objects ask for it.
class TypeTables {
public:
    /// The settings must outlive this.
    explicit TypeTables(const Settings& settings) : settings_(settings) {}
    /// Null where typeOf() is.
    std::shared_ptr<const TypedFields> of(const Object& object);

private:
    const Settings& settings_;
    std::map<const EntityType*, std::shared_ptr<const TypedFields>> known_;
};

/// What written data means to a typed field, or else why it does not fit, as in "must be a number".
Result<Value> typedValue(const Field& field, const CustomData& data);
/// Whether a field of links may name an entity.
bool mayLinkTo(const Field& field, const Entity& end);
/// With an entry for each field of its type, in the plainest spelling. What does not fit stays as it was written.
Object withDefaults(Object object, const TypedFields& fields);

}  // namespace mazewright
