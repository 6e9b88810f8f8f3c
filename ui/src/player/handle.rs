//! The handle that a stage's controls share. They send it commands, and show what it then says.

use std::any::Any;

use leptos::html::Div;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::geometry::Point;
use sim::history::History;
use sim::settings::common::{EDITS, PAUSED};
use sim::settings::{Role, Values};
use sim::{Brush, Command, Controller, Driver, Model, Revision, Run};
use stage::{Options, Stage, Status};

use super::shape::FrameShape;
use crate::browser::sound::Sound;
use crate::form::Form;

type Lettering = Box<dyn Fn(&mut Values) + Send + Sync>;

/// A handle on one stage, shared by the `Screen` that shows it and the controls around it.
#[derive(Clone, Copy)]
pub struct Player {
    pub model: &'static Model,
    pub form: Form,
    pub status: RwSignal<Status>,
    /// Where the crosshair is while it shows, in CSS pixels from the stage's corner.
    pub aim: RwSignal<Option<Point>>,
    pub sound: Sound,
    pub(super) brush: RwSignal<Option<Brush>>,
    pub(super) shape: RwSignal<FrameShape>,
    /// These two are the screen's.
    pub(super) element: NodeRef<Div>,
    pub(super) options: StoredValue<Options>,
    /// Empty on the server, and until the page is live.
    pub(super) stage: StoredValue<Option<SendWrapper<Stage>>>,
    pub(super) lettering: StoredValue<Option<Lettering>>,
    /// The stage's count of pictures and the controller's revision, to which reads subscribe.
    pictures: RwSignal<u32>,
    revision: RwSignal<Option<Revision>>,
}

impl Player {
    /// It shows nothing until it is mounted.
    pub(super) fn unmounted(model: &'static Model, form: Form) -> Self {
        Self {
            model,
            form,
            status: RwSignal::default(),
            aim: RwSignal::default(),
            sound: Sound::default(),
            brush: RwSignal::default(),
            shape: RwSignal::default(),
            element: NodeRef::new(),
            options: StoredValue::default(),
            stage: StoredValue::default(),
            lettering: StoredValue::default(),
            pictures: RwSignal::default(),
            revision: RwSignal::default(),
        }
    }

    /// Gives the page a hand in the opening settings and in any with new words, so that it can add
    /// what only a browser can draw.
    pub fn set_lettering(self, lettering: impl Fn(&mut Values) + Send + Sync + 'static) {
        self.lettering.set_value(Some(Box::new(lettering)));
    }

    /// Passes a command to the controller. The form shows its outcome at once.
    pub fn send(self, mut command: Command) {
        if let Command::Set(values) | Command::Adjust(_, values) = &mut command
            && let Some(lettering) = &*self.lettering.read_value()
            && self.model.words_in(values) != self.model.words_in(&self.form.settings_untracked())
        {
            lettering(values);
        }
        self.command(|stage| stage.act(|controller: &mut Controller| controller.apply(command)));
    }

    /// Takes what the stage reports after each command and frame.
    pub(super) fn show(self, status: Status, driver: &dyn Driver) {
        set_if_new(self.status, status);
        set_if_new(self.pictures, status.pictures);
        if let Some(controller) = controller(driver)
            && set_if_new(self.revision, Some(controller.revision()))
        {
            self.form.show(controller.settings().into_values());
        }
    }

    /// The status, but while the run goes on only about six times a second. Text that changed at
    /// every step would have the browser lay out the page again for most frames.
    pub(super) fn calm_status(self) -> Memo<Status> {
        Memo::new(move |before: Option<&Status>| {
            let status = self.status.get();
            let is_recent = |before: &&Status| {
                (before.step..before.step + u64::from(status.steps_per_second / 6))
                    .contains(&status.step)
            };
            let is_running = !(self.is_paused() || status.still || status.is_warming_up);
            before.filter(|_| is_running).filter(is_recent).copied().unwrap_or(status)
        })
    }

    /// Uses the stage, once there is one.
    pub fn with<T>(self, act: impl FnOnce(&Stage) -> T) -> Option<T> {
        self.stage.try_read_value()?.as_deref().map(act)
    }

    pub fn command(self, act: impl FnOnce(&Stage)) {
        self.with(act);
    }

    /// Looks at the run once, subscribing to nothing.
    pub fn inspect<T>(self, look: impl FnOnce(&Run) -> T) -> Option<T> {
        self.with(|stage| stage.inspect(|driver| look(driver.run())))?
    }

    /// Reads the run, subscribing to each new picture.
    pub fn read_run<T>(self, read: impl FnOnce(&Run) -> T) -> Option<T> {
        self.pictures.track();
        self.inspect(read)
    }

    /// The same for its history.
    pub fn read_history<T>(self, read: impl FnOnce(&History) -> T) -> Option<T> {
        self.pictures.track();
        self.with(|stage| stage.inspect(|driver| driver.history().map(read)))??
    }

    /// Reads the controller, subscribing to each change of its settings or edits.
    pub fn read_controller<T>(self, read: impl FnOnce(&Controller) -> T) -> Option<T> {
        self.revision.track();
        self.with(|stage| stage.inspect(|driver| controller(driver).map(read)))??
    }

    /// The brush that the visitor has chosen, if any.
    pub fn brush(self) -> Option<Brush> {
        self.brush.get()
    }

    pub fn choose_brush(self, brush: Option<Brush>) {
        self.brush.set(brush);
    }

    pub fn is_paused(self) -> bool {
        self.form.get(PAUSED)
    }

    pub fn set_paused(self, is_paused: bool) {
        self.form.edit(PAUSED.name(), &|settings| {
            settings.set_paused(is_paused);
            Ok(())
        });
    }

    /// Begins again, paused and with these changes. Unlike Reset, it keeps none of the strokes.
    pub fn start_over(self, change: impl FnOnce(&mut Values)) {
        let before = self.form.settings_untracked();
        let mut after = before.clone();
        after.unset(EDITS);
        after.set_paused(true);
        change(&mut after);
        let restarts = after.differs_in(Role::Start, &before);
        self.form.replace(after);
        if !restarts {
            self.send(Command::Reset);
        }
    }

    pub fn toggle_pause(self) {
        self.set_paused(!untrack(|| self.is_paused()));
    }
}

fn controller(driver: &dyn Driver) -> Option<&Controller> {
    (driver as &dyn Any).downcast_ref()
}

/// Says whether it was new.
fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let is_new = signal.try_with_untracked(|old| *old != value) == Some(true);
    if is_new {
        signal.set(value);
    }
    is_new
}
