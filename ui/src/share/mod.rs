//! The parts of the "Share and export" panel.

mod embed;
mod export;
mod history;
mod record;

pub use embed::Embed;
pub use export::Export;
pub use history::HistoryDownload;
