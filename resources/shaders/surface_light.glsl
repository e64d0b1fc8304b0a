// Put in front of the fragment shaders of surfaces and the floor.
uniform sampler2D image;  // Premultiplied.
in vec2 uv;

#ifdef LIT
uniform sampler2D lightmap;  // Half the light.
uniform float glow;
centroid in vec3 lightPlace;  // And twice the vertices' shade.

vec3 lightHere() { return max(texture(lightmap, lightPlace.xy).rgb * lightPlace.z, glow); }
#else
in vec3 light;

vec3 lightHere() { return light; }
#endif
