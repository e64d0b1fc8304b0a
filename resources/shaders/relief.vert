in vec3 vertexPosition;
in vec2 vertexUv;
in float vertexShade;  // How many cells deep the corridors are.
out vec3 fromEye;
out vec2 uv;
flat out float depth;
flat out vec3 onTops;

void main() {
    fromEye = vertexPosition - eye;
    uv = vertexUv;
    depth = vertexShade;
    onTops = lightOn(vec3(0.0, 1.0, 0.0));
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
