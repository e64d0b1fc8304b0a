#pragma once

#include <QSize>

namespace Qt3DRender {  // NOLINT(readability-identifier-naming)
class QFrameGraphNode;
}  // namespace Qt3DRender

namespace mazewright {

/// A node below which all is drawn into multisampled textures of so many pixels. OpenGL leaves a window's own pixels
/// undefined wherever it is not on the screen.
Qt3DRender::QFrameGraphNode* newPictureTarget(QSize size, Qt3DRender::QFrameGraphNode* parent);

}  // namespace mazewright
