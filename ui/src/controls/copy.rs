//! A button that copies text, or else shows it selected.

use std::time::Duration;

use leptos::html::Textarea;
use leptos::prelude::*;

use super::button::Button;
use crate::browser::clipboard;

const MESSAGE_STAYS: Duration = Duration::from_secs(6);

#[component]
pub fn CopyButton(
    label: &'static str,
    /// Gives the text, and a sentence to say about it. Without any text, only that is said.
    #[prop(into)]
    source: Callback<(), (String, &'static str)>,
    #[prop(default = "")] look: &'static str,
    /// The text goes to the system's share sheet if there is one.
    #[prop(optional)]
    shares: bool,
) -> impl IntoView {
    let (message, uncopied) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let field = NodeRef::<Textarea>::new();
    let copies = StoredValue::new(0_u32);
    let copy = move || {
        let (text, remark) = source.run(());
        wasm_bindgen_futures::spawn_local(async move {
            let say = move |text: String| {
                message.set(text);
                *copies.write_value() += 1;
                let own = copies.get_value();
                let clear = move || {
                    if copies.try_get_value() == Some(own) {
                        message.set(String::new())
                    }
                };
                set_timeout(clear, MESSAGE_STAYS);
            };
            if text.is_empty() {
                return say(remark.into());
            }
            if shares && clipboard::share(&text).await {
                return;
            }
            if clipboard::copy(&text).await {
                return say(format!("Copied. {remark}"));
            }
            say(format!("Copy the selected text. {remark}"));
            uncopied.set(text);
            request_animation_frame(move || {
                if let Some(field) = field.get_untracked() {
                    _ = field.focus();
                    field.select();
                }
            });
        });
    };
    view! {
        <div class="copy">
            <Button label icon=if shares { "share" } else { "link" } look press=copy />
            <p role="status" class=move || if message.read().is_empty() { "" } else { "said" }>{move || message.get()}</p>
            <textarea
                node_ref=field
                readonly
                aria-label="Text to copy"
                hidden=move || uncopied.read().is_empty()
                on:blur=move |_| uncopied.set(String::new())
                prop:value=move || uncopied.get()
            ></textarea>
        </div>
    }
}
