//! Words for the sounds that warn. A sound has a caption if there is a message `caption-NAME`.

use quintet_core::{Message, Sound, Words};

const SECONDS_SHOWN: f64 = 2.5;
const MAX_SHOWN: usize = 3;
/// A sound that is panned further than this has an arrow to its side.
const SIDE_PAN: f32 = 0.3;

struct Caption {
    sound: &'static str,
    text: String,
    seconds_left: f64,
}

#[derive(Default)]
pub struct Captions(Vec<Caption>);

impl Captions {
    /// Shows a sound's caption, if it has one. The oldest gives way when there are too many.
    pub fn add(&mut self, sound: Sound, words: &Words) {
        let id = format!("caption-{}", sound.name);
        if !words.has(&id) {
            return;
        }
        let line = words.translate(&Message::id(id));
        let text = match sound.pan {
            pan if pan < -SIDE_PAN => format!("← {line}"),
            pan if pan > SIDE_PAN => format!("{line} →"),
            _ => line,
        };
        let caption = Caption { sound: sound.name, text, seconds_left: SECONDS_SHOWN };
        match self.0.iter_mut().find(|shown| shown.sound == sound.name) {
            Some(shown) => *shown = caption,
            None => self.0.push(caption),
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
    }

    pub fn update(&mut self, seconds: f64) {
        for caption in &mut self.0 {
            caption.seconds_left -= seconds;
        }
        self.0.retain(|caption| caption.seconds_left > 0.0);
    }

    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|caption| caption.text.as_str())
    }
}
