// Carves corridors into a flat top, by following each pixel's ray to the next wall in its row or column.
uniform sampler2D image;  // The textures of a Relief, in core/mesh/relief.h.
uniform sampler2D corridors;
in vec2 uv;
flat in vec3 sizes;
flat in vec3 usualWall;
flat in vec3 onTops;
flat in mat4x3 onWalls;
out vec4 color;

void main() {
    float depth = sizes.x;
    vec3 away = abs(fromEye) + 1e-9;
    vec3 acrossX = fromEye.x > 0.0 ? onWalls[0] : onWalls[2];
    vec3 acrossZ = fromEye.z > 0.0 ? onWalls[1] : onWalls[3];
    vec4 ground = texture(image, uv);
    vec3 onFloor = ground.rgb * onTops;

    ivec2 size = textureSize(corridors, 0);
    vec2 place = uv * vec2(size);
    vec4 cell = texelFetch(corridors, clamp(ivec2(place), ivec2(0), size - 1), 0);
    int code = int(cell.a * 255.0 + 0.5);
    vec4 free = vec4((ivec4(code) >> ivec4(6, 0, 2, 4)) & 3);  // West, north, east, south.
    free += step(2.5, free) * (code == 255 ? 1e9 : 1.0) + vec4(fract(place), 1.0 - fract(place)) - sizes.y;
    vec2 toWall = mix(free.xy, free.zw, step(0.0, fromEye.xz)) / away.xz;
    vec3 carved = min(toWall.x, toWall.y) * away.y > depth ? onFloor : cell.rgb * (toWall.x < toWall.y ? acrossX : acrossZ);
    if (code == 0 || min(min(free.x, free.y), min(free.z, free.w)) < 0.0) carved = cell.rgb * onTops * 1.08;

    // Corridors of less than a pixel would flicker, so there it shows their mean.
    float crossed = depth * (away.x + away.z) / away.y;
    vec3 faces = usualWall * mix(acrossZ, acrossX, away.x / (away.x + away.z));
    vec3 mean = mix(onFloor, faces, ground.a * min(crossed / (0.85 * crossed + 0.6), 1.0));
    float fog = fogHere();
    float blur = clamp(4.0 * (length(fromEye) * sizes.z - 1.0), 0.0, 1.0);
#ifndef FAR
    mean = mix(carved, mean, blur);
#endif
    color = vec4(mix(mean, haze.rgb, fog), 1.0);
    if (fog > 1.0) discard;
}
