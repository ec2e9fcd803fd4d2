//! The words of levels, in other languages.

use quintet_content::Trial;
use quintet_core::{Message, Words};
use quintet_notlink::NotLink;
use quintet_notlink::level::Role;
use quintet_notlink::level_text::message_for;

#[test]
fn all_text_of_the_built_in_levels_has_a_message_that_says_the_same() {
    let words = Words::new([include_str!("../../assets/words/en.ftl")]);
    let files = [
        include_str!("../../assets/levels/adventure.txt"),
        include_str!("../../assets/levels/1-meadow.txt"),
        include_str!("../../assets/levels/2-thicket.txt"),
        include_str!("../../assets/levels/3-ruins.txt"),
    ];
    for file in files {
        let run = Trial::<NotLink>::on("levels/test.txt", file, &[]);
        let level = run.game.level(&run.content);
        let speech = level.things.iter().filter_map(|thing| match &thing.role {
            Role::Sign(_, text) | Role::Remark(_, _, text) => Some(text),
            _ => None,
        });
        let places = level.rooms.values().map(|room| &room.name);
        for text in speech.chain(places).chain([&level.name, &level.hint]) {
            let message = message_for(text);
            assert!(matches!(message, Message::Id { .. }), "en.ftl lacks {text:?}");
            assert_eq!(&words.translate(&message), text);
        }
    }
}

#[test]
fn a_users_text_stays_as_it_was_written() {
    for text in ["Beware of the { dog }", "place-emberwick", "Close", ""] {
        assert_eq!(message_for(text), Message::text(text));
    }
}
