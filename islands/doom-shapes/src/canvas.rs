//! A canvas outside the page, on which the browser draws what Kindling cannot: pictures and fonts.

use leptos::prelude::document;
use sim::geometry::Size;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Red, green, blue and alpha.
pub fn pixels(
    size: Size,
    draw: &dyn Fn(&CanvasRenderingContext2d) -> Result<(), JsValue>,
) -> Result<Vec<u8>, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(size.width as u32);
    canvas.set_height(size.height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
    draw(&context)?;
    Ok(context.get_image_data(0.0, 0.0, size.width as f64, size.height as f64)?.data().0)
}
