//! Making the Doom fire's `shape` in a browser. It has no island, so a page that uses it downloads
//! no other page's.

pub mod canvas;
mod editor;
mod lettering;

pub use editor::ShapeEditor;
pub use lettering::use_lettering;
