//! What the wildfire's page loads to paint a place, or to read land files.
//!
//! It is a program of its own, so that the page stays small. The two pass each other only queries.

#![recursion_limit = "512"]

mod backdrop;
mod first_settings;
mod import;
mod kept_lands;
mod page;
mod painter;
mod painting;
mod report;
mod sheet;
mod tools;
mod width;

use std::cell::Cell;

use js_sys::{Array, Function};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement};

use import::Import;
use kept_lands::KeptLands;
use page::Page;
use painter::Painter;
use painting::Painting;
use report::Report;

thread_local! {
    static MOUNTED: Cell<Option<(Import, Painting)>> = const { Cell::new(None) };
}

/// `query` gives the page's settings, and `show` takes others. With an empty list of `files`, this
/// opens the painter. With none, it only learns that the page has another land.
#[wasm_bindgen]
pub fn open(parent: HtmlElement, query: Function, show: Function, files: Option<Array>) {
    if MOUNTED.get().is_none() {
        let parts = move || {
            let page = Page::new(query, show);
            let painting = Painting::new(page);
            let import = Import::new(page, painting);
            MOUNTED.set(Some((import, painting)));
            view! { <Report import /> <KeptLands import /> <Painter painting /> }
        };
        leptos::mount::mount_to(parent, parts).forget();
    }
    let Some((import, painting)) = MOUNTED.get() else { return };
    let Some(files) = files else { return import.follow_page() };
    let files: Vec<File> = files.iter().map(JsCast::unchecked_into).collect();
    spawn_local(async move {
        match &files[..] {
            [] => painting.open().await,
            [file] if backdrop::is_picture(file) => {
                if let Err(refusal) = painting.set_backdrop(file).await {
                    let notice = if painting.is_open.get_untracked() {
                        painting.notice
                    } else {
                        import.complaint
                    };
                    notice.set(Some(refusal));
                }
            }
            _ => {
                painting.close();
                import.begin(files).await;
            }
        }
    });
}
