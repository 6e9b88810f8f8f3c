//! Words that stay over their cells as the view moves.

use leptos::html::Div;
use leptos::prelude::*;
use sim::Run;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::handle::Player;

/// A column and a row, and the words.
pub type Label = ([usize; 2], String);

#[component]
pub fn Labels(player: Player, of: Memo<Option<Vec<Label>>>) -> impl IntoView {
    let (element, grid) = (NodeRef::<Div>::new(), Memo::new(move |_| player.status.read().grid));
    Effect::new(move |_| {
        let (element, grid, labels) = (element.get()?, grid.get(), of.get().unwrap_or_default());
        let size = player.inspect(Run::size)?;
        element.set_text_content(None);
        for ([x, y], text) in labels {
            let label: HtmlElement = document().create_element("bdi").ok()?.unchecked_into();
            label.set_text_content(Some(&text));
            let across = (x as f64 + 0.5) / size.width as f64;
            let down = (y as f64 + 0.5) / size.height as f64;
            let (left, top) = (grid.left + across * grid.width, grid.top + down * grid.height);
            let place = format!(
                "left:{}px;top:{}px;--across:{}%",
                left as i32,
                top as i32,
                (100.0 * across) as i32
            );
            HtmlElement::style(&label).set_css_text(&place);
            element.append_child(&label).ok()?;
        }
        Some(())
    });
    view! { <div class="labels" aria-hidden="true" translate="no" node_ref=element></div> }
}
