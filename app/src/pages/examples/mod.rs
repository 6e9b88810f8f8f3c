//! Uses of `<doom-fire>`. Each one's file is both what runs and what is shown beside it.

use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use ui::site;

use crate::pages::Page;
use crate::visit::Visit;

/// Each has a title, a remark and its lines.
const EXAMPLES: [[&str; 3]; 3] = [
    [
        "A hero background",
        "The fire fills whatever box you give it. This one also follows the pointer.",
        include_str!("hero.html"),
    ],
    [
        "A burning heading",
        "Your own text burns where it stands, in its own font. It is still text: select it, or type over it.",
        include_str!("heading.html"),
    ],
    [
        "An overlay",
        "This one lies over the whole page, and every click goes through it. Move the pointer, or press Launch.",
        include_str!("overlay.html"),
    ],
];

/// What the examples on `page` have within this tag, which its security policy has to allow.
pub fn inline(page: &Page, tag: &str) -> impl Iterator<Item = &'static str> {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    let examples = EXAMPLES.iter().filter(|_| page.route == Route::Examples);
    examples.filter_map(move |[.., lines]| Some(lines.split_once(&open)?.1.split_once(&close)?.0))
}

#[component]
pub fn ExamplesPage() -> impl IntoView {
    let (visit, script) = (Visit::current(), site::path(Route::Element));
    // An export need not have been told where it will be.
    let origin = Some(visit.origin.as_str()).filter(|it| !it.is_empty());
    let instruction = match origin {
        Some(_) => " Begin with this line:",
        None => " Begin with this line, and put this site’s address in place of fire.example.org:",
    };
    let caveat = visit.site.base.is_static.then_some(
        "That line works on another site only if this one’s host allows it, as GitHub Pages does.",
    );
    let origin = origin.unwrap_or("https://fire.example.org");
    let first_line = format!(r#"<script type="module" src="{origin}{script}"></script>"#);
    let example = |[title, remark, lines]: [&'static str; 3]| {
        view! {
            <section class="example">
                <h2>{title}</h2>
                <p>{remark}</p>
                <div class="live" inner_html=lines></div>
                <pre><code translate="no">{lines}</code></pre>
            </section>
        }
    };
    view! {
        <article class="examples">
            <h1>{visit.page.title}</h1>
            <p class="lede">{visit.page.description}{instruction}</p>
            <pre><code translate="no">{first_line}</code></pre>
            {caveat.map(|text| view! { <p class="help">{text}</p> })}
            {EXAMPLES.map(example)}
            <p>
                "Every setting of the " <a href=site::path(Route::Model(DOOM.name()))>"Doom fire"</a>
                " is an attribute. Make one there, and Share gives you its tag."
            </p>
        </article>
        <script type="module" src=script></script>
    }
}
