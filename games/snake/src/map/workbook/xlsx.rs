//! Reads Excel's `.xlsx`.

use super::ReadError;
use super::package::{Package, for_each_element};
use super::sheet::{MAX_CELLS, MAX_ROWS, Sheet, TOO_MANY_CELLS, checked_address};
use crate::map::MAX_SIDE;
use calamine::{Data, Reader, SheetType, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

pub fn read(bytes: &[u8], package: &mut Package) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook =
        Xlsx::new(Cursor::new(bytes)).map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
    let mut entries = sheet_entries(package)?;
    let mut sheets = Vec::new();
    let mut cells = 0;
    for metadata in workbook.sheets_metadata().to_vec().iter().filter(|metadata| metadata.typ == SheetType::WorkSheet) {
        let mut sheet = Sheet::new(metadata);
        if sheet.is_hidden && !sheet.is_named_map() {
            continue;
        }
        // One distant cell would make a whole grid huge, so the cells are read one at a time.
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some(cell) = reader.next_cell_with_formula()? {
            let value = Data::from(cell.value);
            if cells + sheet.cells.len() > MAX_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
            if cell.formula.is_some() {
                sheet.count_formula(value == Data::Float(0.0));
            } else if value == Data::Empty {
                continue;
            }
            let (row, column) = cell.pos;
            match checked_address(row as usize, column as usize) {
                Ok(address) => {
                    sheet.cells.insert(address, value);
                }
                Err(error) => {
                    sheet.error.get_or_insert(error);
                }
            }
        }
        drop(reader);
        cells += sheet.cells.len();
        sheet.merged = workbook.merge_cells_by_sheet_name(&sheet.name)?;
        if let Some(entry) = entries.remove(&sheet.name)
            && let Some(xml) = package.text(&entry)?
        {
            find_hidden(&xml, &mut sheet)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The archive's entry for each sheet, by the sheet's name.
fn sheet_entries(package: &mut Package) -> Result<BTreeMap<String, String>, ReadError> {
    let mut targets: BTreeMap<String, String> = BTreeMap::new();
    let relationships = package.text("xl/_rels/workbook.xml.rels")?.unwrap_or_default();
    for_each_element(&relationships, |element| {
        if let Some(id) = element.attribute("Id")
            && let Some(target) = element.attribute("Target")
        {
            targets.insert(id, target);
        }
        Ok(())
    })?;
    let mut entries = BTreeMap::new();
    let workbook = package.text("xl/workbook.xml")?.unwrap_or_default();
    for_each_element(&workbook, |element| {
        if let Some(id) = element.attribute("id")
            && let Some(target) = targets.get(&id)
            && let Some(name) = element.attribute("name")
        {
            let entry = match target.strip_prefix('/') {
                Some(from_root) => from_root.to_owned(),
                None => format!("xl/{target}"),
            };
            entries.insert(name, entry);
        }
        Ok(())
    })?;
    Ok(entries)
}

/// Calamine does not report which rows and columns are hidden. The file counts both from 1.
fn find_hidden(xml: &str, sheet: &mut Sheet) -> Result<(), ReadError> {
    let mut row = 0_usize;
    for_each_element(xml, |element| {
        let has_no_size =
            || element.attribute("ht").or(element.attribute("width")).and_then(|size| size.parse().ok()) == Some(0.0);
        let is_hidden = || matches!(element.attribute("hidden").as_deref(), Some("1" | "true")) || has_no_size();
        match element.name() {
            "row" => {
                row = element.number("r").unwrap_or(row.saturating_add(1));
                if is_hidden() && (1..=MAX_ROWS).contains(&row) {
                    sheet.hidden_rows.insert(row - 1);
                }
            }
            "col" if is_hidden() => {
                let first = element.number("min").unwrap_or(1).saturating_sub(1);
                let after_known = sheet.hidden_columns.last().map_or(0, |last| last + 1);
                let end = element.number("max").unwrap_or(0).min(MAX_SIDE);
                sheet.hidden_columns.extend(first.max(after_known)..end);
            }
            _ => {}
        }
        Ok(())
    })
}
