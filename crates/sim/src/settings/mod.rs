//! Settings: each declared once, and read the same way from links, fields and the command line.
//!
//! There are two layers. [`Setting`], [`Schema`] and [`Values`] are plain data, for code that treats
//! every setting alike. [`Key`] and [`Settings`] add types, for code that wants a particular one.

pub mod common;
mod decimal;
mod key;
mod link;
mod number;
mod problem;
mod setting;
mod stops;
mod text;
mod typed;
mod types;
mod url;
mod values;

pub use key::{AnyModel, AnyPage, Includes, Key, KeyOf, Scope};
pub use link::is_in_embed;
pub use number::whole_number;
pub use problem::{Problem, excerpt};
pub use setting::{Kind, Range, Role, Setting, Slider, Value, code_in};
pub use typed::Settings;
pub use types::{Choice, Number, SettingType, Unrestricted};
pub use url::{split_link, tidy_path};
pub(crate) use values::Entry;
pub use values::{Caveat, Conflict, Preset, Schema, Values};
