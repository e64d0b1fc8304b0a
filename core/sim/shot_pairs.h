#pragma once

#include "core/sim/flight.h"

namespace mazewright {

/// Adds an encounter for every two legs whose shots are in one place at one time.
void noteShotsMeeting(Airspace& airspace);

}  // namespace mazewright
