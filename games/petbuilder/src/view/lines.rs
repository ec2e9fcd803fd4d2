//! Chooses the words that the pet says.

use crate::hunt_rows::HuntTuning;
use crate::{Remark, Speech, Topic, Tuning};
use quintet_core::{Message, Rng, Words, message};

/// A remark's lines are numbered from 1, and there may be any number of them.
fn remark_line(remark: Remark, roll: u8, rules: &HuntTuning, words: &Words) -> Message {
    let about = |prefix: &str, name: &str, fallback: Message| {
        let id = format!("{prefix}-{name}");
        if words.has(&id) { Message::id(id) } else { fallback }
    };
    let topic = match remark {
        Remark::Meets(kind) => return about("pet-meets", rules.foes.name(kind), message!("pet-meets-stranger")),
        Remark::Spots(kind) => return about("pet-spots", rules.errands.name(kind), message!("pet-spots-something")),
        Remark::Grew(id) => rules.mutations[id].family.key(),
        Remark::Overgrown => "overgrown",
        Remark::Evolved => "evolved",
        Remark::Begs => "begs",
        Remark::Sulks => "sulks",
        Remark::ShowsOff => "shows-off",
        Remark::Treated => "treated",
        Remark::Sorry => "sorry",
    };
    let count = (1..).take_while(|number: &u32| words.has(&format!("pet-{topic}-{number}"))).count();
    Message::id(format!("pet-{topic}-{}", usize::from(roll) % count.max(1) + 1))
}

/// Picks one of the lines for a speech's topic.
pub(super) fn line(speech: Speech, tuning: &Tuning, words: &Words) -> Message {
    // The line must stay the same on every frame, and after a seek, so the speech seeds the generator.
    let mut rng = Rng::new(speech.roll.into());
    let mut pick = |lines: &[Message]| rng.pick(lines).cloned().unwrap_or_default();
    match speech.topic {
        Topic::NewEnemy(kind) => {
            let id = format!("pet-meets-{}", tuning.enemies.name(kind));
            if words.has(&id) { Message::id(id) } else { message!("pet-meets-stranger") }
        }
        Topic::WaveBegan => pick(&[
            message!("pet-wave-1"),
            message!("pet-wave-2"),
            message!("pet-wave-3"),
            message!("pet-wave-4"),
            message!("pet-wave-5"),
        ]),
        Topic::WaveCleared => pick(&[
            message!("pet-cleared-1"),
            message!("pet-cleared-2"),
            message!("pet-cleared-3"),
            message!("pet-cleared-4"),
            message!("pet-cleared-5"),
        ]),
        Topic::Hunt(remark) => match &tuning.hunt {
            Some(rules) => remark_line(remark, speech.roll, rules, words),
            None => Message::default(),
        },
        Topic::Victory => message!("pet-victory"),
        Topic::BossDead => pick(&[message!("pet-boss-dead-1"), message!("pet-boss-dead-2")]),
        Topic::Hungry => pick(&[
            message!("pet-hungry-1"),
            message!("pet-hungry-2"),
            message!("pet-hungry-3"),
            message!("pet-hungry-4"),
        ]),
        Topic::Starving => pick(&[message!("pet-starving-1"), message!("pet-starving-2"), message!("pet-starving-3")]),
        Topic::Wounded => pick(&[message!("pet-wounded-1"), message!("pet-wounded-2"), message!("pet-wounded-3")]),
        Topic::Fog => pick(&[message!("pet-fog-1"), message!("pet-fog-2"), message!("pet-fog-3")]),
        Topic::NewPart => pick(&[
            message!("pet-new-part-1"),
            message!("pet-new-part-2"),
            message!("pet-new-part-3"),
            message!("pet-new-part-4"),
        ]),
        Topic::NewGun => pick(&[message!("pet-new-gun-1"), message!("pet-new-gun-2"), message!("pet-new-gun-3")]),
        Topic::Refill => pick(&[message!("pet-refill-1"), message!("pet-refill-2")]),
        Topic::SoldPart => pick(&[message!("pet-sold-part-1"), message!("pet-sold-part-2")]),
        Topic::TooExpensive => pick(&[message!("pet-too-expensive-1"), message!("pet-too-expensive-2")]),
        Topic::Cheat => pick(&[message!("pet-cheat-1"), message!("pet-cheat-2")]),
    }
}
