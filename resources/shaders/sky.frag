uniform sampler2D image;  // Clouds and stars, premultiplied.

in vec3 clearSky;
in vec2 uv;
in float aboveHaze;

out vec4 color;

void main() {
    vec4 weather = texture(image, uv) * aboveHaze;
    color = vec4(clearSky * (1.0 - weather.a) + weather.rgb, 1.0);
}
