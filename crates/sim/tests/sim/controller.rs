//! Seeded random commands, for every model, held to a plain replay that is given each edit by hand.

use sim::colour::Pixel;
use sim::edits::{Action, Edit, Edits};
use sim::geometry::Window;
use sim::history::STEPS_CHARTED;
use sim::random::{Random, Stream};
use sim::scenery::Scene;
use sim::settings::common::{EDITS, PAUSED};
use sim::settings::{Role, Setting, Settings, Value};
use sim::{Command, Controller, Driver, Gesture, MODELS, Measures, Model, Run};

use crate::arrive;
use crate::random_links::{self, pick};

const SEEDS: u32 = 12;
const TURNS: usize = 40;

/// What a person has done, kept apart from the controller's own record.
#[derive(Clone)]
struct Diary {
    first: Settings,
    edits: Vec<Edit>,
}

impl Diary {
    fn of(link: &Settings) -> Self {
        let mut first = link.clone();
        first.unset(EDITS);
        first.unset(PAUSED);
        Self { first, edits: Edits::of(link).list }
    }

    /// The run at `step`, and the measures of each step up to it.
    fn replay(&self, model: &'static Model, step: u64) -> (Run, Vec<Measures>) {
        let (mut run, mut measures) = (Run::new(model, self.first.clone()), Vec::new());
        loop {
            let time = run.time();
            for edit in self.edits.iter().filter(|edit| time.first_step + edit.after == time.step) {
                match &edit.action {
                    Action::Stroke(segment) => run.stroke(segment.brush, segment.stroke()),
                    Action::Set(name, value) => set_rule(&mut run, name, value),
                }
            }
            measures.push(run.measure());
            if time.step == step {
                return (run, measures);
            }
            run.step();
        }
    }
}

/// A drawing replaces any strokes even if the setting had that value, so it must seem to have changed.
fn set_rule(run: &mut Run, name: &'static str, value: &Value) {
    let (mut before, mut after) = (run.settings().clone(), run.settings().clone());
    // A challenge refuses its fixed rules here, and ignores them in a link.
    _ = after.set_text(name, &value.to_string());
    let mut random = Random::new(1, Stream::Trials);
    for _ in 0..20 {
        if before.value(name) == value {
            let other = random_links::value(before.setting(name), &before, &mut random);
            _ = before.set_text(name, &other);
        }
    }
    run.configure(&before, &after);
}

/// A diary, with the step at which it was left if the run then began again.
type Version = (Diary, Option<u64>);

/// A controller, and what it should say.
struct Drive {
    model: &'static Model,
    controller: Controller,
    random: Random,
    diary: Diary,
    step: u64,
    is_paused: bool,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// Whether the present turn has changed anything yet. Each turn is at most one undo.
    has_changed: bool,
    /// Scenery remembers the looks that it had, so a plain replay's would differ if they changed.
    changes_looks: bool,
}

impl Drive {
    fn new(model: &'static Model, seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::Trials);
        let link = model.settings(&random_links::query(model, &mut random)).0;
        Self {
            model,
            random,
            diary: Diary::of(&link),
            step: (model.first_step)(&link) + Edits::of(&link).opens_at,
            is_paused: link.get(PAUSED),
            controller: Controller::new(model, link),
            undo: Vec::new(),
            redo: Vec::new(),
            has_changed: false,
            changes_looks: seed % 2 == 1,
        }
    }

    fn first_step(&self) -> u64 {
        (self.model.first_step)(&self.diary.first)
    }

    fn expect_change(&mut self) {
        if !std::mem::replace(&mut self.has_changed, true) {
            self.undo.push((self.diary.clone(), None));
        }
        self.redo.clear();
    }

    fn expect_edit(&mut self, action: Action) {
        self.expect_change();
        let after = self.step - self.first_step();
        self.diary.edits.retain(|edit| edit.after <= after);
        self.diary.edits.push(Edit { after, action });
    }

    fn expect_restart(&mut self, link: &Settings) {
        self.expect_change();
        self.undo.last_mut().expect("a change was noted").1.get_or_insert(self.step);
        self.diary = Diary::of(link);
        self.step = self.first_step();
    }

