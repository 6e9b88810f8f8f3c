//! The one owner of a page's run. Commands go in, and the form, the address, the toolbar and the
//! stage show what it then says.

use std::cell::OnceCell;

use crate::geometry::Stroke;
use crate::model::Model;
use crate::run::Run;
use crate::settings::common::PAUSED;
use crate::settings::{Entry, Settings, Value, Values};
use crate::simulation::Brush;
use crate::timeline::Timeline;

#[derive(Clone, Debug)]
pub enum Command {
    /// The controller's [settings](Controller::settings) with any changes, which are undone as one.
    Set(Values),
    /// The same, as part of a gesture on the setting with this name.
    Adjust(&'static str, Values),
    Stroke(Brush, Stroke),
    /// Ends this gesture, if it is under way. Any other command ends it too.
    End(Gesture),
    /// These two pause the run.
    Step,
    Seek(u64),
    Undo,
    Redo,
    Reset,
    /// Shows the step that a warm-up has got to.
    EndWarmUp,
    /// Goes again through any of the history's steps that a jump has left out.
    FillHistory,
}

/// A drag, a held key or a run of typing: many commands that are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Setting(&'static str),
}

pub struct Controller {
    timeline: Timeline,
    /// The `paused` setting. The timeline never sees it, so no undo or replay holds a pause.
    pause: Entry,
    gesture: Option<Gesture>,
    /// The timeline's link, once it has been asked for. Packing a drawing takes milliseconds.
    link: OnceCell<Settings>,
    revision: u64,
}

impl Controller {
    pub fn new(model: &'static Model, mut settings: Settings) -> Self {
        let pause = settings.take(PAUSED.name());
        Self {
            timeline: Timeline::new(model, settings),
            pause,
            gesture: None,
            link: OnceCell::new(),
            revision: 0,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    pub fn is_paused(&self) -> bool {
        self.pause.value == Value::ON
    }

    /// What the controls show.
    pub fn settings(&self) -> Settings {
        self.with_pause(self.link())
    }

    /// The replay that the page was opened on, until it is changed. A reload should play it again.
    pub fn opened_replay(&self) -> Option<Settings> {
        self.timeline.opened_replay().map(|replay| self.with_pause(replay))
    }

    /// Grows whenever the settings, the edits or what can be undone may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn apply(&mut self, command: Command) {
        let gesture = match command {
            Command::Adjust(name, _) => Some(Gesture::Setting(name)),
            Command::Stroke(..) => Some(Gesture::Stroke),
            Command::End(ended) => self.gesture.filter(|&gesture| gesture != ended),
            _ => None,
        };
        if std::mem::replace(&mut self.gesture, gesture) != gesture || gesture.is_none() {
            self.timeline.end_change();
        }
        if matches!(command, Command::Step | Command::Seek(_)) {
            self.set_pause(Entry { value: Value::ON, given: true });
        }
        match command {
            Command::Set(values) | Command::Adjust(_, values) => self.set(Settings::assume(values)),
            Command::Stroke(brush, stroke) => {
                self.change(|timeline| timeline.stroke(brush, stroke))
            }
            Command::End(_) => {}
            Command::Step => self.change(Timeline::step),
            Command::Seek(step) => self.change(|timeline| timeline.seek(step)),
            Command::Undo => self.change(Timeline::undo),
            Command::Redo => self.change(Timeline::redo),
            Command::Reset => self.change(Timeline::reset),
            Command::EndWarmUp => self.change(Timeline::end_warm_up),
            Command::FillHistory => self.change(Timeline::fill_history),
        }
    }

    /// As [`Run::advance`]. Whoever keeps the time calls it, unless the run is paused and has no warm-up.
    pub fn advance(&mut self, most: u32) -> u32 {
        self.change(|timeline| timeline.advance(most))
    }

    fn set(&mut self, mut settings: Settings) {
        self.set_pause(settings.take(PAUSED.name()));
        let link = self.link().clone();
        if settings != link {
            self.change(|timeline| timeline.configure(&link, settings));
        }
    }

    fn set_pause(&mut self, pause: Entry) {
        self.revision += u64::from(pause != self.pause);
        self.pause = pause;
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Timeline) -> T) -> T {
        let revision = self.timeline.revision();
        let outcome = change(&mut self.timeline);
        if self.timeline.revision() != revision {
            self.link.take();
            self.revision += 1;
        }
        outcome
    }

    fn link(&self) -> &Settings {
        self.link.get_or_init(|| self.timeline.link())
    }

    fn with_pause(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        settings.put(PAUSED.name(), self.pause.clone());
        settings
    }
}
