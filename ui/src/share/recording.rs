//! A video of the stage as it is seen, in whatever format the browser records.

use formats::webm;
use gloo_events::EventListener;
use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::*;
use sim::capability::Strip;
use sim::colour::Pixel;
use stage::Stage;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobEvent, CanvasRenderingContext2d, Event, HtmlCanvasElement, ImageData, MediaRecorder,
    MediaRecorderOptions,
};

use crate::browser::files;
use crate::browser::sound::{Open, Sound};
use crate::player::Player;

const FRAMES_A_SECOND: u32 = 60;
const LONGEST_SIDE: f64 = 1920.0;
/// Flames are all noise, and at the usual 2.5 Mbit/s they smear.
const BITS_A_SECOND: u32 = 12_000_000;

/// Dropping it ends the recording, which is then saved.
pub(super) struct Recording {
    recorder: MediaRecorder,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The rows of the picture, under which a map has its legend.
    rows: f64,
    pub began_at: f64,
    pub tap: Option<Open>,
}

impl Recording {
    pub fn start(stage: &Stage, sound: Sound, name: &'static str) -> Result<Self, JsValue> {
        let size = stage.size();
        let scale = window().device_pixel_ratio().min(LONGEST_SIDE / size.x.max(size.y));
        // H.264 takes only even sides.
        let [width, rows] = [size.x, size.y].map(|side| (side * scale) as usize / 2 * 2);
        let legend = stage.inspect(|driver| driver.run().legend_size(width)).flatten();
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height((rows + legend.unwrap_or_default().height.next_multiple_of(2)) as u32);
        let context = canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
        let stream = canvas.capture_stream_with_frame_request_rate(FRAMES_A_SECOND.into())?;
        // A page that has made no sound has not loaded its code, and its video has no track for any.
        let tap = sound.if_loaded(|script| Open::new(script.tap()));
        tap.iter().for_each(|tap| stream.add_track(&tap.part.track()));
        let options = MediaRecorderOptions::new();
        options.set_video_bits_per_second(BITS_A_SECOND);
        let recorder =
            MediaRecorder::new_with_media_stream_and_media_recorder_options(&stream, &options)?;
        let began_at = Date::now();
        let save = move |event: &Event| {
            let Some(video) = event.unchecked_ref::<BlobEvent>().data() else { return };
            let ending = if video.type_().starts_with("video/mp4") { "mp4" } else { "webm" };
            spawn_local(async move {
                let pieces = completed(&video, Date::now() - began_at).await;
                files::save_pieces(
                    &format!("{name}.{ending}"),
                    &pieces.unwrap_or_else(|| Array::of1(&video)),
                );
            });
        };
        EventListener::once(&recorder, "dataavailable", save).forget();
        recorder.start()?;
        Ok(Self { recorder, canvas, context, rows: rows as f64, began_at, tap })
    }

    /// A stage that has changed its shape is shown whole.
    pub fn add_frame(&self, player: Player, stage: &Stage) -> Result<(), JsValue> {
        let (width, size) = (f64::from(self.canvas.width()), stage.size());
        let scale = (width / size.x).min(self.rows / size.y);
        self.context.reset_transform()?;
        self.context.fill_rect(0.0, 0.0, width, self.canvas.height().into());
        let (left, top) = ((width - size.x * scale) / 2.0, (self.rows - size.y * scale) / 2.0);
        self.context.set_transform(scale, 0.0, 0.0, scale, left, top)?;
        stage.copy_to(&self.context)?;
        let legend = player.inspect(|run| {
            let size = run.legend_size(width as usize)?;
            let cell = player.status.read_untracked().grid.width * scale / run.size().width as f64;
            let mut pixels = vec![Pixel::default(); size.area()];
            run.paint_legend(Strip { size, cell }, &mut pixels);
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)
                .and_then(|legend| self.context.put_image_data(&legend, 0.0, self.rows))
                .err()
        });
        legend.flatten().map_or(Ok(()), Err)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        _ = self.recorder.stop();
    }
}

/// The pieces of a WebM whose header says all that players need.
async fn completed(video: &Blob, milliseconds: f64) -> Option<Array> {
    let split = webm::HEADER_BYTES as f64;
    let start =
        JsFuture::from(video.slice_with_f64_and_f64(0.0, split).ok()?.array_buffer()).await.ok()?;
    let start = webm::complete(&Uint8Array::new(&start).to_vec(), milliseconds, FRAMES_A_SECOND)?;
    Some(Array::of2(&Uint8Array::from(&start[..]), &video.slice_with_f64(split).ok()?.into()))
}
