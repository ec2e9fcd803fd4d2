//! Reads LibreOffice's `.ods`.

use super::ReadError;
use super::package::{Element, for_each_element};
use super::sheet::{MAX_CELLS, MAX_ROWS, Sheet, TOO_MANY_CELLS, checked_address};
use crate::map::MAX_SIDE;
use crate::map::address::Address;
use calamine::{Data, Dimensions, Ods, Reader};
use std::io::Cursor;
use std::ops::Range;

/// A longer span of merged cells is cut to this. It is then still beyond the size limit, but it cannot overflow.
const MAX_SPAN: usize = 2 * MAX_SIDE;

/// `content` is the text of the workbook's `content.xml`.
pub fn read(bytes: &[u8], content: &str) -> Result<Vec<Sheet>, ReadError> {
    // Calamine makes a full grid of every sheet as it opens the file, so their extents are checked first.
    let mut scanner = Scanner::default();
    for_each_element(content, |element| scanner.visit(element))?;
    let mut workbook =
        Ods::new(Cursor::new(bytes)).map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
    for (sheet, metadata) in scanner.sheets.iter_mut().zip(workbook.sheets_metadata().to_vec()) {
        sheet.is_hidden = Sheet::new(&metadata).is_hidden;
        sheet.add_values(&workbook.worksheet_range(&metadata.name)?);
    }
    Ok(scanner.sheets)
}

/// Calamine does not report hidden rows and columns, merged cells or formulas, so this reads them from the XML.
/// One element may stand for many rows, columns or cells.
#[derive(Default)]
struct Scanner {
    sheets: Vec<Sheet>,
    /// The rows that the latest row element stands for.
    rows: Range<usize>,
    /// The columns that the latest column element stands for.
    columns: Range<usize>,
    /// The columns that the latest cell element stands for.
    cells: Range<usize>,
    /// The size of the grid that holds the current sheet's values.
    height: usize,
    width: usize,
    /// The number of cells in the grids of the earlier sheets.
    earlier_cells: usize,
}

/// The range that starts at the end of `last`. The element's attribute gives its length.
fn next_range(last: &Range<usize>, element: &Element, attribute: &str) -> Range<usize> {
    let length = element.number(attribute).unwrap_or(1).max(1);
    last.end..last.end.saturating_add(length)
}

impl Scanner {
    fn visit(&mut self, element: &Element) -> Result<(), ReadError> {
        if element.name() == "table" {
            let mut sheets = std::mem::take(&mut self.sheets);
            sheets.push(Sheet { name: element.attribute("name").unwrap_or_default(), ..Sheet::default() });
            *self = Self { sheets, earlier_cells: self.earlier_cells + self.height * self.width, ..Self::default() };
        }
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        let is_hidden = || element.attribute("visibility").is_some_and(|visibility| visibility != "visible");
        match element.name() {
            "table-column" => {
                self.columns = next_range(&self.columns, element, "number-columns-repeated");
                if is_hidden() {
                    sheet.hidden_columns.extend(self.columns.start..self.columns.end.min(MAX_SIDE));
                }
            }
            "table-row" => {
                self.rows = next_range(&self.rows, element, "number-rows-repeated");
                self.cells = 0..0;
                if is_hidden() {
                    sheet.hidden_rows.extend(self.rows.start..self.rows.end.min(MAX_ROWS));
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.cells = next_range(&self.cells, element, "number-columns-repeated");
                return self.visit_cell(element);
            }
            _ => {}
        }
        Ok(())
    }

    fn visit_cell(&mut self, element: &Element) -> Result<(), ReadError> {
        let has_value = element.attribute("value-type").is_some();
        let has_formula = element.attribute("formula").is_some();
        if !has_value && !has_formula {
            return Ok(());
        }
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        checked_address(self.rows.end.saturating_sub(1), self.cells.end - 1)
            .map_err(|error| format!("sheet {}: {error}", sheet.name))?;
        self.height = self.rows.end;
        self.width = self.width.max(self.cells.end);
        if self.earlier_cells + self.height * self.width > MAX_CELLS {
            return Err(TOO_MANY_CELLS.into());
        }
        if has_formula {
            sheet.count_formula(element.attribute("value").as_deref() == Some("0"));
            // A formula that gives "" has no value either, but it has an empty paragraph.
            if !has_value && !element.has_content {
                sheet.cells.insert(Address { row: self.rows.start, column: self.cells.start }, Data::Empty);
            }
        }
        let row_span = element.number("number-rows-spanned").unwrap_or(1);
        let column_span = element.number("number-columns-spanned").unwrap_or(1);
        if row_span != 1 || column_span != 1 {
            let top = self.rows.start as u32;
            let left = self.cells.start as u32;
            let bottom = top + row_span.clamp(1, MAX_SPAN) as u32 - 1;
            let right = left + column_span.clamp(1, MAX_SPAN) as u32 - 1;
            sheet.merged.push(Dimensions { start: (top, left), end: (bottom, right) });
        }
        Ok(())
    }
}
