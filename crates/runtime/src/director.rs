//! Plays the cutscenes that a run's moments call for.

use crate::Session;
use quintet_core::cutscene::{Cast, Cutscene, Frame, Shot};
use quintet_core::draw::Figure;
use quintet_core::journal::{LOST, WON};
use quintet_core::{Canvas, Outcome, Rect, Scene, TICK, Vec2, hud};
use std::collections::VecDeque;

/// A line that waits for its reader stops this long before its shot ends, which is before it begins to fade.
const WAIT_BEFORE_END: f32 = 0.5;

/// A cutscene in the queue, with the subject of the moment that started it.
struct Cue {
    cutscene: Cutscene,
    subject: String,
}

/// Decides when a run may go on, and draws it through the cutscene that is playing.
///
/// Its clock is the viewer's, in sixtieths of a second. It only ever delays the run's ticks, so it changes no result.
#[derive(Default)]
pub struct Director {
    /// Whether each line of dialogue stays until it is [skipped](Self::skip_ahead).
    pub waits_for_reader: bool,
    /// The first is playing.
    cues: VecDeque<Cue>,
    /// The seconds for which it has played.
    age: f32,
    /// The index of the latest shot whose sound has been started.
    sounded_shot: Option<usize>,
    /// How much of the run's next tick has passed, from 0 to 1.
    tick_progress: f32,
    /// The last cutscene of a run that is over. Its last picture stays.
    finale: Option<Cue>,
    music: Option<String>,
    sounds: Vec<String>,
}

impl Director {
    /// Queues the cutscenes of the session's latest tick. `NAME/SUBJECT` is preferred to `NAME`.
    pub fn follow(&mut self, session: &dyn Session) {
        let loaded = session.loaded();
        let cutscenes = &loaded.media().cutscenes;
        let moments: Vec<&str> = session.journal().latest().map(|(moment, _)| moment).collect();
        let mut names: Vec<&str> = moments.iter().copied().filter(|moment| !moment.contains('/')).collect();
        // The end of the run is shown last.
        names.sort_by_key(|name| [WON, LOST].contains(name));
        for name in names {
            let subjects = || moments.iter().filter_map(|moment| moment.strip_prefix(name)?.strip_prefix('/'));
            let particular =
                subjects().find_map(|subject| Some((cutscenes.get(&format!("{name}/{subject}"))?, subject)));
            let general = || Some((cutscenes.get(name)?, subjects().next().unwrap_or_default()));
            if let Some((cutscene, subject)) =
                particular.or_else(general).filter(|(cutscene, _)| !cutscene.shots.is_empty())
            {
                // Cutscenes that let play go on at full speed are dropped, or this one would come late.
                if self.is_playing() && !self.slows_play() {
                    self.skip_all();
                }
                self.cues.push_back(Cue { cutscene: cutscene.clone(), subject: subject.into() });
            }
        }
    }

    /// Whether a cutscene is playing.
    pub fn is_playing(&self) -> bool {
        !self.cues.is_empty()
    }

    /// Whether the run stands still for a cutscene.
    pub fn holds_play(&self) -> bool {
        self.shot().is_some_and(|shot| shot.speed <= 0.0)
    }

    fn slows_play(&self) -> bool {
        self.cues.iter().flat_map(|cue| &cue.cutscene.shots).any(|shot| shot.speed < 1.0)
    }

    /// Whether black bars frame the picture.
    pub fn has_letterbox(&self) -> bool {
        self.shot().is_some_and(|shot| shot.letterbox)
    }

    /// Whether the run is over and a cutscene has shown its end.
    pub fn has_finale(&self) -> bool {
        self.finale.is_some()
    }

    fn shot(&self) -> Option<&Shot> {
        let cutscene = &self.cues.front()?.cutscene;
        cutscene.shots.get(cutscene.index_at(self.age)?)
    }

    /// Lets a sixtieth of a second pass. Returns whether the run should play its next tick now.
    pub fn advance(&mut self, session: &mut dyn Session) -> bool {
        let is_over = session.outcome() != Outcome::Playing;
        let holds_play = self.holds_play();
        // While the run is held, its view still ticks at full speed.
        let speed = match self.shot() {
            Some(shot) if !holds_play => shot.speed,
            _ => 1.0,
        };
        self.start_shot();
        if self.is_playing() && !self.is_waiting_for_reader() {
            self.age += TICK;
            self.finish_cutscene_if_over(is_over);
        }
        self.tick_progress += speed;
        if self.tick_progress < 1.0 {
            return false;
        }
        self.tick_progress = if speed < 1.0 { self.tick_progress - 1.0 } else { 0.0 };
        // Flames still flicker and sparks still fall while the run stands still.
        if holds_play || is_over {
            session.tick_view();
        }
        !holds_play && !is_over
    }

    fn is_waiting_for_reader(&self) -> bool {
        let Some(Cue { cutscene, .. }) = self.cues.front().filter(|_| self.waits_for_reader) else { return false };
        let Some(index) = cutscene.index_at(self.age) else { return false };
        let has_line = self.holds_play() && !cutscene.shots[index].say.is_empty();
        has_line && cutscene.start_of(index + 1) - self.age < WAIT_BEFORE_END
    }

