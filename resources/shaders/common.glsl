// Put in front of every other shader. Colours are worked in sRGB throughout, which is cheap on software renderers.
// They read a uniform anew for each pixel, and slowly, so fragment shaders get theirs through flat outputs.

// The last three are those of a LightProbe, in core/light/probe.h.
vec3 lightOn(vec3 normal, vec3 allRound, vec3 direct, vec3 toward) {
    return allRound * (0.88 + 0.12 * normal.y + 0.1 * abs(normal.x)) + direct * max(dot(normal, toward), 0.0);
}

#ifdef VERTEX
uniform mat4 viewProjectionMatrix;
uniform vec3 eye;
uniform vec3 sunlight;
uniform vec3 ambient;
uniform vec3 fogColor;
uniform vec2 fogRange;  // Start and end, in metres.
uniform vec3 toSun;
uniform vec3 reliefLift;  // Metres at which reliefs start; their depth in clip space; the least height to divide it by.
out vec3 fromEye;    // In depths of the fog.
flat out vec4 haze;  // The fog's colour, and its start in that unit.
invariant gl_Position;  // A model's glow is drawn over the same triangles again.

vec3 lightOn(vec3 normal) { return lightOn(normal, ambient, sunlight, toSun); }

void standAt(vec3 place) {
    fromEye = (place - eye) / (fogRange.y - fogRange.x);
    haze = vec4(fogColor, fogRange.x / (fogRange.y - fogRange.x));
    gl_Position = viewProjectionMatrix * vec4(place, 1.0);
}

// A relief fills its corridors, so the editor shows what is in them in front of it. Only the depth changes.
void standInCorridorAt(vec3 place) {
    standAt(place);
    if (gl_Position.w > reliefLift.x) gl_Position.z -= reliefLift.y / max(eye.y - place.y, reliefLift.z);
}
#else
in vec3 fromEye;
flat in vec4 haze;
#endif

// Above 1 past the end of the fog, where nothing is drawn.
float fogHere() { return max(length(fromEye) - haze.w, 0.0); }
