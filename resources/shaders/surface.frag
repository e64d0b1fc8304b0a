uniform sampler2D image;
in vec3 fromEye;
in vec3 light;
in vec2 uv;
out vec4 color;

void main() {
    float fog = fogAt(fromEye);
    color = vec4(mix(texture(image, uv).rgb * light, fogColor, fog), 1.0);
    if (fog > 1.0) discard;
}
