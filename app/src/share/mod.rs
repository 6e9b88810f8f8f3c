//! The parts of the "Share and export" panel.

mod embed;
mod export;
mod palette_import;

pub use embed::Embed;
pub use export::Export;
pub use palette_import::PaletteImport;
