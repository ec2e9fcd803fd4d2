//! Reports the problems of one file, each on the line of its node.

use super::node::Node;
use quintet_content::{Problems, Severity, Source};
use quintet_core::{Vec2, vec2};
use std::fmt::Display;
use std::str::FromStr;

pub struct Reporter<'a> {
    source: &'a Source,
    pub problems: &'a mut Problems,
}

impl<'a> Reporter<'a> {
    pub fn new(source: &'a Source, problems: &'a mut Problems) -> Self {
        Self { source, problems }
    }

    pub fn error(&mut self, node: &Node, message: impl Display) {
        self.problems.at_byte(Severity::Error, self.source, node.byte, message);
    }

    pub fn warning(&mut self, node: &Node, message: impl Display) {
        self.problems.at_byte(Severity::Warning, self.source, node.byte, message);
    }

    fn parse<T: FromStr>(&mut self, node: &Node, name: &str, kind: &str, is_valid: fn(&T) -> bool) -> Option<T> {
        let text = node.get(name)?;
        let value = text.trim().parse().ok().filter(is_valid);
        if value.is_none() {
            self.error(node, format_args!("expected {name} to be {kind}, found \"{text}\""));
        }
        value
    }

    /// An attribute that is a whole number from 0. One that is there and is not such a number is an error.
    pub fn whole(&mut self, node: &Node, name: &str) -> Option<u32> {
        self.parse(node, name, "a whole number from 0", |_| true)
    }

    /// The same, for any number.
    pub fn number(&mut self, node: &Node, name: &str) -> Option<f32> {
        self.parse(node, name, "a number", |number: &f32| number.is_finite())
    }

    /// Two numbers, each of which is taken from `usual` if it is not there.
    pub fn pair(&mut self, node: &Node, [x, y]: [&str; 2], usual: Vec2) -> Vec2 {
        vec2(self.number(node, x).unwrap_or(usual.x), self.number(node, y).unwrap_or(usual.y))
    }
}
