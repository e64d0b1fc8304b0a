// The lower the eye, the more of each corridor's floor is behind the faces of its walls.
uniform sampler2D image;  // The colour from above, and the share that walls can hide.
uniform vec3 wallColor;
in vec3 fromEye;
in vec2 uv;
flat in float depth;
flat in vec3 onTops;
out vec4 color;

void main() {
    vec4 texel = texture(image, uv);
    vec3 away = abs(fromEye);
    float across = away.x + away.z + 1e-6;
    float hidden = texel.a * min(0.7 * depth * across / (0.4 * depth * across + away.y), 1.0);
    // Walls are darker in corners and toward the floor.
    vec3 onWalls = 0.82 * mix(lightOn(vec3(0.0, 0.0, -sign(fromEye.z))), lightOn(vec3(-sign(fromEye.x), 0.0, 0.0)), away.x / across);
    float fog = fogAt(fromEye);
    color = vec4(mix(mix(texel.rgb * onTops, wallColor * onWalls, hidden), fogColor, fog), 1.0);
    if (fog > 1.0) discard;
}
