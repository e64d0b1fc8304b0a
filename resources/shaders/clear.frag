uniform float opacity;
in vec3 fromEye;
out vec4 color;

void main() {
    vec4 texel = texture(image, uv) * opacity;
    float fog = fogAt(fromEye);
    color = vec4(mix(texel.rgb * lightHere(), fogColor * texel.a, fog), texel.a);
    if (fog > 1.0) discard;
}
