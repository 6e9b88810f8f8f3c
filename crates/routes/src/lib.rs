//! The addresses of the site. No other code spells a path.

mod base;

use std::fmt;

pub use base::Base;

/// The server refuses a longer path and query.
pub const MAX_LINK_BYTES: usize = 8 * 1024;
/// A query of this length fits after any route.
pub const MAX_QUERY_BYTES: usize = MAX_LINK_BYTES - 64;

/// A place on the site. Models and experiments are given by name, and rooms by code. It displays as its path
/// within the site, and [`Base`] gives its address on a host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Home,
    Model(&'a str),
    /// The explanation of a model.
    About(&'a str),
    /// Uses of `<doom-fire>`, each beside its lines.
    Examples,
    /// Where a teacher marks the links that were handed in for a wildfire challenge.
    Marks,
    /// The lab's short address, which shows its first experiment.
    Lab,
    Experiment(&'a str),
    /// Where a room is opened or joined.
    Lobby,
    Room(&'a str),
    /// A room's code, and the version of the protocol.
    RoomSocket(&'a str, &'a str),
    Game,
    /// A model alone, for a frame.
    Embed(&'a str),
    /// The same as one file to keep.
    EmbedFile(&'a str),
    /// The script that defines `<doom-fire>`.
    Element,
    /// The stock picture that stands for a page where its link is pasted.
    Preview(&'a Route<'a>),
    /// The first picture of the run in the query, to stand for that link instead.
    LinkPreview(&'a str),
    /// The same picture in few bytes, for the stage to show until its code arrives.
    Poster(&'a str),
    /// A packed land, by its file's name. `lands.js` finds it from the folder of assets.
    Land(&'a str),
    /// The folder of a release's styles and scripts, by the hash of its contents.
    Assets(&'a str),
    Favicon,
    Health,
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Home => write!(f, "/"),
            Self::Model(name) => write!(f, "/{name}"),
            Self::About(name) => write!(f, "/{name}/about"),
            Self::Examples => write!(f, "/doom/examples"),
            Self::Marks => write!(f, "/wildfire/marks"),
            Self::Lab => write!(f, "/lab"),
            Self::Experiment(name) => write!(f, "/lab/{name}"),
            Self::Lobby => write!(f, "/room"),
            Self::Room(code) => write!(f, "/room/{code}"),
            Self::RoomSocket(code, version) => write!(f, "/room/{code}/socket/{version}"),
            Self::Game => write!(f, "/flashlight"),
            Self::Embed(name) => write!(f, "/embed/{name}"),
            Self::EmbedFile(name) => write!(f, "/embed/{name}.html"),
            Self::Element => write!(f, "/embed.js"),
            Self::Preview(Self::Home) => write!(f, "/preview.png"),
            Self::Preview(page) => write!(f, "{page}/preview.png"),
            Self::LinkPreview(name) => write!(f, "/{name}/preview"),
            Self::Poster(name) => write!(f, "/{name}/poster"),
            Self::Land(file) => write!(f, "/lands/{file}"),
            Self::Assets(hash) => write!(f, "/assets/{hash}"),
            Self::Favicon => write!(f, "/favicon.ico"),
            Self::Health => write!(f, "/healthz"),
        }
    }
}

impl Route<'_> {
    pub fn path(self) -> String {
        self.to_string()
    }

    pub fn link(self, query: &str) -> String {
        format!("{self}?{query}")
    }

    fn is_page(self) -> bool {
        use Route::*;
        matches!(
            self,
            Home | Model(_)
                | About(_)
                | Examples
                | Marks
                | Lab
                | Experiment(_)
                | Lobby
                | Game
                | Embed(_)
        )
    }

    /// Whether `path` is this route's, in any letter case and with or without a slash at its end.
    pub fn matches(self, path: &str) -> bool {
        self.path().trim_end_matches('/').eq_ignore_ascii_case(path.trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_matches_as_people_type_it_and_only_whole() {
        assert!(Route::Model("doom").matches("/Doom/") && Route::Home.matches("/"));
        assert!(!Route::Model("doom").matches("/doom/about") && !Route::Home.matches("/doom"));
    }
}
