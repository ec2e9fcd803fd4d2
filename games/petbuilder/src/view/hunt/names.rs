//! The words for the Hunt's rows.

use super::HuntFrame;
use crate::hunt::{Hunt, Hunter, Source};
use crate::hunt_rows::{Feat, HuntTuning, Mutation};
use quintet_core::{Message, message};

/// A number with no more decimals than it needs, up to two.
fn short(number: f32) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

pub(super) fn percent(share: f32) -> String {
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

/// The line of the end screen: what dealt most of the first player's damage.
pub(crate) fn damage_summary(hunt: &Hunt, rules: &HuntTuning) -> Option<Message> {
    let hunter = hunt.hunters.first()?;
    let &(source, share) = hunter.damage_shares().first()?;
    let name = Message::id(format!("{}-{}", source_prefix(source), hunter.source_key(rules, source)));
    Some(message!("ending-hunt", source = name, percent = percent(share)))
}

impl HuntFrame<'_> {
    pub(super) fn source_name(&self, hunter: &Hunter, source: Source) -> String {
        self.sheet.words.title(source_prefix(source), hunter.source_key(self.rules, source))
    }

    pub(super) fn mutation_name(&self, id: Mutation) -> String {
        self.sheet.words.title("mutation", self.rules.mutations.name(id))
    }

    /// The message `KIND-NAME-about`. A mod's row may have none.
    pub(super) fn about(&self, kind: &str, name: &str) -> Message {
        let id = format!("{kind}-{name}-about");
        if self.sheet.words.has(&id) { Message::id(id) } else { Message::default() }
    }

    /// What a mutation does, with numbers from the current tuning.
    pub(super) fn describe(&self, id: Mutation) -> String {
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

    /// How to unlock something.
    pub(super) fn describe_feat(&self, feat: Feat, goal: u32) -> String {
        let message = Message::id(format!("feat-{}", feat.key()));
        self.sheet.translate(&message.with("goal", goal).with("best", self.hunt.records[feat]))
    }
}
