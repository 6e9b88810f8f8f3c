//! Share: its button, its sheet, and all that can leave a page by it.

mod embed;
mod export;
mod history;
mod links;
mod recorder;
mod recording;
mod sharing;
mod sheet;
mod snippets;

pub use history::HistoryDownload;
pub use sharing::Sharing;
pub use sheet::ShareButton;
pub(crate) use sheet::ShareSheet;
