//! What is drawn over the world.

use super::Frame;
use crate::level::{Breed, Loot, Role, Theme, Trigger};
use crate::rules::VICTORY_LAP;
use crate::{INTERACT, ROOM};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Game, Rect, Text, Vec2, hud, math, vec2};

/// With more health than this, the hearts are counted instead of lined up.
const MOST_HEARTS: i32 = 12;
const FALL_TICKS: f32 = 200.0;

impl Frame<'_> {
    pub(super) fn hud(&self, canvas: &mut Canvas, sunlit: bool) {
        let is_dark = !matches!(self.level.theme(self.game.visit.room), Theme::Meadow | Theme::Autumn);
        if is_dark {
            hud::vignette(canvas, self.sheet, INK.faded(0.65));
        } else if sunlit {
            for (x, width) in [(470.0, 0.9), (610.0, 0.5), (720.0, 1.1)] {
                let shaft =
                    self.sheet.glow(vec2(x, 150.0), 64.0, GOLD2.faded(0.11 + 0.04 * math::wave(self.time + x, 420.0)));
                canvas.draw(shaft.stretched(width, 7.0).turned(-0.56));
            }
            hud::vignette(canvas, self.sheet, LEAF1.faded(0.5));
        }
        let dark = 1.0 - (self.time - self.picture.arrived as f32) / 16.0;
        if self.picture.arrived > 0 && dark > 0.0 {
            canvas.fill(INK.faded(dark * 0.8));
        }
        if let Some(age) = self.since_fall() {
            canvas.fill(RED1.mix(INK, 0.6).faded(1.0 - math::smooth(age / 70.0)));
        }
        if !self.scene.hud {
            return;
        }
        if self.game.map_open {
            self.chart(canvas);
        } else {
            self.notices(canvas);
        }
        self.hearts(canvas);
        self.counters(canvas);
    }

    /// The ticks since the player died, while that is still being told.
    fn since_fall(&self) -> Option<f32> {
        self.picture.fell.map(|tick| self.time - tick as f32).filter(|age| *age < FALL_TICKS)
    }

    fn notices(&self, canvas: &mut Canvas) {
        let Self { game, level, picture, .. } = self;
        let center = ROOM * vec2(0.5, 0.2);
        match (game.cleared_at, picture.treasure) {
            (Some(at), _) => {
                let title = if level.ends_when_clear { "Cleared!" } else { "You made it!" };
                hud::banner(
                    canvas,
                    ROOM * vec2(0.5, 0.8),
                    [title, level.title()],
                    self.time - at as f32,
                    VICTORY_LAP as f32,
                );
            }
            _ if let Some(age) = self.since_fall() => {
                let place = if game.quest.camp.is_some() { "your last camp" } else { "the start" };
                let cost = format!("You wake at {place}, {} points poorer", self.content.tuning.score.death);
                hud::banner(canvas, center, ["You fell", &cost], age, FALL_TICKS);
            }
            (_, Some((loot, at))) => hud::banner(canvas, center, about(loot), self.time - at as f32, 200.0),
            _ => hud::banner(canvas, center, [&level.name, &level.hint], self.time - 10.0, 240.0),
        }
        if let Some((room, entered)) =
            level.rooms.get(&game.visit.room.to_array()).zip(picture.entered).filter(|_| game.boss(level).is_none())
        {
            let shown = math::smooth((150.0 - self.time + entered as f32) / 30.0);
            canvas.text(
                Text::new(&room.name, vec2(ROOM.x / 2.0, 44.0), 19.0)
                    .centered()
                    .edged()
                    .fit(420.0)
                    .color(CREAM.faded(shown)),
            );
        }
        let is_stealthy = level
            .things_in(game.visit.room)
            .any(|it| matches!(&it.role, Role::Switch(Trigger::Unseen, name) if !game.quest.channels.contains(name)));
        if is_stealthy && game.visit.alarm > 0 {
            let left = game.visit.alarm as f32 / self.content.tuning.quest.alarm_ticks as f32;
            hud::bar(canvas, Rect::around(vec2(ROOM.x / 2.0, 84.0), vec2(200.0, 24.0)), left, 0.0, RED2);
            canvas.text(Text::new("SEEN", vec2(ROOM.x / 2.0, 84.0), 12.0).centered().edged());
        }
        if let Some(boss) = game.boss(level) {
            let plan = boss.plan(level);
            let bar = Rect::around(vec2(ROOM.x / 2.0, 52.0), vec2(460.0, 24.0));
            hud::bar(canvas, bar, boss.health as f32 / plan.health as f32, 0.0, RED2);
            let name = if plan.breed == Some(Breed::Gulp) { "OLD GULP" } else { "THE WATCHER" };
            canvas.text(Text::new(name, bar.center() - vec2(0.0, 26.0), 15.0).centered().edged());
        }
        self.speech(canvas);
    }

    /// What a sign says or a stall sells, in the half of the view that the player is not in.
    fn speech(&self, canvas: &mut Canvas) {
        let (words, ware) = match self.game.at_hand(self.level).map(|thing| &thing.role) {
            Some(Role::Sign(_, words)) => (words.clone(), None),
            Some(Role::Shop(loot, price)) => {
                (format!("{}, for {price} coins. {}", about(*loot)[0], about(*loot)[1]), Some((*loot, *price)))
            }
            _ => return,
        };
        let is_low = self.game.player.place.now.y.rem_euclid(ROOM.y) > ROOM.y * 0.6;
        let text = |at: Vec2| Text::new(&words, at, 17.0).wrap(820.0).fit_height(270.0);
        let size = canvas.measure(text(Vec2::ZERO)) + vec2(0.0, 30.0 * f32::from(ware.is_some()));
        let place = Rect::around(vec2(ROOM.x / 2.0, if is_low { 170.0 } else { 660.0 }), size + vec2(56.0, 40.0));
        let place = place.kept_within(Rect::sized(ROOM).grown(-16.0));
        hud::panel(canvas, place);
        canvas.text(text(place.min + vec2(28.0, 34.0)));
        let foot = place.point(0.0, 1.0) + vec2(28.0, -28.0);
        match ware.map(|(loot, price)| self.game.refusal(self.level, loot, price)) {
            Some(Some(refusal)) => _ = canvas.text(Text::new(refusal, foot, 14.0).color(ROSE3)),
            Some(None) => self.prompt(canvas, INTERACT, "Buy", foot),
            None => {}
        }
    }

    pub(super) fn prompt(&self, canvas: &mut Canvas, action: Buttons, words: &str, left: Vec2) {
        let width = hud::prompt(canvas, self.sheet, self.scene, action, left);
        canvas.text(Text::new(words, left + vec2(width + 10.0, 0.0), 14.0).edged());
    }

    fn hearts(&self, canvas: &mut Canvas) {
        let (health, full) = (self.game.player.health, self.game.full_health(self.level));
        let beat = if health * 3 <= full { 1.0 + 0.12 * math::wave(self.time, 36.0) } else { 1.0 };
        let slots = if full <= MOST_HEARTS { full } else { 4 };
        hud::panel(canvas, Rect::new(18.0, 16.0, 27.0 + 37.0 * slots as f32, 56.0));
        for slot in 0..if full <= MOST_HEARTS { full } else { 1 } {
            let (name, scale) = if slot < health { ("heart", beat) } else { ("heart-empty", 1.0) };
            canvas.draw(self.sheet.get(name).at(vec2(50.0 + 37.0 * slot as f32, 45.0)).scaled(scale));
        }
        if full > MOST_HEARTS {
            canvas.text(Text::new(&format!("{health}/{full}"), vec2(74.0, 45.0), 18.0).fit(104.0));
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
            let counts = [(Loot::Coin, quest.coins), (Loot::Key, quest.keys[0]), (Loot::BossKey, quest.keys[1])];
            let held = counts.into_iter().filter(|(loot, count)| *loot == Loot::Coin || *count > 0);
            counters = held.map(|(loot, count)| (self.loot(loot, Vec2::ZERO), count.to_string())).collect();
        }
        let widths: Vec<_> =
            counters.iter().map(|(_, text)| 52.0 + canvas.measure(Text::new(text, ROOM, 20.0)).x).collect();
        let mut x = ROOM.x - 34.0 - widths.iter().sum::<f32>();
        hud::panel(canvas, Rect::new(x, 16.0, ROOM.x - 18.0 - x, 56.0));
        if quest.lantern {
            hud::panel(canvas, Rect::new(x - 104.0, 16.0, 96.0, 56.0));
            canvas.draw(self.loot(Loot::Lantern, vec2(x - 76.0, 44.0)).scaled(0.7));
            self.prompt(canvas, INTERACT, "", vec2(x - 50.0, 45.0));
        }
        for ((icon, text), width) in counters.iter().zip(widths) {
            canvas.draw(icon.moved(vec2(x + 30.0, 45.0)));
            canvas.text(Text::new(text, vec2(x + 51.0, 45.0), 20.0));
            x += width;
        }
    }
}

/// A name for some loot, and what it is good for.
fn about(loot: Loot) -> [&'static str; 2] {
    match loot {
        Loot::Nothing => ["Nothing", ""],
        Loot::Coin => ["A coin", ""],
        Loot::Purse => ["A purse", "It is heavy with coins."],
        Loot::Heart => ["A heart", "It heals every wound."],
        Loot::Key => ["A small key", "It opens one locked door."],
        Loot::BossKey => ["The great key", "It opens the great door."],
        Loot::Container => ["A heart container", "One more heart, for good."],
        Loot::Lantern => ["The lantern", "Its light pulls you to waystones, wakes crystals and dazzles spirits."],
        Loot::Sword => ["The keen sword", "It cuts twice as deep."],
    }
}
