//! The numbers that the rules read. `assets/tuning.toml` gives their values, and says what each one means.

use quintet_core::Vec2;

quintet_content::tables! {
    Tuning {
        game: GameTuning, formation: FormationTuning, ship: ShipTuning, shields: ShieldTuning,
        together: TogetherTuning, assists: AssistTuning,
    }
    GameTuning { lives: u32, points: u64, countdown_ticks: u32 }
    FormationTuning {
        columns: u32, rows: u32, alien: Vec2, gap: f32, start: Vec2,
        speed: f32, level_factor: f32, edge_factor: f32, drop: f32, shot_ticks: u32, shot_speed: f32,
    }
    ShipTuning { size: Vec2, y: f32, speed: f32, shot_ticks: u32, shot_speed: f32 }
    ShieldTuning { count: u32, spacing: f32, top: f32, columns: u32, rows: u32, cell: f32, hole: f32 }
    TogetherTuning { extra_lives: u32, return_ticks: u32, safe_ticks: u32, shot_rate: f32 }
    AssistTuning { ship_width: f32, pace: f32 }
}

impl Tuning {
    /// The lives that some players start with, and share.
    pub fn starting_lives(&self, seats: usize) -> u32 {
        self.game.lives + self.together.extra_lives * (seats as u32 - 1)
    }
}
