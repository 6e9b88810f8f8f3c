//! Pixels that are computed elsewhere, and need no clock.

use leptos::html::Div;
use leptos::prelude::*;
use sim::colour::Pixel;
use sim::geometry::Size;
use stage::layer::Layer;

#[component]
pub fn Picture(of: Signal<(Size, Vec<Pixel>)>, label: &'static str) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    Effect::new(move |layer: Option<Option<Layer>>| {
        let (element, (size, pixels)) = (element.get()?, of.get());
        let mut layer = layer.flatten().or_else(|| Layer::new(&element).ok())?;
        if size.area() > 0 && layer.draw(size, |buffer| buffer.copy_from_slice(&pixels)).is_ok() {
            _ = element.set_attribute("data-ready", "");
        }
        Some(layer)
    });
    view! { <div class="picture" data-stage role="img" aria-label=label node_ref=element></div> }
}
