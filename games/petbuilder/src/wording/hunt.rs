//! The words for the Hunt's rows and its board.

use crate::hunt::board::{GUN_CARD, PET_CARD, Spot};
use crate::hunt::{Build, Hunt, Hunter, Phase, Source};
use crate::hunt_rows::{Effect, Family, Feat, HuntTuning, Kind, Mutation, Rarity};
use crate::{Petbuilder, Tuning};
use quintet_core::{Message, Sheet, TICK_RATE, message, tr};

/// The time that is left shows from this many seconds down.
const COUNTDOWN_FROM: u32 = 30;
/// The variables of the end screen's line, for each source's name and share.
const SUMMARY_KEYS: [[&str; 2]; 3] = [["first", "first-share"], ["second", "second-share"], ["third", "third-share"]];

/// A number with no more decimals than it needs, up to two.
fn short(number: f32) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}", share * 100.0)
}

/// The kind of message that names a source of damage.
fn source_prefix(source: Source) -> &'static str {
    match source {
        Source::Gun => "weapon",
        Source::Bite | Source::Bursts => "source",
        Source::Mutation(_) => "mutation",
    }
}

/// The line of the end screen: the three sources that dealt most of the first player's damage.
pub(crate) fn damage_summary(hunt: &Hunt, rules: &HuntTuning) -> Option<Message> {
    let hunter = hunt.hunters.first()?;
    let shares = hunter.damage_shares();
    let mut line = message!("ending-hunt", count = shares.len());
    for ((source, share), [name_key, share_key]) in shares.iter().copied().zip(SUMMARY_KEYS) {
        let name = Message::id(format!("{}-{}", source_prefix(source), hunter.source_key(rules, source)));
        line = line.with(name_key, name).with(share_key, percent(share));
    }
    (!shares.is_empty()).then_some(line)
}

/// What a card of the setup says.
pub(crate) struct SetupChoice {
    pub heading: String,
    pub name: String,
    pub about: String,
    /// How to unlock it. This is empty once it is unlocked.
    pub lock: String,
}

/// The Hunt as one seat sees it.
pub(crate) struct HuntWords<'a> {
    pub sheet: &'a Sheet,
    pub game: &'a Petbuilder,
    pub tuning: &'a Tuning,
    pub hunt: &'a Hunt,
    pub rules: &'a HuntTuning,
    pub seat: usize,
}

