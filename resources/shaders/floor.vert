// A square that stays under the eye and reaches the end of the fog.
in vec3 vertexPosition;
uniform vec2 uvScale;
uniform vec4 mazeArea;  // x and z of the north-west corner, then of the south-east one.
out vec3 fromEye;
out vec2 uv;
flat out vec3 light;

void main() {
    vec3 place = vec3(eye.x, 0.0, eye.z) + vertexPosition * fogRange.y;
    fromEye = place - eye;
    uv = (place.xz - mazeArea.xy) * uvScale;
    light = lightOn(vec3(0.0, 1.0, 0.0));
    gl_Position = viewProjectionMatrix * vec4(place, 1.0);
}
