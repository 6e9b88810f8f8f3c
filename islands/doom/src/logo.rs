//! A picture that burns, and the controls that place it. The file never leaves the browser.

use doom_shapes::{ShapeEditor, canvas};
use formats::logo::{Error, MAX_PIXELS, check_length};
use js_sys::Promise;
use leptos::prelude::*;
use sim::doom::settings::SHAPE;
use sim::doom::shape::{Bitmap, Placing, Shape, Tones};
use sim::geometry::{Point, Size};
use sim::settings::{Key, Range, Role, Schema, Slider};
use ui::controls::{Complaint, Controls, Fold};
use ui::form::Form;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlImageElement, Url};

use crate::files::FileButton;

pub const TITLE: &str = "Burn a picture";
pub const TYPES: &str = "image/png,image/jpeg,image/webp,image/svg+xml";
const SVG: &str = "image/svg+xml";
/// Pictures are read at this many pixels along their longer side, which is twice a drawing's most.
const SIDE: usize = 2 * Bitmap::MAX_SIDE;

sim::scope!(pub PlacingScope = SCHEMA);

const THRESHOLD: Key<f64, PlacingScope> = Key::number(
    "threshold",
    Role::Look,
    Range::fraction(0.05, 0.95, Slider::Even(90)),
    Placing::FIRST.threshold,
)
.labelled("Threshold", "Raise it to cut out fainter parts, or a badge’s letters.");
const INVERT: Key<bool, PlacingScope> =
    Key::flag("invert", Role::Look, false).labelled("Invert", "Burns the background instead.");
const SIZE: Key<f64, PlacingScope> = Key::number(
    "size",
    Role::Look,
    Range::fraction(0.1, 1.0, Slider::Even(90)),
    Placing::FIRST.size,
)
.labelled("Size", "At 1, it reaches the edges.");
const ACROSS: Key<f64, PlacingScope> =
    Key::number("across", Role::Look, Range::SHARE, Placing::FIRST.centre.x)
        .labelled("Across", "Its middle, from the left.");
const DOWN: Key<f64, PlacingScope> =
    Key::number("down", Role::Look, Range::SHARE, Placing::FIRST.centre.y)
        .labelled("Down", "Its middle, from the top.");

/// These are no part of a link, which holds their result.
static SCHEMA: Schema = Schema {
    name: "picture",
    settings: &[THRESHOLD.setting, INVERT.setting, SIZE.setting, ACROSS.setting, DOWN.setting],
    check: |_| Ok(()),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

#[derive(Clone, Copy, Default)]
pub struct Logo {
    tones: RwSignal<Option<Tones>>,
    failure: RwSignal<Option<String>>,
    layers: StoredValue<Layers>,
}

/// What lets the picture move without taking strokes with it.
#[derive(Default)]
struct Layers {
    picture: Bitmap,
    strokes: Bitmap,
    /// The shape that they made together.
    packed: String,
}

impl Logo {
    pub fn import(self, file: Blob) {
        ui::controls::reveal(TITLE);
        spawn_local(async move {
            let tones = read(&file).await;
            self.failure.set(tones.as_ref().err().map(Error::to_string));
            if let Ok(tones) = tones {
                self.tones.set(Some(tones));
            }
        });
    }

    pub fn forget(self) {
        self.tones.set(None);
        self.layers.set_value(Layers::default());
    }

    fn place(self, editor: ShapeEditor, placing: Placing) {
        let grid = editor.form.settings_untracked().grid();
        let Some(picture) = self.tones.read().as_ref().map(|tones| tones.place(grid, placing))
        else {
            return;
        };
        let (mut layers, size) = (self.layers.write_value(), picture.size);
        if layers.packed != editor.packed() {
            let (all, old) = (
                Shape::unpack(&editor.packed()).drawing.fitted_in(size),
                layers.picture.fitted_in(size),
            );
            layers.strokes = Bitmap::from_fn(size, |x, y| all.get(x, y) && !old.get(x, y));
        }
        let strokes = layers.strokes.fitted_in(size);
        editor.edit(&|shape| {
            shape.drawing = Bitmap::from_fn(size, |x, y| picture.get(x, y) || strokes.get(x, y))
        });
        (layers.picture, layers.packed) = (picture, editor.packed());
    }
}

#[component]
pub fn LogoFold(logo: Logo, editor: ShapeEditor) -> impl IntoView {
    let form = Form::<PlacingScope>::new("");
    let placing = move || Placing {
        threshold: form.get(THRESHOLD),
        invert: form.get(INVERT),
        size: form.get(SIZE),
        centre: Point::new(form.get(ACROSS), form.get(DOWN)),
    };
    // A new picture is a change of its own, and so is each whole drag of a slider.
    Effect::watch(move || logo.tones.track(), move |_, _, _| logo.place(editor, placing()), false);
    let adjuster = ShapeEditor { form: editor.form.adjusting(), ..editor };
    Effect::watch(placing, move |&placing, _, _| logo.place(adjuster, placing), false);
    view! {
        <Fold title=TITLE>
            <FileButton label="Choose a picture" accept=TYPES on_file=move |file| logo.import(file) />
            <p class="help">"…or drop or paste a PNG, JPEG, WebP or SVG. Its outline becomes part of the link."</p>
            <Complaint of=logo.failure />
            <div class="fields" hidden=move || logo.tones.read().is_none() on:change=move |_| editor.form.end_gesture(SHAPE.name())>
                <Controls form of=&[&SIZE, &ACROSS, &DOWN, &THRESHOLD, &INVERT] />
            </div>
        </Fold>
    }
}

async fn read(file: &Blob) -> Result<Tones, Error> {
    const DAMAGED: Error = Error::Damaged("PNG, JPEG, WebP or SVG");
    check_length(file.size() as usize)?;
    let (image, url) = HtmlImageElement::new()
        .ok()
        .zip(Url::create_object_url_with_blob(file).ok())
        .ok_or(DAMAGED)?;
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
        image.set_src(&url);
    });
    let loaded = JsFuture::from(loading).await;
    _ = Url::revoke_object_url(&url);
    loaded.map_err(|_| DAMAGED)?;
    // Loading reads only the size, so a huge picture is refused before it is decoded.
    let (width, height) = (image.natural_width(), image.natural_height());
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Error::TooManyPixels(width, height));
    }
    // An image shows what there is of a file that was cut off, where a bitmap is refused.
    if file.type_() != SVG {
        let decoding = window().create_image_bitmap_with_blob(file).map_err(|_| DAMAGED)?;
        JsFuture::from(decoding).await.map_err(|_| DAMAGED)?;
    }
    let size =
        Size::new(width.max(1) as usize, height.max(1) as usize).fitted_in(Size::new(SIDE, SIDE));
    let tones = canvas::trace(size, &|context| {
        // Pixel art keeps its corners.
        context.set_image_smoothing_enabled(width as usize * 4 > size.width);
        context.draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            size.width as f64,
            size.height as f64,
        )
    });
    Ok(tones.map_err(|_| DAMAGED)??)
}
