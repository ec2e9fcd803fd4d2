// One instance is one `Quad` of quintet_core::draw.

const IMAGE: u32 = 0u;
const ROUNDED: u32 = 2u;

// The target's size in pixels, the bias of mip levels, and padding for WebGL2.
@group(0) @binding(0) var<uniform> screen: vec4f;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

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
    // In texels.
    @location(0) uv: vec2f,
    // Pixels from the quad's middle.
    @location(1) local: vec2f,
    @location(2) @interpolate(flat, either) color: vec4f,
    // Half width, half height, corner radius and stroke width.
    @location(3) @interpolate(flat, either) shape: vec4f,
    // The flash, the mip level, and the kind.
    @location(4) @interpolate(flat, either) style: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
    let unit = vec2f(f32(index & 1u), f32(index >> 1u));
    let pixel = quad.origin + quad.across * unit.x + quad.down * unit.y;
    let source = vec4f(quad.source);
    let kind = quad.flash_and_kind.y;

    var out: Corner;
    out.position = vec4f((pixel / screen.xy * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    out.color = quad.color;
    out.style = vec3f(f32(quad.flash_and_kind.x) / 65535.0, 0.0, f32(kind));
    if kind == IMAGE {
        // The slight inset keeps an unsmoothed frame from showing its neighbour.
        out.uv = mix(source.xy + 1.0 / 64.0, source.zw - 1.0 / 64.0, unit);
        // A quad has the same scale everywhere, so its mip level is found here and not for each pixel.
        let shrink = abs(source.zw - source.xy) / vec2f(length(quad.across), length(quad.down));
        out.style.y = max(round(log2(max(shrink.x, shrink.y)) + screen.z), 0.0);
    } else if kind == ROUNDED {
        let size = vec2f(length(quad.across), length(quad.down));
        out.local = (unit - 0.5) * size;
        out.shape = vec4f(size / 2.0 - 1.0, source.x / 8.0, select(source.y / 8.0, 1e6, source.y == 0.0));
    }
    return out;
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4f {
    var color = in.color;
    if in.style.z == f32(IMAGE) {
        color *= textureSampleLevel(image, image_sampler, in.uv / vec2f(textureDimensions(image)), in.style.y);
    } else if in.style.z == f32(ROUNDED) {
        let corner = abs(in.local) - in.shape.xy + in.shape.z;
        let outside = length(max(corner, vec2f(0.0))) + min(max(corner.x, corner.y), 0.0) - in.shape.z;
        color *= saturate(0.5 - outside) * saturate(0.5 + outside + in.shape.w);
    }
    return mix(color, vec4f(color.a), in.style.x);
}
