#pragma once

#include <set>

#include <QVariantMap>

#include "core/level/level.h"

namespace mazewright::maps {

/// The value of a property, whatever the case of its name. Not valid if there is none.
QVariant propertyNamed(const QVariantMap& properties, QStringView name);

/// Gives entities the properties of a map's objects.
class PropertySetter {
public:
    /// `facts` are the ids that a rule such as `opens_after` may name.
    PropertySetter(const Level& level, std::set<std::string> facts) : level_(level), facts_(std::move(facts)) {}

    /// A property that has the name of a field sets it, if its value fits. The others go to `custom`.
    void apply(const QVariantMap& properties, const Record& record, Custom& custom);
    /// The names of the fields that were given a value which does not fit.
    QStringList misfits() const { return {misfits_.begin(), misfits_.end()}; }

private:
    std::optional<Value> valueFor(const Field& field, const QVariant& given, const Value& old) const;
    std::optional<Value> nameFor(const Field& field, const QString& given) const;

    const Level& level_;
    std::set<std::string> facts_;
    std::set<QString> misfits_;
};

/// All of them as custom data.
Custom customOf(const QVariantMap& properties);

}  // namespace mazewright::maps
