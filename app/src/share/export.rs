//! Pictures to download.

use formats::job::Job;
use leptos::prelude::*;
use stage::Stage;

use crate::controls::{Button, Controls, Fold, Form, Task, TaskStatus};
use crate::erase::Erase;
use crate::player::Player;

/// Each button's label, its job, and the end of its file's name.
type Product = (&'static str, Job, &'static str);

const PRODUCTS: [Product; 4] = [
    ("PNG still", Job::Still, ".png"),
    ("Animated GIF", Job::Animation, ".gif"),
    ("Sprite sheet", Job::Sheet, "-sheet.png"),
    ("Frame data", Job::SheetData, "-sheet.json"),
];

#[component]
pub fn Export(player: Player, #[prop(optional)] has_sheet: bool) -> impl IntoView {
    let (settings, task) = (Form::current().settings, Task::default());
    let button = move |&(label, job, ending): &Product| {
        let press = move || {
            let settings = settings.get_untracked();
            let pixels = (job == Job::Still)
                .then(|| player.with(Stage::picture))
                .flatten()
                .unwrap_or_default();
            let name = format!("{}{ending}", &settings.schema().path[1..]);
            task.download(job, &settings.to_link(), pixels.as_flattened(), name);
        };
        view! { <Button label icon="save" press /> }
    };
    view! {
        <Fold title="Download a picture">
            <Controls of="enlarge frames" />
            <div class="toolbar even">{PRODUCTS[..if has_sheet { 4 } else { 2 }].iter().map(button).collect_view()}</div>
            <TaskStatus task />
            <p class="help">"The still is the picture now. An animation is the link’s run, from its start."</p>
        </Fold>
    }
    .erased_on_server()
}
