//! The buttons that begin and end a recording.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::recording::Recording;
use super::sharing::Sharing;
use crate::browser::{ask_before_leaving, keys};
use crate::controls::{Button, Complaint};

/// A recording is held in memory, so it ends by itself.
const LONGEST: Duration = Duration::from_secs(5 * 60);
/// One that was stopped sooner might have no picture yet.
const SHORTEST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Recorder {
    sharing: Sharing,
    recording: RwSignal<Option<SendWrapper<Recording>>>,
    is_recording: Memo<bool>,
    /// Whether the visitor has asked for the end.
    is_ending: StoredValue<bool>,
    failure: RwSignal<Option<String>>,
}

impl Recorder {
    pub fn new(sharing: Sharing) -> Self {
        let recording = RwSignal::new(None);
        let is_recording = Memo::new(move |_| recording.read().is_some());
        ask_before_leaving(is_recording);
        Self {
            sharing,
            recording,
            is_recording,
            is_ending: StoredValue::default(),
            failure: RwSignal::default(),
        }
    }

    fn start(self) {
        let player = self.sharing.player;
        let Some(Ok(recording)) =
            player.with(|stage| Recording::start(stage, player.sound, player.model.name()))
        else {
            let failure = "This browser cannot record. An animated PNG or GIF still works.";
            return self.failure.set(Some(failure.into()));
        };
        self.recording.set(Some(SendWrapper::new(recording)));
        self.is_ending.set_value(false);
        keys::pass_focus(".recording button");
        self.sharing.set_open(false);
        self.add_frames();
    }

    fn add_frames(self) {
        let player = self.sharing.player;
        let length = if self.is_ending.get_value() { SHORTEST } else { LONGEST };
        let goes_on = self.recording.read_untracked().as_ref().is_some_and(|recording| {
            player.with(|stage| recording.add_frame(player, stage).is_ok()) == Some(true)
                && Date::now() - recording.began_at < length.as_millis() as f64
        });
        match goes_on {
            true => request_animation_frame(move || self.add_frames()),
            false => self.recording.set(None),
        }
    }
}

#[component]
pub(super) fn StartRecording(recorder: Recorder) -> impl IntoView {
    view! {
        <Button label="Record" icon="record" disabled=recorder.is_recording press=move || recorder.start() />
        <p class="help">"A video as you play, with its sound, for up to five minutes"</p>
        <Complaint of=recorder.failure />
    }
}

#[component]
pub(super) fn StopRecording(recorder: Recorder) -> impl IntoView {
    let stop = move || {
        keys::pass_focus(".button.share");
        recorder.is_ending.set_value(true);
    };
    // A recorder takes no new track once it has begun.
    let misses_sound = move || {
        recorder.sharing.player.sound.is_loaded()
            && recorder.recording.read().as_ref().is_some_and(|recording| recording.tap.is_none())
    };
    view! {
        <div class="recording" hidden=move || !recorder.is_recording.get()>
            <Button label="Stop and save" icon="record" look="primary" press=stop />
            <p role="status">{move || misses_sound().then_some("This video began without sound. Record again to include it.")}</p>
        </div>
    }
}
