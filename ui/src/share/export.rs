//! Pictures to download.

use formats::job::{Job, Reply};
use formats::picture::{FrameNames, Product, Shot};
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::settings::common::{COLUMNS, ENLARGE, FRAMES, GUTTER};

use super::recorder::{Recorder, StartRecording};
use super::sharing::Sharing;
use crate::controls::{Button, Controls, Fold, Task, TaskStatus};
use crate::player::Player;

/// A button's label, what it makes, and how the file's name ends.
type Offer = (&'static str, Product, &'static str);

const SHEET_ENDING: &str = "-sheet.png";
/// The last is only for a fire that loops, as a game's sprite has to.
const ANIMATIONS: [Offer; 4] = [
    ("Animated GIF", Product::ChatGif, ".gif"),
    ("Animated PNG", Product::AnimatedPng, ".apng"),
    ("PNG frames", Product::NumberedFrames, "-frames.zip"),
    ("Sprite sheet", Product::Sheet, SHEET_ENDING),
];
const SHEET_DATA: [Offer; 2] = [
    ("Frame data", Product::SheetData(FrameNames::Prefixed), "-sheet.json"),
    ("Phaser data", Product::SheetData(FrameNames::Numbers), "-sheet-phaser.json"),
];

fn download_still(player: Player, task: Task) {
    match player.inspect(|run| Shot::of(run, 0.0)) {
        Some(Ok(Shot { size, pixels, enlarge, is_scenery })) => {
            let pixels = Bytes::new(pixels.as_flattened());
            let job = Job::Still { size: (size.width, size.height), enlarge, is_scenery, pixels };
            task.download(&job, format!("{}.png", player.model.name()));
        }
        Some(Err(refusal)) => task.failure.set(Some(refusal.to_string())),
        None => {}
    }
}

/// Each offer's size in words, as the worker finds them while `query` gives any.
fn estimates(offers: &'static [Offer], query: Memo<Option<String>>) -> RwSignal<Vec<String>> {
    let (task, estimates) = (Task::default(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        estimates.set(Vec::new());
        let Some(query) = &query.get() else { return task.stop() };
        let note = move |reply: Reply| {
            if let Reply::Estimate(estimate) = reply {
                estimates.write().push(estimate);
            }
        };
        let products = offers.iter().map(|offer| offer.1).collect();
        task.run(&Job::Estimate { products, query }, Box::new(note));
    });
    estimates
}

#[component]
pub(super) fn ExportFold(sharing: Sharing, recorder: Recorder) -> impl IntoView {
    let (player, task, is_open) = (sharing.player, Task::default(), RwSignal::new(false));
    let loops = player.model.looping.is_some();
    let offers = &ANIMATIONS[..if loops { 4 } else { 3 }];
    let query = Memo::new(move |_| {
        (is_open.get() && sharing.is_open()).then(|| sharing.settings().to_query())
    });
    let estimates = estimates(offers, query);
    // A download goes on behind a shut sheet, where its failure would not be seen.
    Effect::new(move || {
        if task.failure.read().is_some() && !untrack(|| sharing.is_open()) {
            sharing.set_open(true);
        }
    });
    let button = move |&(label, product, ending): &Offer| {
        let download = move || {
            let (name, query) = (player.model.name(), &untrack(|| sharing.settings().to_query()));
            let sheet_name = &format!("{name}{SHEET_ENDING}");
            task.download(&Job::Export { product, query, sheet_name }, format!("{name}{ending}"));
        };
        view! { <Button label icon="save" press=download /> }
    };
    let row = move |(nth, offer): (usize, &Offer)| {
        view! { {button(offer)} <p class="help">{move || estimates.read().get(nth).cloned().unwrap_or("…".into())}</p> }
    };
    let exception = if loops { ", but a steady fire first runs on until it loops" } else { "" };
    let help = format!(
        "An animation shows your replay, or begins at the first picture{exception}. While these two \
         are auto, a GIF stays under 8 MB for chats. Only the PNG kinds can keep a transparent fire’s soft edges."
    );
    let sheets = loops.then(|| {
        view! {
            <Controls form=player.form of=&[&COLUMNS, &GUTTER] />
            <div class="toolbar even">{SHEET_DATA.iter().map(button).collect_view()}</div>
        }
    });
    view! {
        <Fold title="Download a picture or video" is_open>
            <div class="offers">
                <Button label="PNG still" icon="save" press=move || download_still(player, task) />
                <p class="help">"The picture as it is now"</p>
                {offers.iter().enumerate().map(row).collect_view()}
                <StartRecording recorder />
            </div>
            <TaskStatus task />
            <Controls form=player.form of=&[&ENLARGE, &FRAMES] />
            <p class="help">{help}</p>
            {sheets}
        </Fold>
    }
}