    fn play(&mut self, most: u32) {
        let is_warming_up = self.controller.run().is_warming_up();
        let taken = self.controller.advance(most);
        assert!(taken <= most);
        self.step += if is_warming_up { 0 } else { u64::from(taken) };
    }

    fn drag(&mut self) {
        for nth in 0..1 + self.random.below(3) {
            let grid = self.diary.first.grid();
            let segment = random_links::segment(self.model, grid, &mut self.random);
            self.controller.apply(Command::Stroke(segment.brush, segment.stroke()));
            // A press is one drop, however far it is dragged.
            if nth == 0 || segment.brush != sim::Brush::Drop {
                self.expect_edit(Action::Stroke(segment));
            }
            let steps = self.random.below(3);
            self.play(steps);
        }
        self.controller.apply(Command::End(Gesture::Stroke));
    }

    /// Sets a setting with this role once, or several times as a slider does.
    fn set(&mut self, role: Role) {
        let is_offered = |setting: &&Setting| setting.role == role && setting.name != PAUSED.name();
        let offered: Vec<_> = self.model.schema.settings.iter().filter(is_offered).collect();
        let (setting, slides) = (pick(&offered, &mut self.random), self.random.below(2) == 0);
        for _ in 0..if slides { 3 } else { 1 } {
            let before = self.controller.settings();
            let mut after = before.clone();
            let text = random_links::value(setting, &before, &mut self.random);
            if after.set_text(setting.name, &text).is_err() {
                continue;
            }
            let (after, value) =
                (self.model.settings(&after.to_query()).0, after.value(setting.name));
            let values = after.clone().into_values();
            self.controller.apply(match slides {
                true => Command::Adjust(setting.name, values),
                false => Command::Set(values),
            });
            match role {
                _ if value == before.value(setting.name) => {}
                Role::Start => self.expect_restart(&after),
                Role::Rule => self.expect_edit(Action::Set(setting.name, value.clone())),
                Role::Look | Role::Pace => {
                    self.expect_change();
                    self.diary.first.copy(setting.name, &after);
                }
            }
        }
        self.controller.apply(Command::End(Gesture::Setting(setting.name)));
    }

    fn reset(&mut self) {
        let (link, timeline) = (self.controller.settings(), self.controller.timeline());
        if *timeline.steps_so_far().end() > self.first_step() || self.set_up() != self.diary.edits {
            self.expect_restart(&link);
        }
        // Twice is as once.
        (0..1 + self.random.below(2)).for_each(|_| self.controller.apply(Command::Reset));
    }

    fn undo_or_redo(&mut self, is_redo: bool) {
        self.controller.apply(if is_redo { Command::Redo } else { Command::Undo });
        let (from, to) = if is_redo {
            (&mut self.redo, &mut self.undo)
        } else {
            (&mut self.undo, &mut self.redo)
        };
        if let Some((other, left_at)) = from.pop() {
            to.push((std::mem::replace(&mut self.diary, other), left_at.map(|_| self.step)));
            self.step = left_at.unwrap_or(self.step);
        }
    }

    fn take_turn(&mut self) {
        self.has_changed = false;
        match self.random.below(20) {
            0..3 => self.drag(),
            3..6 => self.set(Role::Rule),
            6 if self.changes_looks => self.set(Role::Look),
            7 => self.set(Role::Start),
            8 => self.reset(),
            9..12 => self.undo_or_redo(false),
            12 => self.undo_or_redo(true),
            13..16 => {
                let (first, last) = self.controller.timeline().steps_so_far().into_inner();
                (self.step, self.is_paused) =
                    (first + self.random.word() % (last - first + 1), true);
                self.controller.apply(Command::Seek(self.step));
            }
            16 => {
                (self.step, self.is_paused) = (self.step + 1, true);
                self.controller.apply(Command::Step);
            }
            17 => {
                let mut settings = self.controller.settings();
                self.is_paused = !self.is_paused;
                settings.set_paused(self.is_paused);
                self.controller.apply(Command::Set(settings.into_values()));
                self.controller.apply(Command::FillHistory);
            }
            _ => {
                let steps = self.random.below(700);
                self.play(steps);
            }
        }
    }

