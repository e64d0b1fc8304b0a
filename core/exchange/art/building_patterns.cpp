#include "core/exchange/art/patterns.h"

namespace mazewright::art {
namespace {

/// How far a point lies inside a centred rectangle; negative outside.
float insideBy(float x, float y, float halfWidth, float halfHeight) {
    return std::min(halfWidth - std::abs(x), halfHeight - std::abs(y));
}

/// 1 in a disc around the origin, falling smoothly to 0 at its rim.
float stud(float x, float y, float radius) { return ramp(radius, radius * 0.3F, std::sqrt(x * x + y * y)); }

/// 1 inside a shape and 0 outside, with an edge about one pixel soft.
float coverage(float inside) { return ramp(-0.003F, 0.003F, inside); }

}  // namespace

Texel brick(Spot spot) {
    const Unit unit = unitAt(spot, 5, 12, 0.5F, 0.012F);
    const float wear = mottle(spot, 14, 1);
    const float inset = unit.inset + 0.0012F * wear;
    Rgb clay = blend(hex(0xa85f48), hex(0xc4805c), 0.5F + 0.5F * unit.trait(2));
    clay = blend(clay, hex(0x8c5a4e), 0.7F * ramp(0.55F, 1, unit.trait(3)));
    clay = clay * (1 + 0.07F * wear + 0.03F * noise(spot, 3, 3, 4));
    return {blend(hex(0xb5a592) * (1 + 0.05F * wear), clay, ramp(0.002F, 0.008F, inset)),
            0.55F * ramp(0.002F, 0.014F, inset) + 0.12F * wear};
}

Texel tiles(Spot spot) {
    const Unit unit = unitAt(spot, 4, 4, 0, 0.012F);
    const float cloud = mottle({spot.u + 0.4F * unit.trait(5), spot.v + 0.4F * unit.trait(6)}, 7, 7);
    const Rgb slab = (unit.column + unit.row) % 2 == 0 ? hex(0xb9bcb8) : hex(0xa3abad);
    const Rgb face = slab * (1 + 0.025F * unit.trait(8) + 0.05F * cloud);
    return {blend(hex(0x7b8183), face, ramp(0.001F, 0.007F, unit.inset)),
            0.4F * ramp(0.002F, 0.016F, unit.inset) + 0.05F * cloud};
}

Texel stone(Spot spot) {
    const Spot warped{spot.u + 0.006F * noise(spot, 11, 11, 10), spot.v + 0.006F * noise(spot, 11, 11, 11)};
    const Pebble rock = pebbleAt(warped, 5, 8, 12);
    const float rough = mottle(spot, 12, 15);
    const Rgb tone = blend(hex(0x868b8e), hex(0xb3aa99), 0.5F + 0.5F * rock.trait) * (1 + 0.08F * rough);
    return {blend(hex(0x625e57), tone, ramp(0.008F, 0.045F, rock.inset)),
            0.9F * ramp(0, 0.14F, rock.inset) + 0.25F * rough};
}

Texel concrete(Spot spot) {
    const Unit panel = unitAt(spot, 2, 3);
    const float tie = stud(std::abs(panel.x) - 0.17F, std::abs(panel.y) - 0.095F, 0.012F);
    const float joint = ramp(0.007F, 0, panel.inset);
    const float pores = noise(spot, 70, 70, 20);
    const float tone = 1 + 0.025F * panel.trait(21) + 0.06F * mottle(spot, 5, 22) + 0.02F * noise(spot, 40, 3, 23);
    return {hex(0xaaa9a4) * (tone + 0.012F * pores - 0.16F * joint - 0.25F * tie), -0.3F * joint - 0.4F * tie};
}

Texel plaster(Spot spot) {
    const float trowel = mottle({spot.u + 0.03F * noise(spot, 7, 7, 30), spot.v}, 11, 31);
    return {blend(hex(0xdccdb2), hex(0xebe1cd), 0.5F + 0.6F * mottle(spot, 4, 32)),
            0.07F * ramp(-0.1F, 0.25F, trowel) + 0.15F * trowel};
}

Texel wood(Spot spot) {
    const Unit plank = unitAt(spot, 1, 10, 0.4F);
    const Spot cut{spot.u + plank.trait(40), spot.v + 0.012F * noise(spot, 4, 10, 41) + 0.3F * plank.trait(42)};
    const float grain = 0.6F * noise(cut, 3, 45, 43) + 0.4F * noise(cut, 7, 100, 44);
    const float nail = stud(std::abs(plank.x) - 0.475F, std::abs(plank.y) - 0.022F, 0.007F);
    const Rgb timber = blend(hex(0xa2764a), hex(0xc09663), 0.5F + 0.5F * plank.trait(45)) * (1 + 0.1F * grain);
    return {blend(hex(0x5c4129), timber, ramp(0, 0.006F, plank.inset) * (1 - 0.7F * nail)),
            0.3F * ramp(0, 0.011F, plank.inset)};
}

Texel metal(Spot spot) {
    const Unit plate = unitAt(spot, 2, 2, 0, 0.014F);
    const Unit rivets = unitAt(spot, 14, 14);
    const float rivet = plate.inset < 0.07F ? stud(rivets.x, rivets.y, 0.012F) : 0;
    const float sheen = 0.03F * plate.trait(50) - 0.14F * (plate.x + plate.y) + 0.02F * noise(spot, 4, 110, 51);
    const Rgb steel = hex(0x8797a3) * (1 + sheen + 0.04F * mottle(spot, 5, 52) + 0.08F * rivet);
    return {blend(hex(0x46505a), steel, ramp(0, 0.007F, plate.inset)),
            0.5F * ramp(0, 0.014F, plate.inset) + 0.45F * rivet - 0.25F * ramp(0.066F, 0.078F, plate.inset)};
}

Texel facade(Spot spot) {
    const Unit bay = unitAt(spot, 2, 1);
    const Unit ashlar = unitAt(spot, 4, 10, 0.5F);
    const float course = ramp(0.006F, 0, ashlar.inset);
    const float cornice = coverage(std::abs(bay.y) - 0.465F);
    const float sill = coverage(insideBy(bay.x, bay.y - 0.245F, 0.185F, 0.016F));
    const float lintel = coverage(insideBy(bay.x, bay.y + 0.305F, 0.175F, 0.022F));
    const float trim = std::max({cornice, sill, lintel});
    const Rgb wall = hex(0xc7b396) * (1 + 0.025F * ashlar.trait(60) + 0.04F * mottle(spot, 6, 61) - 0.1F * course);

    const float opening = insideBy(bay.x, bay.y + 0.027F, 0.15F, 0.256F);
    const float pane = std::min({opening - 0.016F, std::abs(bay.x) - 0.006F, std::abs(bay.y + 0.12F) - 0.006F});
    const float glint = ramp(0.07F, 0, std::abs(bay.x + 0.6F * bay.y + 0.03F * bay.trait(62)));
    const Rgb sky = blend(hex(0x7fa0b8), hex(0x364a5e), ramp(-0.35F, 0.25F, bay.y));
    const Rgb glass = sky * (0.75F + 0.25F * ramp(0, 0.05F, opening) + 0.14F * glint);
    const Rgb window = blend(hex(0xe9e6de), glass, coverage(pane));
    return {blend(blend(wall, hex(0xdfd3bd), trim), window, coverage(opening)),
            0.55F * trim - 0.6F * coverage(opening) - 0.2F * coverage(pane)};
}

Texel roof(Spot spot) {
    const Unit sheet = unitAt(spot, 1, 4, 0.5F);
    const float lap = ramp(0.03F, 0.018F, sheet.inset);
    const float seam = ramp(0.007F, 0, sheet.inset);
    const float tone = 1 + 0.04F * sheet.trait(70) + 0.08F * mottle(spot, 4, 71) + 0.03F * noise(spot, 80, 80, 72);
    return {hex(0x686c73) * (tone - 0.05F * lap - 0.16F * seam), 0.15F * lap - 0.2F * seam};
}

}  // namespace mazewright::art
