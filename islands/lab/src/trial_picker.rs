//! An experiment's trials, each a link to its run.

use leptos::prelude::*;
use ui::controls::Button;

const SHOWN: usize = 50;

#[derive(Clone, PartialEq)]
pub struct TrialLink {
    pub href: String,
    /// All that it came to, and the little that fits on its button: an icon or a figure.
    pub label: String,
    pub icon: Option<&'static str>,
    pub figure: String,
}

/// `link` gives each of `count` trials. `children` choose which trials those are.
#[component]
pub fn TrialPicker(
    help: &'static str,
    #[prop(into)] count: Signal<usize>,
    link: impl Fn(usize) -> TrialLink + Send + Sync + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let asked_page = RwSignal::new(0_usize);
    let shown = Memo::new(move |_| {
        let first = SHOWN * asked_page.get().min(count.get().saturating_sub(1) / SHOWN);
        first..count.get().min(first + SHOWN)
    });
    let links = Memo::new(move |_| shown.get().map(&link).collect::<Vec<_>>());
    let button = |TrialLink { href, label, icon, figure }| {
        view! { <a class="button" href=href target="_blank" data-icon=icon title=label.clone() aria-label=label>{figure}</a> }
    };
    let turn = move |by: isize| {
        move || asked_page.set((shown.get_untracked().start / SHOWN).saturating_add_signed(by))
    };
    let is_first = Signal::derive(move || shown.read().start == 0);
    let is_last = Signal::derive(move || shown.read().end == count.get());
    let range = move || {
        let shown = shown.get();
        format!("{} to {} of {}", shown.end.min(shown.start + 1), shown.end, count.get())
    };
    view! {
        <section class="trials">
            <h2>"Watch a trial"</h2>
            <p class="help">{help}</p>
            {children.map(|children| children())}
            <div class="trial-links">{move || links.get().into_iter().map(button).collect_view()}</div>
            <div class="toolbar">
                <Button label="Earlier trials" icon="left" look="bare" disabled=is_first press=turn(-1) />
                <Button label="Later trials" icon="right" look="bare" disabled=is_last press=turn(1) />
                <p class="help">{range}</p>
            </div>
        </section>
    }
}

/// Chooses among the `count` places of a round.
#[component]
pub fn PlaceSlider(
    label: Signal<String>,
    count: Signal<usize>,
    place: Memo<usize>,
    asked: RwSignal<Option<usize>>,
) -> impl IntoView {
    let slider = NodeRef::<leptos::html::Input>::new();
    // The value comes second, or the old maximum would cut it down.
    Effect::new(move |_| {
        let slider = slider.get()?;
        slider.set_max(&(count.get() - 1).to_string());
        slider.set_value(&place.get().to_string());
        Some(())
    });
    view! {
        <label>
            <span>{label}</span>
            <input type="range" autocomplete="off" node_ref=slider on:input=move |event| asked.set(event_target_value(&event).parse().ok()) />
        </label>
    }
}

/// The one of `values` that is nearest to `wanted`.
pub fn nearest(values: &[f64], wanted: f64) -> usize {
    let gap = |nth: &usize| (values[*nth] - wanted).abs();
    (0..values.len()).min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap_or(0)
}
