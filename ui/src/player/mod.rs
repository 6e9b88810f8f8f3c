//! A stage inside Leptos, and the parts that every model's page puts around it.

mod crosshair;
mod experiment;
mod figure;
mod frame;
mod handle;
mod instruction;
mod labels;
mod link;
mod opening;
mod picture;
mod screen;
mod shape;
mod sound;
mod timeline;
mod toolbar;

pub use experiment::ExperimentLinks;
pub use figure::Figure;
pub use frame::PlayerFrame;
pub use handle::Player;
pub use labels::{Label, Labels};
pub use link::fits_a_link;
pub use picture::Picture;
pub use screen::{Poster, Screen};
pub use timeline::ClearSetUp;
pub use toolbar::{BrushButton, PauseButton, Transport};
