//! An `.xlsx` or `.ods` file is a zip archive of XML files. This module reads the archive and the XML.

use super::ReadError;
use quick_xml::events::{BytesStart, Event};
use quintet_content::MAX_TEXT_BYTES;
use std::io::{Cursor, Read};

pub struct Package<'a> {
    archive: zip::ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Package<'a> {
    /// Opens an archive, unless it unpacks to more than the limit.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
        let mut bytes_left = MAX_TEXT_BYTES as u64;
        for entry in 0..archive.len() {
            let unpacked = std::io::copy(&mut archive.by_index(entry)?.take(bytes_left + 1), &mut std::io::sink())?;
            bytes_left = bytes_left.checked_sub(unpacked).ok_or("unpacked, it is larger than the limit of 32 MiB")?;
        }
        if archive.index_for_name("encrypted-package").is_some() {
            return Err("this workbook has a password: save it without one".into());
        }
        Ok(Self { archive })
    }

    /// The text of an entry, if there is one of that name.
    pub fn text(&mut self, name: &str) -> Result<Option<String>, ReadError> {
        let Ok(entry) = self.archive.by_name(name) else { return Ok(None) };
        let text = std::io::read_to_string(entry).map_err(|_| "this workbook is damaged, or has a password")?;
        Ok(Some(text))
    }
}

/// An XML element. Names are given without their namespace's prefix.
pub struct Element<'a> {
    start: BytesStart<'a>,
    pub has_content: bool,
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let found =
            attributes.with_checks(false).flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(quick_xml::XmlVersion::Explicit1_0).ok()?.into_owned())
    }

    /// The value of an attribute that is a whole number.
    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.parse().ok()
    }
}

/// Calls `visit` on each element, in order.
pub fn for_each_element(xml: &str, mut visit: impl FnMut(&Element) -> Result<(), ReadError>) -> Result<(), ReadError> {
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event()? {
            Event::Start(start) => visit(&Element { start, has_content: true })?,
            Event::Empty(start) => visit(&Element { start, has_content: false })?,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
