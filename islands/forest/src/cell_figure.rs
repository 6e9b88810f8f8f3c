//! A patch of forest small enough to set cell by cell.

use leptos::prelude::*;
use sim::forest::kernel::Kernel;
use sim::forest::planes::{Cell, Planes};
use sim::forest::planting::{self, Fires};
use sim::forest::settings::{ForestScope, NEIGHBOURS, WIND};
use sim::geometry::Size;
use sim::random::{Random, Stream};

use crate::CELL_NAMES;
use ui::controls::{Button, Controls};
use ui::form::Form;

const SIZE: Size = Size::new(9, 9);
const ICONS: [&str; 4] = ["none", "tree", "flame", "ash"];

fn planted() -> Planes {
    let mut planes = Planes::new(SIZE);
    planting::plant(&mut planes, 2, 0.8, Fires::Centre);
    planes
}

#[island]
pub fn CellFigure() -> impl IntoView {
    let form = Form::<ForestScope>::new("growth=0&ignition=0&neighbours=4&embers=0.8");
    // The one grid that lives in a signal: each of its 81 cells is a button.
    let patch = RwSignal::new(planted());
    let random = StoredValue::new(Random::new(1, Stream::Steps));
    let step = move || {
        let kernel = Kernel::new(form.settings_untracked().rule());
        patch.update(|patch| kernel.step(patch, &mut random.write_value()));
    };
    let cell = move |at: usize| {
        let (x, y) = (at % SIZE.width, at / SIZE.width);
        let state = move || patch.read().get(x, y) as usize;
        let cycle = move || {
            let next = Cell::ALL[(untrack(state) + 1) % Cell::ALL.len()];
            patch.update(|patch| patch.set(x, y, next));
        };
        let (label, icon) =
            (Signal::derive(move || CELL_NAMES[state()]), Signal::derive(move || ICONS[state()]));
        view! { <Button label icon look="bare" press=cycle /> }
    };
    view! {
        <div class="figure beside">
            <div class="patch" role="group" aria-label="Nine rows of nine cells">{(0..SIZE.area()).map(cell).collect_view()}</div>
            <div class="fields">
                <div class="toolbar">
                    <Button label="Step" icon="step" look="primary" press=step />
                    <Button label="Reset" icon="reset" press=move || patch.set(planted()) />
                </div>
                <Controls form of=&[&NEIGHBOURS, &WIND] />
            </div>
        </div>
    }
}
