//! A stage inside Leptos, and the parts that every model's page puts around it.

mod figure;
mod frame;
mod handle;
mod link;
mod picture;
mod screen;
mod shape;
mod toolbar;

pub use figure::Figure;
pub use frame::PlayerFrame;
pub use handle::Player;
pub use link::{CopyLink, ShareButton};
pub use picture::Picture;
pub use screen::{Poster, Screen};
pub use toolbar::{BrushButton, PauseButton, Transport};
