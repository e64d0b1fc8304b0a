#pragma once

#include <QColor>

#include "core/exchange/model/model.h"
#include "core/exchange/props/stance.h"
#include "core/mesh/mesh.h"

namespace mazewright {

constexpr std::size_t kMaxPropTriangles = 250'000;

inline Vec3 toVec3(QVector3D v) { return {v.x(), v.y(), v.z()}; }

/// The triangles of one finish. Every corner has a normal, and its coordinates have the texture's placement in them.
struct ModelPart {
    model::Finish finish;
    std::vector<model::Corner> corners = {};
    std::vector<std::uint32_t> indices = {};
};

/// Without the corners' colours.
Mesh meshOf(const ModelPart& part);

/// A model in far fewer triangles, for when it is small on the screen.
struct CoarseModel {
    int steps = 0;                 ///< It keeps no detail finer than its longest side over this.
    std::vector<ModelPart> parts;  ///< One for each of the model's own.
};

/// A model as it stands in a level: in metres, on y = 0, centred, and with its front toward -Z.
struct LoadedModel {
    Vec3 size{1, 1, 1};  ///< Of its box, to a millimetre.
    std::vector<ModelPart> parts;
    std::vector<CoarseModel> coarser;  ///< Each more so than the one before.
    QImage portrait;                   ///< From the front and a little above.
    QImage top;                        ///< From above, with the front at the top. It fills the footprint.
    QColor color;                      ///< The mean of that.

    /// A cube of 1 m, in place of a model that is still being read or that cannot be.
    bool isPlaceholder = false;
    std::optional<Diagnostic> failure;
    Warnings warnings;
    std::map<QString, FileStamp> files;  ///< All that it was read from, as they were then.

    /// Its scale along each axis.
    Vec3 stretchIn(const Stance& stance) const {
        if (stance.room > 0) return Vec3{1, 1, 1} * (stance.room / std::max({size.x, size.y, size.z}));
        return (isPlaceholder ? stance.box : Vec3{1, 1, 1}) * stance.scale;
    }
    Vec3 footIn(const Stance& stance) const {
        return stance.room > 0 ? stance.at - kUp * (size.y * stretchIn(stance).y / 2) : stance.at;
    }
};

std::size_t trianglesOf(const std::vector<ModelPart>& parts);

/// Makes a model ready to stand in a level.
Result<LoadedModel> stoodUp(model::Model model);

}  // namespace mazewright
