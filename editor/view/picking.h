#pragma once

#include "core/physics/collision_world.h"
#include "editor/document/document.h"

namespace mazewright {

struct Pick {
    struct Hit {
        double distance = 0;
        Subject subject;
    };

    double distance = 0;    ///< Metres along the ray to a wall or the floor.
    std::vector<Hit> hits;  ///< The things on the way there that are not hidden, nearest first.
    int storey = 0;         ///< Of that wall or floor.
};

/// Finds what lies under the pointer in the 3D view, of the current storey and those below it.
class Picker : public QObject {
public:
    explicit Picker(const Document& document);

    Pick pick(Vec3 eye, Vec3 ray) const;

private:
    const Document& document_;
    CollisionWorld maze_;
};

/// Metres along a ray until it has come down to a height. Above the horizon it never does, so it is cut off.
double distanceDownTo(double height, Vec3 eye, Vec3 ray);

}  // namespace mazewright
