//! The HTML and the addresses that put a fire on another page.

use routes::Route;
use sim::geometry::Size;
use sim::settings::common::SOUND;
use sim::settings::{Settings, is_in_embed};

use crate::player::Player;
use crate::site::{self, absolute};

/// An iframe has the grid's shape, and fits within this.
const FRAME: Size = Size::new(640, 480);
const LISTEN: &str = "listen";

pub type Spell = fn(Player, &Settings) -> String;

fn embed_link(settings: &Settings) -> String {
    site::link(Route::Embed(settings.schema().name), &settings.to_embed_query())
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// It is silent and deaf, since the page's own fire is neither.
pub fn preview_frame(_: Player, settings: &Settings) -> String {
    let mut settings = settings.clone();
    for name in [SOUND.name(), LISTEN] {
        settings.schema().find(name).inspect(|_| settings.reset(name));
    }
    format!(r#"<iframe src="{}" title="Preview"></iframe>"#, escaped(&embed_link(&settings)))
}

/// Only a transparent fire needs the colour scheme, which a page with a strict policy would block.
pub fn iframe(player: Player, settings: &Settings) -> String {
    let address = escaped(&absolute(&embed_link(settings)));
    let Size { width, height } = settings.grid().fitted_in(FRAME);
    let height =
        height + player.inspect(|run| run.legend_size(width)).flatten().map_or(0, |it| it.height);
    let style = if player.model.is_transparent(settings) {
        r#" style="color-scheme:light dark""#
    } else {
        ""
    };
    let listens = settings.iter().any(|(it, value)| it.name == LISTEN && is_in_embed(it, value));
    let allow = if listens { r#" allow="microphone""# } else { "" };
    format!(
        r#"<iframe src="{address}" width="{width}" height="{height}" title="Fire" frameborder="0"{style}{allow}></iframe>"#
    )
}

pub fn overlay_address(player: Player, settings: &Settings) -> String {
    let mut settings = settings.clone();
    if let Some(transparency) = &player.model.transparency {
        (transparency.suit_stream)(&mut settings);
    }
    // A streamer's own wish for reduced motion should not stop the audience's fire.
    absolute(&embed_link(&settings)) + "&paused=0"
}

pub fn element(player: Player, settings: &Settings) -> String {
    let name = player.model.element.unwrap_or_default();
    let script = absolute(&site::path(Route::Element));
    let mut html = format!("<script type=\"module\" src=\"{script}\"></script>\n<{name}");
    for (setting, value) in settings.iter().filter(|(setting, value)| is_in_embed(setting, value)) {
        html += &format!(" {}=\"{}\"", setting.name, escaped(&value.to_string()));
    }
    format!("{html}></{name}>")
}
