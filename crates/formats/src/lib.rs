//! Bytes in and out. The page, its worker and the command line all use these, and so agree.

pub mod job;
pub mod lab;
pub mod land;
pub mod logo;
pub mod packed;
pub mod palette;
pub mod picture;
mod pixels;
pub mod room;
pub mod table;
pub mod webm;
