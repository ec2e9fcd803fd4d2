// Lights the world's picture, makes its bloom, and grades it.

// False for a world that has only its ambient light, which saves reading the light map.
override HAS_LIGHTS: bool = true;

// Light beyond white counts for only this much, so that things keep their colours where many lights meet.
const OVERLIGHT: f32 = 0.25;
// The width of a ripple's ring, as a fraction of the world's height.
const RIPPLE_WIDTH: f32 = 0.09;

struct Post {
    // The world's left, top, right and bottom in the window, in clip space.
    place: vec4f,
    // The rows of the grade's matrix.
    red: vec4f,
    green: vec4f,
    blue: vec4f,
    ambient: vec4f,
    // Its centre in texture coordinates, then its radius and its depth as fractions of the world's height.
    ripple: vec4f,
    // The size of a texel of the small pictures, in texture coordinates.
    texel: vec2f,
    aspect: f32,
    vignette: f32,
    bloom: f32,
    threshold: f32,
    padding: vec2f,
}

@group(0) @binding(0) var<uniform> post: Post;
@group(1) @binding(0) var source: texture_2d<f32>;
@group(1) @binding(1) var source_sampler: sampler;
@group(2) @binding(0) var light_map: texture_2d<f32>;
@group(2) @binding(1) var light_sampler: sampler;
@group(3) @binding(0) var bloom_map: texture_2d<f32>;
@group(3) @binding(1) var bloom_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

fn corner_of(place: vec4f, index: u32) -> Corner {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u));
    return Corner(vec4f(mix(place.xy, place.zw, uv), 0.0, 1.0), uv);
}

@vertex
fn whole_vertex(@builtin(vertex_index) index: u32) -> Corner {
    return corner_of(vec4f(-1.0, 1.0, 1.0, -1.0), index);
}

@vertex
fn placed_vertex(@builtin(vertex_index) index: u32) -> Corner {
    return corner_of(post.place, index);
}

fn source_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(source, source_sampler, uv, 0.0).rgb;
}

fn light_at(uv: vec2f) -> vec3f {
    if HAS_LIGHTS {
        let light = textureSampleLevel(light_map, light_sampler, uv, 0.0).rgb * 2.0;
        return min(light, mix(vec3f(1.0), light, OVERLIGHT));
    }
    return post.ambient.rgb;
}

// The parts of the lit world that are bright enough to bloom.
@fragment
fn bright_fragment(in: Corner) -> @location(0) vec4f {
    let light = light_at(in.uv);
    var sum = vec3f(0.0);
    var offset = vec2f(0.25, 0.25);
    for (var tap = 0; tap < 4; tap++) {
        let color = min(source_at(in.uv + offset * post.texel) * light, vec3f(1.5));
        let brightness = dot(color, vec3f(0.4, 0.45, 0.15));
        sum += color * saturate((brightness - post.threshold) / max(1.0 - post.threshold, 0.05));
        offset = vec2f(-offset.y, offset.x);
    }
    return vec4f(sum / 4.0 * post.bloom, 1.0);
}

// A Gaussian of nine texels, read as five filtered samples.
fn blurred(uv: vec2f, step: vec2f) -> vec4f {
    let near = source_at(uv + step * 1.385) + source_at(uv - step * 1.385);
    let far = source_at(uv + step * 3.231) + source_at(uv - step * 3.231);
    return vec4f(source_at(uv) * 0.227 + near * 0.316 + far * 0.07, 1.0);
}

@fragment
fn blur_across_fragment(in: Corner) -> @location(0) vec4f {
    return blurred(in.uv, vec2f(post.texel.x, 0.0));
}

@fragment
fn blur_down_fragment(in: Corner) -> @location(0) vec4f {
    return blurred(in.uv, vec2f(0.0, post.texel.y));
}

@fragment
fn copy_fragment(in: Corner) -> @location(0) vec4f {
    return vec4f(source_at(in.uv), 1.0);
}

fn rippled(uv: vec2f) -> vec2f {
    let shape = vec2f(post.aspect, 1.0);
    let outwards = (uv - post.ripple.xy) * shape;
    let distance = max(length(outwards), 1e-4);
    let across_ring = clamp((distance - post.ripple.z) / RIPPLE_WIDTH, -1.0, 1.0);
    let envelope = 1.0 - across_ring * across_ring;
    return uv + outwards / shape * (across_ring * envelope * envelope * post.ripple.w / distance);
}

@fragment
fn grade_fragment(in: Corner) -> @location(0) vec4f {
    let uv = rippled(in.uv);
    let lit = min(source_at(uv) * light_at(uv), vec3f(1.0));
    // Bloom is screened, so that it never burns a bright picture out.
    let bloom = textureSampleLevel(bloom_map, bloom_sampler, uv, 0.0).rgb;
    let from_middle = in.uv * 2.0 - 1.0;
    let shade = 1.0 - post.vignette * smoothstep(0.35, 2.0, dot(from_middle, from_middle));
    let color = vec4f((lit + bloom - lit * bloom) * shade, 1.0);
    return vec4f(dot(post.red, color), dot(post.green, color), dot(post.blue, color), 1.0);
}
