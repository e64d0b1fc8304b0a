#include <numbers>

#include "core/exchange/art/patterns.h"

namespace mazewright::art {

Texel asphalt(Spot spot) {
    const float grit = 0.6F * noise(spot, 90, 90, 80) + 0.4F * noise(spot, 53, 53, 81);
    return {hex(0x53565b) * (1 + 0.08F * mottle(spot, 5, 82) + 0.07F * grit), 0.05F * grit};
}

Texel grass(Spot spot) {
    const float lean = 0.012F * noise(spot, 17, 17, 90);
    const float blades = noise({spot.u + lean, spot.v}, 100, 37, 91) + noise({spot.u, spot.v + lean}, 43, 90, 92);
    const Rgb turf = blend(hex(0x5a853f), hex(0x83a352), 0.5F + 0.6F * mottle(spot, 6, 93));
    return {turf * (1 + 0.055F * blades), 0.05F * blades};
}

Texel hedge(Spot spot) {
    const Spot warped{spot.u + 0.012F * noise(spot, 23, 23, 100), spot.v + 0.012F * noise(spot, 23, 23, 101)};
    const Pebble leaf = pebbleAt(warped, 24, 24, 102);
    const float clump = noise(spot, 6, 6, 105);
    const float shape = ramp(0.72F, 0.35F, leaf.centre) * (0.45F + 0.55F * ramp(0, 0.1F, leaf.inset));
    const Rgb green = blend(hex(0x3a6636), hex(0x689448), 0.5F + 0.35F * leaf.trait + 0.2F * clump);
    return {blend(hex(0x25432a), green, shape), 0.3F * shape + 0.9F * clump};
}

Texel lava(Spot spot) {
    const Spot warped{spot.u + 0.03F * noise(spot, 8, 8, 130), spot.v + 0.03F * noise(spot, 8, 8, 131)};
    const Pebble slab = pebbleAt(warped, 6, 6, 132);
    const float heat = mottle(spot, 4, 135);
    const float crust = ramp(0.04F, 0.3F, slab.inset - 0.08F * heat) * (0.75F + 0.25F * slab.trait);
    const Rgb molten = blend(hex(0xf2570f), hex(0xffc845), ramp(0.12F, 0, slab.inset) * (0.7F + 0.3F * heat));
    return {blend(molten, hex(0x59170d) * (1 + 0.25F * noise(spot, 40, 40, 136)), crust), 0.5F * crust};
}

Texel sand(Spot spot) {
    const float phase = 12 * spot.v + 2 * spot.u + 0.8F * noise(spot, 4, 4, 110) + 0.2F * noise(spot, 9, 9, 111);
    const float ripple = std::sin(2 * std::numbers::pi_v<float> * phase);
    const float patches = mottle(spot, 4, 112);
    return {blend(hex(0xd0b686), hex(0xe0cba0), 0.5F + 0.6F * patches) * (1 + 0.015F * noise(spot, 95, 95, 113)),
            (0.22F + 0.14F * patches) * ripple};
}

Texel water(Spot spot) {
    const Spot warped{spot.u + 0.028F * noise(spot, 9, 9, 120), spot.v + 0.028F * noise(spot, 9, 9, 121)};
    const Pebble ripple = pebbleAt(warped, 7, 7, 122);
    const float swell = noise(spot, 5, 5, 125);
    const float caustic = 0.2F * ramp(0.07F, 0, ripple.inset) + 0.3F * ramp(0.2F, 0.95F, ripple.centre);
    return {blend(blend(hex(0x31749a), hex(0x3f8eab), 0.5F + 0.5F * swell), hex(0xa5dade), caustic), 0.4F * swell};
}

}  // namespace mazewright::art
