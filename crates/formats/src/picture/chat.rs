//! A GIF that a chat accepts. It gives up smoothness, then size, and then runs faster, but only
//! where the link leaves `frames` and `enlarge` to us.

use std::io::Write;

use sim::settings::common::ENLARGE;

use super::animation::{self, animation};
use super::error::Error;
use super::estimate::Estimate;
use super::film::{Film, Request};
use super::shot::enlargement;

const MOST_BYTES: usize = 8_000_000;
/// This leaves room for an estimate to be wrong.
const AIM: f64 = 6_500_000.0;
/// Pixels along the longer side, below which it would rather run faster.
const SMALLEST_SIDE: usize = 480;

/// What has been given up.
#[derive(Clone, Copy, PartialEq)]
struct Reduction {
    stride: usize,
    enlarge: Option<usize>,
}

impl Reduction {
    fn film<'a>(self, request: &Request<'_, 'a>) -> Film<'a> {
        let mut settings = request.settings.clone();
        self.enlarge.inspect(|&enlarge| _ = settings.try_set(ENLARGE, Some(enlarge)));
        animation::film(&Request { settings: &settings, ..*request }).thinned(self.stride)
    }

    /// One that should make a file of `bytes` small enough, if there is anything more to give up.
    fn further(self, request: &Request, bytes: f64) -> Option<Self> {
        let film = self.film(request);
        let (before, grid) = (enlargement(&film.run), film.run.size());
        let fewest = SMALLEST_SIDE.div_ceil(grid.width.max(grid.height)).max(2).min(before);
        let fewest = request.settings.get(ENLARGE).unwrap_or(fewest);
        // Frames further apart differ more, and smaller ones have more detail in each pixel.
        let saving = |stride: usize, enlarge: usize| {
            (stride as f64 / self.stride as f64).powf(0.7)
                * (before as f64 / enlarge as f64).powf(1.6)
        };
        let (mut stride, mut enlarge) = (self.stride, before);
        let can_thin = film.frames > Self { stride: usize::MAX, ..self }.film(request).frames;
        while saving(stride, enlarge) < bytes / AIM {
            match (can_thin, enlarge > fewest) {
                (true, can_shrink) if stride < film.smooth_stride() || !can_shrink => stride += 1,
                (_, true) => enlarge -= 1,
                _ => break,
            }
        }
        (stride > self.stride || enlarge < before)
            .then_some(Self { stride, enlarge: Some(enlarge) })
    }

    fn chosen(request: &Request) -> Result<(Self, Estimate), Error> {
        let quiet = Request { progress: &|_, _| {}, ..*request };
        let mut reduction = Self { stride: 1, enlarge: None };
        loop {
            let estimate = Estimate::of_gif(reduction.film(&quiet))?;
            match reduction.further(&quiet, estimate.bytes) {
                Some(further) => reduction = further,
                None => return Ok((reduction, estimate)),
            }
        }
    }
}

pub(super) fn estimate(request: &Request) -> Result<Estimate, Error> {
    Ok(Reduction::chosen(request)?.1)
}

pub(super) fn gif(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let (mut reduction, _) = Reduction::chosen(request)?;
    // A file that can still be made smaller is held back until its size is known.
    while reduction.further(request, MOST_BYTES as f64).is_some() {
        let mut file = Vec::new();
        animation(reduction.film(request), &mut file)?;
        match reduction.further(request, file.len() as f64).filter(|_| file.len() >= MOST_BYTES) {
            Some(further) => reduction = further,
            None => return Ok(out.write_all(&file)?),
        }
    }
    animation(reduction.film(request), out)
}
