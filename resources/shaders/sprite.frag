uniform sampler2D image;  // Premultiplied.
uniform vec2 alphas;      // The range that this draw shows. One that reaches past 1 is opaque.
in vec2 uv;
in vec2 neighbourUv;
flat in float neighbourShare;
flat in vec3 light;
out vec4 color;

void main() {
    vec4 texel = mix(texture(image, uv), texture(image, neighbourUv), neighbourShare);
    float fog = fogHere();
    if (texel.a < alphas.x || texel.a >= alphas.y || fog > 1.0) discard;
    color = vec4(mix(texel.rgb / texel.a * light, haze.rgb, fog), 1.0) * (alphas.y > 1.0 ? 1.0 : texel.a);
}
