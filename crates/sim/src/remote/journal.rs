//! A run that keeps the [`Recipe`] for itself.

use super::recipe::{Checkpoint, Recipe, fullness};
use crate::Model;
use crate::edits::{Action, Edit, Edits};
use crate::forest::Forest;
use crate::run::{Run, Watcher, changed_rules};
use crate::settings::{Settings, Values};

pub struct Journal {
    run: Run,
    base: Base,
    /// The edits since the base.
    edits: Vec<Edit>,
    /// It replaces the base once it is old enough for a newcomer to see every scar being made.
    /// The number is that of the edits before it.
    next_base: Option<(Base, usize)>,
}

struct Base {
    settings: Settings,
    checkpoint: Option<Checkpoint>,
}

impl Journal {
    /// Its run has yet to catch up with the recipe's step.
    pub fn new(model: &'static Model, recipe: Recipe) -> Result<Self, &'static str> {
        let Recipe { settings, checkpoint, edits, step } = recipe;
        let settings = model.settings(&settings).0;
        let mut run = Run::unprepared(model, settings.clone());
        if let Some(Checkpoint { step, forest, breaks }) = checkpoint.clone() {
            if run.state::<Forest>().is_none() || u64::from(step) < run.time().first_step {
                return Err("Those cells are not this fire’s.");
            }
            run.take_over(step.into(), |own: &mut Forest| own.take_over(forest, &breaks));
        }
        let mut journal =
            Self { run, base: Base { settings, checkpoint }, edits: Vec::new(), next_base: None };
        journal.follow(step, Edits::unpack(&edits, model.schema)?.list);
        Ok(journal)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Those since the recipe's beginning.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn recipe(&self) -> Recipe {
        Recipe::new(
            &self.base.settings,
            self.base.checkpoint.clone(),
            &self.edits,
            self.run.position(),
        )
    }

    /// The cell-steps that it takes to catch up with the recipe, beyond the first picture.
    pub fn work(&self) -> u64 {
        let edits: u64 = self.edits.iter().map(|edit| edit.work(self.run.size())).sum();
        self.steps_since_base().saturating_mul(self.run.size().area() as u64).saturating_add(edits)
    }

    /// Takes note of edits up to `step`, and heads for that step.
    pub fn follow(&mut self, step: u64, edits: Vec<Edit>) {
        self.edits.extend_from_slice(&edits);
        self.run.append(edits);
        self.run.head_for(step.max(self.run.position()));
    }

    /// Takes up to `most` of the steps that it is behind by, and says how many.
    pub fn catch_up(&mut self, most: u32) -> u32 {
        self.catch_up_watched(most, &mut ())
    }

    pub(super) fn catch_up_watched(&mut self, most: u32, watcher: &mut impl Watcher) -> u32 {
        let taken =
            if self.run.is_warming_up() { self.run.advance_watched(most, watcher) } else { 0 };
        self.run.forget_played();
        self.keep_short();
        taken
    }

    /// The run must have caught up.
    pub fn step(&mut self) {
        self.run.step();
        self.keep_short();
    }

    /// Makes an edit at the present step, and gives it for those who follow.
    pub fn edit(&mut self, action: Action) -> Edit {
        let edit = Edit { after: self.run.steps_shown(), action };
        self.follow(0, vec![edit.clone()]);
        self.catch_up(0);
        edit
    }

    /// Makes and gives the edits that turn one set of rules into another, and takes the looks.
    pub fn configure(&mut self, before: &Values, after: &Values) -> Vec<Edit> {
        self.take_looks(after);
        changed_rules(before, after).into_iter().map(|action| self.edit(action)).collect()
    }

    pub fn take_looks(&mut self, settings: &Values) {
        self.run.take_looks(settings);
    }

    fn steps_since_base(&self) -> u64 {
        let base =
            self.base.checkpoint.as_ref().map_or(self.run.time().first_step, |it| it.step.into());
        self.run.position() - base
    }

    fn keep_short(&mut self) {
        let fullness = fullness(&self.run, self.steps_since_base(), self.edits.len());
        if let Some((base, edits)) = self.next_base.take_if(|_| fullness > 1.0) {
            self.base = base;
            self.edits.drain(..edits);
        } else if fullness > 0.5 && self.next_base.is_none() {
            let base = |checkpoint| Base {
                settings: self.run.settings().clone(),
                checkpoint: Some(checkpoint),
            };
            self.next_base = Checkpoint::of(&self.run).map(|it| (base(it), self.edits.len()));
        }
    }
}
