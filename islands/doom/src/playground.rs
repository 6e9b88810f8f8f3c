//! The island of `/doom`.

use doom_shapes::{ShapeEditor, use_lettering};
use leptos::prelude::*;
use sim::Command;
use sim::doom::settings::{
    DoomScope, FILL, FLAME, LIT, MATERIAL, PALETTE, SHAPE, SOFT, SOURCE, SWIRL, TEXT, TEXT_MODE,
    TRANSPARENT, WIND,
};
use sim::doom::shape::Shape;
use sim::doom::tinder::Material;
use sim::doom::{DOOM, Doom};
use sim::settings::Settings;
use sim::settings::common::{SCALE, SPEED};
use stage::Options;
use ui::browser::keys;
use ui::controls::{Button, Controls, FileButton, Fold, PalettePicker, reveal};
use ui::form::Form;
use ui::player::{Player, PlayerFrame, Screen, Transport};
use ui::playground::Playground;
use ui::share::{ShareButton, Sharing};

use crate::drawing::DrawingTools;
use crate::dropped::DropQuestion;
use crate::listening::{Listening, ListeningFold, ListeningSign};
use crate::logo::{Logo, LogoFold};
use crate::logo_file;
use crate::logo_frame::LogoFrame;
use crate::overlay::OverlayButtons;
use crate::palette_import::{PaletteFold, PaletteImport};
use crate::style_switch::StyleSwitch;

const HINT: &str = "Drag to throw flames, or press Draw for lines that last. Arrows set wind and height. Space pauses.";
const WORDS: &str = "Words on fire";

/// `children` are the presets.
#[island]
pub fn DoomPlayground(query: String, children: Children) -> impl IntoView {
    let (player, form) = Player::for_page::<DoomScope>(&DOOM, &query);
    keys::on_key(move |key, is_repeat| {
        let Some((across, down)) = keys::arrow(key) else { return false };
        let (name, by) = if across != 0 { (WIND.name(), across) } else { (FLAME.name(), -down) };
        // A key that is held is one change to undo.
        if !is_repeat {
            form.end_gesture(name);
        }
        form.adjusting().edit(name, &|values| values.nudge(name, by.into()));
        true
    });
    let (editor, palettes) = (ShapeEditor::new(form), PaletteImport::new(form));
    let (logo, listening) = (Logo::new(player, editor), Listening::new(player, form));
    use_lettering(player, editor);
    use_words_as_title(form);
    let is_message = Memo::new(move |_| has_message(&form.settings()));
    let sharing = Sharing::new(player).as_message_if(is_message);
    let tools = view! {
        <Transport player />
        <LightButton player form />
    };
    let write = move || {
        reveal(WORDS);
        keys::select_text(TEXT.name());
        // Behind the full screen, the box could not take the focus.
        if !keys::is_typing() {
            request_animation_frame(|| keys::select_text(TEXT.name()));
        }
    };
    let brushes = view! {
        <DrawingTools player editor />
        <Button label="Words" icon="letter" press=write />
        <FileButton label="Picture" icon="picture" accept=logo_file::TYPES on_files=move |files| logo.import(files[0].clone()) />
        <ShareButton sharing />
    };
    let options = Options { grounded: true, touchable: true, ..Options::default() };
    let show = view! {
        <PlayerFrame player hint=HINT instruction="Drag across to throw flames" tools brushes is_never_cropped=is_message pause=move || player.toggle_pause()>
            <Screen player options label="Pixel flames rising from the bottom edge" />
            <LogoFrame player form is_held=logo.is_held />
            <ListeningSign listening />
            <div class="aside" role="status"><p hidden=move || !editor.is_simplified.get()>{Shape::SIMPLIFIED}</p></div>
            <div class="watch-again" hidden=move || form.get(MATERIAL) == Material::Lasting>
                <Button label="Again" icon="reset" press=move || player.send(Command::Reset) />
            </div>
            <a class="button primary make-your-own" data-icon="pencil" href="#">"Make your own"</a>
        </PlayerFrame>
        <DropQuestion logo palettes listening />
    };
    let controls = view! {
        <StyleSwitch form />
        <Controls form of=&[&WIND] />
        <PalettePicker form of=&PALETTE />
        <PaletteFold palettes />
        <Controls form of=&[&FLAME] />
        {children()}
        <Controls form of=&[&SOURCE, &SWIRL, &SPEED, &MATERIAL] />
    };
    let folds = view! {
        <Fold title=WORDS on:focusin=|_| request_animation_frame(show_fire_to_typist)>
            <Controls form of=&[&TEXT, &TEXT_MODE] />
            <ShareButton sharing label="Pass it on" />
        </Fold>
        <LogoFold logo />
        <ListeningFold listening />
    };
    let looks = view! { <Controls form of=&[&TRANSPARENT, &SOFT, &SCALE, &FILL] /> };
    let adjustments = view! { <OverlayButtons form /> };
    view! { <Playground sharing show controls folds looks adjustments exports=() last=() /> }
}

#[component]
fn LightButton(player: Player, form: Form<DoomScope>) -> impl IntoView {
    // Words that have risen put the fire out, although it is still `lit`.
    let burns = Memo::new(move |_| {
        let is_fuelled =
            player.read_run(|run| run.state::<Doom>().map(|fire| fire.is_fuelled(run.time())));
        form.get(LIT) && is_fuelled != Some(Some(false))
    });
    let by_state = move |lit: &'static str, out: &'static str| {
        Signal::derive(move || if burns.get() { lit } else { out })
    };
    let toggle = move || {
        let is_out = !burns.get_untracked();
        form.adjusting().set(LIT, false);
        form.adjusting().set(LIT, is_out);
        form.end_gesture(LIT.name());
    };
    view! { <Button name="lit" label=by_state("Put out", "Light") icon=by_state("rain", "flame") look="steady" press=toggle /> }
}

/// On a low screen the style sheet lifts the box for words to the top, and the fire belongs under it.
fn show_fire_to_typist() {
    let field = document().query_selector(".line:focus-within").ok().flatten();
    let style = field.and_then(|field| window().get_computed_style(&field).ok()?);
    if style.is_some_and(|style| style.get_property_value("position").as_deref() == Ok("fixed")) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// A tab or a bookmark is known by its words.
fn use_words_as_title(form: Form<DoomScope>) {
    let words = Memo::new(move |_| form.get(TEXT));
    Effect::new(move || {
        let words = words.get();
        let title = Some(words.trim()).filter(|words| !words.is_empty()).unwrap_or(DOOM.title);
        document().set_title(&format!("{title} · Kindling"));
    });
}

fn has_message(fire: &Settings<DoomScope>) -> bool {
    !(fire.get(TEXT).is_empty() && fire.get(SHAPE).is_empty())
}
