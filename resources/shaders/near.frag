// For what lies wholly before the fog, which is most of a played frame's pixels.
out vec4 color;

void main() { color = vec4(texture(image, uv).rgb * lightHere(), 1.0); }
