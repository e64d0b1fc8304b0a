#include <QXmlStreamReader>

#include "core/exchange/import/importers.h"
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
                node.tiles.push_back(hasTile());
                skipElement(depth + 1);
            } else if (xml_.name() == u"properties" || xml_.name() == u"wangsets" || node.tag == u"tile") {
                skipElement(depth + 1);
            } else {
                node.children.push_back(element(depth + 1));
            }
        }
        return node;
    }

    void skipElement(std::size_t depth) {
        ElementBudget().spend(depth, line());
        while (xml_.readNextStartElement()) skipElement(depth + 1);
    }

    bool hasTile() const {
        const QString gid = xml_.attributes().value(u"gid"_qs).toString();
        bool isNumber = false;
        const std::uint32_t value = gid.toUInt(&isNumber);
        if (!isNumber && !gid.isEmpty()) throw Refusal(Files::tr("`%1` is not a tile's id").arg(gid.left(40)), line());
        return tileOf(value) != 0;
    }

    QXmlStreamReader xml_;
    ElementBudget budget_;
};

}  // namespace

Node parseXml(const QByteArray& bytes) { return XmlParser(bytes).parse(); }

}  // namespace mazewright::tiled
