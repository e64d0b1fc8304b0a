in vec2 inMaze;
out vec4 color;

void main() {
    // Darker outside the maze, which shows its rim where no wall does.
    float shade = inMaze == clamp(inMaze, 0.0, 1.0) ? 1.0 : 0.72;
    float fog = fogHere();
    color = vec4(mix(texture(image, uv).rgb * light * shade, haze.rgb, fog), 1.0);
    if (fog > 1.0) discard;
}
