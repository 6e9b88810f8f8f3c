//! What a Doom fire takes from its surroundings, and how much of it burns.

use super::Doom;
use crate::doom::bellows::{Flames, vigour};
use crate::doom::grid::MAX_HEAT;
use crate::doom::page_text::PageText;
use crate::doom::source::{HEARTH, Source};
use crate::doom::words::Words;
use crate::geometry::Stroke;
use crate::live::{Across, Live, across};
use crate::{Brush, Simulation, Time};

/// A thrown flame dwindles over so many steps, or one alone would be only a puff.
const THROWN_STEPS: u8 = 12;
/// Any more than this burn for a single step.
const MAX_THROWN: usize = 512;

impl<const FULL: bool> Doom<FULL> {
    pub(in crate::doom) fn take_live(&mut self, live: Live) {
        match live {
            Live::Flame(stroke) => {
                self.stroke(Brush::Ignite, stroke);
                self.thrown.push((stroke, THROWN_STEPS));
                self.thrown.truncate(MAX_THROWN);
            }
            Live::Loudness { bands, seconds } if FULL => {
                let tallness = 100.0 * self.flame as f32 / self.grid.size().height as f32;
                self.bellows.hear(bands, seconds, vigour(tallness, self.swirl))
            }
            Live::Text { covers, moved } if FULL => {
                self.page_text = PageText::new(covers, self.grid.size());
                // Flames go with their letters, unless they stand on a floor that stays.
                if self.source == Source::None {
                    self.grid.scroll(moved);
                    self.air.iter_mut().for_each(|(_, before)| before.take(&self.grid));
                }
            }
            _ => {}
        }
    }

    pub(super) fn burn_thrown(&mut self) {
        self.thrown.retain_mut(|(stroke, steps)| {
            let radius = stroke.radius * f64::from(*steps) / f64::from(THROWN_STEPS);
            Stroke { radius, ..*stroke }
                .for_each_cell(self.grid.size(), |x, y| self.grid.set(x, y, MAX_HEAT));
            *steps -= 1;
            *steps > 0
        });
    }

    pub(in crate::doom) fn page_text(&self) -> Option<&PageText> {
        Some(&self.page_text).filter(|text| FULL && !text.is_empty())
    }

    /// A blaze has a third of the heat that the grid could hold. Some columns stand for them all.
    pub(in crate::doom) fn burning(&self) -> Across {
        let size = self.grid.size();
        let gap = size.width.div_ceil(64);
        let heat = |x| self.grid.column(x).iter().map(|&heat| u32::from(heat)).sum::<u32>() as f32;
        let blaze = size.area() as f32 * f32::from(MAX_HEAT) / 3.0 / gap as f32;
        across(size, blaze, (gap / 2..size.width).step_by(gap).map(|x| (x, heat(x))))
    }

    pub(super) fn blow(&mut self, time: Time) {
        let width = self.grid.size().width as f32;
        let half_width = match (&self.outline, self.source) {
            (Some(outline), _) => outline.half_width,
            (_, Source::Logs) => 0.45 * HEARTH * width,
            _ => 0.5 * width,
        };
        let flames = Flames {
            columns: 0.5 * width - half_width..0.5 * width + half_width,
            rows: 100.0 * self.flame as f32,
            rows_a_step: self.air.as_ref().map_or(1.0, |(air, _)| air.draught.rise as f32 + 0.5),
            body_heat: self
                .words
                .as_ref()
                .filter(|_| self.air.is_none())
                .map_or(self.fuel_heat().0, Words::heat),
        };
        self.bellows.blow(&mut self.grid, flames, time.step);
        self.outline.iter_mut().for_each(|outline| outline.share = self.bellows.tallest());
    }
}
