in vec3 fromEye;
out vec4 color;

void main() {
    float fog = fogAt(fromEye);
    color = vec4(mix(texture(image, uv).rgb * lightHere(), fogColor, fog), 1.0);
    if (fog > 1.0) discard;
}
