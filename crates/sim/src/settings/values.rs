//! The settings of one page, and a value for each, as plain data.

use super::problem::Problem;
use super::setting::{Role, Setting, Value};

/// A problem between several settings, with the name of the one to give up.
pub type Conflict = (&'static str, Problem);

/// The settings of one page.
#[derive(Debug)]
pub struct Schema {
    /// What the page is called in addresses and file names.
    pub name: &'static str,
    pub settings: &'static [Setting],
    /// Checks what no single range can, such as the total work. It may not look at flags,
    /// choices or the seed, which are set without it.
    pub check: fn(&Values) -> Result<(), Conflict>,
    /// The settings that others decide, as a query. Links leave them out.
    pub fixed: fn(&Values) -> String,
    pub caveats: &'static [Caveat],
}

/// A setting that does nothing while others are as `applies` describes. Its control then says so.
#[derive(Debug)]
pub struct Caveat {
    pub name: &'static str,
    pub applies: fn(&Values) -> bool,
    pub text: &'static str,
}

impl Schema {
    pub const NOTHING_FIXED: fn(&Values) -> String = |_| String::new();

    pub(super) fn position(&self, name: &str) -> Option<usize> {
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
/// Settings are looked up by name, so a common one finds each page's own version of it. Asking for
/// a setting that the schema lacks is a bug, and panics.
#[derive(Clone, Debug)]
pub struct Values {
    pub(super) schema: &'static Schema,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub value: Value,
    /// Whether someone chose the value, even if they chose the default.
    pub given: bool,
}

impl Entry {
    fn default_of(setting: &Setting) -> Self {
        Self { value: setting.default(), given: false }
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Values {
    pub fn new(schema: &'static Schema) -> Self {
        Self { schema, entries: schema.settings.iter().map(Entry::default_of).collect() }
    }

    pub fn schema(&self) -> &'static Schema {
        self.schema
    }

    fn position(&self, name: &str) -> usize {
        self.schema.position(name).expect("the setting belongs to this schema")
    }

    fn entry(&self, name: &str) -> &Entry {
        &self.entries[self.position(name)]
    }

    pub fn setting(&self, name: &str) -> &'static Setting {
        &self.schema.settings[self.position(name)]
    }

    pub fn value(&self, name: &str) -> &Value {
        &self.entry(name).value
    }

    /// Whether someone chose the value, even if they chose the default.
    pub fn is_given(&self, name: &str) -> bool {
        self.entry(name).given
    }

    /// Why a setting does nothing at present, if it does not.
    pub fn caveat(&self, name: &str) -> Option<&'static str> {
        let mut caveats = self.schema.caveats.iter();
        caveats
            .find(|caveat| caveat.name == name && (caveat.applies)(self))
            .map(|caveat| caveat.text)
    }

    /// Sets a value as a person would type it. A refused value changes nothing.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<(), Problem> {
        let before = self.replace(name, self.setting(name).read(text)?);
        let fixed = self.fixed().into_iter().find(|(other, _)| *other == name);
        let refusal = fixed.map(|(name, value)| Err((name, Problem::Fixed { name, value })));
        let checked = refusal.unwrap_or_else(|| (self.schema.check)(self));
        if let Err((_, problem)) = checked {
            self.put(name, before);
            return Err(problem);
        }
        self.follow_fixed();
        Ok(())
    }

    /// The settings that others decide, with their values as a link spells them.
    pub fn fixed(&self) -> Vec<(&'static str, String)> {
        let pair = |pair: &str| {
            let (name, value) = pair.split_once('=')?;
            Some((self.schema.find(name)?.name, value.into()))
        };
        (self.schema.fixed)(self).split('&').filter_map(pair).collect()
    }

    /// Gives those their values, and reports any for which somebody had chosen another.
    pub(super) fn follow_fixed(&mut self) -> Vec<Problem> {
        let fixed = self.fixed();
        let follow = |(name, text): (&'static str, String)| {
            let before = self.replace(name, self.setting(name).read(&text).ok()?);
            let is_overruled = before.given && before.value != *self.value(name);
            is_overruled.then_some(Problem::Fixed { name, value: text })
        };
        fixed.into_iter().filter_map(follow).collect()
    }

    /// Takes a value on trust, and gives back what it replaces.
    pub(crate) fn replace(&mut self, name: &str, value: Value) -> Entry {
        self.put(name, Entry { value, given: true })
    }

    pub(crate) fn put(&mut self, name: &str, entry: Entry) -> Entry {
        let at = self.position(name);
        std::mem::replace(&mut self.entries[at], entry)
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    pub fn reset(&mut self, name: &str) {
        self.take(name);
    }

    /// The same, giving what it was.
    pub(crate) fn take(&mut self, name: &str) -> Entry {
        self.put(name, Entry::default_of(self.setting(name)))
    }

    /// Takes a setting on trust from `other`, which has the same schema.
    pub fn copy(&mut self, name: &str, other: &Self) {
        let at = self.position(name);
        self.entries[at] = other.entries[at].clone();
    }

    /// The settings of another schema, with these values for all that it shares with this one.
    pub fn carried_to(&self, schema: &'static Schema) -> Self {
        let entry = |setting: &Setting| match self.schema.position(setting.name) {
            Some(at) => self.entries[at].clone(),
            None => Entry::default_of(setting),
        };
        Self { schema, entries: schema.settings.iter().map(entry).collect() }
    }

    /// Takes every setting that changes no cell.
    pub fn copy_looks(&mut self, other: &Self) {
        for setting in self.schema.settings {
            if matches!(setting.role, Role::Look | Role::Pace) {
                self.copy(setting.name, other);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.schema.settings.iter().zip(self.entries.iter().map(|entry| &entry.value))
    }

    /// The settings that had another value in `before`.
    pub fn changes_from<'a>(
        &'a self,
        before: &'a Self,
    ) -> impl Iterator<Item = (&'static Setting, &'a Value)> {
        self.iter().zip(before.iter()).filter(|(new, old)| new.1 != old.1).map(|(new, _)| new)
    }

    /// Whether `other` would give other cells.
    pub fn is_another_run(&self, other: &Self) -> bool {
        self.differs_in(Role::Start, other) || self.differs_in(Role::Rule, other)
    }

    /// Whether any setting with this role has another value in `other`.
    pub fn differs_in(&self, role: Role, other: &Self) -> bool {
        self.changes_from(other).any(|(setting, _)| setting.role == role)
    }
}
