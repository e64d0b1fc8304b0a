in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 instance0;  // The x axis, and the finish.
in vec4 instance1;  // The y axis.
in vec4 instance2;  // The z axis.
in vec4 instance3;  // The centre.
in vec4 instance4;  // The colour. An opacity below 0 is dithered.
in vec4 instance5;  // The three parts of its probe.
in vec4 instance6;
in vec4 instance7;
out vec3 normal;
out vec3 local;
flat out vec3 halfSize;
flat out vec4 paint;
flat out int finish;
flat out vec3 allRound;
flat out vec3 direct;
flat out vec3 toward;

void main() {
    mat3 axes = mat3(instance0.xyz, instance1.xyz, instance2.xyz);
    halfSize = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
    vec3 place = instance3.xyz + axes * vertexPosition;
    standInCorridorAt(place);
    normal = normalize(axes * (vertexNormal / max(halfSize * halfSize, 1e-12)));
    local = vertexPosition;
    paint = instance4;
    finish = int(instance0.w);
    allRound = instance5.xyz;
    direct = instance6.xyz;
    toward = instance7.xyz;
}
