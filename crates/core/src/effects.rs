//! Particles, rising numbers, flashes, ripples and shake: the usual contents of a [`View`](crate::View).

use crate::draw::{Light, SpriteInstance};
use crate::geometry::Track;
use crate::{Canvas, Color, Rng, Scene, Sheet, Text, Vec2, math, vec2};

/// New particles and labels are dropped past these limits, so that the cost of a frame stays bounded.
const MAX_PARTICLES: usize = 1500;
const MAX_LABELS: usize = 24;
const MAX_FLASHES: usize = 24;
const LABEL_TICKS: f32 = 42.0;
const RIPPLE_TICKS: f32 = 40.0;
/// The shake is multiplied by this each tick.
const SHAKE_DECAY: f32 = 0.86;
/// A shake of this many units or less stops.
const MIN_SHAKE: f32 = 0.05;

/// A sprite that moves, changes size and fades by itself. Speeds are in units a tick.
#[derive(Clone, Copy, Debug)]
#[must_use = "a particle shows only once it is added to the effects"]
pub struct Particle {
    sprite: SpriteInstance,
    position: Track,
    velocity: Vec2,
    gravity: f32,
    drag: f32,
    spin: f32,
    growth: f32,
    age: f32,
    lifetime: f32,
}

impl Particle {
    /// Starts as `sprite` and is gone after `ticks`.
    pub fn new(sprite: SpriteInstance, ticks: u32) -> Self {
        Self {
            sprite,
            position: Track::at(sprite.position),
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            spin: 0.0,
            growth: 1.0,
            age: 0.0,
            lifetime: ticks as f32,
        }
    }

    /// Sets the velocity.
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// Sets the downward speed that is added each tick.
    pub fn falling(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Sets the fraction of the speed that is lost each tick.
    pub fn slowing(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Sets the rotation, in radians a tick.
    pub fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// Sets the final size, as a multiple of the first size.
    pub fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }
}

impl Sheet {
    /// A particle of one of its sprites, at a scale and in a colour.
    pub fn particle(&self, name: &str, at: Vec2, scale: f32, color: Color, ticks: u32) -> Particle {
        Particle::new(self.get(name).at(at).scaled(scale).tinted(color), ticks)
    }
}

#[derive(Clone, Debug)]
struct Label {
    text: String,
    position: Vec2,
    height: f32,
    color: Color,
    age: f32,
}

/// A light that dies away.
#[derive(Clone, Debug)]
struct Flash {
    light: Light,
    age: f32,
    lifetime: f32,
}

/// The effects under way.
#[derive(Clone, Debug)]
pub struct Effects {
    /// The random generator for cosmetic effects. It is separate from the game's.
    pub rng: Rng,
    ticks: u32,
    particles: Vec<Particle>,
    labels: Vec<Label>,
    flashes: Vec<Flash>,
    /// Where the latest ripple began, and on which tick.
    ripple: Option<(Vec2, u32)>,
    shake: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            rng: Rng::new(0),
            ticks: 0,
            particles: Vec::new(),
            labels: Vec::new(),
            flashes: Vec::new(),
            ripple: None,
            shake: 0.0,
        }
    }
}

impl Effects {
    /// Adds one particle.
    pub fn add(&mut self, particle: Particle) {
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }

    /// Adds `count` randomly varied copies of a particle. They fly in all directions, at up to `speed`.
    pub fn burst(&mut self, particle: Particle, count: u32, speed: f32) {
        for _ in 0..count {
            let rng = &mut self.rng;
            let copy = Particle {
                sprite: particle.sprite.scaled(rng.between(0.6, 1.15)).facing(rng.direction()),
                velocity: particle.velocity + rng.direction() * speed * rng.between(0.35, 1.0),
                spin: particle.spin * rng.between(-1.0, 1.0),
                lifetime: particle.lifetime * rng.between(0.7, 1.2),
                ..particle
            };
            self.add(copy);
        }
    }

    /// Adds text that rises and fades.
    pub fn label(&mut self, text: impl Into<String>, position: Vec2, height: f32, color: Color) {
        if self.labels.len() < MAX_LABELS {
            self.labels.push(Label { text: text.into(), position, height, color, age: 0.0 });
        }
    }

    /// Adds a light that dies away over some ticks. It does not show while flashes are turned off.
    pub fn flash(&mut self, light: Light, ticks: u32) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash { light, age: 0.0, lifetime: ticks as f32 });
        }
    }

    /// Sends a ripple through the world from a point.
    pub fn ripple(&mut self, center: Vec2) {
        self.ripple = Some((center, self.ticks));
    }

    /// Shakes the view by up to `amplitude` units.
    pub fn shake(&mut self, amplitude: f32) {
        self.shake = self.shake.max(amplitude);
    }

    /// Advances the effects by one tick.
    pub fn update(&mut self) {
        self.ticks += 1;
        self.shake = if self.shake > MIN_SHAKE { self.shake * SHAKE_DECAY } else { 0.0 };
        self.particles.retain_mut(|particle| {
            particle.velocity = particle.velocity * (1.0 - particle.drag) + vec2(0.0, particle.gravity);
            particle.position.move_to(particle.position.now + particle.velocity);
            particle.age += 1.0;
            particle.age < particle.lifetime
        });
        self.flashes.retain_mut(|flash| {
            flash.age += 1.0;
            flash.age < flash.lifetime
        });
        self.labels.retain_mut(|label| {
            label.age += 1.0;
            label.age < LABEL_TICKS
        });
    }

    /// The ticks that the view has followed, up to the frame being drawn.
    pub fn time(&self, scene: &Scene) -> f32 {
        self.ticks as f32 + scene.blend
    }

    /// How far to move the camera for the shake.
    pub fn jolt(&self, scene: &Scene) -> Vec2 {
        let time = self.time(scene);
        let amplitude = if scene.shake { self.shake } else { 0.0 };
        vec2(math::wave(time, 3.7), math::wave(time, 4.9)) * amplitude
    }

    /// Draws the lights and the ripple, the particles, and then the text.
    pub fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        if canvas.flashes {
            for flash in &self.flashes {
                canvas.light(flash.light.faded(1.0 - (flash.age + scene.blend) / flash.lifetime));
            }
        }
        if let Some((center, began)) = self.ripple {
            canvas.ripple(center, (self.time(scene) - began as f32) / RIPPLE_TICKS);
        }
        for particle in &self.particles {
            let age = particle.age + scene.blend;
            let progress = (age / particle.lifetime).min(1.0);
            let sprite = SpriteInstance { position: particle.position.blend(scene.blend), ..particle.sprite };
            let size = math::lerp(1.0, particle.growth, math::ease_out(progress));
            canvas.draw(sprite.scaled(size).turned(particle.spin * age).faded(1.0 - progress * progress * progress));
        }
        for label in &self.labels {
            let progress = (label.age + scene.blend) / LABEL_TICKS;
            let position = label.position - vec2(0.0, label.height * 1.8 * math::ease_out(progress));
            let color = label.color.faded((4.0 - 4.0 * progress).min(1.0));
            canvas.text(Text::new(&label.text, position, label.height).centered().outlined().color(color));
        }
    }
}
