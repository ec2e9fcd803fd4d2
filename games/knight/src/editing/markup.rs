//! Small changes to the XML of a map, which leave the rest of it as it was written.
//!
//! Each function takes text that has been parsed once, and so is well formed.

use crate::level::tiled::{properties, xml};
use quick_xml::Reader;
use quick_xml::events::Event;
use quintet_content::editing::splice::{Splice, spliced};
use std::ops::Range;

/// The bytes of the element that starts at a byte.
pub fn span(text: &str, start: usize) -> Range<usize> {
    let mut reader = Reader::from_str(&text[start..]);
    let mut depth = 0;
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => return start..text.len(),
            Ok(_) => {}
        }
        if depth == 0 {
            return start..start + reader.buffer_position() as usize;
        }
    }
}

/// Replaces the element that starts at a byte with what `change` makes of it.
pub fn rewrite(text: &str, start: usize, change: impl FnOnce(String) -> String) -> Splice {
    let range = span(text, start);
    Splice { replacement: change(text[range.clone()].into()), range }
}

/// Removes an element, with the white space before it.
pub fn remove(text: &str, start: usize) -> Splice {
    Splice::delete(text[..start].trim_end().len()..span(text, start).end)
}

/// Text as the value of an attribute.
pub fn escape(value: &str) -> String {
    let printable: String = value.chars().filter(|letter| !letter.is_control() || *letter == '\n').collect();
    printable
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\n', "&#10;")
}

/// The name of each attribute of an element with the bytes of its quoted value, and where the attributes end.
fn attributes(element: &str) -> (Vec<(&str, Range<usize>)>, usize) {
    let mut found = Vec::new();
    let mut end = element.find(|sign: char| sign.is_whitespace() || "/>".contains(sign)).unwrap_or(0);
    while let Some(offset) = element[end..].find(['"', '\'', '>']) {
        let (before, rest) = element[end..].split_at(offset);
        let (quote, value) = rest.split_at(1);
        let Some(length) = value.find(quote).filter(|_| quote != ">") else { break };
        let start = end + offset;
        end = start + length + 2;
        found.push((before.trim().trim_end_matches('=').trim_end(), start..end));
    }
    (found, end)
}

/// An element with an attribute changed or added.
pub fn with_attribute(element: String, name: &str, value: impl ToString) -> String {
    let value = format!("\"{}\"", escape(&value.to_string()));
    let (found, end) = attributes(&element);
    let splice = match found.into_iter().find(|(known, _)| *known == name) {
        Some((_, range)) => Splice { range, replacement: value },
        None => Splice::insert(end, format!(" {name}={value}")),
    };
    spliced(&element, vec![splice])
}

/// Adds whole lines at the end of the element that starts at a byte. `indent` is what comes before the element.
pub fn append(text: &str, start: usize, indent: &str, lines: &str) -> Splice {
    let range = span(text, start);
    let element = &text[range.clone()];
    if let Some(opening) = element.strip_suffix("/>") {
        let tag = opening[1..].split_whitespace().next().unwrap_or_default();
        return Splice { range: range.end - 2..range.end, replacement: format!(">\n{lines}\n{indent}</{tag}>") };
    }
    let before_closing = element[..element.rfind("</").unwrap_or(element.len())].trim_end();
    Splice::insert(start + before_closing.len(), format!("\n{lines}"))
}

/// An element with a property changed or added. `kind` is Tiled's type for it, which is empty for text.
pub fn with_property(element: String, indent: &str, name: &str, kind: &str, value: &str) -> String {
    let Ok(node) = xml::read(&element) else { return element };
    let kind = if kind.is_empty() || value.is_empty() { String::new() } else { format!(" type=\"{kind}\"") };
    let property = format!("<property name=\"{name}\"{kind} value=\"{}\"/>", escape(value));
    let splice = if let Some(old) = properties::find(&node, name) {
        rewrite(&element, old.byte, |_| property)
    } else if let Some(list) = node.first("properties") {
        append(&element, list.byte, &format!("{indent} "), &format!("{indent}  {property}"))
    } else {
        // Tiled writes the properties before all else.
        let list = format!("<properties>\n{indent}  {property}\n{indent} </properties>");
        match node.children.first() {
            Some(first) => Splice::insert(first.byte, format!("{list}\n{indent} ")),
            None => append(&element, 0, indent, &format!("{indent} {list}")),
        }
    };
    spliced(&element, vec![splice])
}
