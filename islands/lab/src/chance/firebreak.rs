//! Drawing a firebreak on the map. Each change of it burns the fires again.

use leptos::prelude::*;
use sim::Brush;
use sim::edits::{Action, Edit, Edits, Segment};
use sim::lab::chance::settings::{ChanceScope, MAP, Shown, firebreak_in, is_firebreak, set_edits};
use sim::settings::Values;
use ui::controls::{Button, Complaint, Controls, Pen};

use super::Studied;
use crate::lab::Lab;

/// A wildfire's tools have sizes of their own, so this is only what a link must hold.
const RADIUS_IN_QUARTERS: u16 = 2;
const TOO_LONG: &str =
    "That is more firebreak than a link can hold. Undo some, or draw straighter lines.";

#[derive(Clone, Copy)]
pub struct Firebreak {
    lab: Lab,
    pub is_drawing: RwSignal<bool>,
    /// The cells of the stroke that is under way.
    pub path: RwSignal<Vec<[usize; 2]>>,
    pub pointed: RwSignal<Option<[usize; 2]>>,
    /// The pieces that have been drawn, and that the results on show do not have yet.
    pub awaited: Memo<Vec<Segment>>,
    /// The edits before each change.
    past: RwSignal<Vec<Vec<Edit>>>,
    complaint: RwSignal<Option<String>>,
}

impl Firebreak {
    pub fn new(lab: Lab) -> Self {
        let (is_drawing, path, pointed, past, complaint) = Default::default();
        let awaited = Memo::new(move |_| {
            let pieces = |settings: &Values| firebreak_in(&Edits::of(settings).list);
            let (drawn, shown) = (pieces(&lab.form.settings()), pieces(&lab.ran.read()));
            let alike = drawn.iter().zip(&shown).take_while(|(one, other)| one == other).count();
            let segment = |edit: Edit| match edit.action {
                Action::Stroke(segment) => Some(segment),
                Action::Set(..) => None,
            };
            drawn.into_iter().skip(alike).filter_map(segment).collect()
        });
        Self { lab, is_drawing, path, pointed, awaited, past, complaint }
    }

    fn edits(self) -> Vec<Edit> {
        Edits::of(&self.lab.form.settings()).list
    }

    /// Says whether a link could hold them.
    fn burn_with(self, edits: Vec<Edit>) -> bool {
        let (mut settings, has_break) =
            (self.lab.form.settings_untracked(), edits.iter().any(is_firebreak));
        let had_break = untrack(|| self.edits()).iter().any(is_firebreak);
        let fits = set_edits(&mut settings, edits).is_ok()
            && settings.to_query().len() <= routes::MAX_QUERY_BYTES;
        self.complaint.set((!fits).then(|| TOO_LONG.into()));
        if fits {
            if has_break != had_break {
                MAP.write(
                    &mut settings,
                    if has_break { &Shown::Difference } else { &Shown::Chance },
                );
            }
            self.lab.form.replace(settings);
            self.lab.run();
        }
        fits
    }

    fn change(self, change: impl FnOnce(&mut Vec<Edit>)) {
        let before = untrack(|| self.edits());
        let mut after = before.clone();
        change(&mut after);
        if after != before && self.burn_with(after) {
            self.past.write().push(before);
        }
    }

    fn undo(self) {
        let before = self.past.write().pop();
        before.into_iter().for_each(|edits| _ = self.burn_with(edits));
    }
}

impl Pen for Firebreak {
    fn strokes(self) -> bool {
        self.is_drawing.get_untracked()
    }

    fn press(self, cell: [usize; 2]) {
        self.point(cell);
        self.path.set(Vec::from_iter(self.strokes().then_some(cell)));
    }

    fn drag(self, cell: [usize; 2]) {
        if self.path.read_untracked().last().is_some_and(|&last| last != cell) {
            self.path.write().push(cell);
        }
    }

    fn lift(self) {
        let path = std::mem::take(&mut *self.path.write());
        let segment = |ends: &[[usize; 2]]| {
            let [from, to] = [ends[0], ends[1]].map(|cell| cell.map(|along| along as i16));
            let segment = Segment {
                brush: Brush::Firebreak,
                radius_in_quarters: RADIUS_IN_QUARTERS,
                from,
                to,
            };
            Edit { after: 0, action: Action::Stroke(segment) }
        };
        self.change(|edits| {
            let end = edits.partition_point(|edit| edit.after == 0);
            edits.splice(end..end, path.windows(2).map(segment));
        });
    }

    fn cancel(self) {
        self.path.write().clear();
    }

    fn point(self, cell: [usize; 2]) {
        self.pointed.set(Some(cell));
    }
}

#[component]
pub fn FirebreakTools(firebreak: Firebreak, study: Studied) -> impl IntoView {
    let Firebreak { lab, is_drawing, awaited, past, complaint, .. } = firebreak;
    let form = lab.form.assume::<ChanceScope>();
    let has_none = Memo::new(move |_| !firebreak.edits().iter().any(is_firebreak));
    let remove = move || firebreak.change(|edits| edits.retain(|edit| !is_firebreak(edit)));
    let is_idle = Memo::new(move |_| study.get().is_some_and(|it| it.firebreak_length() == 0));
    let hint = move || match (is_drawing.get(), has_none.get()) {
        (_, false) if !awaited.read().is_empty() => "The map has no fires with this line yet.",
        (_, false) if is_idle.get() => "That line crosses nothing that can burn. Try another.",
        (true, true) => "Drag a line on the map. The same fires then burn with it and without it.",
        (true, false) => "Another line adds to it. To try another place, remove it first.",
        (false, true) => "See how much one line of bare ground would save.",
        (false, false) => "“Kept runs” lists each firebreak that you have tried.",
    };
    view! {
        <div class="copy">
            <div class="toolbar">
                <Button label="Draw a firebreak" icon="axe" look="grows" pressed=is_drawing press=move || is_drawing.update(|it| *it = !*it) />
                <Button label="Undo" icon="undo" look="bare" disabled=Signal::derive(move || past.read().is_empty()) press=move || firebreak.undo() />
                <Button label="Remove the firebreak" icon="bin" look="bare" disabled=has_none press=remove />
            </div>
            <p>{hint}</p>
            <Complaint of=complaint />
        </div>
        <div hidden=move || has_none.get() || is_idle.get()><Controls form of=&[&MAP] /></div>
    }
}
