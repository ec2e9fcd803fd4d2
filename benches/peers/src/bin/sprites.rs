//! The CPU time to build and submit a frame of moving sprites, beside macroquad's. It needs a display.
//!
//! Both draw through Mesa's software drivers. The OpenGL driver is told not to rasterise, but it still runs its vertex
//! stage on the calling thread, which favours Quintet. So this also prints macroquad's time to only build the frame.

use macroquad::prelude as mq;
use quintet_benches::check_target;
use quintet_content::{Files, Media, Problems};
use quintet_core::{Rng, Vec2, vec2};
use quintet_render::{Gpu, Renderer};

const SIZE: Vec2 = vec2(1280.0, 768.0);
const GL_RASTERIZER_DISCARD: u32 = 0x8c89;
const FRAMES: usize = 41;

/// The milliseconds that this thread has run for, which leaves out the driver's own threads.
fn thread_time() -> f64 {
    let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a live timespec.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    now.tv_sec as f64 * 1e3 + now.tv_nsec as f64 / 1e6
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

async fn compare(gpu: Gpu) {
    // SAFETY: macroquad has made its context current on this thread.
    unsafe { macroquad::miniquad::gl::glEnable(GL_RASTERIZER_DISCARD) };
    let mut renderer = Renderer::new(gpu.clone());
    let (media, sheet) = Media::load(&Files::shared(), &mut Problems::default());
    renderer.use_media(&[&media], &mut Problems::default());
    let sprite = sheet.get("coin");
    let target = gpu.target(SIZE.as_uvec2().into());
    let texture = mq::Texture2D::from_rgba8(8, 8, &[255; 256]);
    let mut targets_met = true;
    for count in [10_000, 100_000] {
        let mut rng = Rng::new(1);
        let mut positions: Vec<Vec2> = (0..count).map(|_| vec2(rng.unit(), rng.unit()) * (SIZE - 50.0)).collect();
        let mut quintet_times = Vec::new();
        let mut macroquad_build_times = Vec::new();
        let mut macroquad_times = Vec::new();
        for _ in 0..FRAMES {
            for position in &mut positions {
                *position += 1.0;
            }
            let start = thread_time();
            renderer.frame(SIZE.as_uvec2().into(), |canvas| {
                for position in &positions {
                    canvas.draw(sprite.at(*position).scaled(0.25));
                }
            });
            renderer.draw_into(&target);
            quintet_times.push(thread_time() - start);
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).expect("the frame is drawn");

            let start = thread_time();
            for position in &positions {
                mq::draw_texture(&texture, position.x, position.y, mq::WHITE);
            }
            macroquad_build_times.push(thread_time() - start);
            // SAFETY: nothing else holds macroquad's context.
            unsafe { mq::get_internal_gl() }.flush();
            macroquad_times.push(thread_time() - start);
            mq::next_frame().await;
        }
        let quintet_ms = median(quintet_times);
        let macroquad_ms = median(macroquad_times);
        let macroquad_build_ms = median(macroquad_build_times);
        let draw_calls = renderer.list().batches().count();
        println!(
            "{count} sprites: {quintet_ms:.3} ms in {draw_calls} draw calls, macroquad {macroquad_ms:.3} ms, \
             {macroquad_build_ms:.3} of them to build"
        );
        targets_met &= check_target("  share of macroquad's time", quintet_ms / macroquad_ms, ..=0.25);
    }
    std::process::exit(if targets_met { 0 } else { 1 });
}

fn main() {
    let gpu = Gpu::headless().expect("there is an adapter");
    let window = mq::Conf { window_width: SIZE.x as i32, window_height: SIZE.y as i32, ..Default::default() };
    macroquad::Window::from_config(window, compare(gpu));
}
