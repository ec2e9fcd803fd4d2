//! Arkanoid on Quintet's engine. `docs/tutorial.md` walks through it. Run it with `cargo run --example arkanoid`.

use quintet_content::{Dir, Load, Problems, Rules, tuning};
use quintet_core::color::palette::*;
use quintet_core::effects::{Effects, Particle};
use quintet_core::geometry::Track;
use quintet_core::{Canvas, Color, Game, Info, Input, Outcome, Rect, Rng, Scene, Sheet, Sound, Start, TICK};
use quintet_core::{Text, Vec2, View, actions, hud, vec2};
use quintet_shell::{Cartridge, Launch};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const FIELD: Vec2 = vec2(800.0, 600.0);
const BRICK: Vec2 = vec2(60.0, 24.0);
const BALL: f32 = 8.0;
const COLORS: [Color; 6] = [RED2, GOLD1, GOLD2, LEAF4, SEA3, ROSE2];

actions! { ACTIONS:
    LEFT = "left", "Move left", [Key("Left"), Key("A"), Pad(Left), Pad(StickLeft)];
    RIGHT = "right", "Move right", [Key("Right"), Key("D"), Pad(Right), Pad(StickRight)];
    SERVE = "serve", "Serve", [Key("Space"), Pad(South)];
}

quintet_content::tables! {
    Tuning { paddle: PaddleTuning, ball: BallTuning }
    PaddleTuning { width: f32, speed: f32 }
    BallTuning { speed: f32, gain: f32, lives: u32 }
}

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
struct Arkanoid {
    paddle: Track,
    ball: Track,
    /// The way that the ball goes, or nothing while it waits on the paddle.
    heading: Option<Vec2>,
    bricks: Vec<(Rect, usize)>,
    lives: u32,
    score: u64,
    rng: Rng,
}

enum Event {
    Bounced,
    Broke(Rect, usize),
    Missed,
}

impl Arkanoid {
    fn paddle_box(center: Vec2, tuning: &Tuning) -> Rect {
        Rect::around(center, vec2(tuning.paddle.width, 16.0))
    }

    /// Moves the ball along one axis at a time, so that it knows which way to bounce.
    fn roll(&mut self, mut heading: Vec2, tuning: &Tuning, events: &mut Vec<Event>) {
        let speed = (tuning.ball.speed + self.score as f32 * tuning.ball.gain).min(1400.0);
        let mut at = self.ball.now;
        for (axis, along) in Vec2::AXES.into_iter().enumerate() {
            let ball = Rect::around(at + heading * along * speed * TICK, Vec2::splat(BALL * 2.0));
            if let Some(hit) = self.bricks.iter().position(|(brick, _)| brick.overlaps(ball)) {
                let (brick, row) = self.bricks.remove(hit);
                self.score += 10;
                events.push(Event::Broke(brick, row));
            } else if ball.min[axis] < 0.0 || axis == 0 && ball.max.x > FIELD.x {
                events.push(Event::Bounced);
            } else {
                at = ball.center();
                continue;
            }
            heading[axis] = -heading[axis];
        }
        // The farther from the paddle's middle it lands, the wider it leaves.
        if heading.y > 0.0 && Self::paddle_box(self.paddle.now, tuning).grown(BALL).contains(at) {
            heading = vec2((at.x - self.paddle.now.x) / tuning.paddle.width * 3.0, -1.0).normalize();
            events.push(Event::Bounced);
        }
        self.ball.move_to(at);
        self.heading = (at.y < FIELD.y + BALL).then_some(heading);
        if self.heading.is_none() {
            self.lives -= 1;
            events.push(Event::Missed);
        }
    }
}

