#pragma once

#include <QString>

class QWidget;

namespace mazewright {

/// Asks for a glTF, GLB or OBJ file. Empty when cancelled.
QString chooseModelFile(QWidget* parent, const QString& folder);

}  // namespace mazewright
