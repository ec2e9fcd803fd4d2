//! The CPU time to build and submit a frame of moving sprites, beside macroquad's. It needs a display.
//!
//! Both draw through Mesa's software drivers. OpenGL's is told to discard all that it would rasterise, but still runs its
//! vertex stage on the calling thread, which flatters Quintet. So macroquad's time to build alone is given too.

use macroquad::prelude as mq;
use quintet_benches::judge;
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
    let texture = mq::Texture2D::from_rgba8(8, 8, &[255; 256]);
    let mut met = true;
    for count in [10_000, 100_000] {
        let mut rng = Rng::new(1);
        let mut places: Vec<Vec2> = (0..count).map(|_| vec2(rng.unit(), rng.unit()) * (SIZE - 50.0)).collect();
        let (mut ours, mut built, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..FRAMES {
            for place in &mut places {
                *place += 1.0;
            }
            let began = thread_time();
            renderer.frame(SIZE.as_uvec2().into(), |canvas| {
                for at in &places {
                    canvas.draw(sprite.at(*at).scaled(0.25));
                }
            });
            ours.push(thread_time() - began);
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).expect("the frame is drawn");

            let began = thread_time();
            for at in &places {
                mq::draw_texture(&texture, at.x, at.y, mq::WHITE);
            }
            built.push(thread_time() - began);
            // SAFETY: nothing else holds macroquad's context.
            unsafe { mq::get_internal_gl() }.flush();
            theirs.push(thread_time() - began);
            mq::next_frame().await;
        }
        let ours = median(ours);
        let theirs = median(theirs);
        let calls = renderer.list().batches.len();
        println!(
            "{count} sprites: {ours:.3} ms in {calls} draw calls, macroquad {theirs:.3} ms, {:.3} of them to build",
            median(built)
        );
        met &= judge("  share of macroquad's time", ours / theirs, ..=0.25);
    }
    std::process::exit(i32::from(!met));
}

fn main() {
    let gpu = Gpu::headless().expect("there is an adapter");
    let window = mq::Conf { window_width: SIZE.x as i32, window_height: SIZE.y as i32, ..Default::default() };
    macroquad::Window::from_config(window, compare(gpu));
}
