//! Reading a picture's file, which never leaves the browser.

use doom_shapes::canvas;
use formats::logo::{Error, MAX_PIXELS, check_length};
use js_sys::Promise;
use leptos::prelude::window;
use sim::doom::shape::Tones;
use sim::geometry::Size;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlImageElement, Url};

pub const TYPES: &str = "image/png,image/jpeg,image/webp,image/svg+xml";
const SVG: &str = "image/svg+xml";
/// A phone may refuse a much larger canvas. Up to this size, the page traces as `kindling shape` does.
const LARGEST: Size = Size::new(3 * Tones::SIDE, 3 * Tones::SIDE);

pub async fn read(file: &Blob) -> Result<Tones, Error> {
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
    let (width, height) = (image.natural_width(), image.natural_height());
    let own = Size::new(width.max(1) as usize, height.max(1) as usize);
    let size = if file.type_() == SVG {
        own.fitted_in(Size::new(Tones::SIDE, Tones::SIDE))
    } else {
        // Loading reads only the size, so a huge picture is refused before it is decoded.
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Error::TooManyPixels(width, height));
        }
        // An image shows what there is of a file that was cut off, where a bitmap is refused.
        let decoding = window().create_image_bitmap_with_blob(file).map_err(|_| DAMAGED)?;
        JsFuture::from(decoding).await.map_err(|_| DAMAGED)?;
        own.fitted_in(Size::new(own.width.min(LARGEST.width), own.height.min(LARGEST.height)))
    };
    let pixels = canvas::pixels(size, &|context| {
        let (width, height) = (size.width as f64, size.height as f64);
        context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
    });
    Ok(Tones::of(size, pixels.map_err(|_| DAMAGED)?.as_chunks().0)?)
}
