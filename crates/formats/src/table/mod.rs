//! CSV: one header row, and the settings as columns, so that many people's files can be pooled.

mod marks;
mod runs;

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use sim::settings::{Kind, Role, Schema, Setting, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    Commas,
    /// With decimal commas, as spreadsheets in much of Europe expect.
    Semicolons,
}

impl From<bool> for Dialect {
    fn from(semicolons: bool) -> Self {
        if semicolons { Self::Semicolons } else { Self::Commas }
    }
}

/// Where a table goes, and how it is spelled.
pub struct Table<'a> {
    csv: csv::Writer<&'a mut dyn Write>,
    dialect: Dialect,
    /// The settings that have a column.
    columns: Vec<&'static str>,
    /// The settings' cells, spelled once for all the rows that share them.
    setting_cells: Vec<String>,
    cell: String,
}

impl<'a> Table<'a> {
    pub fn new(out: &'a mut dyn Write, dialect: Dialect) -> Self {
        let delimiter = if dialect == Dialect::Commas { b',' } else { b';' };
        let csv = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .buffer_capacity(1 << 16)
            .from_writer(out);
        Self { csv, dialect, columns: Vec::new(), setting_cells: Vec::new(), cell: String::new() }
    }

    /// Later rows end with these settings.
    pub(crate) fn use_settings(&mut self, values: &Values) {
        self.use_cells(&|name| values.setting(name).brief(values.value(name)));
    }

    /// The same, for settings that are already spelled.
    pub(crate) fn use_cells(&mut self, cell: &dyn Fn(&str) -> String) {
        self.setting_cells = self.columns.iter().map(|name| cell(name)).collect();
        if self.dialect == Dialect::Semicolons {
            self.setting_cells.iter_mut().for_each(|cell| *cell = cell.replace('.', ","));
        }
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }

    /// Writes the `own` columns, the settings that always have one, and any others that `is_used` picks.
    pub(crate) fn header_with(
        &mut self,
        own: &[&str],
        schema: &Schema,
        is_used: &dyn Fn(&Setting) -> bool,
    ) -> io::Result<()> {
        let usual = schema.settings.iter().filter(|it| is_column(it));
        let further = schema.settings.iter().filter(|it| !is_column(it) && is_used(it));
        self.columns = usual.chain(further).map(|it| it.name).collect();
        self.csv.write_record(own.iter().chain(&self.columns)).map_err(cause)
    }

    pub(crate) fn cell(&mut self, value: &dyn Display) -> io::Result<()> {
        self.cell.clear();
        _ = write!(self.cell, "{value}");
        if self.dialect == Dialect::Semicolons {
            self.cell = self.cell.replace('.', ",");
        }
        self.csv.write_field(&self.cell).map_err(cause)
    }

    /// An apostrophe keeps a spreadsheet from running somebody's words as a formula.
    pub(crate) fn text(&mut self, text: &str) -> io::Result<()> {
        let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        self.csv.write_field(format!("{guard}{text}")).map_err(cause)
    }

    /// Ends a row with these cells, and then the settings.
    pub(crate) fn row(&mut self, own: &[&dyn Display]) -> io::Result<()> {
        own.iter().try_for_each(|value| self.cell(value))?;
        self.csv.write_record(&self.setting_cells).map_err(cause)
    }
}

/// Whether a setting bears on the numbers, and is short enough to repeat in every row.
pub(crate) fn is_column(setting: &Setting) -> bool {
    matches!(setting.role, Role::Start | Role::Rule)
        && !setting.is_optional
        && !matches!(setting.kind, Kind::Packed { .. })
}

/// Unwrapped, so that a caller can tell a closed pipe from a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    }
}
