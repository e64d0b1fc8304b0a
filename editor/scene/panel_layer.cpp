#include "editor/scene/panel_layer.h"

#include <QVector4D>
#include <Qt3DCore/QEntity>

#include "editor/scene/geometry.h"
#include "editor/scene/textures.h"

namespace mazewright {

void PanelLayer::prepare(const std::vector<Panel>& panels, QSize view, double pixelRatio) {
    while (quads_.size() < panels.size()) {
        Qt3DRender::QMaterial* material = passes_.newMaterial(Effect::Panel);
        quads_.emplace_back(passes_.newEntity(passes_.root(), newGeometry(meshOf(Shape::Plate)), material), material);
    }
    const QSizeF pixels = view * pixelRatio;
    const auto across = [&](int x) { return static_cast<float>(2 * x / pixels.width() - 1); };
    const auto down = [&](int y) { return static_cast<float>(1 - 2 * y / pixels.height()); };
    for (std::size_t index = 0; index < quads_.size(); ++index) {
        const auto [entity, material] = quads_[index];
        const bool shown = index < panels.size() && !panels[index].image.isNull();
        entity->setEnabled(shown);
        if (!shown) continue;
        const QImage& image = panels[index].image;
        const QPoint corner = (panels[index].corner * pixelRatio).toPoint();
        setImage(material, image, Sampling::Exact);
        setUniform(material, "placement",
                   QVector4D(across(corner.x()), down(corner.y()), across(corner.x() + image.width()),
                             down(corner.y() + image.height())));
    }
}

}  // namespace mazewright
