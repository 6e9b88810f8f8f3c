//! Keys: a setting's declaration, with the type of its value and the scope that it belongs to.

use std::marker::PhantomData;

use super::problem::Problem;
use super::setting::{Kind, Literal, Range, Role, Setting};
use super::types::{Choice, Number, SettingType, Unrestricted};
use super::values::{Schema, Values};
use crate::colour::{NamedPalette, Rgb};

/// The scope of the keys that every page has.
pub enum AnyPage {}

/// The scope of the keys that every model has.
pub enum AnyModel {}

/// The settings of scope `Self` can be read with keys of scope `Owner`.
pub trait Includes<Owner> {}

impl<S> Includes<S> for S {}
impl Includes<AnyPage> for AnyModel {}

/// The scope of one page's own keys. Declare it with [`scope!`](crate::scope).
pub trait Scope: Includes<AnyPage> + 'static {
    const SCHEMA: &'static Schema;
}

/// Declares a [`Scope`] with its schema, and the wider scopes whose keys the schema also has.
#[macro_export]
macro_rules! scope {
    (pub $name:ident = $schema:ident $(, includes $wider:ty)*) => {
        /// The scope of this page's keys.
        pub enum $name {}

        impl $crate::settings::Scope for $name {
            const SCHEMA: &'static $crate::settings::Schema = &$schema;
        }

        impl $crate::settings::Includes<$crate::settings::AnyPage> for $name {}
        $(impl $crate::settings::Includes<$wider> for $name {})*
    };
}

/// A setting of scope `Owner` that holds a `T`.
pub struct Key<T, Owner> {
    pub setting: Setting,
    types: PhantomData<fn() -> (T, Owner)>,
}

impl<T, Owner> Copy for Key<T, Owner> {}

impl<T, Owner> Clone for Key<T, Owner> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Any key that the settings of scope `S` have, whatever it holds.
pub trait KeyOf<S> {
    fn name(&self) -> &'static str;
}

impl<T, Owner, S: Includes<Owner>> KeyOf<S> for Key<T, Owner> {
    fn name(&self) -> &'static str {
        self.setting.name
    }
}

impl<T: Number, Owner> Key<T, Owner> {
    pub const fn number(name: &'static str, role: Role, range: Range, default: f64) -> Self {
        Self::new(name, role, Kind::Number(range), Literal::Number(default))
    }

    /// The same setting with another default.
    pub const fn defaulting_to(mut self, number: f64) -> Self {
        self.setting.default = Literal::Number(number);
        self
    }

    /// The same setting, which also takes this word, and by default.
    pub const fn defaulting_to_word(mut self, word: &'static [&'static str; 1]) -> Self {
        if let Kind::Number(range) = &mut self.setting.kind {
            range.words = word;
        }
        self.setting.default = Literal::Word(word[0]);
        self
    }

    /// The same setting with another maximum.
    pub const fn up_to(mut self, max: f64) -> Self {
        if let Kind::Number(range) = &mut self.setting.kind {
            range.max = max;
        }
        self
    }
}

impl<Owner> Key<bool, Owner> {
    pub const fn flag(name: &'static str, role: Role, default: bool) -> Self {
        Self::new(name, role, Kind::Flag, Literal::Number(default as u8 as f64))
    }
}

impl<T: Choice, Owner> Key<T, Owner> {
    pub const fn choice(name: &'static str, role: Role, default: &'static str) -> Self {
        Self::new(name, role, Kind::Choice(T::OPTIONS), Literal::Word(default))
    }

    /// The same setting, which also takes a file's name. The key then reads as its first option.
    pub const fn or_a_name(mut self) -> Self {
        self.setting.takes_names = true;
        self
    }
}

impl<Owner> Key<Vec<Rgb>, Owner> {
    /// Takes one of `named`, the first by default, or from `fewest` to `most` colours.
    pub const fn palette(named: &'static [NamedPalette], fewest: usize, most: usize) -> Self {
        let kind = Kind::Palette { named, fewest, most };
        Self::new("palette", Role::Look, kind, Literal::Word(named[0].name))
    }
}

impl<Owner> Key<String, Owner> {
    /// A choice whose options differ from page to page. The first is the default.
    pub const fn word(
        name: &'static str,
        role: Role,
        options: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self::new(name, role, Kind::Choice(options), Literal::Word(options[0].0))
    }

    pub const fn text(
        name: &'static str,
        role: Role,
        longest: usize,
        can_draw: fn(&Values, char) -> bool,
    ) -> Self {
        Self::new(name, role, Kind::Text { longest, can_draw }, Literal::NoText)
    }

    pub const fn packed(
        name: &'static str,
        role: Role,
        holds: &'static str,
        check: fn(&str) -> Result<(), &'static str>,
    ) -> Self {
        Self::new(name, role, Kind::Packed { holds, check }, Literal::NoText)
    }
}

impl<T, Owner> Key<T, Owner> {
    const fn new(name: &'static str, role: Role, kind: Kind, default: Literal) -> Self {
        let setting = Setting {
            name,
            label: name,
            help: "",
            kind,
            role,
            default,
            is_optional: false,
            takes_names: false,
        };
        Self { setting, types: PhantomData }
    }

    /// Gives the setting its control's label, and one line of help.
    pub const fn labelled(mut self, label: &'static str, help: &'static str) -> Self {
        (self.setting.label, self.setting.help) = (label, help);
        self
    }

    /// For a rule that most runs have no use for, and that would only lengthen their links.
    pub const fn optional(mut self) -> Self {
        self.setting.is_optional = true;
        self
    }

    pub const fn name(self) -> &'static str {
        self.setting.name
    }
}

/// Access to plain [`Values`], for code that has checked the scope itself, as
/// [`Settings`](super::Settings) does.
impl<T: SettingType, Owner> Key<T, Owner> {
    pub fn read(self, values: &Values) -> T {
        T::from_value(values.value(self.name()), values.setting(self.name()))
    }

    pub fn try_write(self, values: &mut Values, value: &T) -> Result<(), Problem> {
        let text = value.to_value(values.setting(self.name())).to_string();
        values.set_text(self.name(), &text)
    }

    pub fn write(self, values: &mut Values, value: &T)
    where
        T: Unrestricted,
    {
        values.replace(self.name(), value.to_value(values.setting(self.name())));
    }
}