    fn set_up(&self) -> Vec<Edit> {
        let drawing = self.model.drawing.as_ref().map_or(&[][..], |drawing| drawing.brushes);
        let is_set_up = |edit: &&Edit| matches!(edit, Edit { after: 0, action: Action::Stroke(it) } if !drawing.contains(&it.brush));
        self.diary.edits.iter().filter(is_set_up).cloned().collect()
    }

    /// The cells, and what is painted over them.
    fn pictures(&self, run: &Run) -> Vec<Vec<Pixel>> {
        let mut overlay = vec![[0; 4]; run.size().area()];
        run.paint_overlay(Window::whole(run.size()), &mut overlay);
        let all = [run.picture(), overlay, run.scenery(Scene::whole(run.size(), 2))];
        all[..if self.changes_looks { 1 } else { 3 }].to_vec()
    }

    fn check(&mut self, at: &str) {
        let (plain, measures) = self.diary.replay(self.model, self.step);
        let (said, timeline) = (self.controller.settings(), self.controller.timeline());
        assert_eq!(self.controller.run().position(), self.step, "{at}");
        assert_eq!([said.get(PAUSED), self.controller.is_paused()], [self.is_paused; 2], "{at}");
        assert_eq!(timeline.can_undo(), !self.undo.is_empty(), "{at}");
        assert_eq!(timeline.can_redo(), !self.redo.is_empty(), "{at}");
        assert_eq!(Edits::of(&said).list, self.set_up(), "{at}");
        let drawing = self.model.drawing.as_ref().map(|drawing| drawing.setting);
        for (setting, _) in said.changes_from(plain.settings()) {
            let is_derived =
                [Some(EDITS.name()), Some(PAUSED.name()), drawing].contains(&Some(setting.name));
            let is_fixed = said.fixed().iter().any(|it| it.0 == setting.name);
            assert!(is_derived || is_fixed, "{at}: {}", setting.name);
        }
        // The next command may come in the middle of a jump. Before a first picture, it would restart.
        if self.random.below(3) == 0 && self.step > self.first_step() {
            return self.play(0);
        }
        arrive(&mut self.controller);
        let timeline = self.controller.timeline();
        assert_eq!(self.controller.settings(), said, "{at}: the settings were the same on the way");
        assert!(self.pictures(timeline.run()) == self.pictures(&plain), "{at}");
        let chart: Vec<_> =
            timeline.history().latest(STEPS_CHARTED).map(|row| row.measures).collect();
        let rows = if self.model.table.is_some() { measures.len().min(STEPS_CHARTED) } else { 0 };
        assert!(chart == measures[measures.len() - rows..], "{at}");
    }

    fn check_replay_link(&self, at: &str) {
        let timeline = self.controller.timeline();
        let end = *timeline.steps_so_far().end();
        let query = timeline.replay().expect("it is short").to_query();
        let mut run = Run::new(self.model, self.model.settings(&query).0).warmed_up();
        (run.time().step..end).for_each(|_| run.step());
        assert!(run.picture() == self.diary.replay(self.model, end).0.picture(), "{at}");
    }
}

#[test]
fn random_commands_give_the_run_of_a_plain_replay() {
    for (model, seed) in MODELS.iter().flat_map(|model| (0..SEEDS).map(move |seed| (model, seed))) {
        let mut drive = Drive::new(model, seed);
        for turn in 0..TURNS {
            drive.check(&format!("{}, seed {seed}, turn {turn}", model.name()));
            let before = (drive.controller.revision(), drive.controller.settings());
            drive.take_turn();
            let is_told = drive.controller.revision() != before.0;
            assert!(
                is_told || drive.controller.settings() == before.1,
                "a page would miss turn {turn}"
            );
        }
        drive.check_replay_link(&format!("{}, seed {seed}", model.name()));
    }
}
