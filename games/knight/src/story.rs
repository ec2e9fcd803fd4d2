//! The moments, statistics, landmarks and figures that cutscenes and the collection name. `docs/knight.md` lists them.

use crate::animator::{CLIPS, Motion};
use crate::level::Role;
use crate::rigs::RIGS;
use crate::view::KnightView;
use crate::{Content, Ending, EnemyState, Event, Knight, Prize, Ware};
use quintet_core::draw::Figure;
use quintet_core::features::Story;
use quintet_core::{Journal, Rect, Scene, Sheet, Vec2, journal, vec2};

/// The ticks between searches for creatures that he has not met.
const MEETING_PERIOD: u32 = 15;
/// He meets what is inside a box of this size round him.
const MEETING_AREA: Vec2 = vec2(1400.0, 700.0);
/// A scene with a person begins when he stands this near to them.
const TALKING_DISTANCE: f32 = 220.0;
/// An area attack that hits this many enemies at once is the moment `crowd-hit`.
const CROWD_SIZE: usize = 3;
/// The ticks of one cycle of a figure's animation.
const RIG_CYCLE_TICKS: f32 = 96.0;
const KNIGHT_TICKS_PER_FRAME: f32 = 7.0;

impl Story for Knight {
    fn note_moments(&self, content: &Content, events: &[Event], journal: &mut Journal) {
        for event in events {
            self.note_event(content, event.plain(), journal);
        }
        self.note_feats(events, journal);
        if journal.ticks().is_multiple_of(MEETING_PERIOD) {
            self.note_meetings(content, journal);
        }
        if self.won {
            self.note_ending(content, journal);
        }
    }

    fn statistic(&self, _: &Content, name: &str) -> Option<u64> {
        match name {
            "gold" => Some(self.gold.into()),
            "tortoises" => Some(self.gear.tortoises.into()),
            "secrets" => Some(self.gear.secrets.into()),
            _ => None,
        }
    }

    fn landmark(&self, content: &Content, view: &KnightView, scene: &Scene, name: &str) -> Option<Vec2> {
        let point = match name {
            "player" => self.leader().bounds().center(),
            "boss" => self.boss()?.bounds(&content.tuning).center(),
            "owl" => self.gear.owl?.now,
            _ => return None,
        };
        Some(view.point_in_view(point, scene.blend))
    }

    fn figure(content: &Content, sheet: &Sheet, name: &str, pose: &str, ticks: f32) -> Figure {
        if pose == "portrait" && sheet.sprites.contains_key(&format!("{name}-portrait")) {
            return Figure::of_sprite(sheet, name, pose, ticks);
        }
        if name == "knight" {
            return knight_figure(sheet, pose, ticks);
        }
        let enemies = &content.tuning.enemies;
        let sprite = enemies.find(name).map_or(name, |kind| enemies[kind].sprite.as_str());
        if !sheet.loose.contains(sprite)
            && let Some(rig) = RIGS.get(sprite)
        {
            let clip = if rig.clips.contains_key(pose) { pose } else { "idle" };
            return rig.figure(&rig.pose(clip, ticks / RIG_CYCLE_TICKS, true), sheet);
        }
        // These creatures' frames are blinks and slow steps, which would flicker at the usual rate.
        let ticks =
            if matches!(name, "merchant" | "tortoise" | "ariadne" | "icarus" | "persephone") { 0.0 } else { ticks };
        Figure::of_sprite(sheet, sprite, pose, ticks)
    }
}

fn knight_figure(sheet: &Sheet, pose: &str, ticks: f32) -> Figure {
    let motion = match pose {
        "walk" | "run" => Motion::Run,
        "drink" => Motion::Heal,
        _ => Motion::Idle,
    };
    let Some(animation) = sheet.custom.get(CLIPS[motion as usize].name(false)) else { return Figure::default() };
    Figure(vec![animation.frame((ticks / KNIGHT_TICKS_PER_FRAME) as u32).at(Vec2::ZERO)])
}

impl Knight {
    fn note_ending(&self, content: &Content, journal: &mut Journal) {
        let ending = match self.ending(content) {
            Ending::Rush => "rush",
            _ if content.tuning.campaign.one_map => "exit",
            Ending::Exit => "exit",
            Ending::Sunrise => "sunrise",
            Ending::Moonrise => "moonrise",
        };
        journal.note_first("ending", ending);
        if matches!(ending, "sunrise" | "moonrise") {
            journal.note_first("freed", "sun");
        }
    }

