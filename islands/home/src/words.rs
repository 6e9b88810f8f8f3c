//! The home page's first fire, which burns whatever is typed under it.

use doom_shapes::{ShapeEditor, use_lettering};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::doom::settings::{DoomScope, FILL, TEXT};
use ui::controls::Complaint;
use ui::player::Player;
use ui::site;

use crate::Preview;

/// What the fire has besides its words. The style sheet gives its frame the same shape.
const LOOK: [(&str, &str); 6] = [
    ("width", "256"),
    ("height", "144"),
    ("flame", "0.55"),
    ("swirl", "1"),
    ("palette", "ember"),
    ("view", "scenery"),
];
const FIRST_WORDS: &str = "KINDLING";

pub fn words_query() -> String {
    let look = LOOK.map(|(name, value)| format!("{name}={value}"));
    format!("{}&text={FIRST_WORDS}", look.join("&"))
}

/// `children` are the card's text. The card and its form both open `/doom` on the same fire,
/// shaped for the screen.
#[island]
pub fn BurningWords(children: Children) -> impl IntoView {
    let (player, form) = Player::new::<DoomScope>(&DOOM, &words_query());
    use_lettering(player, ShapeEditor::new(form));
    let refusal = RwSignal::new(None);
    let burn = move |typed: String| {
        let mut settings = form.settings_untracked();
        let words = if typed.trim().is_empty() { FIRST_WORDS.into() } else { typed };
        let is_refused = settings.try_set(TEXT, words).is_err();
        refusal.set(
            is_refused
                .then(|| format!("The fire takes {}.", settings.setting(TEXT.name()).accepts())),
        );
        form.replace(settings);
    };
    // After Back, the browser puts the words back in their field without an event.
    let field = NodeRef::<Input>::new();
    Effect::new(move || {
        let typed = field.get().map(|field| field.value());
        if let Some(typed) = typed.filter(|typed| !typed.is_empty()) {
            burn(typed);
        }
    });
    let submit = move |event: SubmitEvent| {
        if refusal.read_untracked().is_some() {
            event.prevent_default();
        }
    };
    let page = site::path(Route::Model(DOOM.name()));
    let is_typed = move || form.get(TEXT) != FIRST_WORDS;
    let link = move || match is_typed() {
        true => {
            site::link(Route::Model(DOOM.name()), &(form.settings().to_given_query() + "&fill=1"))
        }
        false => page.clone(),
    };
    view! {
        <Preview player label="Burning words, above pixel flames" is_whole=true />
        <h2><a href=link>{DOOM.title}</a></h2>
        {children()}
        <form class="toolbar" action=site::path(Route::Model(DOOM.name())) on:submit=submit>
            <input type="text" dir="auto" aria-label="Words to burn" placeholder="Your name" node_ref=field on:input=move |event| burn(event_target_value(&event)) />
            <input type="hidden" name=TEXT.name() value=move || form.get(TEXT) />
            {LOOK.map(|(name, value)| view! { <input type="hidden" name=name value=value /> })}
            <input type="hidden" name=FILL.name() value="1" />
            <button class="button primary" data-icon="right">"Make it yours"</button>
        </form>
        <Complaint of=refusal never_scrolls=true />
    }
}
