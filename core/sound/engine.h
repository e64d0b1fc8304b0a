#pragma once

#include <optional>
#include <span>

#include "core/level/tuning.h"
#include "core/sound/synth.h"

namespace mazewright {

/// A vehicle whose engine runs.
struct Driving {
    Mover mover = Mover::Car;
    double speed = 0;  ///< Metres a second.
};

/// The endless sound of an engine. It glides to each new speed, and fades in and out.
class Engine {
public:
    /// Nothing turns it off.
    void follow(const std::optional<Driving>& driving) { driving_ = driving; }
    /// Adds itself to some mono samples.
    void addTo(std::span<float> samples);

private:
    std::optional<Driving> driving_;
    Mover heard_ = Mover::Car;  ///< Whose sound it is making, which fades out before another's begins.
    double hertz_ = 0;
    double level_ = 0;
    double phase_ = 0;  ///< Radians.
    double rush_ = 0;   ///< The filtered noise of the air.
    Random random_{2};
};

}  // namespace mazewright
