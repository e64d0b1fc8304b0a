uniform vec4 mazeArea;
in vec3 fromEye;
out vec4 color;

void main() {
    // Darker outside the maze, which shows its rim where no wall does.
    vec2 place = eye.xz + fromEye.xz;
    float shade = place == clamp(place, mazeArea.xy, mazeArea.zw) ? 1.0 : 0.72;
    float fog = fogAt(fromEye);
    color = vec4(mix(texture(image, uv).rgb * light * shade, fogColor, fog), 1.0);
    if (fog > 1.0) discard;
}
