// The floor stays under the eye. It is a rectangle that is inside the maze and clear of the fog, with corners at
// y = 0, and a frame around that which reaches the end of the fog, with its outer corners at y = 1.
in vec3 vertexPosition;

uniform vec2 uvScale;
uniform float glow;
uniform vec4 mazeArea;  // x and z of the north-west corner, then of the south-east one.

uniform bool hasOwnGround;  // Uneven ground is part of the maze's meshes, so the frame goes round all of it.
out vec2 inMaze;  // From 0 to 1 across it.
out vec2 uv;
out vec3 light;

void main() {
    float clear = hasOwnGround ? 1e9 : sqrt(max(fogRange.x * fogRange.x - eye.y * eye.y, 0.0) / 2.0);
    vec2 inner = clamp(eye.xz + vertexPosition.xz * clear, mazeArea.xy, mazeArea.zw) - eye.xz;
    vec2 offset = vertexPosition.y > 0.0 ? vertexPosition.xz * fogRange.y : clamp(inner, -fogRange.y, fogRange.y);
    vec3 place = vec3(eye.x + offset.x, 0.0, eye.z + offset.y);
    standAt(place);
    inMaze = (place.xz - mazeArea.xy) / (mazeArea.zw - mazeArea.xy);
    uv = (place.xz - mazeArea.xy) * uvScale;
    light = max(lightOn(vec3(0.0, 1.0, 0.0)), glow);
}