impl Game for Arkanoid {
    const INFO: &'static Info = &Info {
        id: "arkanoid",
        title: "Arkanoid",
        blurb: "Break every brick.",
        accent: GOLD1,
        size: FIELD,
        actions: ACTIONS,
        guide: &[("Move", LEFT.with(RIGHT)), ("Serve", SERVE)],
        ..Info::PLAIN
    };

    type Content = Tuning;
    type Event = Event;
    type View = Picture;
    type Bot = ();

    fn start(tuning: &Tuning, start: &Start) -> Self {
        let brick =
            |i: usize| Rect::sized(BRICK).moved(vec2(40.0, 90.0) + vec2((i % 12) as f32, (i / 12) as f32) * BRICK);
        let paddle = Track::at(vec2(FIELD.x / 2.0, 560.0));
        let bricks = (0..72).map(|i| (brick(i), i / 12)).collect();
        let lives = tuning.ball.lives;
        Self { paddle, ball: paddle, heading: None, bricks, lives, score: 0, rng: Rng::new(start.seed) }
    }

    fn step(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        let x = self.paddle.now.x + input.buttons.axis(LEFT, RIGHT) * tuning.paddle.speed * TICK;
        self.paddle
            .move_to(self.paddle.now.with_x(x.clamp(tuning.paddle.width / 2.0, FIELD.x - tuning.paddle.width / 2.0)));
        match self.heading {
            Some(heading) => self.roll(heading, tuning, events),
            None => {
                self.ball =
                    Track { now: self.paddle.now - Vec2::Y * 17.0, before: self.paddle.before - Vec2::Y * 17.0 };
                self.heading = input.buttons.has(SERVE).then(|| vec2(self.rng.between(-0.6, 0.6), -1.0).normalize());
            }
        }
    }

    fn outcome(&self) -> Outcome {
        match (self.lives, self.bricks.len()) {
            (0, _) => Outcome::Lost,
            (_, 0) => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(Sound::noise(match event {
            Event::Bounced => "ui-move",
            Event::Broke(..) => "ui-select",
            Event::Missed => "ui-deny",
        }))
    }
}

impl Load for Arkanoid {
    const FILES: &'static Dir<'static> = &include_dir::include_dir!("$CARGO_MANIFEST_DIR/examples/arkanoid/assets");

    fn parse(rules: &Rules, problems: &mut Problems) -> Option<Tuning> {
        tuning::parse::<Self, _>(rules, problems)
    }
}

/// What the rules never read: sparks and shake.
struct Picture {
    sheet: Arc<Sheet>,
    effects: Effects,
}

impl View<Arkanoid> for Picture {
    fn new(_: &Arkanoid, _: &Tuning, sheet: Arc<Sheet>) -> Self {
        Self { sheet, effects: Effects::default() }
    }

    fn update(&mut self, _: &Arkanoid, _: &Tuning, events: &[Event]) {
        self.effects.update();
        for event in events {
            match *event {
                Event::Broke(brick, row) => {
                    let spark = self.sheet.get("spark").at(brick.center()).tinted(COLORS[row]);
                    self.effects.burst(Particle::new(spark, 30).falling(0.2), 10, 4.0);
                }
                Event::Missed => self.effects.shake(10.0),
                Event::Bounced => {}
            }
        }
    }

    fn draw(&self, game: &Arkanoid, tuning: &Tuning, scene: &Scene, canvas: &mut Canvas) {
        canvas.fill(NIGHT1);
        canvas.viewport(Rect::sized(FIELD), Rect::sized(FIELD).moved(self.effects.jolt(scene)), |canvas| {
            for (brick, row) in &game.bricks {
                hud::bar(canvas, *brick, 1.0, 0.0, COLORS[*row]);
            }
            hud::bar(canvas, Arkanoid::paddle_box(game.paddle.blend(scene.blend), tuning), 1.0, 0.0, STEEL4);
            canvas.draw(self.sheet.glow(game.ball.blend(scene.blend), 40.0, SEA3));
            canvas.circle(game.ball.blend(scene.blend), BALL, CREAM);
            self.effects.draw(scene, canvas);
        });
        canvas.text(Text::new(&hud::thousands(game.score), vec2(24.0, 36.0), 20.0));
        for life in 0..game.lives {
            canvas.draw(self.sheet.get("heart").at(vec2(764.0 - 38.0 * life as f32, 36.0)));
        }
    }
}

fn main() -> anyhow::Result<()> {
    quintet_shell::open_window(vec![Cartridge::of::<Arkanoid>()], Launch::Launcher)
}

#[test]
fn a_ball_that_is_always_returned_breaks_every_brick_and_one_that_never_is_loses() {
    let run = &mut quintet_content::Trial::<Arkanoid>::new(&[]);
    assert_eq!(run.play("9000 left serve").game.outcome(), Outcome::Lost);
    run.seed(1);
    for tick in 0..90_000 {
        let aim = run.game.ball.now.x + (tick / 200 % 5 - 2) as f32 * 14.0;
        run.play(if aim < run.game.paddle.now.x { "1 left serve" } else { "1 right serve" });
    }
    assert_eq!((run.game.outcome(), run.game.score), (Outcome::Won, 720));
}
