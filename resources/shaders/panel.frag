uniform sampler2D image;  // Premultiplied.
in vec2 uv;
out vec4 color;

void main() { color = texture(image, uv); }
