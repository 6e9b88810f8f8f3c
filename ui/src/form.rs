//! The settings that an island's controls show, with whatever was wrong with the last value tried
//! for each. A player's form only shows them: it sends each change to the player's controller.

use std::marker::PhantomData;

use leptos::prelude::*;
use sim::settings::common::SEED;
use sim::settings::{
    AnyModel, Includes, Key, KeyOf, Problem, Schema, Scope, SettingType, Settings, Values,
};
use sim::{Command, Gesture, Visitor};

use crate::site;

/// Read and written with the keys of scope `S`. Reading subscribes to every change.
pub struct Form<S = AnyModel> {
    values: RwSignal<Values>,
    /// A form without one owns its settings.
    owner: StoredValue<Option<Callback<Command>>>,
    is_adjusting: bool,
    /// By the name of the setting.
    complaints: RwSignal<Vec<(&'static str, String)>>,
    scope: PhantomData<fn() -> S>,
}

impl<S> Copy for Form<S> {}

impl<S> Clone for Form<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Form<S> {
    pub fn new(query: &str) -> Self {
        Self::of(Settings::from_query(query).0)
    }
}

impl<S> Form<S> {
    pub fn of(settings: Settings<S>) -> Self {
        let (owner, is_adjusting, complaints, scope) = Default::default();
        Self {
            values: RwSignal::new(settings.into_values()),
            owner,
            is_adjusting,
            complaints,
            scope,
        }
    }

    /// The form of a page's own link, and the query that the link chose. Hydration leaves the
    /// page as it finds it, so the form starts from the query that was `rendered`. It takes the
    /// link, with a seed, before any effect that is made after it runs.
    pub fn of_link(schema: &'static Schema, rendered: &str) -> (Self, String)
    where
        S: 'static,
    {
        let read = move |query: &str| Settings::assume(Values::from_query(schema, query).0);
        let (form, linked) = (Self::of(read(rendered)), site::read_link(schema, rendered));
        let query = linked.clone();
        Effect::new(move || {
            let mut settings = read(&query);
            Visitor { seed: Some(stage::fresh_seed()), ..Visitor::UNKNOWN }.fill_in(&mut settings);
            form.replace(settings);
        });
        (form, linked)
    }

    /// For code that knows by other means that the settings have every key of the scope.
    pub fn assume<Other>(self) -> Form<Other> {
        let Self { values, owner, is_adjusting, complaints, .. } = self;
        Form { values, owner, is_adjusting, complaints, scope: PhantomData }
    }

    pub fn settings(self) -> Settings<S> {
        Settings::assume(self.values.get())
    }

    pub fn settings_untracked(self) -> Settings<S> {
        Settings::assume(self.values.get_untracked())
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&Values) -> T) -> T {
        self.values.with(read)
    }

    /// The query that spells out the run.
    pub fn query(self) -> String {
        self.read(Values::to_query)
    }

    pub fn get<T: SettingType, Owner>(self, key: Key<T, Owner>) -> T
    where
        S: Includes<Owner>,
    {
        key.read(&self.values.read())
    }

    /// A refusal is shown beside the setting's control.
    pub fn set<T: SettingType, Owner>(self, key: Key<T, Owner>, value: T)
    where
        S: Includes<Owner>,
    {
        self.edit(key.name(), &|values| key.try_write(values, &value));
    }

    /// Returns a setting to its default, as if nobody had mentioned it.
    pub fn unset(self, key: impl KeyOf<S>) {
        self.edit(key.name(), &|values| {
            values.reset(key.name());
            Ok(())
        });
    }

    pub fn reseed(self) {
        self.edit(SEED.name(), &|values| SEED.try_write(values, &stage::fresh_seed()));
    }

    /// Changes the setting called `name`, with any others, and replaces the complaint about it.
    /// A refusal changes none.
    pub fn edit(self, name: &'static str, change: &dyn Fn(&mut Values) -> Result<(), Problem>) {
        let mut values = self.values.get_untracked();
        let refusal = change(&mut values).err();
        if refusal.is_none() {
            self.send(match self.is_adjusting {
                true => Command::Adjust(name, values),
                false => Command::Set(values),
            });
            site::withdraw_notice(name);
        }
        let values = self.values.read_untracked();
        let problem = refusal.or_else(|| values.setting(name).remark(&values));
        self.complaints.update(|complaints| {
            complaints.retain(|(other, _)| *other != name);
            complaints.extend(problem.map(|problem| (name, problem.by_labels(values.schema()))));
        });
    }

    /// Any value that was refused is forgotten too.
    pub fn replace(self, settings: Settings<S>) {
        self.complaints.write().clear();
        self.send(Command::Set(settings.into_values()));
    }

    /// The same form, whose edits of one setting are undone together until [`Self::end_gesture`].
    pub fn adjusting(self) -> Self {
        Self { is_adjusting: true, ..self }
    }

    pub fn end_gesture(self, name: &'static str) {
        self.send(Command::End(Gesture::Setting(name)));
    }

    fn send(self, command: Command) {
        match (self.owner.get_value(), command) {
            (Some(owner), command) => owner.run(command),
            (None, Command::Set(values) | Command::Adjust(_, values)) => self.show(values),
            (None, _) => {}
        }
    }

    /// From now on the settings are `owner`'s, which will [show](Self::show) them.
    pub(crate) fn hand_to(self, owner: Callback<Command>) {
        self.owner.set_value(Some(owner));
    }

    /// A complaint lasts as long as the value that it left in force.
    pub(crate) fn show(self, values: Values) {
        let before = self.values.get_untracked();
        if values != before {
            self.complaints.write().retain(|(name, _)| before.value(name) == values.value(name));
            self.values.set(values);
        }
    }

    pub(crate) fn complaint(self, name: &str) -> Option<String> {
        let complaints = self.complaints.read();
        complaints.iter().find(|(other, _)| *other == name).map(|(_, text)| text.clone())
    }
}
