#pragma once

#include "core/format/vocabulary.h"
#include "core/yaml/report.h"

namespace mazewright {

/// Turns nodes into the values of fields, or refuses them.
class ValueReader {
public:
    ValueReader(Report& report, const Vocabulary& vocabulary) : report_(report), vocabulary_(vocabulary) {}

    Report& report() const { return report_; }
    /// A value that the field has no objection to.
    Value read(const Field& field, const YamlNode& written) const;
    /// Refuses the first link that was read and names nothing that fits. The vocabulary must have its ids by now.
    void checkLinks() const;

private:
    Value convert(const Field& field, const YamlNode& node) const;
    bool meansNone(const Field& field, const YamlNode& node) const;
    [[noreturn]] void refuseForm(const Field& field, const YamlNode& node, std::string_view wanted) const;

    bool flag(const Field& field, const YamlNode& node) const;
    double number(const Field& field, const YamlNode& written) const;
    std::vector<double> numbers(const Field& field, const YamlNode& written,
                                std::span<const std::string_view> parts) const;
    std::vector<Vec2> path(const Field& field, const YamlNode& node) const;
    std::string color(const Field& field, const YamlNode& node) const;
    std::string text(const Field& field, const YamlNode& written) const;
    std::vector<std::string> names(const Field& field, const YamlNode& node) const;
    std::string look(const YamlNode& node, const NameSet& known, std::string_view noun, std::string_view section) const;
    std::string weapon(const YamlNode& node) const;
    void checkLink(const Field& field, const YamlNode& node) const;
    std::string image(const Field& field, const YamlNode& node) const;

    Report& report_;
    const Vocabulary& vocabulary_;
    mutable std::vector<std::pair<const Field*, const YamlNode*>> links_;
};

/// A field that belongs to no table, for a value that is checked the same way.
Field looseField(std::string_view key, FieldType type, std::vector<std::string_view> choices = {});

}  // namespace mazewright
