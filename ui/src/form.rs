//! The settings that an island's controls show, with whatever was wrong with the last value tried
//! for each. A player's form only shows them: it sends each change to the player's controller.

use std::marker::PhantomData;

use leptos::prelude::*;
use sim::settings::common::SEED;
use sim::settings::{
    AnyModel, Includes, Key, Number, Problem, Scope, SettingType, Settings, Unrestricted, Values,
};
use sim::{Command, Gesture, Visitor};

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
    values: RwSignal<Values>,
    /// A form without one owns its settings.
    owner: StoredValue<Option<Callback<Command>>>,
    is_adjusting: bool,
    /// By the name of the setting.
    complaints: RwSignal<Vec<(&'static str, String)>>,
}

impl<S: Scope> Form<S> {
    pub fn new(query: &str) -> Self {
        Self::of(Settings::from_query(query).0)
    }

    /// The form of a page's own link, and the settings that the link chose. Hydration leaves the
    /// page as it finds it, so the form starts from the query that was `rendered`. It takes the
    /// link, with a seed, before any effect that is made after it runs.
    pub fn of_link(rendered: &str) -> (Self, Settings<S>) {
        let (form, query) = (Self::new(rendered), site::read_link(S::SCHEMA, rendered));
        let linked = Settings::from_query(&query).0;
        Effect::new(move || {
            let mut settings = Settings::from_query(&query).0;
            Visitor { seed: Some(stage::fresh_seed()), ..Visitor::UNKNOWN }.fill_in(&mut settings);
            form.replace(settings);
        });
        (form, linked)
    }
}

impl<S> Form<S> {
    pub fn of(settings: Settings<S>) -> Self {
        let (values, (owner, complaints)) =
            (RwSignal::new(settings.into_values()), Default::default());
        Self {
            fields: Fields { values, owner, is_adjusting: false, complaints },
            scope: PhantomData,
        }
    }

    /// The same form, whose changes to one setting are undone as one until [`Self::end_gesture`].
    pub fn adjusting(self) -> Self {
        Self { fields: self.fields.adjusting(), ..self }
    }

    pub fn end_gesture<T, Owner>(self, key: Key<T, Owner>) {
        self.fields.end_gesture(key.name());
    }

    /// The same form, for code that needs only the keys of a wider scope.
    pub fn widen<Wider>(self) -> Form<Wider>
    where
        S: Includes<Wider>,
    {
        self.assume()
    }

    /// For code that knows by other means that the settings have every key of the scope.
    pub(crate) fn assume<Other>(self) -> Form<Other> {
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

    pub fn get<T: SettingType, Owner>(self, key: Key<T, Owner>) -> T
    where
        S: Includes<Owner>,
    {
        key.read(&self.fields.values.read())
    }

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
    pub fn propose<T: SettingType, Owner>(self, key: Key<T, Owner>, value: T)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| key.try_write(values, &value));
    }

    /// Moves a number along its slider by some stops.
    pub fn nudge<T: Number, Owner>(self, key: Key<T, Owner>, by: isize)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| values.nudge(key.name(), by));
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    pub fn unset<T, Owner>(self, key: Key<T, Owner>)
    where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| {
            values.reset(key.name());
            Ok(())
        });
    }

    /// Changes any settings together. A refusal changes none, and is shown beside `key`'s control.
    pub fn change<T, Owner>(
        self,
        key: Key<T, Owner>,
        change: impl Fn(&mut Settings<S>) -> Result<(), Problem>,
    ) where
        S: Includes<Owner>,
    {
        self.fields.edit(key.name(), &|values| {
            let mut settings = Settings::assume(values.clone());
            change(&mut settings).map(|()| *values = settings.into_values())
        });
    }

    pub fn replace(self, settings: Settings<S>) {
        self.fields.send(Command::Set(settings.into_values()));
    }

    pub fn reseed(self) {
        self.fields.edit(SEED.name(), &|values| {
            values.set_seed(stage::fresh_seed());
            Ok(())
        });
    }
}

impl Fields {
    /// Subscribes to every change.
    pub fn read<T>(self, read: impl FnOnce(&Values) -> T) -> T {
        self.values.with(read)
    }

    /// From now on the settings are `owner`'s, which will [show](Self::show) them.
    pub fn hand_to(self, owner: Callback<Command>) {
        self.owner.set_value(Some(owner));
    }

    /// A complaint lasts as long as the value that it left in force.
    pub fn show(self, values: Values) {
        let before = self.values.get_untracked();
        if values != before {
            self.complaints.write().retain(|(name, _)| before.value(name) == values.value(name));
            self.values.set(values);
        }
    }

    fn send(self, command: Command) {
        match (self.owner.get_value(), command) {
            (Some(owner), command) => owner.run(command),
            (None, Command::Set(values) | Command::Adjust(_, values)) => self.show(values),
            (None, _) => {}
        }
    }

    pub fn adjusting(self) -> Self {
        Self { is_adjusting: true, ..self }
    }

    pub fn end_gesture(self, name: &'static str) {
        self.send(Command::End(Gesture::Setting(name)));
    }

    /// Changes the setting called `name`, and replaces the complaint about it.
    pub fn edit(self, name: &'static str, change: &dyn Fn(&mut Values) -> Result<(), Problem>) {
        let mut values = self.values.get_untracked();
        let refusal = change(&mut values).err();
        if refusal.is_none() {
            self.send(if self.is_adjusting {
                Command::Adjust(name, values)
            } else {
                Command::Set(values)
            });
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
