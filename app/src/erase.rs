//! A component's view keeps its type in the browser, and loses it on the server.
//!
//! Each `into_any` would add some 3 KB to the download. Without any, the server's types nest so
//! deeply that it takes minutes longer to compile. The HTML is the same either way.

use leptos::prelude::*;

pub trait Erase: IntoView + 'static {
    #[cfg(feature = "ssr")]
    fn erased_on_server(self) -> AnyView {
        self.into_any()
    }

    #[cfg(not(feature = "ssr"))]
    fn erased_on_server(self) -> Self {
        self
    }
}

impl<V: IntoView + 'static> Erase for V {}
