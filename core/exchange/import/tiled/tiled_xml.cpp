#include <QXmlStreamReader>

#include "core/base/number_text.h"
#include "core/exchange/import/tiled/tiled_node.h"
#include "core/exchange/messages.h"

namespace mazewright::tiled {
namespace {

class XmlParser {
public:
    explicit XmlParser(const QByteArray& bytes) : xml_(bytes) {}

    Node parse() {
        Node root;
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement) root = element(0);
            // Tiled writes none, and a few can grow into gigabytes.
            if (xml_.isDTD() && !xml_.entityDeclarations().isEmpty()) {
                throw Refusal(Files::tr("a Tiled map cannot declare XML entities"), line());
            }
        }
        if (!xml_.hasError()) return root;
        throw Refusal(Files::tr("this is not valid XML: %1").arg(xml_.errorString()), line(),
                      static_cast<int>(xml_.columnNumber()));
    }

private:
    int line() const { return static_cast<int>(xml_.lineNumber()); }

    Node element(std::size_t depth) {
        budget_.spend(depth, line());
        Node node{.tag = xml_.name().toString(), .line = line()};
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            node.attributes.insert(attribute.name().toString(), attribute.value().toString());
        }
        // Before its layers, which may take seconds to parse.
        if (node.tag == u"map" && node["infinite"] != u"1") {
            const Result<void> fits = checkMazeSize(node.wholeNumber("width"), node.wholeNumber("height"));
            if (!fits) throw Refusal(QString::fromStdString(fits.error().message), node.line);
        }
        const bool holdsTiles = node.tag == u"data" || node.tag == u"chunk";
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (holdsTiles && xml_.isCharacters() && !xml_.isWhitespace()) node.text += xml_.text();
            if (!xml_.isStartElement()) continue;
            if (holdsTiles && xml_.name() == u"tile") {
                node.tiles.push_back(tileId());
                skipElement(depth + 1);
            } else if (xml_.name() == u"properties") {
                node.properties = properties(depth + 1);
            } else if (xml_.name() == u"wangsets" || xml_.name() == u"animation") {
                skipElement(depth + 1);
            } else {
                node.children.push_back(element(depth + 1));
            }
        }
        return node;
    }

    QVariantMap properties(std::size_t depth) {
        ElementBudget().spend(depth, line());
        QVariantMap all;
        while (xml_.readNextStartElement()) {
            const QString name = xml_.attributes().value(QLatin1String("name")).toString();
            all.insert(name, propertyValue(depth + 1));
        }
        return all;
    }

    /// A class holds properties, a list holds items, and a text of several lines stands within the element.
    QVariant propertyValue(std::size_t depth) {
        ElementBudget().spend(depth, line());
        const QString type = xml_.attributes().value(QLatin1String("type")).toString();
        QString text = xml_.attributes().value(QLatin1String("value")).toString();
        QVariantMap members;
        QVariantList items;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters() && !xml_.isWhitespace()) text += xml_.text();
            if (!xml_.isStartElement()) continue;
            if (xml_.name() == u"properties") {
                members = properties(depth + 1);
            } else {
                items << propertyValue(depth + 1);
            }
        }
        if (type == u"class") return members;
        if (type == u"list") return items;
        if (type == u"bool") return text == u"true" || text == u"1";
        const bool isNumeric = type == u"int" || type == u"float" || type == u"object";
        const std::optional<double> number = isNumeric ? parseNumber(text.toStdString()) : std::nullopt;
        return number ? QVariant(*number) : text;
    }

    void skipElement(std::size_t depth) {
        ElementBudget().spend(depth, line());
        while (xml_.readNextStartElement()) skipElement(depth + 1);
    }

    std::uint32_t tileId() const {
        const QString gid = xml_.attributes().value(QLatin1String("gid")).toString();
        bool isNumber = false;
        const std::uint32_t value = gid.toUInt(&isNumber);
        if (!isNumber && !gid.isEmpty()) throw Refusal(Files::tr("`%1` is not a tile's id").arg(gid.left(40)), line());
        return tileOf(value);
    }

    QXmlStreamReader xml_;
    ElementBudget budget_;
};

}  // namespace

Node parseXml(const QByteArray& bytes) { return XmlParser(bytes).parse(); }

}  // namespace mazewright::tiled
