#pragma once

#include <optional>
#include <string_view>

#include <QColor>
#include <QImage>

namespace mazewright::art {

/// Paints one repeat of a built-in texture. The image is null for any other name.
QImage builtInTexture(std::string_view name);
/// Its mean colour, for a small part of the cost of painting it.
std::optional<QColor> builtInTextureColor(std::string_view name);

/// A chequerboard that nobody would take for the intended picture.
QImage placeholderImage();

}  // namespace mazewright::art
