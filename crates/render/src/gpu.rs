//! The graphics device, with helpers for its textures and buffers.

use anyhow::{Context, Result};

/// A graphics device: the window's, or one of its own.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// Creates buffers, textures and pipelines.
    pub device: wgpu::Device,
    /// Runs commands and uploads data.
    pub queue: wgpu::Queue,
    /// The format of all that is drawn into. In a window, it is the window's.
    pub format: wgpu::TextureFormat,
}

impl Gpu {
    /// Opens a device that needs no window. Mesa's software driver will do.
    ///
    /// # Errors
    /// If the machine has no graphics adapter at all.
    pub fn headless() -> Result<Self> {
        Self::headless_with(|offered| offered)
    }

    /// Opens a device that needs no window. `choose` is given the adapter's limits, and returns those to request.
    ///
    /// # Errors
    /// If the machine has no graphics adapter at all.
    pub fn headless_with(choose: impl FnOnce(wgpu::Limits) -> wgpu::Limits) -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .context("no graphics adapter: on Linux, the mesa-vulkan-drivers package gives one that needs no GPU")?;
        let wanted = wgpu::DeviceDescriptor { required_limits: choose(adapter.limits()), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
        Ok(Self { device, queue, format: Self::IMAGE_FORMAT })
    }

    /// What the renderer asks of an adapter that offers some limits: no more than WebGL2 has, with textures as large as
    /// the adapter's.
    pub fn needed_limits(offered: wgpu::Limits) -> wgpu::Limits {
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(offered.clone()).using_alignment(offered)
    }

    /// The longest side that a texture may have.
    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Colours stay in sRGB from the art to the screen, as in the tools that the art is drawn with.
    pub(crate) const IMAGE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
    pub(crate) const BYTES_PER_PIXEL: u32 = 4;

    /// A texture to draw into.
    pub fn target(&self, size: [u32; 2]) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        self.texture(size, 1, self.format, usage).create_view(&Default::default())
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        levels: u32,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: levels,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    /// Binds an image with linear filtering if `smooth`, and otherwise with nearest-neighbour filtering.
    pub(crate) fn bind_image(
        &self,
        layout: &wgpu::BindGroupLayout,
        view: &wgpu::TextureView,
        [width, height]: [u32; 2],
        smooth: bool,
    ) -> wgpu::BindGroup {
        let filter = if smooth { wgpu::FilterMode::Linear } else { wgpu::FilterMode::Nearest };
        let descriptor = wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() };
        let sampler = self.device.create_sampler(&descriptor);
        let size = [width as f32, height as f32, 0.0, 0.0];
        let size_buffer = self.buffer(size_of_val(&size) as u64, wgpu::BufferUsages::UNIFORM);
        self.queue.write_buffer(&size_buffer, 0, bytemuck::bytes_of(&size));
        let texture = wgpu::BindingResource::TextureView(view);
        self.bind_group(layout, [texture, wgpu::BindingResource::Sampler(&sampler), size_buffer.as_entire_binding()])
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    /// Writes to the start of a buffer, which is replaced if it is too small.
    pub(crate) fn write_growing(&self, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
        if bytes.len() as u64 > buffer.size() {
            *buffer = self.buffer(bytes.len().next_power_of_two() as u64, buffer.usage());
        }
        self.queue.write_buffer(buffer, 0, bytes);
    }

    /// Binds some resources, in order.
    pub(crate) fn bind_group<'a>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = resources
            .into_iter()
            .zip(0..)
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// Waits for a texture's pixels.
    pub(crate) fn read(&self, texture: &wgpu::Texture) -> Result<image::RgbaImage> {
        let width = texture.width();
        let height = texture.height();
        let row_bytes = (width * Self::BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.buffer(u64::from(row_bytes) * u64::from(height), wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let padded = buffer.get_mapped_range(..)?;
        let rows: Vec<&[u8]> =
            padded.chunks(row_bytes as usize).map(|row| &row[..(width * Self::BYTES_PER_PIXEL) as usize]).collect();
        let mut picture =
            image::RgbaImage::from_raw(width, height, rows.concat()).context("the frame came back short")?;
        if texture.format().remove_srgb_suffix() == wgpu::TextureFormat::Bgra8Unorm {
            picture.pixels_mut().for_each(|pixel| pixel.0.swap(0, 2));
        }
        Ok(picture)
    }
}
