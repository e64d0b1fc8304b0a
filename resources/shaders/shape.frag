// In the order of Finish, in editor/draw/draw_list.h.
const int kMatte = 0, kBullseye = 1, kDoor = 2, kGlow = 3, kSoftDisc = 4, kRing = 5, kBeam = 6, kDotted = 7, kHatched = 8;

in vec3 normal;
in vec3 local;
flat in vec3 halfSize;
flat in vec4 paint;
#ifdef PLAIN
const int finish = kMatte;
#else
flat in int finish;
#endif
flat in vec3 allRound;
flat in vec3 direct;
flat in vec3 toward;
out vec4 color;

// A square wave of period 1 with smooth edges.
float stripes(float position) {
    return clamp((abs(fract(position) - 0.5) - 0.25) / max(fwidth(position), 1e-5) + 0.5, 0.0, 1.0);
}

void main() {
    vec3 outward = normalize(normal);
    vec3 toEye = -normalize(fromEye);
    float facing = dot(outward, toEye);
    vec4 surface = paint;

    // Rings that always face the eye, so that a target reads as one from every side.
    float rings = stripes(sqrt(max(1.0 - facing * facing, 0.0)) * 2.25);
    if (finish == kBullseye) surface.rgb = mix(vec3(0.98), paint.rgb, rings);

    // Measured from the top, so that the pattern sinks with the door.
    vec2 metres = vec2(local.x * halfSize.x, (1.0 - local.y) * halfSize.y);
    float hazard = stripes((metres.x + metres.y) * 2.0);
    if (finish == kDoor) {
        vec3 steel = vec3(0.42, 0.46, 0.53) * (0.82 + 0.18 * smoothstep(0.0, 0.12, fract(metres.y * 2.5)));
        bool banded = abs(metres.y - 1.4) < 0.2 || local.y > 0.999;
        surface.rgb = banded ? mix(vec3(0.12), paint.rgb, hazard) : steel;
    }

    float radius = length(local.xz);
    float edge = max(fwidth(radius), 1e-5);
    if (finish == kSoftDisc) surface.a *= 1.0 - smoothstep(0.25, 1.0, radius);
    if (finish == kRing) surface.a *= clamp((1.0 - radius) / edge, 0.0, 1.0) * mix(0.3, 1.0, clamp((radius - 0.84) / edge, 0.0, 1.0));
    if (finish == kBeam) surface.a *= (1.0 - local.y) * (1.0 - local.y) / 4.0;

    // In pixels, as on the plan, so that the patterns read at any distance.
    vec2 tile = gl_FragCoord.xy / 10.0;
    float spot = 1.0 - smoothstep(0.17, 0.27, length(fract(tile) - 0.5));
    float line = 1.0 - smoothstep(0.08, 0.18, abs(fract(tile.x - tile.y) - 0.5));
    if (finish == kDotted) surface = mix(paint, vec4(paint.rgb * 0.3, 0.85), spot);
    if (finish == kHatched) surface = mix(vec4(paint.rgb * 0.15, paint.a), vec4(paint.rgb, 0.6), line);

    if (finish < kGlow) {
        float shine = max(dot(outward, normalize(toEye + toward)), 0.0);
        // The lift toward the eye fades with the light, or nothing would be dark.
        vec3 lift = min((allRound + direct) * 0.2, 0.16) * facing;
        surface.rgb = surface.rgb * (lightOn(outward, allRound, direct, toward) + lift) + direct * 0.4 * pow(shine, 40.0);
    }
    float fog = fogHere();
#ifdef PLAIN
    color = vec4(mix(surface.rgb, haze.rgb, fog), 1.0);
    if (fog > 1.0) discard;
#else
    bool blends = (paint.a >= 0.0 && paint.a < 1.0) || finish > kGlow;
    color = blends ? vec4(surface.rgb, 1.0) * abs(surface.a) * (1.0 - fog) : vec4(mix(surface.rgb, haze.rgb, fog), 1.0);
    // These steps along x and y spread the thresholds evenly.
    float threshold = fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840)));
    if (fog > 1.0 || (paint.a < 0.0 && threshold > -paint.a)) discard;
#endif
}