    /// Starts the sound and the music of a shot that has just begun.
    fn start_shot(&mut self) {
        let Some(cue) = self.cues.front() else { return };
        let Some(index) = cue.cutscene.index_at(self.age).filter(|index| Some(*index) != self.sounded_shot) else {
            return;
        };
        self.sounded_shot = Some(index);
        self.music = cue.cutscene.shots[..=index].iter().rev().find_map(|shot| shot.music.clone());
        let sound = &cue.cutscene.shots[index].sound;
        if !sound.is_empty() {
            self.sounds.push(sound.clone());
        }
    }

    fn finish_cutscene_if_over(&mut self, is_run_over: bool) {
        if self.shot().is_some() {
            return;
        }
        let finished = self.cues.pop_front();
        self.age = 0.0;
        self.sounded_shot = None;
        if is_run_over {
            self.finale = finished;
        } else {
            self.music = None;
        }
    }

    /// Jumps to the next shot that has something to read, or else to the end of the cutscene.
    pub fn skip_ahead(&mut self, session: &dyn Session) {
        let Some(Cue { cutscene, .. }) = self.cues.front() else { return };
        let after = cutscene.index_at(self.age).map_or(0, |index| index + 1);
        let next = (after..cutscene.shots.len()).find(|&index| cutscene.shots[index].is_for_reading());
        // Half a tick more keeps a rounding error from landing in the shot before.
        self.age = next.map_or(f32::INFINITY, |index| cutscene.start_of(index) + TICK / 2.0);
        self.finish_cutscene_if_over(session.outcome() != Outcome::Playing);
    }

    /// Jumps to the end of the last cutscene in the queue.
    pub fn skip_to_end(&mut self, session: &dyn Session) {
        while self.is_playing() {
            self.skip_ahead(session);
        }
    }

    /// Ends every cutscene at once, as when the run jumps to another tick. It also turns `waits_for_reader` off.
    pub fn skip_all(&mut self) {
        *self = Self::default();
    }

    /// Runs the cutscene backwards by some ticks. Returns how many of them are left for the run itself to go back.
    pub fn rewind(&mut self, ticks: u32) -> u32 {
        let Some(speed) = self.shot().map(|shot| shot.speed) else {
            self.skip_all();
            return ticks;
        };
        self.age -= ticks as f32 * TICK;
        self.tick_progress -= ticks as f32 * speed;
        // Each whole tick by which the progress is now below 0 is one that the run must go back.
        let run_ticks = -self.tick_progress.floor().min(0.0);
        self.tick_progress += run_ticks;
        if self.age <= 0.0 {
            self.skip_all();
        }
        run_ticks as u32
    }

    /// The seconds for which the present cutscene has played.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// How far a frame is between the run's last two ticks. `clock_blend` is how far it is between the viewer's.
    pub fn blend(&self, clock_blend: f32) -> f32 {
        match self.shot() {
            Some(shot) if shot.speed <= 0.0 => 1.0,
            Some(shot) => (self.tick_progress + clock_blend * shot.speed).min(1.0),
            None => clock_blend,
        }
    }

    /// The music that a cutscene has put in place of the game's.
    pub fn music(&self) -> Option<&str> {
        self.music.as_deref()
    }

    /// The names of the effects that have started since the last call.
    pub fn take_sounds(&mut self) -> Vec<String> {
        std::mem::take(&mut self.sounds)
    }

    /// Draws a session as large as it fits in `place`, through any cutscene.
    pub fn draw(&self, session: &dyn Session, scene: &Scene, place: Rect, canvas: &mut Canvas) {
        let Some(cue) = self.cues.front().or(self.finale.as_ref()) else { return session.draw(scene, place, canvas) };
        let size = session.info().size;
        let loaded = session.loaded();
        let frame = Frame {
            cutscene: &cue.cutscene,
            age: if self.is_playing() { self.age } else { cue.cutscene.duration() },
            subject: &cue.subject,
            size,
            shake: scene.shake,
            is_final: session.outcome() != Outcome::Playing,
            sheet: loaded.sheet(),
            cast: &SessionCast { session, scene },
        };
        canvas.viewport(place.fit(size), Rect::sized(size), |canvas| frame.draw(canvas));
    }
}

struct SessionCast<'a> {
    session: &'a dyn Session,
    scene: &'a Scene,
}

impl Cast for SessionCast<'_> {
    fn draw_view(&self, with_hud: bool, canvas: &mut Canvas) {
        let scene = Scene { hud: self.scene.hud && with_hud, ..self.scene.clone() };
        self.session.draw(&scene, Rect::sized(self.session.info().size), canvas);
    }

    fn landmark(&self, name: &str) -> Option<Vec2> {
        if name.is_empty() { None } else { self.session.landmark(self.scene, name) }
    }

    fn figure(&self, name: &str, pose: &str, ticks: f32) -> Figure {
        self.session.loaded().figure(name, pose, ticks)
    }

    fn statistic(&self, name: &str) -> String {
        if name == "time" { hud::stopwatch(self.session.ticks()) } else { hud::thousands(self.session.statistic(name)) }
    }
}
