// A dome at the far plane. Its rim lies where the fog swallows the floor, which from high up is well below the level.
in vec3 vertexPosition;

uniform vec3 zenith;
uniform vec3 horizon;
uniform float repeats;

out vec3 clearSky;
out vec2 uv;
out float aboveHaze;

void main() {
    float up = vertexPosition.y;
    float low = 1.0 - up;
    clearSky = up > 0.0 ? mix(zenith, horizon, low * low * low) : fogColor;
    uv = vertexPosition.xz / (up + 0.3) * repeats;
    aboveHaze = min(up * 5.0, 1.0);

    float rise = mix(-clamp(eye.y / fogRange.y, 0.0, 0.9), 1.0, up);
    vec2 outward = vertexPosition.xz / max(length(vertexPosition.xz), 1e-6) * sqrt(max(1.0 - rise * rise, 0.0));
    vec4 place = viewProjectionMatrix * vec4(outward.x, rise, outward.y, 0.0);
    gl_Position = vec4(place.xy, place.w * 0.9999998, place.w);
}
