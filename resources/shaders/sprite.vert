in vec3 vertexPosition;
in vec4 instance0;  // x, z, height, and the height of the ground.
in vec4 instance1;  // The frame, its neighbour and the neighbour's share.
in vec4 instance2;  // The light on it.
uniform vec3 sheet;  // Columns, rows, and a frame's width over its height.
out vec2 uv;
out vec2 neighbourUv;
flat out float neighbourShare;
flat out vec3 light;

vec2 uvIn(float frame, vec2 corner) {
    float row = floor((frame + 0.5) / sheet.x);
    return (vec2(frame - row * sheet.x, row) + corner) / sheet.xy;
}

void main() {
    vec2 corner = vertexPosition.xz * 0.5 + 0.5;
    vec2 toEye = normalize(eye.xz - instance0.xy + vec2(0.0, 1e-6));
    vec2 across = vec2(toEye.y, -toEye.x) * vertexPosition.x * sheet.z * instance0.z / 2.0;
    vec3 place = vec3(instance0.x + across.x, instance0.w + (1.0 - corner.y) * instance0.z, instance0.y + across.y);
    standInCorridorAt(place);
    // A little inside the frame, so that the next one does not bleed in.
    corner = mix(vec2(0.004), vec2(0.996), corner);
    uv = uvIn(instance1.x, corner);
    neighbourUv = uvIn(instance1.y, corner);
    neighbourShare = instance1.z;
    light = instance2.rgb;
}
