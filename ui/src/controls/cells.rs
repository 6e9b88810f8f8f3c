//! A picture of a grid that is drawn on cell by cell, with a pointer or with the keys.

use leptos::html::Div;
use leptos::prelude::*;
use sim::colour::Pixel;
use sim::geometry::Size;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, KeyboardEvent, PointerEvent,
};

use crate::browser::{keys, pointer_in};

/// An arrow key moves this share of the way across, or with Shift one cell.
const HOPS: usize = 40;

/// What a sheet's presses do. Each cell is a column and a row.
pub trait Pen: Copy + Send + Sync + 'static {
    /// Whether a press begins a stroke. Otherwise it acts once, when it is lifted.
    fn strokes(self) -> bool;
    fn press(self, cell: [usize; 2]);
    fn drag(self, cell: [usize; 2]);
    fn lift(self);
    fn cancel(self);
    fn point(self, _cell: [usize; 2]) {}
}

/// A class, a cell, and the words that stand on it.
pub type CellMark = (&'static str, [usize; 2], String);

pub fn draw_on(canvas: &HtmlCanvasElement, size: Size, pixels: &[Pixel]) -> Option<()> {
    canvas.set_width(size.width as u32);
    canvas.set_height(size.height as u32);
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.width as u32)
            .ok()?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&image, 0.0, 0.0).ok()
}

/// `children` are its canvases. It sets styles, so only a browser may render it.
#[component]
pub fn CellSheet<V: IntoView + 'static>(
    pen: impl Pen,
    size: Memo<Size>,
    label: &'static str,
    marks: Memo<Vec<CellMark>>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    // The keyboard's crosshair.
    let aim = RwSignal::new(None::<[usize; 2]>);
    let cell_of = move |event: &PointerEvent| {
        let bounds = element.get_untracked()?.get_bounding_client_rect();
        let (at, size) = (pointer_in(&bounds, event), size.get_untracked());
        let along = |share: f64, cells: usize| ((share * cells as f64) as usize).min(cells - 1);
        Some([along(at.x / bounds.width(), size.width), along(at.y / bounds.height(), size.height)])
    };
    // Two fingers zoom and pan, so only a stroke acts before the finger has lifted.
    let is_tap = StoredValue::new(false);
    let down = move |event: PointerEvent| {
        let is_first = event.is_primary() && event.button() == 0;
        is_tap.set_value(is_first && !pen.strokes());
        keys::finish_typing();
        aim.set(None);
        match cell_of(&event).filter(|_| is_first) {
            Some(cell) if !is_tap.get_value() => {
                element
                    .get_untracked()
                    .inspect(|it| _ = it.set_pointer_capture(event.pointer_id()));
                pen.press(cell);
            }
            Some(_) => {}
            None => pen.cancel(),
        }
    };
    let up = move |event: PointerEvent| match std::mem::take(&mut *is_tap.write_value()) {
        true => cell_of(&event).into_iter().for_each(|cell| pen.press(cell)),
        false => pen.lift(),
    };
    let key = move |event: KeyboardEvent| {
        let Size { width, height } = size.get_untracked();
        let [x, y] = aim.get_untracked().unwrap_or([width / 2, height / 2]);
        let is_press = matches!(event.key().as_str(), "Enter" | " ");
        let way = keys::arrow(&event.key());
        let Some((across, down)) = way.or(is_press.then_some((0, 0))) else { return };
        event.prevent_default();
        let hop = if event.shift_key() { 1 } else { width.max(height).div_ceil(HOPS) as isize };
        let along = |at: usize, way: i8, cells: usize| {
            at.saturating_add_signed(hop * isize::from(way)).min(cells - 1)
        };
        let cell = [along(x, across, width), along(y, down, height)];
        aim.set(Some(cell));
        pen.point(cell);
        if is_press && !event.repeat() { pen.press(cell) } else { pen.drag(cell) }
    };

    let mark = move |(class, [x, y], text): CellMark| {
        let share =
            |at: usize, cells: usize| format!("{}%", 100.0 * (at as f32 + 0.5) / cells as f32);
        let (left, top) = (share(x, size.get().width), share(y, size.get().height));
        view! { <bdi class=class style=("--across", left) style:top=top>{text}</bdi> }
    };
    let marks = move || {
        marks
            .get()
            .into_iter()
            .chain(aim.get().map(|at| ("aim", at, String::new())))
            .map(mark)
            .collect_view()
    };
    let hover = move |event: PointerEvent| {
        let cell = cell_of(&event).inspect(|&cell| pen.point(cell));
        cell.into_iter().filter(|_| event.buttons() == 1).for_each(|cell| pen.drag(cell));
    };
    view! {
        <div
            class="cell-sheet"
            role="application"
            tabindex="0"
            aria-label=label
            node_ref=element
            style=("--shape", move || (size.get().width as f32 / size.get().height as f32).to_string())
            on:pointerdown=down
            on:pointermove=hover
            on:pointerup=up
            on:pointercancel=move |_| pen.cancel()
            on:keydown=key
            on:keyup=move |event| if matches!(event.key().as_str(), "Enter" | " ") { pen.lift() }
            on:blur=move |_| if aim.get_untracked().is_some() { pen.lift() }
        >
            {children.into_inner()()}
            <div class="labels" aria-hidden="true">{marks}</div>
        </div>
    }
}
