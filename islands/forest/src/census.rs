//! The legend with its counts, and the population chart.

use std::fmt::Write;

use leptos::prelude::*;
use sim::Measures;
use sim::forest::planes::Cell;
use sim::forest::settings::ForestScope;
use sim::history::{History, STEPS_CHARTED};
use ui::controls::swatch;
use ui::form::Form;
use ui::player::Player;

use crate::CELL_NAMES;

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
        let fill = move |cell: Cell| move || format!("#{}", colours.get()[cell as usize]);
        view! {
            <figure>
                <div class="chart">
                    <i>
                        <svg viewBox=format!("0 0 {} {CHART_HEIGHT}", STEPS_CHARTED - 1) preserveAspectRatio="none" aria-hidden="true">
                            <rect width="100%" height="100%" fill=fill(Cell::Empty) />
                            <path d=move || area(&series.read(), cell, top.get()) fill=fill(cell) />
                        </svg>
                    </i>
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

/// The path of an area chart from zero to `top`.
fn area(series: &[Measures], cell: Cell, top: u32) -> String {
    let mut path = format!("M0 {CHART_HEIGHT}");
    for (x, counts) in series.iter().enumerate() {
        let height = u64::from(count_of(cell, counts)) * CHART_HEIGHT / u64::from(top);
        _ = write!(path, " {x} {}", CHART_HEIGHT - height);
    }
    path + &format!("V{CHART_HEIGHT}")
}
