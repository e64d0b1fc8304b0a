in vec3 vertexPosition;
in float vertexShade;
out float darkness;
out float clearness;

void main() {
    darkness = 1.0 - vertexShade;
    standAt(vertexPosition);
    clearness = max(1.0 - fogHere(), 0.0);
}
