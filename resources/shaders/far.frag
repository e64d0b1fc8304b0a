// For what lies so far off that its texture would blur into one colour.
uniform vec3 meanColor;
in vec3 fromEye;
out vec4 color;

void main() {
    float fog = fogAt(fromEye);
    color = vec4(mix(meanColor * lightHere(), fogColor, fog), 1.0);
    if (fog > 1.0) discard;
}
