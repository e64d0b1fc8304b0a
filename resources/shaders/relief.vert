in vec3 vertexPosition;
in vec2 vertexUv;
in float vertexShade;
uniform vec3 meanColor;  // Of its commonest wall, like the next.
uniform float glow;
uniform float halfThickness;
uniform float sharpRange;  // Metres within which a cell spans about two pixels.
out vec2 uv;
flat out vec3 sizes;  // In cells, the depth of the corridors and half a thin wall; then the share of `fromEye` that blurs.
flat out vec3 usualWall;
flat out vec3 onTops;
flat out mat4x3 onWalls;  // Those that look west, north, east and south.

// Walls are darker in corners and toward the floor.
vec3 onWall(float x, float z) { return max(0.8 * lightOn(vec3(x, 0.0, z)), glow); }

void main() {
    standAt(vertexPosition);
    uv = vertexUv;
    sizes = vec3(vertexShade, halfThickness, (fogRange.y - fogRange.x) / sharpRange);
    usualWall = meanColor;
    onTops = max(lightOn(vec3(0.0, 1.0, 0.0)), glow);
    onWalls = mat4x3(onWall(-1.0, 0.0), onWall(0.0, -1.0), onWall(1.0, 0.0), onWall(0.0, 1.0));
}
