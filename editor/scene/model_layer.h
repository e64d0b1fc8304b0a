#pragma once

#include <Qt3DCore/QEntity>

#include "core/exchange/props/model_cache.h"
#include "core/light/probe.h"
#include "editor/scene/geometry.h"
#include "editor/scene/passes.h"
#include "editor/scene/view_cone.h"

namespace mazewright {

/// Shows the models of a frame's draw list that are in view, with one draw for each part at each level of detail.
class ModelLayer {
public:
    explicit ModelLayer(Passes& passes) : passes_(passes) {}

    /// The materials that hide no models behind them.
    void seeThrough(std::set<std::string> materials) { clear_ = std::move(materials); }
    void prepare(const Level& level, const Frame& frame, const ViewCone& cone, const ProbeAt& probeAt);

private:
    /// A model, and 0 for all of it or else the number of a coarser one.
    using Detail = std::pair<ModelRef, std::size_t>;

    struct Instance {
        Detail detail;
        Vec3 foot;
        Vec3 stretch;
        double facing = 0;
        Vec3 centre;
        double away = 0;  ///< Metres from the eye.
    };
    /// A part is drawn once, and again if a picture says where it glows.
    struct Coat {
        std::size_t part = 0;
        bool isGlow = false;
        std::unique_ptr<Qt3DCore::QNode> material;
    };
    struct Batch {
        InstancedGeometry geometry;
        bool blends = false;
    };
    struct Uploaded {
        std::vector<Coat> coats;
        std::vector<std::unique_ptr<Qt3DCore::QEntity>> entities;
        std::map<std::size_t, std::vector<Batch>> batches;  ///< By level of detail.
    };

    std::vector<Instance> instancesInView(const Level& level, const Frame& frame, const ViewCone& cone) const;
    void upload(const Detail& detail);

    Passes& passes_;
    std::set<std::string> clear_;
    std::map<ModelRef, Uploaded> models_;
};

}  // namespace mazewright
