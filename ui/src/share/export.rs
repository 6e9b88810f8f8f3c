//! Pictures to download.

use formats::job::Job;
use formats::picture::Shot;
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::settings::common::{ENLARGE, FRAMES};

use crate::controls::{Button, Controls, Fold, Task, TaskStatus};
use crate::player::Player;

#[derive(Clone, Copy)]
enum Product {
    Still,
    Animation,
    Sheet,
    SheetData,
}

const BUTTONS: [(&str, Product); 4] = [
    ("PNG still", Product::Still),
    ("Animated GIF", Product::Animation),
    ("Sprite sheet", Product::Sheet),
    ("Frame data", Product::SheetData),
];

fn download(player: Player, task: Task, product: Product) {
    let query = &untrack(|| player.form.query());
    let name = player.model.name();
    let sheet = format!("{name}-sheet.png");
    match product {
        Product::Still => {
            match player.with(|stage| stage.capture(|run| Shot::of(run, 0.0))).flatten() {
                Some(Ok(Shot { size, pixels, enlarge, is_scenery })) => {
                    let pixels = Bytes::new(pixels.as_flattened());
                    let job =
                        Job::Still { size: (size.width, size.height), enlarge, is_scenery, pixels };
                    task.download(&job, format!("{name}.png"));
                }
                Some(Err(refusal)) => task.failure.set(Some(refusal.to_string())),
                None => {}
            }
        }
        Product::Animation => task.download(&Job::Animation { query }, format!("{name}.gif")),
        Product::Sheet => task.download(&Job::Sheet { query }, sheet),
        Product::SheetData => {
            task.download(&Job::SheetData { query, image: &sheet }, format!("{name}-sheet.json"));
        }
    }
}

#[component]
pub fn Export(player: Player, #[prop(optional)] has_sheet: bool) -> impl IntoView {
    let task = Task::default();
    let button = move |&(label, product): &(&'static str, Product)| {
        view! { <Button label icon="save" press=move || download(player, task, product) /> }
    };
    view! {
        <Fold title="Download a picture">
            <Controls form=player.form of=&[&ENLARGE, &FRAMES] />
            <div class="toolbar even">{BUTTONS[..if has_sheet { 4 } else { 2 }].iter().map(button).collect_view()}</div>
            <TaskStatus task />
            <p class="help">"The still is the picture now. An animation is the link’s run, from its start."</p>
        </Fold>
    }
}
