//! What a game's view is told about the player, and drawing the current run.

use super::{Context, CurrentRun};
use crate::devices::{Player, Scheme, Source};
use quintet_core::controls::Binding;
use quintet_core::{Buttons, Canvas, Scene, SeatScene, message};

impl Context {
    /// The scene that the selected game is drawn with.
    pub fn scene(&self) -> Scene {
        let table = match &self.run {
            Some(run) if run.session.info().id == self.info().id => run.table(),
            _ => self.stored_name(),
        };
        let layout = self.layout();
        let scene = Scene {
            best: self.data.scores.best(&table),
            shake: self.data.settings.shake,
            pointer: (!self.devices.is_using_pad).then(|| self.pointer_in(self.info().size)),
            prompts: layout.prompts(&layout.actions, self.devices.in_use()),
            switch_prompts: layout.prompts(&layout.switches, self.devices.in_use()),
            ..self.selected().scene.clone()
        };
        if !self.devices.is_using_touch {
            return scene;
        }
        Scene { pointer: None, prompts: self.touch_prompts(false), switch_prompts: self.touch_prompts(true), ..scene }
    }

    /// For each action, or each switch, the touch control that it has now.
    fn touch_prompts(&self, for_switches: bool) -> Vec<Option<Binding>> {
        let controls = &self.touch_controls;
        let prompt = |action: Buttons| {
            let button =
                controls.buttons.iter().find(|button| button.is_switch == for_switches && button.action.has(action));
            let is_steering = !for_switches && controls.steering.actions().has(action);
            button.map(|button| button.icon).or(is_steering.then_some("touch-steer")).map(Binding::Touch)
        };
        let list = if for_switches { self.info().switches } else { self.info().actions };
        (0..list.len()).map(Buttons::nth).map(prompt).collect()
    }

    /// The same, with who has each seat of the current run.
    fn run_scene(&self, run: &CurrentRun) -> Scene {
        let mut scene = self.scene();
        if let Some(online) = &self.online {
            scene.seats = online.seat_scenes(&scene, &self.sheet);
        } else if run.session.seats() > 1 {
            scene.pointer = Some(self.pointer_in(self.info().size));
            scene.seats = self
                .party
                .players
                .iter()
                .enumerate()
                .map(|(seat, player)| self.sofa_seat_scene(seat, *player))
                .collect();
        }
        scene
    }

    fn sofa_seat_scene(&self, seat: usize, player: Player) -> SeatScene {
        let Some(scheme) = player.scheme(seat) else {
            return SeatScene { name: self.translate(&message!("seats-bot")), ..SeatScene::default() };
        };
        if player == Player::Device(Source::Touch) {
            return SeatScene { is_local: true, prompts: self.touch_prompts(false), ..SeatScene::default() };
        }
        let layout = self.layout_of(scheme);
        SeatScene {
            name: String::new(),
            is_local: true,
            has_pointer: scheme == Scheme::LeftKeys,
            prompts: layout.prompts(&layout.actions, scheme.device().unwrap_or(self.devices.in_use())),
        }
    }

    /// Draws the current run over the whole window.
    pub fn draw_run(&self, canvas: &mut Canvas, hud: bool) {
        if let Some(run) = &self.run {
            run.director.draw(&*run.session, &Scene { hud, ..self.run_scene(run) }, self.game_area(), canvas);
            if hud {
                self.draw_rival(run, canvas);
            }
        }
    }
}
