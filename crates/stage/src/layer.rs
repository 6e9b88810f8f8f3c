//! One canvas, and the buffer that is reused to fill it.

use sim::colour::Pixel;
use sim::geometry::Size;
use sim::settings::Decimal;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

use crate::camera::Placement;

pub struct Layer {
    /// Created here, and taken out of the page on drop.
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pixels: Vec<Pixel>,
    size: Size,
    placement: Option<Placement>,
}

impl Layer {
    /// Adds a canvas on top of whatever `parent` holds.
    pub fn new(parent: &Element) -> Result<Self, JsValue> {
        let document = parent.owner_document().ok_or("the element has no document")?;
        let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
        let context = canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into();
        parent.append_child(&canvas)?;
        Ok(Self { canvas, context, pixels: Vec::new(), size: Size::default(), placement: None })
    }

    /// Lets `paint` fill the buffer, and puts it on the canvas.
    pub fn draw(&mut self, size: Size, paint: impl FnOnce(&mut [Pixel])) -> Result<(), JsValue> {
        let (width, height) = (size.width as u32, size.height as u32);
        if size != self.size {
            self.size = size;
            self.pixels.resize(size.area(), Pixel::default());
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        paint(&mut self.pixels);
        // This is a view of WebAssembly memory, not a copy. It would go blank if the memory grew,
        // so it is made anew for each picture.
        let bytes = Clamped(self.pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array_and_sh(bytes, width, height)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }

    pub(crate) fn place(&mut self, placement: Placement) {
        if self.placement.replace(placement) == Some(placement) {
            return;
        }
        let Placement { left, top, width, height, smooth } = placement;
        let [left, top, width, height] = [left, top, width, height].map(Decimal);
        let rendering = if smooth { "auto" } else { "pixelated" };
        self.canvas.style().set_css_text(&format!(
            "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px;\
             image-rendering:{rendering}"
        ));
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        // Safari keeps a canvas's memory until its size is zero.
        self.canvas.set_width(0);
        self.canvas.remove();
    }
}
