uniform sampler2D image;
in vec2 uv;
in vec4 tint;
in vec3 added;
out vec4 color;

void main() { color = vec4(texture(image, uv).rgb * tint.rgb + added, 1.0); }
