// Put in front of the fragment shaders of surfaces and the floor.
uniform sampler2D image;  // Premultiplied.
in vec2 uv;

#ifdef LIT
uniform sampler2D lightmap;  // Half the light.
flat in float leastLight;
in vec3 lightPlace;  // And twice the vertices' shade.
flat in vec4 lightBounds;

// With multisampling, a pixel's middle may lie off its face, where the lightmap holds another face.
vec3 lightHere() {
    return max(texture(lightmap, clamp(lightPlace.xy, lightBounds.xy, lightBounds.zw)).rgb * lightPlace.z, leastLight);
}
#else
in vec3 light;

vec3 lightHere() { return light; }
#endif
