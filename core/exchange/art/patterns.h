#pragma once

#include "core/exchange/art/paint.h"

namespace mazewright::art {

struct Texel {
    Rgb color;
    float relief = 0;  ///< Height above the surface. A rise of 1 within a pixel is a very steep bevel.
};

/// What a built-in material looks like at each spot. On a wall, v = 0 is the top.
using Pattern = Texel (*)(Spot);

Texel brick(Spot spot);
Texel concrete(Spot spot);
Texel facade(Spot spot);
Texel metal(Spot spot);
Texel plaster(Spot spot);
Texel roof(Spot spot);
Texel stone(Spot spot);
Texel tiles(Spot spot);
Texel wood(Spot spot);

Texel asphalt(Spot spot);
Texel grass(Spot spot);
Texel hedge(Spot spot);
Texel lava(Spot spot);
Texel sand(Spot spot);
Texel water(Spot spot);

}  // namespace mazewright::art
