in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in float vertexShade;
uniform vec2 uvScale;
out vec3 fromEye;
out vec3 light;
out vec2 uv;

void main() {
    fromEye = vertexPosition - eye;
    light = lightOn(vertexNormal) * vertexShade;
    uv = vertexUv * uvScale;
    gl_Position = viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
