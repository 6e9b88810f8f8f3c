//! One canvas, and the buffer that is reused to fill it.

use sim::colour::Pixel;
use sim::geometry::{Size, Window};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

use crate::camera::{Enlargement, Placement};

pub struct Layer {
    /// Created here, and taken out of the page on drop.
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pixels: Vec<Pixel>,
    size: Size,
    placement: Option<(Placement, Depth)>,
}

/// How a canvas shows among the others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    InOrder,
    Lowest,
    /// It keeps its pixels and its place, for scripts to read.
    Unseen,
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

    /// Moves the canvas to just after `other`'s.
    pub(crate) fn follow(self, other: &Self) -> Result<Self, JsValue> {
        other.canvas.after_with_node_1(&self.canvas).map(|()| self)
    }

    fn resize(&mut self, size: Size) {
        if size != self.size {
            self.size = size;
            self.canvas.set_width(size.width as u32);
            self.canvas.set_height(size.height as u32);
        }
    }

    /// Lets `paint` fill the buffer, and puts it on the canvas.
    pub fn draw(&mut self, size: Size, paint: impl FnOnce(&mut [Pixel])) -> Result<(), JsValue> {
        let (width, height) = (size.width as u32, size.height as u32);
        self.resize(size);
        self.pixels.resize(size.area(), Pixel::default());
        paint(&mut self.pixels);
        // This is a view of WebAssembly memory, not a copy. It would go blank if the memory grew,
        // so it is made anew for each picture.
        let bytes = Clamped(self.pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array_and_sh(bytes, width, height)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }

    /// Copies from `source`, which holds the cells in `painted`.
    pub(crate) fn enlarge(
        &mut self,
        source: &Self,
        painted: Window,
        Enlargement { cells, times }: Enlargement,
    ) -> Result<(), JsValue> {
        self.resize(Size::new(cells.pixels.width * times, cells.pixels.height * times));
        self.context.set_image_smoothing_enabled(false);
        // The last picture must not show through a transparent one.
        self.context.set_global_composite_operation("copy")?;
        let enlarged = |cells: usize| (cells * times) as f64;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &source.canvas,
            enlarged(painted.left) - enlarged(cells.left),
            enlarged(painted.top) - enlarged(cells.top),
            enlarged(painted.pixels.width),
            enlarged(painted.pixels.height),
        )
    }

    /// Draws what this layer shows, in CSS pixels of the stage.
    pub(crate) fn copy_to(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        match self.placement {
            Some((
                Placement { left, top, width, height, smooth },
                Depth::InOrder | Depth::Lowest,
            )) => {
                context.set_image_smoothing_enabled(smooth);
                context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    &self.canvas,
                    left,
                    top,
                    width,
                    height,
                )
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn place(&mut self, placement: Placement, depth: Depth) {
        if self.placement.replace((placement, depth)) == Some((placement, depth)) {
            return;
        }
        let Placement { left, top, width, height, smooth } = placement;
        let rendering = if smooth { "auto" } else { "pixelated" };
        let depth = match depth {
            Depth::InOrder => "",
            Depth::Lowest => "z-index:-1",
            Depth::Unseen => "opacity:0",
        };
        self.canvas.style().set_css_text(&format!(
            "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px;\
             image-rendering:{rendering};{depth}"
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
