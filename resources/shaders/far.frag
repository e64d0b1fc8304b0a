// For what lies so far off that its texture would blur into one colour, which its light then holds.
out vec4 color;

void main() {
    float fog = fogHere();
    color = vec4(mix(lightHere(), haze.rgb, fog), 1.0);
    if (fog > 1.0) discard;
}
