in vec3 vertexPosition;
in vec2 vertexUv;
in float vertexShade;
uniform vec3 wallColor;
uniform float halfThickness;
uniform float sharpRange;  // Metres within which a cell spans two pixels.
out vec2 uv;
flat out vec3 sizes;  // In cells, the depth of the corridors and half a thin wall; then the share of `fromEye` that blurs.
flat out vec3 usualWall;
flat out vec3 onTops;
flat out mat4x3 onWalls;  // Those that look west, north, east and south.

void main() {
    const float kShade = 0.8;  // Walls are darker in corners and toward the floor.
    standAt(vertexPosition);
    uv = vertexUv;
    sizes = vec3(vertexShade, halfThickness, (fogRange.y - fogRange.x) / sharpRange);
    usualWall = wallColor;
    onTops = lightOn(vec3(0.0, 1.0, 0.0));
    onWalls = kShade * mat4x3(lightOn(vec3(-1.0, 0.0, 0.0)), lightOn(vec3(0.0, 0.0, -1.0)), lightOn(vec3(1.0, 0.0, 0.0)),
                              lightOn(vec3(0.0, 0.0, 1.0)));
}
