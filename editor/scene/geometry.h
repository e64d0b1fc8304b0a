#pragma once

#include <span>

#include "core/mesh/mesh.h"

namespace Qt3DCore {  // NOLINT(readability-identifier-naming)
class QBuffer;
}

namespace Qt3DRender {  // NOLINT(readability-identifier-naming)
class QGeometryRenderer;
}

namespace mazewright {

/// It has no parent until an entity takes it. `lightPlaces` are those of its vertices in a lightmap, if it has one.
Qt3DRender::QGeometryRenderer* newGeometry(const Mesh& mesh, const std::vector<LightPlace>& lightPlaces = {});

/// A mesh drawn many times. Each instance is some vectors of four floats: the attributes `instance0` and up.
class InstancedGeometry {
public:
    InstancedGeometry(const Mesh& mesh, int vectors);

    Qt3DRender::QGeometryRenderer* geometry() const { return geometry_; }
    void setInstances(std::span<const float> floats);

private:
    Qt3DRender::QGeometryRenderer* geometry_;
    Qt3DCore::QBuffer* instances_;
    int vectors_;
};

}  // namespace mazewright
