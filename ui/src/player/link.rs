//! A run's links, and the buttons that hand them to someone.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use sim::Controller;
use sim::settings::Settings;
use sim::settings::common::EDITS;

use super::handle::Player;
use crate::browser::{address, throttle};
use crate::controls::{Complaint, CopyButton};
use crate::site;

pub(crate) const TOO_LONG: &str = "That is more than a link can hold, which is about a minute of \
     drawing. “Download as a web page”, under “Share and export”, holds it all.";
/// A replay is measured no more often than this.
const MEASURING_REST: Duration = Duration::from_secs(1);

pub(crate) fn fits_a_link(settings: &Settings) -> bool {
    settings.to_query().len() <= routes::MAX_QUERY_BYTES
}

impl Player {
    /// The settings as they are now, and the set-up unless it is too long.
    pub fn link(self) -> Settings {
        let mut settings = self.form.settings();
        if !fits_a_link(&settings) {
            settings.unset(EDITS);
        }
        settings
    }

    /// The replay, or if that is more than a link can hold, the link.
    pub fn fullest_link(self) -> Settings {
        self.replay().ok().filter(fits_a_link).unwrap_or_else(|| self.link())
    }

    fn replay(self) -> Result<Settings, String> {
        let replay = self.read_controller(|controller| controller.timeline().replay());
        replay.unwrap_or_else(|| Ok(self.form.settings())).map_err(|problem| problem.to_string())
    }

    /// Whether the replay has anything that the link lacks.
    fn has_replay(self) -> bool {
        self.read_controller(|controller| controller.timeline().has_replay()) == Some(true)
    }

    /// What embeds and downloads are made of.
    pub(crate) fn shared(self) -> Settings {
        let replay = self.shares_replay.get().then(|| self.replay().ok()).flatten();
        replay.unwrap_or_else(|| self.form.settings())
    }

    /// A replay stays in the address until it is changed, so that a reload plays it again.
    pub(super) fn follow_in_address(self) {
        address::follow(Route::Model(self.model.name()), move || {
            let replay = self.read_controller(Controller::opened_replay);
            replay
                .map(|replay| replay.unwrap_or_else(|| self.link()).to_query())
                .unwrap_or_default()
        });
    }

    fn address_of(self, settings: &Settings) -> String {
        site::absolute(&site::link(Route::Model(self.model.name()), &settings.to_query()))
    }
}

/// The link, and what to say about it.
fn link(player: Player) -> (Settings, &'static str) {
    let remark = if !fits_a_link(&player.form.settings_untracked()) {
        "Your set-up is too long for a link, and is left out."
    } else if !player.has_replay() {
        "The link gives this same run, from the beginning."
    } else if player.model.drawing.is_some() {
        "The link has your words, drawing and settings. “Copy replay” has all that you did."
    } else {
        "The link starts afresh with these settings. “Copy replay” has all that you did."
    };
    (untrack(|| player.link()), remark)
}

/// "Copy link" and "Copy replay".
#[component]
pub fn CopyLinks(player: Player) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let measure = move || {
        let replay = untrack(|| player.replay());
        let fitting =
            replay.and_then(|replay| fits_a_link(&replay).then_some(replay).ok_or(TOO_LONG.into()));
        let problem = fitting.as_ref().err().cloned();
        if problem != trouble.get_untracked() {
            // The way out that the complaint offers must then hold the replay.
            player.shares_replay.update(|shares| *shares |= problem.is_some());
            trouble.set(problem);
        }
        fitting.ok()
    };
    let revision =
        Signal::derive(move || format!("{:?}", player.read_controller(Controller::revision)));
    throttle(MEASURING_REST, revision, Box::new(move |_| _ = measure()));
    let replay = move || {
        let Some(replay) = measure() else { return (String::new(), "Nothing was copied.") };
        if player.inspect(|run| run.edits().is_empty()) != Some(false) {
            return (player.address_of(&replay), "Draw or change a rule, and the replay will too.");
        }
        if player.has_replay() {
            player.shares_replay.set(true);
        }
        (player.address_of(&replay), "The link replays what you have done so far.")
    };
    let own_link = move || {
        let (settings, remark) = link(player);
        (player.address_of(&settings), remark)
    };
    view! {
        <div class="links">
            <CopyButton label="Copy link" source=own_link />
            <CopyButton label="Copy replay" source=replay />
        </div>
        <Complaint of=trouble never_scrolls=true />
    }
}

/// Chooses whether embeds and downloads hold the replay, while that makes any difference.
#[component]
pub fn ReplaySwitch(player: Player) -> impl IntoView {
    let has_replay = Memo::new(move |_| player.has_replay());
    Effect::new(move || {
        let is_opened = || player.read_controller(|it| it.opened_replay().is_some()) == Some(true);
        player.shares_replay.set(has_replay.get() && untrack(is_opened));
    });
    view! {
        <div class="field" hidden=move || !has_replay.get()>
            <label class="switch">
                <span>"Include the replay"</span>
                <input
                    type="checkbox"
                    autocomplete="off"
                    prop:checked=player.shares_replay
                    on:change=move |event| player.shares_replay.set(event_target_checked(&event))
                />
            </label>
            <p class="help">"Embeds and animations replay what you did. Off, they have the settings and the set-up as they are now."</p>
        </div>
    }
}

#[component]
pub fn ShareButton(
    player: Player,
    #[prop(optional, into)] fragment: Signal<Option<&'static str>>,
) -> impl IntoView {
    let source = move || {
        let (mut settings, remark) = link(player);
        let Some(fragment) = fragment.get_untracked() else {
            return (player.address_of(&settings), remark);
        };
        // A fire that is shown alone has no Play button.
        settings.set_paused(false);
        (format!("{}#{fragment}", player.address_of(&settings)), remark)
    };
    view! { <CopyButton label="Share" shares=true source /> }
}
