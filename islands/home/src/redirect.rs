//! Finds the page that an address was meant for, as the server does before it answers.

use leptos::prelude::*;
use routes::Route;
use sim::settings::tidy_path;
use ui::site;

/// For a static site's 404 page. `pages` are the paths that the host does have.
#[island]
pub fn PageRedirect(pages: Vec<String>) -> impl IntoView {
    Effect::new(move |_| {
        let location = window().location();
        let asked = location.pathname().ok()?;
        let meant = format!("{}/", tidy_path(&asked).trim_end_matches('/'));
        let lobby = site::path(Route::Lobby);
        let page = pages.iter().find(|page| page.eq_ignore_ascii_case(&meant));
        let page =
            page.or(meant.starts_with(&lobby).then_some(&lobby)).filter(|it| **it != asked)?;
        let rest = location.search().ok()? + &location.hash().ok()?;
        location.replace(&format!("{page}{rest}")).ok()
    });
}
