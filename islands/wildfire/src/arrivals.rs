//! When fire reached each cell, as a file for a GIS.

use formats::job::WildfireJob;
use formats::land::MapFormat;
use leptos::prelude::*;
use sim::Run;
use ui::controls::{Button, Task, TaskStatus};
use ui::player::Player;

#[component]
pub fn ArrivalDownloads(player: Player) -> impl IntoView {
    let task = Task::default();
    let download = move |format: MapFormat, name: &str| {
        if let Some(map) = player.inspect(Run::arrivals).flatten() {
            task.download(&WildfireJob::Map(map, format), name.into());
        }
    };
    view! {
        <Button label="Arrival times, for QGIS" icon="save" press=move || download(MapFormat::Asc, "wildfire.asc") />
        <Button label="Arrival times, as GeoTIFF" icon="save" press=move || download(MapFormat::GeoTiff, "wildfire.tif") />
        <TaskStatus task />
    }
}
