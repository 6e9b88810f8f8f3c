//! Where on its host the site is.

use crate::Route;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Base {
    /// Empty at the root of a host, and otherwise like `/fire`, with no slash at its end.
    pub prefix: String,
    /// Whether the site is files on a plain host, which makes one page for every link to it.
    pub is_static: bool,
}

impl Base {
    /// A static page is a folder's `index.html`. Its address ends in a slash, since some hosts drop
    /// the query when they redirect to that.
    pub fn path(&self, route: Route) -> String {
        let slash =
            if self.is_static && route.is_page() && route != Route::Home { "/" } else { "" };
        format!("{}{route}{slash}", self.prefix)
    }

    pub fn link(&self, route: Route, query: &str) -> String {
        format!("{}?{query}", self.path(route))
    }

    /// What follows the prefix, if `path` is under it.
    pub fn strip<'a>(&self, path: &'a str) -> Option<&'a str> {
        let rest = path.strip_prefix(&self.prefix)?;
        if rest.is_empty() { Some("/") } else { rest.starts_with('/').then_some(rest) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_static_page_gains_a_slash() {
        let base = |is_static| Base { prefix: "/fire".into(), is_static };
        assert_eq!(base(false).link(Route::Model("doom"), "seed=1"), "/fire/doom?seed=1");
        assert_eq!(base(true).link(Route::Model("doom"), "seed=1"), "/fire/doom/?seed=1");
        assert_eq!(base(true).path(Route::Home), "/fire/");
        assert_eq!(base(true).path(Route::Element), "/fire/embed.js");
    }

    #[test]
    fn the_prefix_is_stripped_only_as_a_whole_folder() {
        let base = Base { prefix: "/for".into(), is_static: false };
        let stripped = ["/for", "/for/", "/for/doom", "/forest"].map(|path| base.strip(path));
        assert_eq!(stripped, [Some("/"), Some("/"), Some("/doom"), None]);
    }
}
