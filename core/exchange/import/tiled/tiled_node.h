#pragma once

#include "core/exchange/import/map/map_model.h"

namespace mazewright::tiled {

using maps::Refusal;

/// The top four bits of a tile's global id flip and turn it.
constexpr std::uint32_t tileOf(std::uint32_t gid) { return gid & 0x0fffffffU; }

/// An element of a TMX file. A JSON file is brought to the same form, so that one reader serves both.
struct Node {
    QString tag;
    QMap<QString, QString> attributes = {};  ///< Even a small QHash takes kilobytes.
    std::vector<Node> children = {};
    QVariantMap properties = {};
    QString text = {};                      ///< Of `data` or `chunk`: tiles as CSV or base64.
    std::vector<std::uint32_t> tiles = {};  ///< Or as a list, without their flags.
    int line = 0;                           ///< 0 in JSON.

    QString operator[](const QString& name) const { return attributes.value(name); }
    /// Tiled 1.9 calls it `class`; earlier and later versions `type`.
    QString className() const { return attributes.value((*this)["class"].isEmpty() ? "type" : "class"); }
    /// Null if there is none.
    const Node* child(QStringView childTag) const;
    /// An attribute that is absent is `otherwise`.
    double number(const QString& name, double otherwise = 0) const;
    int wholeNumber(const QString& name, int otherwise = 0) const;
};

/// A map, tileset or template in either form.
Node parseXml(const QByteArray& bytes);
Node parseJson(const QByteArray& utf8);

/// Counts elements and their depth while a file is parsed.
class ElementBudget {
public:
    void spend(std::size_t depth, int line);

private:
    std::size_t elements_ = 0;
};

}  // namespace mazewright::tiled
