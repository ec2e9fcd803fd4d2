//! The rows of `[mutations]`. Each may change a statistic, and may answer a trigger with an effect.

use enum_map::Enum;
use quintet_content::tuning::RowId;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Anything that a build is made of.
pub type Mutation = RowId<MutationRow>;

quintet_content::tables! {
    MutationRow {
        kind: Kind, family: Family, rarity: Rarity, hunger: f32, most: usize,
        stat: Stat, amount: f32, drawback: Stat, drawback_amount: f32, scales: Scale, condition: Condition,
        trigger: Trigger, chance: f32, seconds: f32, effect: Effect, origin: Origin, power: f32, radius: f32,
        count: u32, status: Status, weapon: String, eats: f32, spends: u64,
        needs: String, needs_family: usize, feat: Feat, feat_goal: u32, sprite: String, behind: bool,
    }
}

/// How a mutation joins a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// It is bought in a break.
    Rule,
    /// The same, and it shows on the pet.
    Part,
    /// It comes with the parts that it needs.
    Evolution,
    /// It comes with enough mutations of its family.
    Bonus,
    /// It is chosen at the start.
    Pet,
}

impl Kind {
    /// Whether breaks offer such mutations.
    pub fn is_for_sale(self) -> bool {
        matches!(self, Self::Rule | Self::Part)
    }
}

/// The tag of a mutation. Those of one family are offered more often together, and earn bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the manual describes each")]
pub enum Family {
    Ember,
    Frost,
    Storm,
    Blight,
    Beast,
    Lead,
    Greed,
    Famine,
    Ward,
}

impl Family {
    /// Every family.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Its name in the tuning and in reports.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// How seldom a mutation is offered, and how dear it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rarity {
    Common,
    Rare,
    Epic,
}

/// A number that mutations add to. Each starts at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Enum)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the manual describes each")]
pub enum Stat {
    None,
    Damage,
    GunDamage,
    Rate,
    Bullets,
    Pierce,
    Bounces,
    Homing,
    Crit,
    Speed,
    Armour,
    Area,
    Ailments,
    PetDamage,
    PetRate,
    Leash,
    Food,
    Appetite,
    Greed,
    Pickup,
}

/// What a mutation's amount and power are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    /// 1.
    None,
    /// The empty share of the pet's belly.
    Emptiness,
    /// The food that the pet needs each second.
    Appetite,
    /// The hundreds of quid that are unspent, up to 3.
    Savings,
    /// The number of the pet's parts.
    Parts,
    /// The lost share of the player's health.
    Wounds,
}

/// When a mutation works. The last four are about the enemy that its trigger concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the manual describes each")]
pub enum Condition {
    Always,
    Hungry,
    Full,
    Wounded,
    Still,
    Moving,
    Shielded,
    Burning,
    Chilled,
    Poisoned,
    Mighty,
}

/// What sets a mutation off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the manual describes each")]
pub enum Trigger {
    None,
    Timer,
    Shot,
    Hit,
    Crit,
    Kill,
    Bite,
    Meal,
    Coin,
    Hurt,
    Starve,
}

/// What a mutation does when it is set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// Damages the enemy that the trigger concerns.
    Strike,
    /// Damages all within its radius.
    Blast,
    /// The same, and throws them back.
    Shove,
    /// The same, and drags them in.
    Pull,
    /// Jumps from enemy to enemy.
    Chain,
    /// Fires missiles at the nearest enemy.
    Volley,
    /// Leaves a pool that damages all who stand in it.
    Pool,
    /// Kills the enemy, if it is no boss and has less than a share of its health.
    Execute,
    /// Destroys enemies' shots.
    Wipe,
    /// Restores health.
    Heal,
    /// Adds a shield that stops one hit, up to a count.
    Shield,
    /// Speeds up the gun and the pet for some seconds.
    Frenzy,
    /// Fills the pet's belly.
    Feed,
    /// Drops meat.
    Meat,
    /// Drops a coin.
    Coin,
}

impl Effect {
    /// Whether its power is damage to enemies.
    pub fn deals_its_power(self) -> bool {
        matches!(self, Self::Strike | Self::Blast | Self::Shove | Self::Pull | Self::Chain | Self::Volley | Self::Pool)
    }
}

/// Where an effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Origin {
    Player,
    Pet,
    Target,
}

/// What a blow leaves behind in an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Nothing.
    None,
    /// Steady damage for a while.
    Burn,
    /// Slowness for a while.
    Chill,
    /// Damage for a while, which grows with each dose.
    Venom,
}

/// A figure of one run, whose best value unlocks pets, guns and danger levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    /// The last wave that was cleared.
    Wave,
    /// Enemies killed.
    Kills,
    /// Pieces of meat eaten.
    Meals,
    /// The most parts on one pet.
    Parts,
    /// The most evolutions of one pet.
    Evolutions,
    /// Bosses killed.
    Bosses,
    /// The most quid held at the end of a wave.
    Quid,
    /// Times that a starving pet bit its keeper.
    Bites,
    /// The danger level that was won.
    Danger,
}

impl Feat {
    /// Its name in the tuning and in stored progress.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
