in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColor;
in vec4 instance0;  // The foot, and the sine of the facing.
in vec4 instance1;  // The scale along each axis, and the cosine.
in vec4 instance2;  // The three parts of its probe.
in vec4 instance3;
in vec4 instance4;
uniform vec4 glow;  // What it gives off by itself, and 1 if it takes light at all.
out vec2 uv;
out vec4 tint;   // Multiplies the texture.
out vec3 added;  // The glow and the fog.

vec3 turned(vec3 v) { return vec3(v.x * instance1.w - v.z * instance0.w, v.y, v.x * instance0.w + v.z * instance1.w); }

// Light and fog are worked out here, since a model has far fewer corners than pixels.
void main() {
    vec3 place = instance0.xyz + turned(vertexPosition * instance1.xyz);
    vec3 light = mix(vec3(1.0), lightOn(turned(vertexNormal), instance2.xyz, instance3.xyz, instance4.xyz), glow.w);
    standAt(place);
    float fog = min(fogHere(), 1.0);
    uv = vertexUv;
    tint = vec4(vertexColor.rgb * light * (1.0 - fog), vertexColor.a);
    added = mix(glow.rgb, fogColor, fog);
}
