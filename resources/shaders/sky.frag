uniform sampler2D image;  // Red: cloud density. Green: stars.
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 weather;  // Cloud cover, star brightness, repeats of the image.
in vec3 ray;
out vec4 color;

void main() {
    vec3 direction = normalize(ray);
    // The horizon lies where the fog swallows the floor, which from high up is well below the level.
    float dip = min(eye.y / fogRange.y, 0.9);
    direction.y = (direction.y + dip) / (1.0 + dip);
    float up = max(direction.y, 0.0);
    vec2 pattern = texture(image, direction.xz / (up + 0.3) * weather.z).rg;
    float low = 1.0 - up;
    vec3 sky = mix(zenith, horizon, low * low * low);
    float cloud = smoothstep(0.0, 0.4, pattern.r + weather.x - 0.9) * min(weather.x * 4.0, 0.9);
    float aboveHaze = min(up * 5.0, 1.0);
    sky = mix(sky, horizon * 0.5 + sunlight * 0.45 + ambient * 0.45, cloud * aboveHaze) + pattern.g * weather.y * aboveHaze;
    // Below the horizon lies floor that the fog hides.
    color = vec4(mix(fogColor, sky, clamp(direction.y * 60.0, 0.0, 1.0)), 1.0);
}
