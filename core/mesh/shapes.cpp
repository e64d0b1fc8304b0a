#include "core/mesh/shapes.h"

#include "core/base/heading.h"
#include "core/mesh/faces.h"

namespace mazewright {
namespace {

/// A point of a profile that is turned around the Y axis.
struct ProfilePoint {
    double radius = 0;
    double height = 0;
    double normalPitch = 0;  ///< Degrees.
};

/// The profile runs from the bottom to the top. A crease is two points in one place.
Mesh lathe(const std::vector<ProfilePoint>& profile, int slices) {
    const auto vertex = [&](const ProfilePoint& point, int slice) {
        const double heading = 360.0 * slice / slices;
        return Vertex{toFloats(atHeight(directionOf(heading) * point.radius, point.height)),
                      toFloats(directionOf(Aim{heading, point.normalPitch}))};
    };
    Mesh mesh;
    for (std::size_t index = 1; index < profile.size(); ++index) {
        const ProfilePoint& low = profile[index - 1];
        const ProfilePoint& high = profile[index];
        if (low.radius == high.radius && low.height == high.height) continue;
        for (int slice = 0; slice < slices; ++slice) {
            mesh.addQuad({vertex(low, slice + 1), vertex(low, slice), vertex(high, slice), vertex(high, slice + 1)});
        }
    }
    return mesh;
}

Mesh sphere(int slices) {
    std::vector<ProfilePoint> profile;
    for (int ring = 0; ring <= slices / 2; ++ring) {
        const double pitch = 360.0 * ring / slices - 90;
        profile.push_back({std::cos(toRadians(pitch)), std::sin(toRadians(pitch)), pitch});
    }
    return lathe(profile, slices);
}

}  // namespace

Mesh meshOf(Shape shape) {
    constexpr int kSlices = 24;
    constexpr double kConeNormalPitch = 26.565;  // atan(1/2), in degrees.
    Mesh mesh;
    switch (shape) {
        case Shape::Sphere: return sphere(kSlices);
        case Shape::CoarseSphere: return sphere(8);
        case Shape::Cylinder:
            return lathe({{0, -1, -90}, {1, -1, -90}, {1, -1, 0}, {1, 1, 0}, {1, 1, 90}, {0, 1, 90}}, kSlices);
        case Shape::Cone:
            return lathe({{0, -1, -90}, {1, -1, -90}, {1, -1, kConeNormalPitch}, {0, 1, kConeNormalPitch}},
                         kSlices / 2);
        case Shape::Plate: addTop(mesh, {{}, {1, 1}, 0, 0}, {}); break;
        case Shape::Wedge: {
            const Solid wedge{{}, {1, 1}, -1, 1, {0, -1}, false, true};
            addSlope(mesh, wedge);
            addWedgeSides(mesh, wedge, 0);
            addSide(mesh, sidesOf(wedge)[0], {});
            addUnderside(mesh, wedge, {});
            break;
        }
        case Shape::Cube: {
            const Solid cube{{}, {1, 1}, -1, 1};
            for (const SideFace& side : sidesOf(cube)) addSide(mesh, side, {});
            addTop(mesh, cube, {});
            addUnderside(mesh, cube, {});
        }
    }
    return mesh;
}

}  // namespace mazewright
