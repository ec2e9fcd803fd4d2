//! What is drawn over the world.

use super::Frame;
use super::words::{loot_detail, loot_name};
use crate::content::ADVENTURE;
use crate::level::{Loot, Role, Trigger};
use crate::rules::{PIECES_IN_A_HEART, VICTORY_TICKS};
use crate::{INTERACT, Kit, NEXT_TOOL, ROOM, catalog};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Game, Rect, Text, Vec2, hud, math, seats, tr, vec2};

/// With more health than this, the hearts are counted instead of lined up.
const MAX_HEARTS: i32 = 20;
const HEARTS_IN_A_ROW: i32 = 10;
const HEART_SPACING: f32 = 32.0;

// How long each notice is shown.
const DEATH_TICKS: f32 = 200.0;
const DYING_TICKS: f32 = 36.0;
const FADE_OUT_TICKS: f32 = 26.0;
const WAKING_TICKS: f32 = 70.0;
const TREASURE_TICKS: f32 = 200.0;
const TITLE_TICKS: f32 = 240.0;
const ROOM_NAME_TICKS: f32 = 150.0;
const TELEPORT_FADE_TICKS: f32 = 16.0;

impl Frame<'_> {
    pub(super) fn hud(&self, canvas: &mut Canvas) {
        let darkness = 1.0 - (self.time - self.view.teleported_at as f32) / TELEPORT_FADE_TICKS;
        if self.view.teleported_at > 0 && darkness > 0.0 {
            canvas.fill(INK.faded(darkness * 0.8));
        }
        // The view darkens over the fallen player, and clears again at camp.
        if self.view.scene_of_death(self.game, self.content).is_some() {
            let gone = (self.view.held_ticks as f32 - DYING_TICKS) / FADE_OUT_TICKS;
            canvas.fill(RED1.mix(INK, 0.6).faded(math::smooth(gone)));
        }
        if let Some(age) = self.since_death().filter(|age| *age < WAKING_TICKS) {
            canvas.fill(RED1.mix(INK, 0.6).faded(1.0 - math::smooth(age / WAKING_TICKS)));
        }
        if !self.scene.hud {
            return;
        }
        if self.game.map_open {
            self.map_screen(canvas);
        } else {
            self.banner(canvas);
            self.room_name(canvas);
            self.alarm_bar(canvas);
            self.mole_bar(canvas);
            self.boss_bar(canvas);
            self.speech(canvas);
        }
        self.hearts(canvas, self.game.player.health, vec2(18.0, 16.0));
        self.counters(canvas);
        self.partner_panels(canvas);
    }

    /// The ticks since the player died, while the notice of it is shown.
    fn since_death(&self) -> Option<f32> {
        if self.view.scene_of_death(self.game, self.content).is_some() {
            return None;
        }
        self.view.death.map(|death| self.game_time - death.began as f32).filter(|age| *age < DEATH_TICKS)
    }

    fn banner(&self, canvas: &mut Canvas) {
        let Self { game, level, sheet, .. } = *self;
        let center = ROOM * vec2(0.5, 0.2);
        if let Some(cleared_at) = game.cleared_at {
            // The adventure ends in a cutscene.
            if game.level == ADVENTURE {
                return;
            }
            let title = if level.ends_when_clear { tr!(sheet, "banner-cleared") } else { tr!(sheet, "banner-goal") };
            let detail = sheet.translate(&level.title());
            let age = self.game_time - cleared_at as f32;
            hud::banner(canvas, ROOM * vec2(0.5, 0.8), [&title, &detail], age, VICTORY_TICKS as f32);
        } else if let Some(age) = self.since_death() {
            let title = tr!(sheet, "banner-died");
            let points = self.content.tuning.score.death;
            let detail = if game.quest.camp.is_some() {
                tr!(sheet, "banner-died-camp", points = points)
            } else {
                tr!(sheet, "banner-died-start", points = points)
            };
            hud::banner(canvas, center, [&title, &detail], age, DEATH_TICKS);
        } else if let Some(treasure) = self.view.treasure {
            // A tool has a cutscene.
            if catalog::tool_name(treasure.value).is_some() {
                return;
            }
            let title = sheet.translate(&loot_name(treasure.value));
            let detail = if treasure.value == Loot::Piece {
                tr!(sheet, "loot-piece-count", count = game.quest.pieces, needed = PIECES_IN_A_HEART)
            } else {
                sheet.translate(&loot_detail(treasure.value))
            };
            hud::banner(canvas, center, [&title, &detail], self.game_time - treasure.began as f32, TREASURE_TICKS);
        } else {
            let name = self.level_text(&level.name);
            let hint = self.level_text(&level.hint);
            hud::banner(canvas, center, [&name, &hint], self.game_time - 10.0, TITLE_TICKS);
        }
    }

    fn room_name(&self, canvas: &mut Canvas) {
        if let Some(room) = self.level.rooms.get(&self.game.visit.room.to_array())
            && let Some(entered_at) = self.view.entered_at
            && self.game.boss(self.level).is_none()
        {
            let opacity = math::smooth((ROOM_NAME_TICKS - self.game_time + entered_at as f32) / 30.0);
            let name = self.level_text(&room.name);
            let name = Text::new(&name, vec2(ROOM.x / 2.0, 44.0), 19.0).centered().outlined().fit(420.0);
            canvas.text(name.color(CREAM.faded(opacity)));
        }
    }

    /// In a room where the player must stay unseen, shows for how long they still count as seen.
    fn alarm_bar(&self, canvas: &mut Canvas) {
        let Self { game, level, .. } = *self;
        let needs_stealth = level.things_in(game.visit.room).any(
            |thing| matches!(&thing.role, Role::Switch(Trigger::Unseen, name) if !game.quest.channels.contains(name)),
        );
        if needs_stealth && game.visit.alarm > 0 {
            let center = vec2(ROOM.x / 2.0, 84.0);
            let share = game.visit.alarm as f32 / self.content.tuning.quest.alarm_ticks as f32;
            hud::bar(canvas, Rect::around(center, vec2(200.0, 24.0)), share, 0.0, RED2);
            let label = tr!(self.sheet, "alarm-seen").to_uppercase();
            canvas.text(Text::new(&label, center, 12.0).centered().outlined().fit(184.0));
        }
    }

    /// While moles are being hit, shows the streak and how long this one stays up.
    fn mole_bar(&self, canvas: &mut Canvas) {
        let moles = self.game.visit.moles;
        let rules = &self.content.tuning.moles;
        if moles.streak > 0 && moles.up.is_some() {
            let center = vec2(ROOM.x / 2.0, 84.0);
            hud::bar(
                canvas,
                Rect::around(center, vec2(220.0, 26.0)),
                moles.ticks_left as f32 / rules.ticks as f32,
                0.0,
                GOLD1,
            );
            let words = tr!(self.sheet, "moles-streak", count = moles.streak, needed = rules.streak);
            canvas.text(Text::new(&words, center, 13.0).centered().outlined().fit(204.0));
        }
    }

    fn boss_bar(&self, canvas: &mut Canvas) {
        let Some(boss) = self.game.boss(self.level) else { return };
        let spec = boss.spec(self.level);
        let bar = Rect::around(vec2(ROOM.x / 2.0, 52.0), vec2(400.0, 24.0));
        hud::bar(canvas, bar, boss.health as f32 / spec.health as f32, 0.0, RED2);
        let name = self.sheet.words.title("enemy", &self.level.kind(spec.kind).name);
        canvas.text(
            Text::new(&name.to_uppercase(), bar.center() - vec2(0.0, 26.0), 15.0).centered().outlined().fit(400.0),
        );
    }

    /// Draws the control for an action, and some words that are at most `width` wide.
    pub(super) fn prompt(&self, canvas: &mut Canvas, action: Buttons, words: &str, left: Vec2, width: f32) {
        let control_width = hud::prompt(canvas, self.sheet, self.scene, action, left);
        let at = left + vec2(control_width + 10.0, 0.0);
        canvas.text(Text::new(words, at, 14.0).outlined().fit(width));
    }

    /// Draws a player's hearts from a top left corner, and returns their panel.
    fn hearts(&self, canvas: &mut Canvas, health: i32, corner: Vec2) -> Rect {
        let max_health = self.game.max_health(self.level);
        let beat = if health * 3 <= max_health { 1.0 + 0.12 * math::wave(self.time, 36.0) } else { 1.0 };
        let (icons, columns) =
            if max_health <= MAX_HEARTS { (max_health, max_health.min(HEARTS_IN_A_ROW)) } else { (1, 5) };
        let rows = if icons > HEARTS_IN_A_ROW { 2.0 } else { 1.0 };
        let panel = Rect::sized(vec2(28.0 + HEART_SPACING * columns as f32, 28.0 + 28.0 * rows)).moved(corner);
        hud::panel(canvas, panel);
        for slot in 0..icons {
            // An empty heart is smaller, since red and dark look alike to some eyes.
            let (name, scale) = if slot < health { ("heart", beat) } else { ("heart-empty", 0.65) };
            let offset = vec2(HEART_SPACING * (slot % HEARTS_IN_A_ROW) as f32, 28.0 * (slot / HEARTS_IN_A_ROW) as f32);
            canvas.draw(self.sheet.get(name).at(corner + vec2(30.0, 29.0) + offset).scaled(scale * 0.92));
        }
        if max_health > MAX_HEARTS {
            canvas.text(Text::new(&format!("{health}/{max_health}"), corner + vec2(56.0, 29.0), 18.0).fit(116.0));
        }
        panel
    }

    /// The second player's hearts and tool, at the foot of the view.
    fn partner_panels(&self, canvas: &mut Canvas) {
        let Some(partner) = &self.game.partner else { return };
        let rows =
            if (HEARTS_IN_A_ROW + 1..=MAX_HEARTS).contains(&self.game.max_health(self.level)) { 2.0 } else { 1.0 };
        let panel = self.hearts(canvas, partner.player.health, vec2(18.0, ROOM.y - 44.0 - 28.0 * rows));
        seats::draw_mark(canvas, 1, panel.min + 4.0, 10.0);
        seats::draw_mark(canvas, 0, vec2(22.0, 20.0), 10.0);
        self.tool_belt(canvas, partner.kit, 1, vec2(ROOM.x - 18.0, ROOM.y - 72.0));
    }

    /// A player's tools, to the left of a top right corner. The one in hand is on a plate, with the button that uses it.
    fn tool_belt(&self, canvas: &mut Canvas, kit: Kit, seat: usize, corner: Vec2) {
        const SLOT: f32 = 44.0;
        let tools: Vec<_> = self.game.quest.tools().collect();
        if tools.is_empty() {
            return;
        }
        let scene = self.scene.of_seat(seat);
        let width = 16.0 + SLOT * tools.len() as f32;
        hud::panel(canvas, Rect::new(corner.x - width, corner.y, width, 56.0));
        for (slot, &tool) in tools.iter().enumerate() {
            let at = corner + vec2(8.0 - width + SLOT * (slot as f32 + 0.5), 28.0);
            let is_in_hand = tool == kit.tool;
            if is_in_hand {
                hud::plate(canvas, Rect::around(at, vec2(SLOT + 2.0, 50.0)), GOLD2, NIGHT3);
            }
            canvas.draw(self.loot(tool, at).scaled(if is_in_hand { 0.72 } else { 0.56 }));
            if is_in_hand {
                hud::prompt(canvas, self.sheet, &scene, INTERACT, at + vec2(-11.0, 31.0));
            }
        }
        if tools.len() > 1 {
            hud::prompt(canvas, self.sheet, &scene, NEXT_TOOL, corner + vec2(-width - 28.0, 28.0));
        }
    }

    /// In an adventure, what the player carries. Elsewhere, the score and how many enemies are left.
    fn counters(&self, canvas: &mut Canvas) {
        let quest = &self.game.quest;
        let icon = |name| self.sheet.get(name).at(Vec2::ZERO).scaled(1.1);
        let mut counters = vec![
            (icon("star").scaled(0.5), hud::thousands(self.game.score())),
            (icon("foe"), self.game.npcs.len().to_string()),
        ];
        if !self.level.things.is_empty() {
            let counts = [(Loot::Coin, quest.coins), (Loot::Key, quest.keys.small), (Loot::BossKey, quest.keys.boss)];
            let held = counts.into_iter().filter(|(loot, count)| *loot == Loot::Coin || *count > 0);
            counters = held.map(|(loot, count)| (self.loot(loot, Vec2::ZERO), count.to_string())).collect();
        }
        let widths: Vec<_> =
            counters.iter().map(|(_, text)| 52.0 + canvas.measure(Text::new(text, ROOM, 20.0)).x).collect();
        let mut x = ROOM.x - 34.0 - widths.iter().sum::<f32>();
        hud::panel(canvas, Rect::new(x, 16.0, ROOM.x - 18.0 - x, 56.0));
        self.tool_belt(canvas, self.game.kit, 0, vec2(x - 8.0, 16.0));
        for ((icon, text), width) in counters.iter().zip(widths) {
            canvas.draw(icon.moved(vec2(x + 30.0, 45.0)));
            canvas.text(Text::new(text, vec2(x + 51.0, 45.0), 20.0));
            x += width;
        }
    }
}
