// Draws a `Stage` of quintet_core::space. Positions are relative to the camera.

// The values of `Material`.
const GLOSSY: f32 = 1.0;
const UNLIT: f32 = 2.0;
const DISTANT: f32 = 3.0;

const BONES_IN_A_SKIN: u32 = 128u;
const INK: vec3f = vec3f(0.106, 0.078, 0.157);

// False at low detail, where there is no shadow map to sample.
override HAS_SHADOWS: bool = true;

struct Frame {
    view: mat4x4f,
    inverse_view: mat4x4f,
    light: mat4x4f,
    sun: vec4f,
    fog: vec4f,
    fog_range: vec4f,
    sky: array<vec4f, 3>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
// For each bone of each skin, its position and scale, and then its quaternion.
// The length is `MAX_SKINS` times `MAX_BONES` times two.
@group(0) @binding(1) var<uniform> bones: array<vec4f, 1024>;
@group(1) @binding(0) var shadows: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

struct Vertex {
    @location(0) at_and_bone: vec4f,
    @location(1) normal: vec3f,
    @location(2) color_and_material: vec4f,
    @location(3) origin_and_scale: vec4f,
    @location(4) facing: vec4f,
    @location(5) tint_and_skin: vec4f,
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) @interpolate(flat, either) color_and_material: vec4f,
}

// Rotates a vector by a quaternion.
fn rotate(q: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Skins a vertex, applies its instance, and projects it.
fn transform(in: Vertex) -> Point {
    var at = in.at_and_bone.xyz;
    var normal = in.normal;
    let bone = in.at_and_bone.w;
    if bone >= 0.0 {
        // The two bones are blended first and applied once, so a bend keeps its volume.
        let nearer = min(u32(bone), BONES_IN_A_SKIN - 2u);
        let weight = bone - f32(nearer);
        let first = u32(round(in.tint_and_skin.a * 255.0)) * BONES_IN_A_SKIN + nearer;
        let position_and_scale = mix(bones[2u * first], bones[2u * first + 2u], weight);
        let a = bones[2u * first + 1u];
        let b = bones[2u * first + 3u];
        let facing = normalize(mix(a, select(b, -b, dot(a, b) < 0.0), weight));
        at = position_and_scale.xyz + rotate(facing, at) * position_and_scale.w;
        normal = rotate(facing, normal);
    }
    var out: Point;
    out.at = in.origin_and_scale.xyz + rotate(in.facing, at) * in.origin_and_scale.w;
    out.normal = rotate(in.facing, normal);
    let tinted = in.color_and_material.rgb * in.tint_and_skin.rgb;
    out.color_and_material = vec4f(tinted, round(in.color_and_material.a * 255.0));
    out.position = frame.view * vec4f(out.at, 1.0);
    return out;
}

fn fogged(color: vec3f, at: vec3f) -> vec4f {
    return vec4f(mix(frame.fog.rgb, color, exp(-max(length(at) - frame.fog_range.x, 0.0) / frame.fog_range.y)), 1.0);
}

@vertex
fn shadow_vertex(in: Vertex) -> @builtin(position) vec4f {
    return frame.light * vec4f(transform(in).at, 1.0);
}

@vertex
fn lit_vertex(in: Vertex) -> Point {
    return transform(in);
}

// How much of the sun gets to a point. Shadows fade out towards the edge of their map.
fn sunlight(at: vec3f) -> f32 {
    let light_position = (frame.light * vec4f(at, 1.0)).xyz;
    let uv = light_position.xy * vec2f(0.5, -0.5) + 0.5;
    let texel = 1.0 / f32(textureDimensions(shadows).x);
    // Each sample is filtered from four texels, so two are enough for a soft edge.
    let offset = vec2f(0.7, 0.5) * texel;
    let depth = light_position.z - 0.0004;
    let sum = textureSampleCompareLevel(shadows, shadow_sampler, uv + offset, depth)
        + textureSampleCompareLevel(shadows, shadow_sampler, uv - offset, depth);
    return mix(sum / 2.0, 1.0, smoothstep(0.85, 1.0, max(abs(light_position.x), abs(light_position.y))));
}

@fragment
fn lit_fragment(in: Point) -> @location(0) vec4f {
    let normal = normalize(in.normal);
    let color = in.color_and_material.rgb;
    let material = in.color_and_material.a;
    let facing = dot(normal, frame.sun.xyz);
    var lit = smoothstep(0.12, 0.22, facing);
    if HAS_SHADOWS {
        lit *= sunlight(in.at + normal * 0.11);
    }
    let bright = color * (0.91 + 0.09 * smoothstep(0.62, 0.72, facing));
    var shaded = mix(color * vec3f(0.54, 0.62, 0.66) + vec3f(0.02, 0.0, 0.11), bright, lit);
    if material == GLOSSY {
        let eye = -normalize(in.at);
        let rim = vec3f(0.2, 0.19, 0.12) * smoothstep(0.58, 0.68, 1.0 - dot(normal, eye));
        let glint = 0.3 * smoothstep(0.975, 0.985, dot(normal, normalize(eye + frame.sun.xyz)));
        shaded = mix(color * vec3f(0.86, 0.72, 0.66) + vec3f(0.0, 0.0, 0.07), bright + rim + glint, lit);
    } else if material == UNLIT {
        shaded = color;
    } else if material == DISTANT {
        return vec4f(color * mix(vec3f(0.78, 0.89, 0.96), vec3f(1.0), smoothstep(0.0, 0.1, facing + normal.y * 0.5)), 1.0);
    }
    return fogged(shaded, in.at);
}

// An outline is the mesh's back faces, pushed out along their normals.
@vertex
fn outline_vertex(in: Vertex) -> Point {
    var out = transform(in);
    out.position = frame.view * vec4f(out.at + out.normal * min(0.03 + 0.0011 * length(out.at), 0.08), 1.0);
    return out;
}

@fragment
fn outline_fragment(in: Point) -> @location(0) vec4f {
    return fogged(INK, in.at);
}

// One triangle that covers the screen, behind everything.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Point {
    var out: Point;
    out.position = vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 1.0, 1.0);
    let far = frame.inverse_view * out.position;
    out.at = far.xyz / far.w;
    return out;
}

@fragment
fn sky_fragment(in: Point) -> @location(0) vec4f {
    let height = normalize(in.at).y;
    var color = mix(frame.fog.rgb, frame.sky[0].rgb, smoothstep(-0.012, 0.012, height));
    color = mix(color, frame.sky[1].rgb, smoothstep(0.012, 0.07, height));
    return vec4f(mix(color, frame.sky[2].rgb, smoothstep(0.05, 0.3, height)), 1.0);
}
