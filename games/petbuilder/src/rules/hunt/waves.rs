//! The night's course: waves, their bosses, the arenas, and the breaks.

use super::board::Spot;
use super::{Formation, HuntEvent, Phase, Remark, Step, draw_weighted};
use crate::hunt_rows::{Feat, FoeKind, Kind};
use crate::rules::cheats::QUID_PER_CHEAT;
use crate::{ARENA, ASSIST_SKIP, CHEAT_BREAK, CHEAT_QUID, CHEAT_WAVE, Event, Topic, Wave};
use quintet_core::geometry::Track;
use quintet_core::{Buttons, Rect, TICK, Vec2, vec2};

const SCORE_PER_WAVE: u64 = 500;
/// The distance between two bosses that come in together.
const BOSS_SPACING: f32 = 24.0;

impl Step<'_, '_> {
    /// The assist that skips a wave, and the hacks.
    pub(super) fn apply_skip_and_cheats(&mut self) {
        let pressed = self.tick.pressed.into_iter().fold(Buttons::NONE, Buttons::with);
        let is_fight = self.hunt.phase == Phase::Fight;
        let skips_wave = is_fight && pressed.has(CHEAT_WAVE);
        let skips_break = !is_fight && pressed.has(CHEAT_BREAK);
        if skips_wave || skips_break || pressed.has(CHEAT_QUID) {
            self.game.cheated = true;
            self.emit(Event::Cheated);
        }
        if pressed.has(CHEAT_QUID) {
            self.pay_everybody(QUID_PER_CHEAT);
        }
        if skips_break {
            self.close_board();
        } else if skips_wave || (is_fight && pressed.has(ASSIST_SKIP)) {
            let seconds_left = self.rules.wave_ticks(self.wave()).saturating_sub(self.game.wave.ticks) as f32 * TICK;
            self.pay_everybody((seconds_left * self.rules.shop.coins) as u64 * u64::from(self.rules.shop.coin));
            self.game.feed_pets(self.tick.tuning.pet.nourishment, self.tick.tuning);
            self.emit(Event::WaveSkipped);
            self.end_wave();
        }
    }

    pub(super) fn begin_wave(&mut self, number: u32) {
        let rules = self.rules;
        self.game.wave = Wave { number, ..Wave::default() };
        self.hunt.phase = Phase::Fight;
        self.hunt.phase_ticks = 0;
        self.hunt.due = 1.0;
        if number > 1 && (number - 1).is_multiple_of(rules.waves.arena_every) {
            self.move_to_next_arena();
        }

        self.hunt.featured = self.draw_featured();
        let formations = [Formation::Scattered, Formation::Stream, Formation::Pincer, Formation::Surge];
        self.hunt.formation = if number == 1 { Formation::Scattered } else { self.game.rng.one_of(formations) };

        self.emit(Event::WaveBegan);
        self.game.announce(Topic::WaveBegan, self.tick);
        if rules.is_boss_wave(number) {
            self.spawn_bosses();
        }
    }

    /// Every arena comes once before any comes again, unless the tuning fixes one.
    fn move_to_next_arena(&mut self) {
        let arenas = &self.rules.arenas;
        if arenas.find(&self.rules.start.arena).is_some() {
            return;
        }
        if self.hunt.visited.len() >= arenas.ids().len() {
            self.hunt.visited = vec![self.hunt.arena];
        }
        let unvisited = arenas.ids().filter(|arena| !self.hunt.visited.contains(arena));
        if let Some(arena) = draw_weighted(&mut self.game.rng, unvisited.map(|arena| (arena, 1.0))) {
            self.hunt.arena = arena;
            self.hunt.layout = self.rules.draw_layout(arena, &mut self.game.rng);
            self.hunt.visited.push(arena);
        }
    }

