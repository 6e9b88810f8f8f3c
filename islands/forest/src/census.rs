//! The legend with its counts, and the population chart.

use std::fmt::Write;

use leptos::prelude::*;
use sim::Measures;
use sim::colour::Rgb;
use sim::forest::planes::Cell;
use sim::forest::settings::ForestScope;
use sim::history::{History, STEPS_CHARTED};
use ui::form::Form;

use crate::CELL_NAMES;
use ui::controls::swatch;
use ui::player::Player;

const CHART_HEIGHT: u64 = 200;

#[component]
pub fn Census(player: Player, form: Form<ForestScope>) -> impl IntoView {
    let colours = Memo::new(move |_| form.settings().cell_colours());
    // The latest steps' counts, ending with the present.
    let series = Memo::new(move |_| {
        let read = |history: &History| {
            history.latest(STEPS_CHARTED).map(|record| record.measures).collect::<Vec<_>>()
        };
        player.read_history(read).unwrap_or_default()
    });
    let first_step =
        move || (player.status.read().step + 1).saturating_sub(series.read().len().max(1) as u64);
    let entry = move |cell: Cell| {
        let count = move || {
            series.read().last().map_or("–".into(), |counts| count_of(cell, counts).to_string())
        };
        view! {
            <li>
                <i inner_html=move || swatch(&[colours.get()[cell as usize]])></i>
                <span>{CELL_NAMES[cell as usize]}</span>
                <b translate="no">{count}</b>
            </li>
        }
    };
    let chart = move |cell: Cell, name: &'static str| {
        let peak = Memo::new(move |_| {
            series.read().iter().map(|counts| count_of(cell, counts)).max().unwrap_or(0)
        });
        let top = Memo::new(move |_| sim::round::up(peak.get().max(10).into()) as u32);
        let area = move || area(&series.read(), cell, top.get(), colours.get());
        view! {
            <figure>
                <div class="chart">
                    <i inner_html=area></i>
                    <span class="top">{move || top.get().to_string()}</span>
                    <span class="bottom">"0"</span>
                    <span class="first">{move || format!("step {}", first_step())}</span>
                    <span class="last">{move || (first_step() + STEPS_CHARTED as u64 - 1).to_string()}</span>
                </div>
                <figcaption>{move || format!("{name}, last {STEPS_CHARTED} steps · peak {}", peak.get())}</figcaption>
            </figure>
        }
    };
    view! {
        <section class="census" aria-label="Population">
            <ul class="legend">{[Cell::Tree, Cell::Burning, Cell::Ash, Cell::Empty].map(entry)}</ul>
            {[chart(Cell::Tree, "Trees"), chart(Cell::Burning, "Burning")]}
        </section>
    }
}

fn count_of(cell: Cell, counts: &Measures) -> u32 {
    counts[cell as usize] as u32
}

/// An area chart from zero to `top`, in the colours of the map.
fn area(series: &[Measures], cell: Cell, top: u32, colours: [Rgb; 4]) -> String {
    let (ground, colour, width) =
        (colours[Cell::Empty as usize], colours[cell as usize], STEPS_CHARTED - 1);
    let mut outline = String::new();
    for (x, counts) in series.iter().enumerate() {
        let height = u64::from(count_of(cell, counts)) * CHART_HEIGHT / u64::from(top);
        _ = write!(outline, " {x} {}", CHART_HEIGHT - height);
    }
    format!(
        r##"<svg viewBox="0 0 {width} {CHART_HEIGHT}" preserveAspectRatio="none" aria-hidden="true"><path d="M0 0H{width}V{CHART_HEIGHT}H0" fill="#{ground}"/><path d="M0 {CHART_HEIGHT}{outline}V{CHART_HEIGHT}" fill="#{colour}"/></svg>"##
    )
}
