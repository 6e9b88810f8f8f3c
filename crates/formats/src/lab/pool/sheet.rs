//! One file of results, as Kindling wrote it or as a spreadsheet saved it again.

use std::collections::HashMap;

use csv::StringRecord;
use sim::settings::{Kind, Range, Role, Setting, Value, excerpt, whole_number};

use super::layout::{Layout, MOST_NUMBERS};
use crate::lab::tables::LANDMARK_NAME;
use crate::table::is_column;

const NO_RESULTS: &str = "it has no header of the lab’s results";
const NO_CSV: &str = "it is a workbook or a ZIP, and not CSV. Save it again as CSV";
/// A title may have been typed above the header.
const HEADER_LINES: usize = 10;
/// These columns of numbers have fractions.
const FRACTIONS: [&str; 9] = [
    "burned_share",
    "tree_share",
    "frequency",
    "minutes",
    "burned_ha",
    "spread_m_per_min",
    "flame_m",
    "chance",
    "chance_without_break",
];

/// The settings of some rows, and any other text in them, by name and as a link spells them.
pub type Cells = Vec<(&'static str, String)>;

pub struct Row {
    pub numbers: [f64; MOST_NUMBERS],
    /// Its place among the sheet's `cells`.
    pub cells: usize,
}

pub struct Sheet {
    pub layout: Layout,
    pub rows: Vec<Row>,
    pub cells: Vec<Cells>,
    /// What was left out of it. Each ends a sentence that begins with the file's name.
    pub remarks: Vec<String>,
}

impl Sheet {
    /// Fails with the reason why none of the file can be used.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(NO_CSV.into());
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let found = b",;\t".iter().find_map(|&delimiter| {
            let mut records = records(&text, delimiter);
            let mut first = records.by_ref().take(HEADER_LINES).map(|record| names(&record));
            let (layout, header) = first.find_map(|names| Some((Layout::of(&names)?, names)))?;
            Some((layout, header, records))
        });
        let (layout, header, records) = found.ok_or(NO_RESULTS)?;
        let mut reader = Reader::new(layout, &header)?;
        let (mut rows, mut flaws, mut first_flaw) = (Vec::new(), 0, None);
        for record in records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty())) {
            match reader.row(&record) {
                Ok(row) => rows.push(row),
                // Files that were joined by hand repeat their header.
                Err(_) if names(&record) == header => {}
                Err(flaw) => {
                    flaws += 1;
                    first_flaw.get_or_insert_with(|| {
                        format!("On line {}, {flaw}", line_of(&record, &text))
                    });
                }
            }
        }
        let mut remarks = Vec::new();
        match first_flaw {
            None if rows.is_empty() => return Err("it has a header, but no rows".into()),
            None => {}
            Some(flaw) if rows.is_empty() => return Err(format!("no row can be read. {flaw}")),
            Some(flaw) if flaws == 1 => remarks.push(format!("has a row that is left out. {flaw}")),
            Some(flaw) => remarks.push(format!("has {flaws} rows that are left out. {flaw}")),
        }
        let extra: Vec<_> =
            reader.extra.iter().map(|name| format!("“{}”", excerpt(name))).collect();
        if !extra.is_empty() {
            let listed = extra[..extra.len().min(5)].join(", ");
            remarks.push(format!(
                "has columns that the lab did not write, which are left out: {listed}"
            ));
        }
        Ok(Self { layout, rows, cells: reader.cells, remarks })
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, cannot fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The reader's own count is taken before any blank lines, and misses those that end in a bare return.
fn line_of(record: &StringRecord, text: &str) -> usize {
    let rest = text.get(record.position().map_or(0, |it| it.byte() as usize)..).unwrap_or_default();
    let before = &text[..text.len() - rest.trim_start_matches(['\r', '\n']).len()];
    1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()
}

fn names(header: &StringRecord) -> Vec<String> {
    header.iter().map(|name| name.trim_matches([' ', '\u{feff}']).to_ascii_lowercase()).collect()
}