    /// The seed draws each boss from those that the run has not met.
    fn spawn_bosses(&mut self) {
        let rules = self.rules;
        let count = rules.dangers[self.hunt.danger].bosses;
        for index in 0..count {
            let bosses = rules.foes.iter().filter(|(_, row)| row.boss).map(|(kind, _)| (kind, 1.0));
            let wave = self.wave();
            let is_new = |kind: FoeKind| !self.hunt.met.contains(&kind) && rules.foes[kind].first_wave <= wave;
            let new = draw_weighted(&mut self.game.rng, bosses.clone().filter(|&(kind, _)| is_new(kind)));
            if let Some(kind) = new.or_else(|| draw_weighted(&mut self.game.rng, bosses)) {
                let offset = (index as f32 - (count - 1) as f32 / 2.0) * BOSS_SPACING;
                self.spawn(kind, self.game.spawn_point(Vec2::Y) + vec2(offset, 0.0), [None; 2]);
            }
        }
        self.emit(Event::BossSpawned);
    }

    pub(super) fn check_end(&mut self) {
        let is_over = if self.rules.is_boss_wave(self.wave()) {
            self.hunt.bosses(self.rules).next().is_none()
        } else {
            self.game.wave.ticks >= self.rules.wave_ticks(self.wave())
        };
        if self.game.loss.is_some() {
            self.save_feats();
        } else if is_over {
            self.game.score += SCORE_PER_WAVE * u64::from(self.wave()) * (self.hunt.danger.index() as u64 + 1);
            self.end_wave();
        }
    }

    /// Clears the arena and opens the break. After the last wave, the run is won.
    fn end_wave(&mut self) {
        let rules = self.rules;
        let wave = self.wave();
        let leftovers: f32 = self.game.coins.iter().map(|coin| coin.quid as f32).sum();
        self.pay_everybody(rules.wage(wave) + (leftovers * rules.shop.leftovers) as u64);
        self.clear_arena();
        self.game.wave.break_ticks = Some(0);
        self.hunt.phase = Phase::Break;
        self.hunt.phase_ticks = 0;
        self.hunt.idle_ticks = 0;
        self.emit(Event::WaveCleared);

        self.game.won = wave >= rules.waves.last && !rules.dangers[self.hunt.danger].endless;
        for seat in 0..self.game.seats.len() {
            self.begin_break_for(seat);
        }
        self.raise_feat(Feat::Wave, wave);
        if self.game.won {
            self.raise_feat(Feat::Danger, self.hunt.danger.index() as u32 + 1);
            self.game.announce(Topic::Victory, self.tick);
        }
        self.save_feats();
    }

    fn clear_arena(&mut self) {
        for foe in std::mem::take(&mut self.hunt.foes) {
            self.emit_minor(HuntEvent::Killed { at: foe.position.now, kind: foe.kind, is_boss: false });
        }
        self.hunt.bullets.clear();
        self.hunt.pools.clear();
        self.hunt.scraps.clear();
        self.hunt.errand = None;
        self.game.coins.clear();
        self.game.shots.clear();
        self.game.blasts.clear();
    }

    /// What a break does for one player.
    fn begin_break_for(&mut self, seat: usize) {
        let rules = self.rules;
        let tuning = self.tick.tuning;
        self.game.raise(seat, self.tick);
        let state = &mut self.game.seats[seat];
        let was_hungry = state.pet.nourishment < tuning.pet.nourishment * tuning.pet.hungry;
        state.player.heal(rules.player.break_health, tuning);
        state.player.sanity = tuning.player.sanity;
        state.player.hurt_ticks = 0;
        state.player.position = Track::at(Rect::sized(ARENA).grown(-1.0).nearest(state.position()));
        state.pet.position.halt();
        state.pet.nourishment = (state.pet.nourishment + rules.pet.break_food).min(tuning.pet.nourishment);

        let hunter = &mut self.hunt.hunters[seat];
        let has_evolved = hunter.build.of_kind(rules, Kind::Evolution).next().is_some();
        hunter.treats = 0;
        hunter.times_bitten = 0;
        hunter.grace_ticks = 0;
        hunter.menu.cursor = Spot::Card(0);
        hunter.menu.is_ready = false;
        hunter.menu.is_confirming = false;
        hunter.menu.rerolls = 0;
        self.deal_offers(seat);
        if was_hungry {
            self.remark(seat, Remark::Sulks);
        } else if has_evolved {
            self.remark(seat, Remark::ShowsOff);
        } else {
            self.remark(seat, Remark::Begs);
        }
    }
}
