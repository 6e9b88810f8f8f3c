//! The way to the kept runs. The `kept-runs` bundle has their table, and is loaded once there are any.

use formats::packed::pack;
use js_sys::Array;
use kept_runs::{KeptRun, is_any_stored, leave_waiting};
use leptos::html::Div;
use leptos::prelude::*;
use sim::wildfire::settings::{UNITS, Units};
use ui::browser::storage;
use ui::browser::worker::UNREACHABLE;
use ui::player::Player;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[derive(Clone, Copy)]
pub struct Keeping {
    player: Player,
    units: Memo<Units>,
    /// Where the table goes.
    pub element: NodeRef<Div>,
    pub count: RwSignal<usize>,
    pub complaint: RwSignal<Option<String>>,
}

impl Keeping {
    pub fn follow(player: Player) -> Self {
        let units = Memo::new(move |_| UNITS.read(&player.form.settings()));
        let (element, count, complaint) = Default::default();
        let keeping = Self { player, units, element, count, complaint };
        storage::follow(move || {
            units.track();
            if keeping.is_loaded() || is_any_stored() {
                keeping.open(None);
            }
        });
        keeping
    }

    pub fn add(self) {
        let Some(run) = KeptRun::on_screen(self.player) else { return };
        self.player.set_paused(true);
        let is_waiting = !self.is_loaded() && leave_waiting(&run);
        if is_waiting {
            // The table gives the true number once it has loaded.
            self.count.set(self.count.get_untracked().max(1));
        }
        self.open((!is_waiting).then(|| pack(&run)));
    }

    fn is_loaded(self) -> bool {
        self.element.get_untracked().is_some_and(|it| it.has_child_nodes())
    }

    fn open(self, run: Option<Vec<u8>>) {
        let report = Closure::<dyn Fn(usize, Option<String>)>::new(move |count, complaint| {
            self.count.set(count);
            self.complaint.set(complaint);
        });
        let parent = self.element.get_untracked().map_or(JsValue::NULL, JsValue::from);
        let is_us = self.units.get_untracked() == Units::Us;
        let arguments = Array::of4(&parent, &report.into_js_value(), &is_us.into(), &run.into());
        let loading = lands::open_bundle("kept-runs", &arguments);
        spawn_local(async move {
            if JsFuture::from(loading).await.is_err() {
                self.complaint.set(Some(UNREACHABLE.into()));
            }
        });
    }
}
