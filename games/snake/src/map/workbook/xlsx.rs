//! Excel's `.xlsx`.

use super::Failure;
use super::package::{Package, each_element};
use super::sheet::{MOST_CELLS, MOST_ROWS, Sheet, TOO_MANY_CELLS, within_limit};
use crate::map::MOST_A_SIDE;
use calamine::{Data, Reader, SheetType, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

pub fn read(bytes: &[u8], package: &mut Package) -> Result<Vec<Sheet>, Failure> {
    let mut workbook =
        Xlsx::new(Cursor::new(bytes)).map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
    let mut entries = sheet_entries(package)?;
    let mut sheets = Vec::new();
    let mut cells = 0;
    for about in workbook.sheets_metadata().to_vec().iter().filter(|about| about.typ == SheetType::WorkSheet) {
        let mut sheet = Sheet::new(about);
        if sheet.is_hidden && !sheet.is_named_map() {
            continue;
        }
        // Cell by cell, so that a far one is refused before anything is allocated for it.
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some(cell) = reader.next_cell_with_formula()? {
            let value = Data::from(cell.value);
            if cells + sheet.cells.len() > MOST_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
            if cell.formula.is_some() {
                sheet.formulas += 1;
                sheet.zero_formulas += usize::from(value == Data::Float(0.0));
            } else if value == Data::Empty {
                continue;
            }
            match within_limit(cell.pos.0 as usize, cell.pos.1 as usize) {
                Ok(place) => _ = sheet.cells.insert(place, value),
                Err(why) => _ = sheet.refusal.get_or_insert(why),
            }
        }
        drop(reader);
        cells += sheet.cells.len();
        sheet.merged = workbook.merge_cells_by_sheet_name(&sheet.name)?;
        if let Some(xml) = entries.remove(&sheet.name).map(|entry| package.text(&entry)).transpose()?.flatten() {
            find_hidden(&xml, &mut sheet)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The archive's entry for each sheet, by the sheet's name.
fn sheet_entries(package: &mut Package) -> Result<BTreeMap<String, String>, Failure> {
    let mut targets = BTreeMap::new();
    each_element(&package.text("xl/_rels/workbook.xml.rels")?.unwrap_or_default(), |element| {
        targets.extend(element.get("Id").zip(element.get("Target")));
        Ok(())
    })?;
    let mut entries = BTreeMap::new();
    each_element(&package.text("xl/workbook.xml")?.unwrap_or_default(), |element| {
        let target = element.get("id").and_then(|id| targets.get(&id));
        let entry = target.map(|target| target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), Into::into));
        entries.extend(element.get("name").zip(entry));
        Ok(())
    })?;
    Ok(entries)
}

/// Calamine does not tell which rows and columns are hidden. The file counts both from 1.
fn find_hidden(xml: &str, sheet: &mut Sheet) -> Result<(), Failure> {
    let mut row = 0_usize;
    each_element(xml, |element| {
        let is_flat = || element.get("ht").or(element.get("width")).and_then(|size| size.parse().ok()) == Some(0.0);
        let is_hidden = || matches!(element.get("hidden").as_deref(), Some("1" | "true")) || is_flat();
        match element.name() {
            "row" => {
                row = element.count("r").unwrap_or(row.saturating_add(1));
                if is_hidden() && (1..=MOST_ROWS).contains(&row) {
                    sheet.hidden_rows.insert(row - 1);
                }
            }
            "col" if is_hidden() => {
                let first = element.count("min").unwrap_or(1).saturating_sub(1);
                let after_known = sheet.hidden_columns.last().map_or(0, |last| last + 1);
                sheet.hidden_columns.extend(first.max(after_known)..element.count("max").unwrap_or(0).min(MOST_A_SIDE));
            }
            _ => {}
        }
        Ok(())
    })
}
