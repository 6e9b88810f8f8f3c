//! A video of the stage as it is seen, in whatever format the browser records.

use std::time::Duration;

use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use stage::Stage;
use wasm_bindgen::prelude::*;
use web_sys::{
    BlobEvent, CanvasRenderingContext2d, Event, HtmlCanvasElement, MediaRecorder,
    MediaRecorderOptions,
};

use crate::browser::files;
use crate::controls::{Button, Complaint};
use crate::player::Player;

/// A recording is held in memory, so it ends by itself.
const LONGEST: Duration = Duration::from_secs(5 * 60);
const LONGEST_SIDE: f64 = 1920.0;
/// Flames are all noise, and at the usual 2.5 Mbit/s they smear.
const BITS_A_SECOND: u32 = 12_000_000;

/// Dropping it ends the recording, which is then saved.
struct Recording {
    recorder: MediaRecorder,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    ends_at: f64,
}

impl Recording {
    fn start(stage: &Stage, name: &'static str) -> Result<Self, JsValue> {
        let size = stage.size();
        let scale = window().device_pixel_ratio().min(LONGEST_SIDE / size.x.max(size.y));
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        // H.264 takes only even sides.
        canvas.set_width((size.x * scale) as u32 / 2 * 2);
        canvas.set_height((size.y * scale) as u32 / 2 * 2);
        let context = canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
        let stream = canvas.capture_stream()?;
        let options = MediaRecorderOptions::new();
        options.set_video_bits_per_second(BITS_A_SECOND);
        let recorder =
            MediaRecorder::new_with_media_stream_and_media_recorder_options(&stream, &options)?;
        let save = move |event: &Event| {
            let Some(video) = event.unchecked_ref::<BlobEvent>().data() else { return };
            let ending = if video.type_().starts_with("video/mp4") { "mp4" } else { "webm" };
            files::save_pieces(&format!("{name}.{ending}"), &Array::of1(&video));
        };
        EventListener::once(&recorder, "dataavailable", save).forget();
        recorder.start()?;
        let ends_at = js_sys::Date::now() + LONGEST.as_millis() as f64;
        Ok(Self { recorder, canvas, context, ends_at })
    }

    /// A stage that has changed its shape is shown whole.
    fn add_frame(&self, stage: &Stage) -> Result<(), JsValue> {
        let (width, height) = (f64::from(self.canvas.width()), f64::from(self.canvas.height()));
        let size = stage.size();
        let scale = (width / size.x).min(height / size.y);
        self.context.reset_transform()?;
        self.context.fill_rect(0.0, 0.0, width, height);
        let (left, top) = ((width - size.x * scale) / 2.0, (height - size.y * scale) / 2.0);
        self.context.set_transform(scale, 0.0, 0.0, scale, left, top)?;
        stage.copy_to(&self.context)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        _ = self.recorder.stop();
    }
}

type Slot = RwSignal<Option<SendWrapper<Recording>>>;

fn add_frames(player: Player, slot: Slot, ends_at: f64) {
    let added = slot.with_untracked(|recording| {
        let recording = recording.as_ref().filter(|recording| recording.ends_at == ends_at)?;
        player.with(|stage| recording.add_frame(stage))
    });
    match added {
        Some(Ok(())) if js_sys::Date::now() < ends_at => {
            request_animation_frame(move || add_frames(player, slot, ends_at))
        }
        Some(_) => slot.set(None),
        None => {}
    }
}

#[component]
pub fn Record(player: Player) -> impl IntoView {
    let (slot, failure) = (Slot::default(), RwSignal::new(None));
    let toggle = move || {
        if slot.write().take().is_some() {
            return;
        }
        match player.with(|stage| Recording::start(stage, player.model.name())) {
            Some(Ok(recording)) => {
                let ends_at = recording.ends_at;
                slot.set(Some(SendWrapper::new(recording)));
                add_frames(player, slot, ends_at);
            }
            _ => failure.set(Some(
                "This browser cannot record. An animated PNG or GIF still works.".to_owned(),
            )),
        }
    };
    let by_state = move |idle: &'static str, busy: &'static str| {
        Signal::derive(move || if slot.read().is_some() { busy } else { idle })
    };
    view! {
        <Button label=by_state("Record", "Stop and save") icon=by_state("record", "stop") press=toggle attr:data-once="" />
        <p class="help">"A video of the picture as you play with it, for up to five minutes."</p>
        <Complaint of=failure />
    }
}