/// Reads the rows under one header.
struct Reader<'a> {
    /// Each with its column. A text that is no setting has none.
    numbers: Vec<(&'static str, usize)>,
    texts: Vec<(Option<&'static Setting>, usize)>,
    extra: Vec<&'a str>,
    cells: Vec<Cells>,
    /// The places among `cells` of those that have been read, by how they were written.
    known: HashMap<String, usize>,
}

impl<'a> Reader<'a> {
    fn new(layout: Layout, header: &'a [String]) -> Result<Self, String> {
        let column = |name: &str| header.iter().position(|it| it == name);
        let numbers: Vec<_> =
            layout.numbers().into_iter().filter_map(|it| Some((it, column(it)?))).collect();
        let lacks = |name: &str| format!("it lacks the column “{name}”");
        let mut texts = Vec::new();
        if layout == Layout::Landmarks {
            texts.push((None, column(LANDMARK_NAME).ok_or_else(|| lacks(LANDMARK_NAME))?));
        }
        for setting in layout.experiment().command.settings {
            match column(setting.name).filter(|_| matches!(setting.role, Role::Start | Role::Rule))
            {
                Some(at) => texts.push((Some(setting), at)),
                None if is_column(setting) => return Err(lacks(setting.name)),
                None => {}
            }
        }
        let is_read =
            |at: usize| numbers.iter().any(|it| it.1 == at) || texts.iter().any(|it| it.1 == at);
        let extra = (0..header.len()).filter(|&at| !is_read(at) && !header[at].is_empty());
        let extra = extra.map(|at| header[at].as_str()).collect();
        Ok(Self { numbers, texts, extra, cells: Vec::new(), known: HashMap::new() })
    }

    fn row(&mut self, record: &StringRecord) -> Result<Row, String> {
        let cell = |name: &str, at: usize| match record.get(at).map(str::trim) {
            None => Err(format!("{name} is missing")),
            // Seeds tell one trial from another, which they cannot without their last digits.
            Some(text) if name.ends_with("seed") && text.contains("E+") => Err(format!(
                "{name} has been rounded to “{}”. Use the file as it was downloaded",
                excerpt(text)
            )),
            Some(text) => Ok(text),
        };
        let mut numbers = [0.0; MOST_NUMBERS];
        for (number, &(name, at)) in numbers.iter_mut().zip(&self.numbers) {
            let text = cell(name, at)?;
            let sound = read_number(text, !FRACTIONS.contains(&name));
            *number = sound.ok_or_else(|| format!("{name} cannot be “{}”", excerpt(text)))?;
        }
        let mut written = String::new();
        self.texts
            .iter()
            .for_each(|&(_, at)| written.extend([record.get(at).unwrap_or("\0"), "\n"]));
        if let Some(&cells) = self.known.get(&written) {
            return Ok(Row { numbers, cells });
        }
        let read = |&(setting, at): &(Option<&'static Setting>, usize)| match setting {
            None => Ok((LANDMARK_NAME, cell(LANDMARK_NAME, at)?.trim_start_matches('\'').into())),
            Some(it) => Ok((it.name, read_setting(it, cell(it.name, at)?)?)),
        };
        self.cells.push(self.texts.iter().map(read).collect::<Result<_, String>>()?);
        self.known.insert(written, self.cells.len() - 1);
        Ok(Row { numbers, cells: self.cells.len() - 1 })
    }
}

/// The lab never groups thousands, so a comma in a fraction is a decimal one.
fn read_number(text: &str, is_whole: bool) -> Option<f64> {
    let number = match is_whole {
        true => text.parse::<u32>().ok().map(f64::from).or_else(|| whole_number(text)),
        false => text.replace(',', ".").parse().ok(),
    };
    number.filter(|number: &f64| (0.0..=u32::MAX.into()).contains(number))
}

fn read_setting(setting: &Setting, text: &str) -> Result<String, String> {
    let is_checksum = |text: &str| {
        text.strip_prefix('#').is_some_and(|sum| {
            sum.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
        })
    };
    let value = match setting.kind {
        Kind::Packed { .. } if is_checksum(text) => Some(Value::Text(text.into())),
        Kind::Number(Range { whole: true, .. }) => setting.read(text).ok(),
        // Only in a link does a flag with no value mean yes.
        Kind::Flag if text.is_empty() => None,
        // A spreadsheet takes these for numbers, and may give them decimal places.
        Kind::Flag | Kind::Choice(_) if text.contains(['.', ',']) => {
            setting.read(&whole_number(text).map_or(text.into(), |it| it.to_string())).ok()
        }
        _ => setting.read(&text.replace(',', ".")).ok(),
    };
    value
        .map(|it| it.to_string())
        .ok_or_else(|| format!("{} cannot be “{}”", setting.name, excerpt(text)))
}
