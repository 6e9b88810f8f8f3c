//! The list of models. A page's code names its own model instead, and so downloads no other.

use crate::Model;

pub static MODELS: &[&Model] =
    &[&crate::doom::DOOM, &crate::forest::FOREST, &crate::wildfire::WILDFIRE];
