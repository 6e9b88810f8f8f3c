//! The site's one button.

use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<&'static str>,
    /// A name from `style/_icons.scss`.
    #[prop(into)]
    icon: Signal<&'static str>,
    #[prop(into)] press: Callback<()>,
    /// `primary` stands out, `steady` keeps its width as its label changes, `bare` is only an icon.
    #[prop(default = "")]
    look: &'static str,
    /// The setting that the button changes, if any.
    #[prop(optional)]
    name: Option<&'static str>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// It keeps the focus meanwhile, which a button with the `disabled` attribute would drop.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    let pressed = move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" });
    view! {
        <button
            type="button"
            class=format!("button {look}")
            name=name
            title=move || label.get()
            data-icon=move || icon.get()
            aria-pressed=pressed
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| if !disabled.get_untracked() { press.run(()) }
        >
            <span>{move || label.get()}</span>
        </button>
    }
}
