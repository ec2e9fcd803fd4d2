// One instance is one `Quad` of quintet_core::draw.

const IMAGE: u32 = 0u;
const ROUNDED: u32 = 2u;
const LIGHT: u32 = 3u;

// The samples of the walls between a light and a point.
const SHADOW_STEPS: f32 = 16.0;
// Light loses two thirds of its strength in this many texels of wall.
const WALL_DEPTH: f32 = 2.0;

struct Placement {
    // The target's size, and where the layer's first pixel lies in it.
    size: vec2f,
    offset: vec2f,
    mip_bias: f32,
    // The light map holds half of the light, so that it has room for twice white.
    light_gain: f32,
    padding: vec2f,
}

@group(0) @binding(0) var<uniform> placement: Placement;
// For lights, this is the picture of the walls.
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;
// In x and y, the size of the image that quads name texels of. A page may have a smaller texture in its place.
@group(1) @binding(2) var<uniform> image_size: vec4f;

struct Quad {
    @location(0) origin: vec2f,
    @location(1) across: vec2f,
    @location(2) down: vec2f,
    @location(3) source: vec4u,
    @location(4) color: vec4f,
    @location(5) flash_and_kind: vec2u,
}

struct Corner {
    @builtin(position) position: vec4f,
    // For an image, its texture coordinates. For a shape, pixels from its middle. For a light, radii from its middle.
    @location(0) local: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
    // For an image, its flash and mip level.
    // For a shape, its half width, half height, corner radius and stroke width.
    // For a light, its middle in pixels, the cosine at the edge of its cone, and its number of shadow samples.
    @location(2) @interpolate(flat, either) style: vec4f,
    @location(3) @interpolate(flat, either) kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
    let unit = vec2f(f32(index & 1u), f32(index >> 1u));
    let pixel = placement.offset + quad.origin + quad.across * unit.x + quad.down * unit.y;
    let source = vec4f(quad.source);
    let size = vec2f(length(quad.across), length(quad.down));
    var out: Corner;
    out.position = vec4f((pixel / placement.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    out.color = quad.color;
    out.kind = quad.flash_and_kind.y;
    if out.kind == IMAGE {
        // The slight inset keeps an unsmoothed frame from showing its neighbour.
        out.local = mix(source.xy + 1.0 / 64.0, source.zw - 1.0 / 64.0, unit) / image_size.xy;
        // A quad has the same scale everywhere, so its mip level is found here and not for each pixel.
        let shrink = abs(source.zw - source.xy) / size * vec2f(textureDimensions(image)) / image_size.xy;
        out.style.x = f32(quad.flash_and_kind.x) / 65535.0;
        out.style.y = max(round(log2(max(shrink.x, shrink.y)) + placement.mip_bias), 0.0);
    } else if out.kind == ROUNDED {
        out.local = (unit - 0.5) * size;
        out.style = vec4f(size / 2.0 - 1.0, source.x / 8.0, select(source.y / 8.0, 1e6, source.y == 0.0));
    } else if out.kind == LIGHT {
        out.local = unit * 2.0 - 1.0;
        out.color = vec4f(quad.color.rgb * source.x / 100.0 * placement.light_gain, 0.0);
        let cone_edge = select(cos(radians(source.y / 2.0)), -2.0, source.y >= 360.0);
        out.style = vec4f(quad.origin + (quad.across + quad.down) / 2.0, cone_edge, source.z * SHADOW_STEPS);
    }
    return out;
}

fn image_color(in: Corner) -> vec4f {
    let color = in.color * textureSampleLevel(image, image_sampler, in.local, in.style.y);
    return mix(color, vec4f(color.a), in.style.x);
}

fn rounded_color(in: Corner) -> vec4f {
    let corner = abs(in.local) - in.style.xy + in.style.z;
    let outside = length(max(corner, vec2f(0.0))) + min(max(corner.x, corner.y), 0.0) - in.style.z;
    return in.color * saturate(0.5 - outside) * saturate(0.5 + outside + in.style.w);
}

@fragment
fn image_fragment(in: Corner) -> @location(0) vec4f {
    return image_color(in);
}

@fragment
fn flat_fragment(in: Corner) -> @location(0) vec4f {
    return in.color;
}

@fragment
fn rounded_fragment(in: Corner) -> @location(0) vec4f {
    return rounded_color(in);
}

// Any of the three above. A software rasteriser runs every branch, so this is only for small quads.
@fragment
fn mixed_fragment(in: Corner) -> @location(0) vec4f {
    if in.kind == IMAGE {
        return image_color(in);
    }
    if in.kind == ROUNDED {
        return rounded_color(in);
    }
    return in.color;
}

@fragment
fn light_fragment(in: Corner) -> @location(0) vec4f {
    let falloff = saturate(1.0 - dot(in.local, in.local));
    let ahead = in.local.x / max(length(in.local), 1e-4);
    let beam = smoothstep(in.style.z, mix(in.style.z, 1.0, 0.6), max(ahead, -1.0));
    let cone = select(beam, 1.0, in.style.z < -1.0);

    // The more wall lies on the way from the light, the less arrives. Filtering the walls softens the edges.
    let way = in.position.xy - in.style.xy;
    var wall = 0.0;
    for (var taken = 0.5; taken < in.style.w; taken += 1.0) {
        let point = in.style.xy + way * taken / SHADOW_STEPS;
        wall += textureSampleLevel(image, image_sampler, point / placement.size, 0.0).r;
    }
    let shadow = exp(-wall * length(way) / (SHADOW_STEPS * WALL_DEPTH));
    return in.color * falloff * falloff * cone * shadow;
}