impl HuntWords<'_> {
    pub fn hunter(&self) -> &Hunter {
        &self.hunt.hunters[self.seat]
    }

    pub fn source_name(&self, hunter: &Hunter, source: Source) -> String {
        self.sheet.words.title(source_prefix(source), hunter.source_key(self.rules, source))
    }

    pub fn mutation_name(&self, id: Mutation) -> String {
        self.sheet.words.title("mutation", self.rules.mutations.name(id))
    }

    /// The message `KIND-NAME-about`. A mod's row may have none.
    fn about(&self, kind: &str, name: &str) -> Message {
        let id = format!("{kind}-{name}-about");
        if self.sheet.words.has(&id) { Message::id(id) } else { Message::default() }
    }

    /// What a mutation does, with numbers from the current tuning.
    pub fn describe(&self, id: Mutation) -> String {
        let row = &self.rules.mutations[id];
        let about = self
            .about("mutation", self.rules.mutations.name(id))
            .with("amount", short(row.amount))
            .with("percent", percent(row.amount.abs()))
            .with("drawback", percent(row.drawback_amount.abs()))
            .with("power", short(row.power))
            .with("share", percent(row.power))
            .with("chance", percent(row.chance))
            .with("seconds", short(row.seconds))
            .with("count", row.count)
            .with("spends", row.spends);
        self.sheet.translate(&about)
    }

    /// What a mutation's effect deals before any bonus. This is empty if it deals nothing.
    pub fn damage(&self, id: Mutation) -> String {
        let row = &self.rules.mutations[id];
        if row.power <= 0.0 || !row.effect.deals_its_power() {
            return String::new();
        }
        let power = short(row.power);
        match row.effect {
            Effect::Pool => tr!(self.sheet, "hunt-damage-rate", power = power),
            Effect::Chain | Effect::Volley if row.count > 1 => {
                tr!(self.sheet, "hunt-damage-each", count = row.count, power = power)
            }
            _ => tr!(self.sheet, "hunt-damage", power = power),
        }
    }

    /// How to unlock something.
    fn describe_feat(&self, feat: Feat, goal: u32) -> String {
        let message = Message::id(format!("feat-{}", feat.key()));
        self.sheet.translate(&message.with("goal", goal).with("best", self.hunt.records[feat]))
    }

    /// The name of a mutation's sprite on the pet, or else `icon-NAME`, or else its family's emblem.
    pub fn icon(&self, id: Mutation) -> String {
        let row = &self.rules.mutations[id];
        let icon = format!("icon-{}", self.rules.mutations.name(id));
        if !row.sprite.is_empty() {
            row.sprite.to_string()
        } else if self.sheet.sprites.contains_key(&icon) {
            icon
        } else {
            format!("family-{}", row.family.key())
        }
    }

    /// The pet, the gun or the danger level that a card of the setup shows.
    pub fn setup_choice(&self, card: usize) -> SetupChoice {
        let Self { sheet, hunt, rules, .. } = *self;
        let build = &self.hunter().build;
        let lock = |is_open: bool, feat, goal| if is_open { String::new() } else { self.describe_feat(feat, goal) };
        match card {
            PET_CARD => {
                let row = &rules.mutations[build.pet()];
                SetupChoice {
                    heading: tr!(sheet, "hunt-pet"),
                    name: self.mutation_name(build.pet()),
                    about: self.describe(build.pet()),
                    lock: lock(hunt.is_pet_unlocked(rules, build.pet()), row.feat, row.feat_goal),
                }
            }
            GUN_CARD => {
                let row = &rules.weapons[build.gun];
                let key = rules.weapons.name(build.gun);
                SetupChoice {
                    heading: tr!(sheet, "hunt-gun"),
                    name: sheet.words.title("weapon", key),
                    about: sheet.translate(&self.about("weapon", key)),
                    lock: lock(hunt.is_gun_unlocked(rules, build.gun), row.feat, row.feat_goal),
                }
            }
            _ => {
                let key = rules.dangers.name(hunt.danger);
                SetupChoice {
                    heading: tr!(sheet, "hunt-danger"),
                    name: sheet.words.title("danger", key),
                    about: sheet.translate(&self.about("danger", key)),
                    lock: lock(hunt.is_danger_unlocked(rules, hunt.danger), Feat::Danger, hunt.danger.index() as u32),
                }
            }
        }
    }

    /// An offer's rarity and family, and whether it is a part.
    pub fn offer_heading(&self, id: Mutation) -> String {
        let row = &self.rules.mutations[id];
        let rarity = match row.rarity {
            Rarity::Common => tr!(self.sheet, "rarity-common"),
            Rarity::Rare => tr!(self.sheet, "rarity-rare"),
            Rarity::Epic => tr!(self.sheet, "rarity-epic"),
        };
        let family = self.sheet.words.title("family", row.family.key());
        if row.kind == Kind::Part {
            tr!(self.sheet, "hunt-part-heading", rarity = rarity, family = family)
        } else {
            tr!(self.sheet, "hunt-rule-heading", rarity = rarity, family = family)
        }
    }

    /// What an offer would earn, or else the part that it pairs with, or else that its family is new.
    pub fn offer_note(&self, id: Mutation) -> String {
        let rules = self.rules;
        let build = &self.hunter().build;
        if !build.has_room_for(rules, id) {
            return tr!(self.sheet, "hunt-no-room");
        }
        if let Some(evolution) = build.completed_by(rules, id) {
            return tr!(self.sheet, "hunt-evolves", name = self.mutation_name(evolution));
        }
        let grown = build.with(rules, id);
        if let Some(bonus) = grown.of_kind(rules, Kind::Bonus).find(|&bonus| build.copies(bonus) == 0) {
            return tr!(self.sheet, "hunt-earns", name = self.mutation_name(bonus));
        }
        let adds_variety = grown.family_count(rules) > build.family_count(rules).max(1);
        let name = rules.mutations.name(id);
        let evolutions = rules.mutations.iter().filter(|(_, row)| row.kind == Kind::Evolution);
        let mut pairs = evolutions.map(|(_, row)| row.needs.split_whitespace());
        let pair = pairs.find(|needs| needs.clone().any(|need| need == name));
        match pair.and_then(|mut needs| needs.find(|&need| need != name)) {
            Some(other) => tr!(self.sheet, "hunt-pairs", name = self.sheet.words.title("mutation", other)),
            None if adds_variety => tr!(self.sheet, "hunt-new-family"),
            None => String::new(),
        }
    }

    fn hunger_line(&self, hunger: f32) -> String {
        let amount = format!("{:+.1}", hunger * 100.0);
        if hunger == 0.0 { tr!(self.sheet, "hunt-no-hunger") } else { tr!(self.sheet, "hunt-hunger", amount = amount) }
    }

    /// The whole change that an offer would make to the pet's appetite.
    pub fn offer_hunger(&self, id: Mutation) -> String {
        let build = &self.hunter().build;
        self.hunger_line(build.with(self.rules, id).appetite(self.rules) - build.appetite(self.rules))
    }

    pub fn next_wave(&self) -> u32 {
        if self.hunt.phase == Phase::Setup { 1 } else { self.game.wave.number + 1 }
    }

    /// How much more a build would eat each second than the next wave is likely to give.
    pub fn shortfall(&self, build: &Build) -> f32 {
        build.appetite(self.rules) - build.expected_food(self.rules, self.next_wave())
    }

    /// Whether the next wave can feed a build.
    pub fn verdict(&self, build: &Build) -> String {
        let shortfall = self.shortfall(build);
        if shortfall <= 0.0 {
            return tr!(self.sheet, "hunt-will-last");
        }
        let seconds = self.tuning.pet.nourishment / shortfall;
        tr!(self.sheet, "hunt-will-starve", seconds = seconds.min(999.0) as u32)
    }

    /// The label of the button that begins the next wave.
    pub fn go_label(&self) -> String {
        let seconds = self.hunt.board_ticks_left(self.rules).div_ceil(TICK_RATE);
        let is_setup = self.hunt.phase == Phase::Setup;
        if seconds <= COUNTDOWN_FROM {
            tr!(self.sheet, "hunt-go-in", seconds = seconds)
        } else if is_setup {
            tr!(self.sheet, "hunt-begin")
        } else if self.rules.is_boss_wave(self.next_wave()) {
            tr!(self.sheet, "hunt-go-to-boss")
        } else {
            tr!(self.sheet, "hunt-go", number = self.next_wave())
        }
    }

    /// A family's size, and the size that earns its next bonus.
    pub fn family_progress(&self, family: Family, size: usize) -> String {
        let bonuses = self.rules.mutations.iter().filter(|(_, row)| row.kind == Kind::Bonus && row.family == family);
        let goal = bonuses.map(|(_, row)| row.needs_family).filter(|&needed| needed > size).min();
        match goal {
            Some(goal) => tr!(self.sheet, "hunt-family-goal", size = size, goal = goal),
            None => size.to_string(),
        }
    }

    /// What a mutation of the build does, what it eats, and what it has dealt.
    pub fn describe_owned(&self, id: Mutation) -> String {
        let hunter = self.hunter();
        let row = &self.rules.mutations[id];
        let mut lines = vec![self.describe(id), self.damage(id), self.hunger_line(row.hunger)];
        lines.retain(|line| !line.is_empty());
        if let Some(&(_, share)) = hunter.damage_shares().iter().find(|(source, _)| *source == Source::Mutation(id)) {
            lines.push(tr!(self.sheet, "hunt-dealt", percent = percent(share)));
        }
        lines.join("\n")
    }

    /// How to shed the mutation at an index of the build, if it can be shed.
    pub fn shedding_hint(&self, index: usize) -> Option<String> {
        let Hunter { build, menu, .. } = self.hunter();
        let refund = build.refund(self.rules, index)?;
        Some(if menu.is_confirming && menu.cursor == Spot::Owned(index) {
            tr!(self.sheet, "store-confirm-sale")
        } else {
            tr!(self.sheet, "store-refund", quid = refund)
        })
    }
}
