//! Settings whose type says which keys they have.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::key::{AnyModel, Includes, Key, KeyOf, Scope};
use super::problem::Problem;
use super::types::{SettingType, Unrestricted};
use super::values::Values;

/// [`Values`] that are read and written with the keys of scope `S`.
///
/// ```
/// # use sim::{doom::settings::{DoomScope, LIT}, settings::Settings};
/// let mut fire = Settings::<DoomScope>::default();
/// fire.set(LIT, false);
/// assert_eq!(fire.to_given_query(), "lit=0");
/// ```
///
/// A key of another model does not compile:
///
/// ```compile_fail,E0277
/// # use sim::{doom::settings::LIT, forest::settings::ForestScope, settings::Settings};
/// let mut forest = Settings::<ForestScope>::default();
/// forest.set(LIT, false);
/// ```
pub struct Settings<S = AnyModel> {
    values: Values,
    scope: PhantomData<fn() -> S>,
}

impl<S: Scope> Settings<S> {
    /// Reads a query string. Whatever is wrong is reported, and the other settings are kept.
    pub fn from_query(query: &str) -> (Self, Vec<Problem>) {
        let (values, problems) = Values::from_query(S::SCHEMA, query);
        (Self::assume(values), problems)
    }

    /// Gives `values` their scope, if it is this one.
    pub fn of(values: &Values) -> Option<Self> {
        (values.schema().name == S::SCHEMA.name).then(|| Self::assume(values.clone()))
    }
}

impl<S> Settings<S> {
    /// For code that knows by other means that `values` have every key of the scope.
    pub fn assume(values: Values) -> Self {
        Self { values, scope: PhantomData }
    }

    /// The same settings, for code that needs only the keys of a wider scope.
    pub fn widen<Wider>(self) -> Settings<Wider>
    where
        S: Includes<Wider>,
    {
        Settings::assume(self.values)
    }

    pub fn into_values(self) -> Values {
        self.values
    }

    pub fn get<T: SettingType, Owner>(&self, key: Key<T, Owner>) -> T
    where
        S: Includes<Owner>,
    {
        key.read(self)
    }

    pub fn set<T: Unrestricted, Owner>(&mut self, key: Key<T, Owner>, value: T)
    where
        S: Includes<Owner>,
    {
        key.write(self, &value);
    }

    /// Sets a value that has limits. A refused value changes nothing.
    pub fn try_set<T: SettingType, Owner>(
        &mut self,
        key: Key<T, Owner>,
        value: T,
    ) -> Result<(), Problem>
    where
        S: Includes<Owner>,
    {
        key.try_write(self, &value)
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    pub fn unset(&mut self, key: impl KeyOf<S>) {
        self.values.reset(key.name());
    }
}

impl<S: Scope> Default for Settings<S> {
    fn default() -> Self {
        Self::assume(Values::new(S::SCHEMA))
    }
}

impl<S> Deref for Settings<S> {
    type Target = Values;

    fn deref(&self) -> &Values {
        &self.values
    }
}

impl<S> DerefMut for Settings<S> {
    fn deref_mut(&mut self) -> &mut Values {
        &mut self.values
    }
}

// Deriving these would ask them of the scope too.
impl<S> Clone for Settings<S> {
    fn clone(&self) -> Self {
        Self::assume(self.values.clone())
    }
}

impl<S> PartialEq for Settings<S> {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl<S> fmt::Debug for Settings<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}?{}", self.schema().name, self.to_given_query())
    }
}