    fn note_event(&self, content: &Content, event: &Event, journal: &mut Journal) {
        match *event {
            Event::Hurt => journal.note("hurt"),
            Event::Died(_) => journal.note(journal::DEATH),
            Event::Healed => journal.note("drink"),
            Event::MotionStarted(Motion::Roll) => journal.note("roll"),
            Event::Petrified => journal.note("petrified"),
            Event::Parried(_) => journal.note("parry"),
            Event::CoinCollected(_) => journal.note("coin"),
            Event::GoldRecovered(_) => journal.note("purse"),
            Event::Rested(_) => journal.note("rest"),
            Event::LevelEntered => journal.note_first("entered", self.level(content).theme.name()),
            Event::Bounced(_) => journal.note("bounce"),
            Event::PrizeTaken { prize: Prize::Relic(earned), .. } => journal.note_of("move", earned.into()),
            Event::PrizeTaken { id, .. } if content.thing(id).is_some_and(|thing| thing.role.is_secret()) => {
                journal.note("secret");
            }
            Event::Roared(_) => self.note_boss_entrance(content, journal),
            Event::Killed { kind, is_boss, .. } => {
                let name = content.tuning.enemies.name(kind);
                journal.note_first(journal::MET, name);
                journal.note_of("kill", name);
                if is_boss {
                    journal.note_of("boss-fell", name);
                }
            }
            Event::Bought(at) => {
                journal.note("bought");
                let mut wares = self.level(content).things.iter().filter(|thing| thing.foot() == at);
                if wares.any(|thing| matches!(thing.role, Role::Ware { ware: Ware::Owl, .. })) {
                    journal.note_first(journal::MET, "owl");
                    journal.note_of("tool", "owl");
                }
            }
            Event::TortoiseFound(_) => {
                journal.note_first(journal::MET, "tortoise");
                journal.note("tortoise");
                if self.gear.tortoises == content.tuning.gear.tortoises {
                    journal.note_of("tool", "time-stop");
                }
                journal.note("secret");
            }
            _ => {}
        }
    }

    /// Every attempt at a boss is a `fight`. Only the first is staged, so that a retry is quick.
    fn note_boss_entrance(&self, content: &Content, journal: &mut Journal) {
        for enemy in &self.enemies {
            if enemy.phase == 1 && enemy.state == EnemyState::Roar && enemy.ticks == 0 {
                let name = content.tuning.enemies.name(enemy.kind);
                journal.note_of("fight", name);
                if self.round.is_none() {
                    journal.note_first("boss-met", name);
                }
            }
        }
    }

    /// Notes the unusual blows that trophies ask for.
    fn note_feats(&self, events: &[Event], journal: &mut Journal) {
        // A blow of his sword always starts a hit-stop, and a feather never does.
        let is_sword_hit = self.hit_stop > 0;
        let events = || events.iter().map(Event::plain);
        let hits = events().filter(|event| matches!(event, Event::Hit { .. })).count();
        if is_sword_hit && self.hero.animator.motion == Motion::Area && hits >= CROWD_SIZE {
            journal.note("crowd-hit");
        }
        if !events().any(|event| matches!(event, Event::Killed { is_boss: true, .. })) {
            return;
        }
        let is_light_hit = events().any(|event| matches!(event, Event::Hit { heavy: false, .. }));
        if is_light_hit && !is_sword_hit && self.gear.owl.is_some() {
            journal.note("owl-finish");
        }
        if self.gear.time_stop_ticks > 0 {
            journal.note("timeless-finish");
        }
    }

    fn note_meetings(&self, content: &Content, journal: &mut Journal) {
        let area = Rect::around(self.hero.feet.now, MEETING_AREA);
        for enemy in self.enemies.iter().filter(|enemy| area.contains(enemy.feet.now)) {
            journal.note_first(journal::MET, content.tuning.enemies.name(enemy.kind));
        }
        if self.level(content).all(Role::Prop("merchant")).any(|merchant| area.contains(merchant.foot())) {
            journal.note_first(journal::MET, "merchant");
        }
        for thing in self.level(content).things.iter().filter(|thing| self.is_present(thing)) {
            if let Role::Person { figure, .. } = thing.role
                && self.hero.grounded
                && self.round.is_none()
                && thing.foot().distance(self.hero.feet.now) < TALKING_DISTANCE
            {
                journal.note_first(journal::MET, figure);
                journal.note_first("talk", &thing.name);
            }
        }
    }
}
