#pragma once

#include <QIcon>

namespace mazewright {

/// An icon of resources/icons. It is drawn anew at each size, in the text colour of the current theme or in `color`.
QIcon namedIcon(const QString& name, const QColor& color = {});
/// A small rounded picture of a texture or a sprite.
QIcon thumbnailOf(const QImage& image);

}  // namespace mazewright
