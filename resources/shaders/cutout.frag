out vec4 color;

void main() {
    vec4 texel = texture(image, uv);
    float fog = fogHere();
    // Below a half, or thin bars would vanish in the distance, where the filter blends them with their gaps.
    if (texel.a < 0.4 || fog > 1.0) discard;
    color = vec4(mix(texel.rgb / texel.a * lightHere(), haze.rgb, fog), 1.0);
}
