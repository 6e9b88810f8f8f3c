//! An island's settings as a signal, with whatever was wrong with the last value tried for each.

use std::marker::PhantomData;

use leptos::prelude::*;
use sim::settings::common::SEED;
use sim::settings::{
    AnyModel, Includes, Key, Number, Problem, Scope, SettingType, Settings, Unrestricted, Values,
};

use crate::site;

/// Read and written with the keys of scope `S`. Reading subscribes to every change.
pub struct Form<S = AnyModel> {
    pub(crate) fields: Fields,
    scope: PhantomData<fn() -> S>,
}

impl<S> Copy for Form<S> {}

impl<S> Clone for Form<S> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A form without its types, so that the code of the controls is compiled once.
#[derive(Clone, Copy)]
pub(crate) struct Fields {
    pub values: RwSignal<Values>,
    /// By the name of the setting.
    complaints: RwSignal<Vec<(&'static str, String)>>,
}

impl<S: Scope> Form<S> {
    pub fn new(query: &str) -> Self {
        Self::of(Settings::from_query(query).0)
    }

    /// The form of a page's own link, and the settings that the link chose. `rendered` is the
    /// query that the page was made for.
    pub fn of_link(rendered: &str) -> (Self, Settings<S>) {
        let linked = Settings::from_query(&site::read_link(S::SCHEMA, rendered)).0;
        (Self::waking_to(Settings::from_query(rendered).0, linked.clone()), linked)
    }
}

impl<S> Form<S> {
    pub fn of(settings: Settings<S>) -> Self {
        Self::waking_to(settings.clone(), settings)
    }

    /// Hydration leaves the page as it finds it, so the form starts from what was `rendered`. It
    /// takes the `linked` settings before any effect that is made after it runs.
    pub(crate) fn waking_to(rendered: Settings<S>, linked: Settings<S>) -> Self {
        let fields = Fields::new(rendered.into_values(), linked.into_values());
        Self { fields, scope: PhantomData }
    }

    /// The same form, for code that needs only the keys of a wider scope.
    pub fn widen<Wider>(self) -> Form<Wider>
    where
        S: Includes<Wider>,
    {
        Form { fields: self.fields, scope: PhantomData }
    }

    pub fn settings(self) -> Settings<S> {
        Settings::assume(self.fields.values.get())
    }

    pub fn settings_untracked(self) -> Settings<S> {
        Settings::assume(self.fields.values.get_untracked())
    }

    /// The query that spells out the run.
    pub fn query(self) -> String {
        self.fields.values.read().to_query()
    }

    #[inline(always)]
    pub fn get<T: SettingType, Owner>(self, key: Key<T, Owner>) -> T
    where
        S: Includes<Owner>,
    {
        key.read(&self.fields.values.read())
    }

    #[inline(always)]
    pub fn set<T: Unrestricted, Owner>(self, key: Key<T, Owner>, value: T)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| {
            key.write(values, &value);
            Ok(())
        });
    }

    /// Sets a value that has limits. A refusal is shown beside the setting's control.
    #[inline(always)]
    pub fn propose<T: SettingType, Owner>(self, key: Key<T, Owner>, value: T)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| key.try_write(values, &value));
    }

    /// Moves a number along its slider by some stops.
    #[inline(always)]
    pub fn nudge<T: Number, Owner>(self, key: Key<T, Owner>, by: isize)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| values.nudge(key.name(), by));
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    #[inline(always)]
    pub fn unset<T, Owner>(self, key: Key<T, Owner>)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| {
            values.reset(key.name());
            Ok(())
        });
    }

    pub fn replace(self, settings: Settings<S>) {
        let before = std::mem::replace(&mut *self.fields.values.write(), Values::clone(&settings));
        let is_kept = |(name, _): &(&str, String)| before.value(name) == settings.value(name);
        self.fields.complaints.write().retain(is_kept);
    }

    pub fn reseed(self) {
        self.fields.reseed();
    }
}

impl Fields {
    fn new(rendered: Values, linked: Values) -> Self {
        let differs = linked != rendered;
        let fields = Self { values: RwSignal::new(rendered), complaints: RwSignal::default() };
        Effect::new(move || {
            if differs {
                fields.values.set(linked.clone());
            }
            // The browser picks a missing seed, so that the server's page is the same for everyone.
            if !linked.is_chosen(SEED.name()) {
                fields.reseed();
            }
        });
        fields
    }

    fn reseed(self) {
        self.edit(SEED.name(), &|values| {
            values.set_seed(stage::fresh_seed());
            Ok(())
        });
    }

    /// Changes the setting called `name`, and replaces the complaint about it.
    pub fn edit(self, name: &'static str, change: &dyn Fn(&mut Values) -> Result<(), Problem>) {
        // The seed that the page picks for itself puts nothing right.
        let is_by_visitor = self.values.read_untracked().is_chosen(SEED.name());
        let refusal = change(&mut self.values.write()).err();
        if refusal.is_none() && is_by_visitor && cfg!(target_arch = "wasm32") {
            site::withdraw_notice(name);
        }
        let values = self.values.read_untracked();
        let problem = refusal.or_else(|| values.setting(name).remark(&values));
        self.complaints.update(|complaints| {
            complaints.retain(|(other, _)| *other != name);
            complaints.extend(problem.map(|problem| (name, problem.to_string())));
        });
    }

    pub fn complaint(self, name: &str) -> Option<String> {
        self.complaints
            .read()
            .iter()
            .find(|(other, _)| *other == name)
            .map(|(_, text)| text.clone())
    }
}
