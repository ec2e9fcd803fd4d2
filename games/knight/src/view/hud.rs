//! The bars, icons and announcements that are drawn over the world.

use super::Frame;
use crate::animator::Motion;
use crate::level::Role;
use crate::{AREA, FREEZE, HEAL, Hero, SPECIAL};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Color, Game, Rect, Text, Vec2, hud, math, seats, ticks, tr, vec2};

/// A move with a cooldown.
struct Ability {
    icon: &'static str,
    action: Buttons,
    ticks_left: u32,
    cooldown_seconds: f32,
}

/// A pale notch marks the end of the red, which some eyes can hardly tell from the empty part.
fn health_bar(canvas: &mut Canvas, place: Rect, share: f32, trail: f32) {
    hud::bar(canvas, place, share, trail, RED2);
    if share > 0.0 && share < 1.0 {
        let inner = place.grown(-3.0);
        canvas.rounded(Rect::around(inner.point(share, 0.5), vec2(4.0, inner.size().y)), 2.0, CREAM);
    }
}

impl Frame<'_> {
    pub(super) fn hud(&self, canvas: &mut Canvas) {
        // With light on, the look shows that time has stopped.
        if !canvas.lit && self.game.gear.time_stop_ticks > 0 {
            canvas.fill(SEA2.faded(0.22));
        }
        self.hero_bars(canvas);
        self.portrait(canvas);
        self.flasks(canvas);
        self.abilities(canvas);
        match self.game.round {
            Some(_) => self.clock(canvas),
            None => self.gold(canvas),
        }
        self.partner_bars(canvas);
        self.boss_bar(canvas);
        if let Some(notice) = &self.view.notice {
            let age = self.ticks_since(Some(notice.shown_at));
            let [title, detail] = [&notice.message, &notice.detail].map(|message| self.sheet.translate(message));
            hud::banner(canvas, vec2(640.0, 170.0), [&title, &detail], age, 240.0);
        }
        self.death_screen(canvas);
    }

    /// Upgrades make the bars longer. The stamina bar shakes when a move is refused.
    fn hero_bars(&self, canvas: &mut Canvas) {
        let hero = &self.game.hero;
        let tuning = &self.content.tuning;
        let max_health = self.game.gear.max_health(tuning) as f32;
        let width = 290.0 * (max_health / tuning.knight.health as f32).min(2.0);
        health_bar(
            canvas,
            Rect::new(96.0, 30.0, width, 22.0),
            hero.health as f32 / max_health,
            self.view.health_trails[0],
        );

        let max_stamina = self.game.gear.max_stamina(tuning);
        let width = 220.0 * (max_stamina / tuning.stamina.most).min(2.0);
        let shake_strength = (1.0 - self.ticks_since(self.view.refused_at) / 16.0).max(0.0);
        let shake = Vec2::X * shake_strength * 5.0 * math::wave(self.time, 5.0);
        hud::bar(canvas, Rect::new(96.0, 54.0, width, 16.0).moved(shake), hero.stamina / max_stamina, 0.0, LEAF4);
    }

    /// A touch button has the same picture as the HUD, and so needs no prompt.
    fn prompt(&self, canvas: &mut Canvas, action: Buttons, left: Vec2) {
        if !self.uses_touch() {
            hud::prompt(canvas, self.sheet, self.scene, action, left);
        }
    }

    fn portrait(&self, canvas: &mut Canvas) {
        canvas.draw(self.sheet.get("medallion").at(vec2(64.0, 60.0)).scaled(0.92));
        canvas.draw(self.sheet.get("knight-plume").at(vec2(58.0, 48.0)).scaled(0.55));
        canvas.draw(self.sheet.get("knight-head").at(vec2(61.0, 78.0)).scaled(1.05));
    }

    fn flasks(&self, canvas: &mut Canvas) {
        let max_flasks = self.game.gear.max_flasks(&self.content.tuning);
        for flask in 0..max_flasks {
            let sprite = self.sheet.get("flask").at(vec2(126.0 + 28.0 * flask as f32, 96.0));
            let is_full = flask < self.game.hero.flasks;
            canvas.draw(if is_full { sprite.scaled(0.68) } else { sprite.scaled(0.5).tinted(NIGHT3) });
        }
        if self.game.gear.kills > 0 && self.game.hero.flasks < max_flasks {
            let share = self.game.gear.kills as f32 / self.content.tuning.world.kills_for_drink as f32;
            let center = vec2(126.0 + 28.0 * self.game.hero.flasks as f32, 118.0);
            hud::bar(canvas, Rect::around(center, vec2(26.0, 8.0)), share, 0.0, GOLD2);
        }
        self.prompt(canvas, HEAL, vec2(114.0 + 28.0 * max_flasks as f32, 97.0));
    }

    fn abilities(&self, canvas: &mut Canvas) {
        let tuning = &self.content.tuning;
        let gear = &self.game.gear;
        let cooldowns = self.game.hero.cooldowns;
        let mut abilities = vec![
            Ability {
                icon: "icon-special",
                action: SPECIAL,
                ticks_left: cooldowns.special,
                cooldown_seconds: tuning.blows.special.cooldown,
            },
            Ability {
                icon: "icon-area",
                action: AREA,
                ticks_left: cooldowns.area,
                cooldown_seconds: tuning.blows.area.cooldown,
            },
        ];
        if gear.can_stop_time(tuning) {
            abilities.push(Ability {
                icon: "icon-freeze",
                action: FREEZE,
                ticks_left: gear.time_stop_cooldown,
                cooldown_seconds: tuning.gear.freeze + tuning.gear.recharge,
            });
        }
        let mut at = vec2(102.0 + 28.0 * gear.max_flasks(tuning) as f32, 97.0);
        for ability in abilities {
            at.x += 74.0;
            let is_ready = ability.ticks_left == 0;
            let tint = if is_ready { Color::WHITE } else { NIGHT4 };
            canvas.draw(self.sheet.get(ability.icon).at(at).scaled(0.8).tinted(tint));
            if !is_ready {
                let share_left = ability.ticks_left as f32 / ticks(ability.cooldown_seconds).max(1) as f32;
                hud::bar(canvas, Rect::around(at + Vec2::Y * 22.0, vec2(38.0, 8.0)), 1.0 - share_left, 0.0, SEA3);
            }
            self.prompt(canvas, ability.action, at + Vec2::X * 21.0);
        }
    }

    fn gold(&self, canvas: &mut Canvas) {
        hud::panel(canvas, Rect::new(1134.0, 24.0, 122.0, 48.0));
        canvas.draw(self.sheet.get("coin").at(vec2(1160.0, 48.0)));
        let amount = hud::thousands(self.game.gold.into());
        canvas.text(Text::new(&amount, vec2(1240.0, 49.0), 17.0).right().color(GOLD2).fit(62.0));
    }

    fn clock(&self, canvas: &mut Canvas) {
        hud::panel(canvas, Rect::new(1106.0, 24.0, 150.0, 70.0));
        canvas.text(Text::new(&hud::stopwatch(self.game.ticks), vec2(1181.0, 49.0), 19.0).centered().color(GOLD2));
        let round = self.sheet.translate(&self.game.stage(self.content));
        canvas.text(Text::new(&round, vec2(1181.0, 76.0), 10.0).centered().fit(130.0));
    }

    fn partner_bars(&self, canvas: &mut Canvas) {
        let Some(partner) = &self.game.partner else { return };
        let tuning = &self.content.tuning;
        let gear = &self.game.gear;
        let health = partner.health as f32 / gear.max_health(tuning) as f32;
        health_bar(canvas, Rect::new(790.0, 30.0, 290.0, 22.0), health, self.view.health_trails[1]);
        hud::bar(canvas, Rect::new(790.0, 54.0, 220.0, 16.0), partner.stamina / gear.max_stamina(tuning), 0.0, LEAF4);
        seats::draw_mark(canvas, 1, vec2(768.0, 50.0), 20.0);
        for flask in 0..partner.flasks {
            canvas.draw(self.sheet.get("flask").at(vec2(808.0 + 28.0 * flask as f32, 96.0)).scaled(0.68));
        }
    }

    fn boss_bar(&self, canvas: &mut Canvas) {
        let Some(boss) = self.game.boss().filter(|boss| boss.health > 0) else { return };
        let mut arenas = self.level.all(Role::Arena);
        let name = match arenas.find(|arena| Some(arena.area) == self.game.arena && !arena.name.is_empty()) {
            Some(arena) => self.sheet.translate(&arena.title()),
            None => self.sheet.words.title("enemy", self.content.tuning.enemies.name(boss.kind)),
        };
        let title = name.to_uppercase();
        canvas.text(Text::new(&title, vec2(640.0, 658.0), 15.0).centered().outlined().color(EARTH5).fit(640.0));
        let share = boss.health_share(&self.content.tuning);
        health_bar(canvas, Rect::new(320.0, 676.0, 640.0, 20.0), share, self.view.boss_trail);
        for x in [314.0, 966.0] {
            let ornament = self.sheet.get("spark").at(vec2(x, 686.0));
            canvas.draw(ornament.scaled(1.15).tinted(INK));
            canvas.draw(ornament.scaled(0.8).tinted(GOLD2));
        }
    }

    /// The screen fades out when he dies, and fades in when he spawns.
    fn death_screen(&self, canvas: &mut Canvas) {
        let time_dead = |hero: &Hero| if hero.animator.motion == Motion::Death { hero.animator.ticks } else { 0 };
        let ticks_dead = self.game.knights().map(time_dead).min().unwrap_or(0) as f32;
        let fade_out = (ticks_dead - 50.0) / 40.0;
        let fade_in = 1.0 - self.ticks_since(self.view.spawned_at) / 24.0;
        let darkness = fade_out.max(fade_in).min(1.0);
        if darkness > 0.0 {
            canvas.fill(INK.faded(darkness));
        }
        if ticks_dead > 0.0 {
            let title = tr!(self.sheet, "death").to_uppercase();
            let detail = if self.game.gold > 0 && self.game.round.is_none() {
                tr!(self.sheet, "death-gold-dropped")
            } else {
                String::new()
            };
            hud::banner(canvas, vec2(640.0, 280.0), [&title, &detail], ticks_dead - 15.0, 100.0);
        }
    }
}
