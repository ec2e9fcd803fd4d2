//! The bars, and the words of tablets and shrines.

use super::Frame;
use crate::animator::Motion;
use crate::level::Role;
use crate::{ACTIONS, AREA, FREEZE, HEAL, INTERACT, SPECIAL, Ware};
use quintet_core::color::palette::*;
use quintet_core::{Buttons, Canvas, Color, Rect, Text, Vec2, hud, math, ticks, vec2};

/// How near he must be to read a tablet.
const READING: f32 = 210.0;
/// The most room that a sign's words take, in the units that it is drawn in.
const SIGN_WIDTH: f32 = 480.0;
const SIGN_HEIGHT: f32 = 240.0;
const SIGN_LINES: usize = 14;

fn about(ware: Ware) -> &'static str {
    match ware {
        Ware::Owl => "An owl that shoots at what you strike",
        Ware::Vigour => "More health",
        Ware::Edge => "A keener edge",
        Ware::Wind => "More stamina",
        Ware::Flask => "One more drink",
    }
}

impl Frame<'_> {
    /// The price under each ware, in the world's units.
    pub(super) fn prices(&self, canvas: &mut Canvas) {
        for thing in &self.level.things {
            if let Role::Ware(_, price) = thing.role
                && self.game.offers(thing)
            {
                let color = if price > self.game.gold { ROSE3 } else { GOLD2 };
                canvas.text(
                    Text::new(&price.to_string(), thing.foot() + Vec2::Y * 28.0, 22.0).centered().edged().color(color),
                );
            }
        }
    }

    /// In the world's units.
    pub(super) fn signs(&self, canvas: &mut Canvas) {
        let (feet, things) = (self.game.hero.feet.now, &self.level.things);
        let mut tablets = things.iter().filter_map(|it| match it.role {
            Role::Tablet(actions) => Some((it.foot(), it.name.as_str(), actions)),
            Role::Prop("merchant") => {
                Some((it.foot(), "Step up to a ware. The dead have no use for gold.", Buttons::NONE))
            }
            _ => None,
        });
        let shrine =
            self.game.shrine_at_hand(self.content).map(|shrine| (shrine.foot() - Vec2::Y * 70.0, "Rest", INTERACT));
        let offer = self.game.at_hand(self.content).map(|thing| match thing.role {
            Role::Ware(ware, price) if price > self.game.gold => {
                (thing.foot(), format!("{}: you need {} more gold", about(ware), price - self.game.gold), Buttons::NONE)
            }
            Role::Ware(ware, price) => (thing.foot(), format!("{}: {price} gold", about(ware)), INTERACT),
            _ => (thing.foot(), "Pull".into(), INTERACT),
        });
        let offer = offer.as_ref().map(|(at, words, actions)| (*at - Vec2::Y * 40.0, words.as_str(), *actions));
        let Some((at, words, actions)) = offer.or(shrine).or(tablets.find(|(at, ..)| at.distance(feet) < READING))
        else {
            return;
        };
        let controls: Vec<_> = (0..ACTIONS.len())
            .map(Buttons::nth)
            .filter(|action| actions.has(*action))
            .filter_map(|action| self.scene.prompt(action))
            .collect();
        // More lines than fit are run together, which reads better than tiny letters.
        let words = &if words.lines().count() > SIGN_LINES { words.replace('\n', "  ") } else { words.to_owned() };
        // Drawn larger than the world, so that it reads as the HUD does.
        let seen = canvas.visible();
        canvas.viewport(seen, Rect::sized(seen.size() / 1.7).moved((seen.min - at) / 1.7), |canvas| {
            let keys: f32 = controls.iter().map(|control| hud::control_width(canvas, *control) + 5.0).sum();
            let text = |at: Vec2| Text::new(words, at, 12.0).wrap(SIGN_WIDTH).fit_height(SIGN_HEIGHT);
            let size = canvas.measure(text(Vec2::ZERO));
            let size = vec2(keys + size.x + 32.0, (size.y + 22.0).max(42.0));
            // It grows upwards, and slides to stay on the screen.
            let plate = Rect::around(vec2(0.0, -99.0 - size.y / 2.0), size).kept_within(canvas.visible().grown(-8.0));
            hud::panel(canvas, plate);
            let start = controls.iter().fold(plate.min + vec2(14.0, 21.84), |at, control| {
                at + Vec2::X * (hud::control(canvas, self.sheet, *control, at) + 5.0)
            });
            canvas.text(text(start + Vec2::X * 3.0));
        });
    }

    pub(super) fn hud(&self, canvas: &mut Canvas) {
        let game = self.game;
        let hero = &self.game.hero;
        let tuning = &self.content.tuning;
        let sheet = self.sheet;
        let born = self.since(self.picture.born);
        let refused = self.since(self.picture.refused);
        let health = game.gear.health(tuning) as f32;
        let stamina = game.gear.stamina(tuning);
        let flasks = game.gear.flasks(tuning);
        if game.gear.stopped > 0 {
            canvas.fill(SEA2.faded(0.22));
        }
        let jolt = Vec2::X * (1.0 - refused / 16.0).max(0.0) * 5.0 * math::wave(self.time, 5.0);
        hud::bar(
            canvas,
            Rect::new(96.0, 30.0, 290.0 * (health / tuning.knight.health as f32).min(2.0), 22.0),
            hero.health as f32 / health,
            self.picture.health_trail,
            RED2,
        );
        hud::bar(
            canvas,
            Rect::new(96.0, 54.0, 220.0 * (stamina / tuning.stamina.most).min(2.0), 16.0).moved(jolt),
            hero.stamina / stamina,
            0.0,
            LEAF4,
        );
        for (name, at, scale) in [
            ("medallion", vec2(64.0, 60.0), 0.92),
            ("knight-plume", vec2(58.0, 48.0), 0.55),
            ("knight-head", vec2(61.0, 78.0), 1.05),
        ] {
            canvas.draw(sheet.get(name).at(at).scaled(scale));
        }
        for flask in 0..flasks {
            let stamp = sheet.get("flask").at(vec2(126.0 + 28.0 * flask as f32, 96.0));
            canvas.draw(if flask < hero.flasks { stamp.scaled(0.68) } else { stamp.scaled(0.5).tinted(NIGHT3) });
        }
        hud::prompt(canvas, sheet, self.scene, HEAL, vec2(114.0 + 28.0 * flasks as f32, 97.0));
        let moves = [
            ("icon-special", SPECIAL, hero.cooldowns[1], tuning.blows.special.cooldown),
            ("icon-area", AREA, hero.cooldowns[2], tuning.blows.area.cooldown),
            ("icon-freeze", FREEZE, game.gear.recharge, tuning.gear.freeze + tuning.gear.recharge),
        ];
        for (slot, (icon, action, cooling, seconds)) in
            (1..).zip(moves).take(2 + usize::from(game.gear.can_freeze(tuning)))
        {
            let at = vec2(102.0 + 28.0 * flasks as f32 + 74.0 * slot as f32, 97.0);
            let left = cooling as f32 / ticks(seconds).max(1) as f32;
            canvas.draw(sheet.get(icon).at(at).scaled(0.8).tinted(if left > 0.0 { NIGHT4 } else { Color::WHITE }));
            if left > 0.0 {
                hud::bar(canvas, Rect::around(at + Vec2::Y * 22.0, vec2(38.0, 8.0)), 1.0 - left, 0.0, SEA3);
            }
            hud::prompt(canvas, sheet, self.scene, action, at + Vec2::X * 21.0);
        }
        hud::panel(canvas, Rect::new(1134.0, 24.0, 122.0, 48.0));
        canvas.draw(sheet.get("coin").at(vec2(1160.0, 48.0)));
        canvas.text(
            Text::new(&hud::thousands(game.gold.into()), vec2(1240.0, 49.0), 17.0).right().color(GOLD2).fit(62.0),
        );
        self.boss_bar(canvas);
        if let Some((words, since)) = &self.picture.notice {
            hud::banner(canvas, vec2(640.0, 200.0), [words, ""], (game.ticks - since) as f32, 200.0);
        }
        let dying = if hero.animator.motion == Motion::Death { hero.animator.ticks as f32 } else { 0.0 };
        canvas.fill(INK.faded(((dying - 50.0) / 40.0).max(1.0 - born / 24.0).clamp(0.0, 1.0)));
        hud::banner(
            canvas,
            vec2(640.0, 280.0),
            ["FALLEN", if game.gold > 0 { "Your gold lies where you last stood" } else { "" }],
            dying - 15.0,
            100.0,
        );
    }

    fn boss_bar(&self, canvas: &mut Canvas) {
        let Some(boss) = self.game.boss() else { return };
        let arena =
            self.level.all(Role::Arena).find(|arena| Some(arena.area) == self.game.arena && !arena.name.is_empty());
        let title = arena.map_or(format!("{:?}", boss.kind), |arena| arena.name.clone()).to_uppercase();
        canvas.text(Text::new(&title, vec2(640.0, 658.0), 15.0).centered().edged().color(EARTH5).fit(640.0));
        hud::bar(
            canvas,
            Rect::new(320.0, 676.0, 640.0, 20.0),
            boss.health as f32 / self.content.tuning.enemies.of(boss.kind).health as f32,
            self.picture.boss_trail,
            RED2,
        );
        for (x, (scale, color)) in [314.0, 966.0].into_iter().flat_map(|x| [(x, (1.15, INK)), (x, (0.8, GOLD2))]) {
            canvas.draw(self.sheet.get("spark").at(vec2(x, 686.0)).scaled(scale).tinted(color));
        }
    }
}
