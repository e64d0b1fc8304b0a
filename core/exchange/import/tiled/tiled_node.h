#pragma once

#include <cstdint>
#include <exception>
#include <vector>

#include <QMap>
#include <QString>

#include "core/base/result.h"

namespace mazewright::tiled {

/// Ends an import. It never leaves this folder.
struct Refusal : std::exception {
    explicit Refusal(const QString& message, int line = 0, int column = 0)
        : cause{message.toStdString(), line, column} {}
    const char* what() const noexcept override { return cause.message.c_str(); }

    Diagnostic cause;
};

/// The top four bits of a tile's global id flip and turn it.
constexpr std::uint32_t tileOf(std::uint32_t gid) { return gid & 0x0fffffffU; }

/// An element of a TMX file. A JSON file is brought to the same form, so that one reader serves both.
struct Node {
    QString tag;
    QMap<QString, QString> attributes = {};  ///< Even a small QHash takes kilobytes.
    std::vector<Node> children = {};
    QString text = {};             ///< Of `data` or `chunk`: tiles as CSV or base64.
    std::vector<bool> tiles = {};  ///< Or as a list: whether each place has one.
    int line = 0;                  ///< 0 in JSON.

    QString operator[](const QString& name) const { return attributes.value(name); }
    /// Null if there is none.
    const Node* child(QStringView childTag) const;
    /// An attribute that is absent is `otherwise`.
    double number(const QString& name, double otherwise = 0) const;
    int wholeNumber(const QString& name, int otherwise = 0) const;
};

/// A map, tileset or template in either form, without its custom properties.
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
