//! The element that a stage draws in.

use leptos::html::Div;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::Run;
use sim::geometry::Point;
use sim::settings::Settings;
use sim::settings::common::PAUSED;
use stage::{Options, Stage};
use wasm_bindgen::UnwrapThrowExt;

use super::handle::Player;

/// The HTML that a screen holds until its first picture. A page provides it as context, on the
/// server alone, and hydration leaves it as it is.
#[derive(Clone)]
pub struct Poster(pub String);

/// Shows the player's run, until the component is removed.
#[component]
pub fn Screen(
    player: Player,
    /// What to show, if not the player's form.
    #[prop(optional, into)]
    settings: Option<Signal<Settings>>,
    options: Options,
    /// What the picture shows, for those who cannot see it.
    label: &'static str,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        if player.is_page {
            _ = player.revision.get();
        }
        let is_mounted = player.with(|_| ()).is_some();
        if player.awaits_opening.get_untracked() && !is_mounted {
            let stage = Point::new(element.client_width().into(), element.client_height().into());
            player.open(&(player.model.opening)(stage), &[]);
        }
        let mut settings = settings.map_or_else(|| player.form.settings(), |shown| shown.get());
        if !is_mounted && !settings.is_given(PAUSED) && stage::prefers_reduced_motion() {
            player.auto_paused.set(true);
        }
        if player.auto_paused.get() {
            settings.set(PAUSED, true);
        }
        if is_mounted {
            player.command(|stage| stage.configure(settings));
            return follow_run(player);
        }
        let report = move |status| {
            if player.status.try_get_untracked() != Some(status) {
                player.status.try_set(status);
            }
        };
        let run = Run::new(player.model, settings).with_history();
        let run = if player.is_page { run.with_timeline() } else { run };
        let mut stage = Stage::mount(element.clone().into(), run, options, report).unwrap_throw();
        if options.touchable {
            stage.listen_to_pointers(&element);
        }
        player.stage.set_value(Some(SendWrapper::new(stage)));
    });
    Effect::new(move || {
        let brush = player.brush.get();
        player.command(|stage| stage.choose_brush(brush));
    });
    on_cleanup(move || _ = player.stage.try_set_value(None));
    let poster = use_context().map(|Poster(html)| html).unwrap_or_default();
    view! {
        <div class="stage" data-stage role="img" aria-label=label tabindex=options.touchable.then_some("0") inner_html=poster node_ref=element></div>
    }
}

/// Moves the controls to where a replay, a seek, an undo or a stroke has left the run. The form's
/// own changes must have reached the run first, or this would take them back.
fn follow_run(player: Player) {
    if player.is_page {
        player.act(|run| {
            let (mut link, form) = (run.link(), player.form.settings_untracked());
            link.copy(PAUSED.name(), &form);
            if link != form {
                player.form.replace(link);
            }
        });
    }
}
