#include <QMimeDatabase>
#include <QRegularExpression>

#include "core/exchange/import/importers.h"
#include "core/exchange/messages.h"

namespace mazewright {

QString foreignFormatOf(const ImportFile& file) {
    if (file.text.isEmpty() || file.bytes.startsWith("%PDF")) {
        if (file.bytes.startsWith("IWAD") || file.bytes.startsWith("PWAD")) return Files::tr("a Doom WAD");
        const QMimeType type = QMimeDatabase().mimeTypeForData(file.bytes);
        return type.isDefault() || type.inherits("text/plain") ? ""
                                                               : Files::tr("a binary file (%1)").arg(type.comment());
    }
    // Their numbers or strings could pass for the rows of a maze.
    static const std::vector<std::pair<QRegularExpression, const char*>> formats{
        {QRegularExpression(R"(\A\s*(<[?!][^>]*>\s*)*<svg\b)"),
         QT_TRANSLATE_NOOP("Files", "an SVG drawing (save it as a PNG)")},
        {QRegularExpression(
             R"(\A\s*(<[?!][^>]*>\s*)*<\?xml[^>]*>\s*(<![^>]*>\s*)*<(?!!|(map|tileset|template|html)\b))"),
         QT_TRANSLATE_NOOP("Files", "XML that is no Tiled map")},
        {QRegularExpression(R"("classname"\s+"worldspawn")"),
         QT_TRANSLATE_NOOP("Files", "a Quake or Source map of brushes")},
        {QRegularExpression(R"(\A\s*\[gd_(scene|resource)\b)"),
         QT_TRANSLATE_NOOP("Files", "a Godot scene or resource")},
        {QRegularExpression(R"(\A%YAML[^\n]*\n%TAG !u!)"), QT_TRANSLATE_NOOP("Files", "a Unity scene or asset")},
        {QRegularExpression(R"((\nv( +[-\d.e+]+){3} *){3})"),
         QT_TRANSLATE_NOOP("Files", "an OBJ model (place it as a prop)")},
        {QRegularExpression(R"("bufferViews"\s*:)"), QT_TRANSLATE_NOOP("Files", "a glTF model (place it as a prop)")},
        {QRegularExpression(R"(\AP[2356]\s+(#.*\s+)*\d+\s+\d+\s+\d+\s)"),
         QT_TRANSLATE_NOOP("Files", "a Netpbm image (save it as a PNG)")},
        {QRegularExpression(R"(\A\{\\rtf)"), QT_TRANSLATE_NOOP("Files", "rich text (save it as plain text)")},
        {QRegularExpression(R"(\Aversion https://git-lfs)"),
         QT_TRANSLATE_NOOP("Files", "a Git LFS pointer (fetch the file itself)")},
    };
    const QString head = file.head();
    for (const auto& [sign, name] : formats) {
        if (head.contains(sign)) return Files::tr(name);
    }
    return {};
}

}  // namespace mazewright
