in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in float vertexShade;
in float vertexRank;
uniform vec2 uvScale;
uniform float glow;
uniform vec3 meanColor;
uniform float rankStep;  // What one rank takes off a depth in clip space.
out vec2 uv;

#ifdef LIT
in vec2 vertexLightPlace;
in vec4 vertexLightBounds;
out vec3 lightPlace;
flat out vec4 lightBounds;
flat out float leastLight;
#else
out vec3 light;
#endif

void main() {
    standAt(vertexPosition);
#ifdef LIT
    lightPlace = vec3(vertexLightPlace, 2.0 * vertexShade);
    lightBounds = vertexLightBounds;
    leastLight = glow;
#else
    light = max(lightOn(vertexNormal) * vertexShade, glow);
#endif
#ifdef FAR
    light *= meanColor;
#endif
    uv = vertexUv * uvScale;
    gl_Position.z -= vertexRank * rankStep;
}
