in vec3 vertexPosition;
uniform vec4 placement;  // Left, top, right and bottom, from -1 to 1 across the screen.
out vec2 uv;

void main() {
    uv = vertexPosition.xz * 0.5 + 0.5;
    gl_Position = vec4(mix(placement.xy, placement.zw, uv), 0.0, 1.0);
}
