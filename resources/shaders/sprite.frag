uniform sampler2D image;  // Premultiplied.
in vec3 fromEye;
in vec2 uv;
in vec2 neighbourUv;
flat in float neighbourShare;
out vec4 color;

void main() {
    vec4 texel = mix(texture(image, uv), texture(image, neighbourUv), neighbourShare);
    float fog = fogAt(fromEye);
    if (texel.a < 0.45 || fog > 1.0) discard;
    color = vec4(mix(texel.rgb / texel.a * min(lightOn(vec3(0.0, 1.0, 0.0)), 1.0), fogColor, fog), 1.0);
}
