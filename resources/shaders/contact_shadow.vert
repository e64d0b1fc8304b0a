in vec3 vertexPosition;
in float vertexShade;
out float darkness;
out float clearness;

void main() {
    darkness = 1.0 - vertexShade;
    clearness = max(1.0 - fogAt(vertexPosition - eye), 0.0);
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
