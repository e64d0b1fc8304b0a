#pragma once

#include "editor/scene/frame.h"
#include "editor/scene/passes.h"

namespace mazewright {

/// Lays pictures over the view, where widgets cannot lie. A picture is uploaded only when it changes.
class PanelLayer {
public:
    explicit PanelLayer(Passes& passes) : passes_(passes) {}

    void prepare(const std::vector<Panel>& panels, QSize view, double pixelRatio);

private:
    Passes& passes_;
    std::vector<std::pair<Qt3DCore::QEntity*, Qt3DRender::QMaterial*>> quads_;
};

}  // namespace mazewright
