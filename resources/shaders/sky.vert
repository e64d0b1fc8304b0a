// Covers the screen at the far plane.
in vec3 vertexPosition;
uniform mat4 screenToRay;
out vec3 ray;

void main() {
    gl_Position = vec4(vertexPosition.x, -vertexPosition.z, 1.0, 1.0);
    ray = (screenToRay * gl_Position).xyz;
}
