#version 330 core

// Put in front of every other shader. Colours are worked in sRGB throughout, which is cheap on software renderers.

uniform mat4 viewProjectionMatrix;
uniform vec3 eye;
uniform vec3 sunlight;
uniform vec3 ambient;
uniform vec3 fogColor;
uniform vec2 fogRange;  // Start and end, in metres.
uniform vec3 toSun;

// The last three are those of a LightProbe, in core/light/probe.h.
vec3 lightOn(vec3 normal, vec3 allRound, vec3 direct, vec3 toward) {
    return allRound * (0.88 + 0.12 * normal.y + 0.1 * abs(normal.x)) + direct * max(dot(normal, toward), 0.0);
}

vec3 lightOn(vec3 normal) { return lightOn(normal, ambient, sunlight, toSun); }

// Above 1 past the end of the fog, where nothing is drawn.
float fogAt(vec3 fromEye) { return max((length(fromEye) - fogRange.x) / (fogRange.y - fogRange.x), 0.0); }
