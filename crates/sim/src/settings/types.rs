//! The Rust types that a setting can hold.

use super::setting::{Kind, Setting, Value};
use crate::colour::Rgb;

/// A type that converts to and from a setting's [`Value`].
pub trait SettingType {
    /// `value` is one that `setting` accepts.
    fn from_value(value: &Value, setting: &Setting) -> Self;

    fn to_value(&self, setting: &Setting) -> Value;
}

/// A type whose every value is accepted, so that setting it cannot fail.
pub trait Unrestricted: SettingType {}

/// A type for a setting that is a number, or a number with words such as `max`.
pub trait Number: SettingType {}

/// A type whose values are a fixed list of words.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each option's word and label.
    const OPTIONS: &'static [(&'static str, &'static str)];
    /// In the order of the options.
    const ALL: &'static [Self];

    fn word(self) -> &'static str {
        Self::OPTIONS[Self::ALL.iter().position(|&option| option == self).unwrap_or(0)].0
    }
}

impl<T: Choice> SettingType for T {
    fn from_value(value: &Value, _: &Setting) -> Self {
        let at = T::OPTIONS.iter().position(|(word, _)| *value == Value::Word(word));
        T::ALL[at.unwrap_or(0)]
    }

    fn to_value(&self, _: &Setting) -> Value {
        Value::Word(self.word())
    }
}

impl<T: Choice> Unrestricted for T {}

/// Declares an enum that is a [`Choice`], with each variant's word and label.
#[macro_export]
macro_rules! choice {
    ($(#[$doc:meta])* pub enum $name:ident { $($variant:ident = $option:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant,)+ }

        impl $crate::settings::Choice for $name {
            const OPTIONS: &'static [(&'static str, &'static str)] = &[$($option,)+];
            const ALL: &'static [Self] = &[$(Self::$variant,)+];
        }
    };
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Number for $number {}

        impl SettingType for $number {
            fn from_value(value: &Value, _: &Setting) -> Self {
                value.number().unwrap_or_default() as Self
            }

            fn to_value(&self, _: &Setting) -> Value {
                Value::Number(*self as f64)
            }
        }
    )+};
}

numbers!(f64, i8, u32, u64, usize);

impl<T: Number> Number for Option<T> {}

/// `None` stands for the one word that the number's range takes, such as `max` or `fit`.
impl<T: Number> SettingType for Option<T> {
    fn from_value(value: &Value, setting: &Setting) -> Self {
        value.number().map(|_| T::from_value(value, setting))
    }

    fn to_value(&self, setting: &Setting) -> Value {
        match (self, &setting.kind) {
            (Some(number), _) => number.to_value(setting),
            (None, Kind::Number(range)) if let [word, ..] = range.words => Value::Word(word),
            (None, _) => setting.default(),
        }
    }
}

impl Unrestricted for bool {}

impl SettingType for bool {
    fn from_value(value: &Value, _: &Setting) -> Self {
        *value == Value::ON
    }

    fn to_value(&self, _: &Setting) -> Value {
        if *self { Value::ON } else { Value::OFF }
    }
}

impl SettingType for String {
    fn from_value(value: &Value, _: &Setting) -> Self {
        value.to_string()
    }

    fn to_value(&self, _: &Setting) -> Value {
        Value::Text(self.clone())
    }
}

/// The colours of a palette, whether it is named or spelled out.
impl SettingType for Vec<Rgb> {
    fn from_value(value: &Value, setting: &Setting) -> Self {
        match (value, &setting.kind) {
            (Value::Colours(colours), _) => colours.clone(),
            (Value::Word(name), Kind::Palette { named, .. }) => {
                let palette = named.iter().find(|palette| palette.name == *name);
                palette.map(|palette| palette.colours.to_vec()).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn to_value(&self, _: &Setting) -> Value {
        Value::Colours(self.clone())
    }
}
