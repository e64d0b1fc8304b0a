#pragma once

#include "editor/scene/frame.h"

namespace mazewright {

/// A camera that circles a place, or flies.
class Orbit {
public:
    /// Backs off until the whole area, between two heights, is in view.
    void fit(const Area& area, HeightRange heights, QSizeF view);
    /// The same for a maze up to a storey.
    void fit(const Maze& maze, int storey, QSizeF view);
    void lift(double metres) { pivot_.y += metres; }
    /// Degrees.
    void turn(double right, double up);
    /// Drags the floor by so many pixels.
    void pan(QPointF pixels, QSizeF view);
    /// `toward` stays where it is in the view.
    void zoom(double factor, Vec3 toward);
    /// Turns about the eye, by degrees.
    void look(double right, double up);
    /// Metres to the right, up and ahead, but not under the `ground`.
    void fly(Vec3 move, double ground);
    /// After a flight, circles what lies so many metres ahead.
    void setDistance(double distance);

    Pose pose() const { return {pivot_ - directionOf(aim_) * distance_, aim_, kFov}; }
    /// A frame with nothing in its draw list yet. Its fog starts beyond the pivot, so that what is being edited stays
    /// clear.
    Frame frame(const Level& level) const;

private:
    static constexpr double kFov = 52;
    static constexpr double kSteepest = 89.5;  // Degrees.
    static constexpr double kNearest = 0.2;    // Metres.

    Vec3 pivot_;
    Aim aim_{-16, -42};
    double distance_ = 30;
};

}  // namespace mazewright
