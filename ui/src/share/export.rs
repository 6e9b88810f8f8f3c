//! Pictures to download.

use formats::job::Job;
use formats::picture::{FrameNames, Product, Shot};
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::settings::common::{COLUMNS, ENLARGE, FRAMES, GUTTER};

use super::record::Record;
use crate::controls::{Button, Controls, Fold, Task, TaskStatus};
use crate::player::Player;

/// A button's label, what it makes, and how the file's name ends.
type Offer = (&'static str, Product, &'static str);

const ANIMATIONS: &[Offer] = &[
    ("Animated GIF", Product::Gif, ".gif"),
    ("Animated PNG", Product::AnimatedPng, ".apng"),
    ("PNG frames", Product::NumberedFrames, "-frames.zip"),
];
const SHEET_ENDING: &str = "-sheet.png";
const SHEETS: &[Offer] = &[
    ("Sprite sheet", Product::Sheet, SHEET_ENDING),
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

#[component]
pub fn Export(player: Player) -> impl IntoView {
    let task = Task::default();
    let button = move |&(label, product, ending): &Offer| {
        let download = move || {
            let (name, query) = (player.model.name(), &untrack(|| player.shared().to_query()));
            let sheet_name = &format!("{name}{SHEET_ENDING}");
            task.download(&Job::Export { product, query, sheet_name }, format!("{name}{ending}"));
        };
        view! { <Button label icon="save" press=download /> }
    };
    let loops = player.model.looping.is_some();
    let exception =
        if loops { ", except that a steady fire first runs on until it loops" } else { "" };
    let help = format!(
        "The still is the picture now, without clouds if it is of cells. An animation begins at the link’s \
         first picture{exception}. Animated PNG and PNG frames keep soft edges, for video editors."
    );
    // A game's sprite has to loop.
    let sheets = loops.then(|| {
        view! {
            <Controls form=player.form of=&[&COLUMNS, &GUTTER] />
            <div class="toolbar even">{SHEETS.iter().map(button).collect_view()}</div>
        }
    });
    view! {
        <Fold title="Download a picture">
            <Controls form=player.form of=&[&ENLARGE, &FRAMES] />
            <div class="toolbar even">
                <Button label="PNG still" icon="save" press=move || download_still(player, task) />
                {ANIMATIONS.iter().map(button).collect_view()}
            </div>
            {sheets}
            <TaskStatus task />
            <p class="help">{help}</p>
            <Record player />
        </Fold>
    }
}
