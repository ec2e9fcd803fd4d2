//! LibreOffice's `.ods`.

use super::Failure;
use super::package::{Element, each_element};
use super::sheet::{MOST_CELLS, MOST_ROWS, Sheet, TOO_MANY_CELLS, within_limit};
use crate::map::MOST_A_SIDE;
use calamine::{Data, Dimensions, Ods, Reader};
use std::io::Cursor;
use std::ops::Range;

/// `content` is the text of the workbook's `content.xml`.
pub fn read(bytes: &[u8], content: &str) -> Result<Vec<Sheet>, Failure> {
    // Calamine makes a full grid of every sheet as it opens the file, so their extents are checked first.
    let mut survey = Survey::default();
    each_element(content, |element| survey.visit(element))?;
    let mut workbook =
        Ods::new(Cursor::new(bytes)).map_err(|error| format!("this is not a workbook that can be read: {error}"))?;
    for (sheet, about) in survey.sheets.iter_mut().zip(workbook.sheets_metadata().to_vec()) {
        sheet.is_hidden = Sheet::new(&about).is_hidden;
        sheet.add_values(&workbook.worksheet_range(&about.name)?);
    }
    Ok(survey.sheets)
}

/// Follows the XML for what calamine does not tell. One element may stand for many rows, columns or cells.
#[derive(Default)]
struct Survey {
    sheets: Vec<Sheet>,
    /// The rows that the latest row element stands for, and likewise for the latest column and cell elements.
    rows: Range<usize>,
    columns: Range<usize>,
    cells: Range<usize>,
    /// The rows and columns that the current sheet's values reach to.
    height: usize,
    width: usize,
    /// The cells in the grids of the sheets before it.
    earlier_cells: usize,
}

/// The range that follows another, and is as long as an attribute says.
fn following(last: &Range<usize>, element: &Element, attribute: &str) -> Range<usize> {
    last.end..last.end.saturating_add(element.count(attribute).unwrap_or(1).max(1))
}

impl Survey {
    fn visit(&mut self, element: &Element) -> Result<(), Failure> {
        if element.name() == "table" {
            let mut sheets = std::mem::take(&mut self.sheets);
            sheets.push(Sheet { name: element.get("name").unwrap_or_default(), ..Sheet::default() });
            *self = Self { sheets, earlier_cells: self.earlier_cells + self.height * self.width, ..Self::default() };
        }
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        let is_hidden = || element.get("visibility").is_some_and(|visibility| visibility != "visible");
        match element.name() {
            "table-column" => {
                self.columns = following(&self.columns, element, "number-columns-repeated");
                if is_hidden() {
                    sheet.hidden_columns.extend(self.columns.start..self.columns.end.min(MOST_A_SIDE));
                }
            }
            "table-row" => {
                self.rows = following(&self.rows, element, "number-rows-repeated");
                self.cells = 0..0;
                if is_hidden() {
                    sheet.hidden_rows.extend(self.rows.start..self.rows.end.min(MOST_ROWS));
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.cells = following(&self.cells, element, "number-columns-repeated");
                return self.cell(element);
            }
            _ => {}
        }
        Ok(())
    }

    fn cell(&mut self, element: &Element) -> Result<(), Failure> {
        let has_value = element.get("value-type").is_some();
        let has_formula = element.get("formula").is_some();
        let Some(sheet) = self.sheets.last_mut().filter(|_| has_value || has_formula) else { return Ok(()) };
        within_limit(self.rows.end.saturating_sub(1), self.cells.end - 1)
            .map_err(|why| format!("sheet {}: {why}", sheet.name))?;
        self.height = self.rows.end;
        self.width = self.width.max(self.cells.end);
        if self.earlier_cells + self.height * self.width > MOST_CELLS {
            return Err(TOO_MANY_CELLS.into());
        }
        if has_formula {
            sheet.formulas += 1;
            sheet.zero_formulas += usize::from(element.get("value").as_deref() == Some("0"));
            // A formula that gives "" has no value either, but it has an empty paragraph.
            if !has_value && !element.has_content {
                sheet.cells.insert((self.rows.start, self.cells.start), Data::Empty);
            }
        }
        let spans = ["number-rows-spanned", "number-columns-spanned"].map(|name| element.count(name).unwrap_or(1));
        if spans != [1, 1] {
            let [down, across] = spans.map(|span| span.clamp(1, 2 * MOST_A_SIDE) as u32 - 1);
            let (top, left) = (self.rows.start as u32, self.cells.start as u32);
            sheet.merged.push(Dimensions { start: (top, left), end: (top + down, left + across) });
        }
        Ok(())
    }
}
