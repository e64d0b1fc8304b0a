out vec4 color;

void main() {
    float fog = fogHere();
    color = vec4(mix(texture(image, uv).rgb * lightHere(), haze.rgb, fog), 1.0);
    if (fog > 1.0) discard;
}
