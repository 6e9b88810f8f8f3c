//! Settings: each declared once, and read the same way from links, fields and the command line.

pub mod common;
mod decimal;
mod link;
mod number;
mod problem;
mod setting;
mod stops;

pub use decimal::Decimal;
pub use link::split_link;
pub use problem::{Problem, excerpt};
pub use setting::{Kind, Range, Role, Setting, Slider, Value};

use crate::colour::Rgb;

/// The settings of one page.
#[derive(Debug)]
pub struct Schema {
    pub path: &'static str,
    pub settings: &'static [Setting],
    /// Checks what no single range can, such as the total work. A complaint comes with the
    /// setting to give up.
    pub check: fn(&Settings) -> Result<(), (&'static Setting, Problem)>,
}

impl Schema {
    fn position(&self, name: &str) -> Option<usize> {
        self.settings.iter().position(|setting| setting.name == name)
    }

    pub fn find(&self, name: &str) -> Option<&'static Setting> {
        self.position(name).map(|at| &self.settings[at])
    }
}

/// A named link.
pub struct Preset {
    pub label: &'static str,
    pub query: &'static str,
}

/// A valid value for every setting of a schema.
///
/// Settings are looked up by name, so one in [`common`] finds each page's own version of it.
/// Asking for a setting that the schema lacks is a bug, and panics.
#[derive(Clone, Debug)]
pub struct Settings {
    schema: &'static Schema,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    value: Value,
    /// Whether someone chose the value, even if they chose the default.
    given: bool,
}

impl Entry {
    fn default_of(setting: &Setting) -> Self {
        Self { value: setting.default.clone(), given: false }
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Settings {
    pub fn new(schema: &'static Schema) -> Self {
        Self { schema, entries: schema.settings.iter().map(Entry::default_of).collect() }
    }

    pub fn schema(&self) -> &'static Schema {
        self.schema
    }

    fn position(&self, setting: &Setting) -> usize {
        self.schema.position(setting.name).expect("the setting belongs to this schema")
    }

    pub fn value(&self, setting: &Setting) -> &Value {
        &self.entries[self.position(setting)].value
    }

    pub fn is_given(&self, setting: &Setting) -> bool {
        self.entries[self.position(setting)].given
    }

    /// The setting's number, or 0 while it holds a word such as `max`.
    pub fn number(&self, setting: &Setting) -> f64 {
        self.value(setting).number().unwrap_or(0.0)
    }

    pub fn flag(&self, setting: &Setting) -> bool {
        self.number(setting) != 0.0
    }

    pub fn word(&self, setting: &Setting) -> Option<&'static str> {
        match self.value(setting) {
            Value::Word(word) => Some(word),
            _ => None,
        }
    }

    /// The colours of a palette setting, whether it is named or spelled out.
    pub fn colours(&self, setting: &Setting) -> &[Rgb] {
        let at = self.position(setting);
        match (&self.entries[at].value, &self.schema.settings[at].kind) {
            (Value::Colours(colours), _) => colours,
            (Value::Word(name), Kind::Palette { named, .. }) => {
                named.iter().find(|palette| palette.name == *name).map_or(&[], |p| p.colours)
            }
            _ => &[],
        }
    }

    /// Sets a value as a person would type it. A refused value changes nothing.
    pub fn set(&mut self, setting: &Setting, text: &str) -> Result<(), Problem> {
        let at = self.position(setting);
        let value = self.schema.settings[at].read(text)?;
        let before = std::mem::replace(&mut self.entries[at], Entry { value, given: true });
        (self.schema.check)(self).map_err(|(_, problem)| {
            self.entries[at] = before;
            problem
        })
    }

    pub fn set_number(&mut self, setting: &Setting, number: f64) -> Result<(), Problem> {
        self.set(setting, &Value::Number(number).to_string())
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    pub fn unset(&mut self, setting: &Setting) {
        let at = self.position(setting);
        self.entries[at] = Entry::default_of(&self.schema.settings[at]);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.schema.settings.iter().zip(self.entries.iter().map(|entry| &entry.value))
    }

    /// Whether any setting with this role has another value in `other`.
    pub fn differs_in(&self, role: Role, other: &Self) -> bool {
        self.iter()
            .zip(other.iter())
            .any(|((s, ours), (_, theirs))| s.role == role && ours != theirs)
    }
}
