//! Changing a field: by a step, or by typing its value.

use super::action::Owner;
use super::{EditorRequest, LevelEditor};
use quintet_content::editing::{Editable, Field, FieldKind, Record};
use quintet_core::{Message, message};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A step of a field that holds any number.
const NUMBER_STEP: f32 = 0.25;
/// A field whose range is wider than this steps by 1, once its value has reached [`LARGE_NUMBER`].
const WIDE_RANGE: f32 = 100.0;
const LARGE_NUMBER: f32 = 10.0;

/// The value that is one step up or down from a field's. Text has none.
fn stepped(field: &Field, step: i32) -> Option<String> {
    let number: f32 = field.value.parse().unwrap_or(0.0);
    Some(match &field.kind {
        FieldKind::Flag => if field.value == "0" { "1" } else { "0" }.into(),
        FieldKind::Choice(words) => {
            let index = words.iter().position(|word| word.eq_ignore_ascii_case(&field.value));
            words[index.map_or(0, |index| (index as i32 + step).rem_euclid(words.len() as i32) as usize)].into()
        }
        FieldKind::Whole(range) => (number as i32).saturating_add(step).clamp(*range.start(), *range.end()).to_string(),
        FieldKind::Number(range) => {
            let is_coarse = range.end() - range.start() > WIDE_RANGE && number >= LARGE_NUMBER;
            let size = if is_coarse { 1.0 } else { NUMBER_STEP };
            let next = ((number + size * step as f32) * 100.0).round() / 100.0;
            next.clamp(*range.start(), *range.end()).to_string()
        }
        FieldKind::Word | FieldKind::Prose => return None,
    })
}

/// A typed number in its usual spelling, or else the message that gives its range.
fn number_within<T: FromStr + PartialOrd + ToString>(text: &str, range: &RangeInclusive<T>) -> Result<String, Message> {
    match text.parse::<T>() {
        Ok(number) if range.contains(&number) => Ok(number.to_string()),
        _ => {
            let low = range.start().to_string();
            let high = range.end().to_string();
            Err(message!("editor-status-expected-number", low = low, high = high))
        }
    }
}

/// The value that some typed text stands for, or what to say about it.
fn typed(kind: &FieldKind, text: &str) -> Result<String, Message> {
    let text = text.trim();
    match kind {
        FieldKind::Whole(range) => number_within(text, range),
        FieldKind::Number(range) => number_within(&text.replace(',', "."), range),
        FieldKind::Word if text.split_whitespace().count() != 1 => Err(message!("editor-status-expected-word")),
        _ => Ok(text.into()),
    }
}

impl<G: Editable> LevelEditor<G> {
    fn record_of(&self, owner: Owner) -> Option<&G::Record> {
        match owner {
            Owner::Brush => Some(&self.brush),
            Owner::Record(id) => self.document.get(id),
        }
    }

    pub(super) fn field(&self, owner: Owner, index: usize) -> Option<Field> {
        self.record_of(owner)?.fields().into_iter().nth(index)
    }

    fn set_field(&mut self, owner: Owner, field: &Field, value: &str) {
        let Some(mut record) = self.record_of(owner).cloned() else { return };
        let old_size = record.map_size();
        record.set_field(field.id, value);
        if record.map_size().zip(old_size).is_some_and(|(new, old)| new.cmplt(old).any()) {
            self.status = Some(message!("editor-status-shrunk"));
        }
        match owner {
            Owner::Brush => self.brush = record,
            Owner::Record(id) => self.document.set(id, Some(record)),
        }
    }

    /// Returns whether it is a field that has steps.
    pub(super) fn step_field(&mut self, owner: Owner, index: usize, step: i32) -> bool {
        let Some(field) = self.field(owner, index) else { return false };
        let Some(value) = stepped(&field, step) else { return false };
        self.set_field(owner, &field, &value);
        true
    }

    /// Sets a field that is one of several words.
    pub(super) fn set_option(&mut self, owner: Owner, index: usize, option: usize) {
        if let Some(field) = self.field(owner, index)
            && let FieldKind::Choice(words) = &field.kind
            && let Some(word) = words.get(option)
        {
            self.set_field(owner, &field, word);
        }
    }

    /// Changes a switch or a choice at once. For a number or for text, it asks the author to type.
    pub(super) fn activate_field(&mut self, owner: Owner, index: usize) -> Option<EditorRequest> {
        let field = self.field(owner, index)?;
        if matches!(field.kind, FieldKind::Flag | FieldKind::Choice(_)) {
            self.step_field(owner, index, 1);
            return None;
        }
        self.typing_in = Some((owner, index));
        Some(EditorRequest::Ask { title: self.loaded.sheet.words.title("field", field.id), text: field.value })
    }

    pub(super) fn finish_typing(&mut self, text: &str) {
        let Some((owner, index)) = self.typing_in.take() else { return };
        let Some(field) = self.field(owner, index).filter(|field| field.value != text) else { return };
        match typed(&field.kind, text) {
            Ok(value) => self.set_field(owner, &field, &value),
            Err(reason) => self.refuse(reason),
        }
    }
}
