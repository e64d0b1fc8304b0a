uniform float opacity;
out vec4 color;

void main() {
    vec4 texel = texture(image, uv) * opacity;
    float fog = fogHere();
    color = vec4(mix(texel.rgb * lightHere(), haze.rgb * texel.a, fog), texel.a);
    if (fog > 1.0) discard;
}
