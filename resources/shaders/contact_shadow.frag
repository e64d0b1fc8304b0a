in float darkness;
in float clearness;
out vec4 color;

// Squared, so that the shadow fades out without a visible edge.
void main() { color = vec4(0.0, 0.0, 0.0, 2.4 * darkness * darkness * clearness); }
