// For what lies wholly before the fog, which is most of a played frame's pixels.
uniform sampler2D image;

in vec3 light;
in vec2 uv;

out vec4 color;

void main() { color = vec4(texture(image, uv).rgb * light, 1.0); }
