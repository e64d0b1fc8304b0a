// For the parts of a model that are cut out, see-through, or only light that is added.
uniform sampler2D image;  // Premultiplied.
uniform float cutoff;     // The least alpha that shows. Above 0, what shows is opaque.
uniform float cover;      // 0 for light that hides nothing.
in vec2 uv;
in vec4 tint;
in vec3 added;
out vec4 color;

void main() {
    vec4 texel = texture(image, uv);
    float alpha = texel.a * tint.a;
    if (alpha < cutoff) discard;
    color = vec4(texel.rgb * tint.rgb * tint.a + added * alpha * cover, alpha * cover);
    if (cutoff > 0.0) color /= alpha;
}
