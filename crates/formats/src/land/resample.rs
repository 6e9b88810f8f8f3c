//! From the files' grid to the land's: cropped, made coarser, and with square cells.

use sim::geometry::Size;
use sim::wildfire::settings::{MAX_CELL, MAX_SIDE, MIN_CELL, MIN_SIDE};

use super::frame::Frame;
use super::layer::Layer;
use super::{Choices, Crop, Refusal};

/// Among land that is all higher than this many metres, a height of 0 is a gap that nobody declared.
const INLAND: f32 = 200.0;
/// A cell may be this many times as long as it is wide.
const MAX_OBLONG: f64 = 10.0;

/// The part of the files that becomes the land.
pub struct Resampler {
    source: Size,
    crop: Crop,
    /// That part at its coarseness, which has the land's rows but its own columns.
    pub frame: Frame,
    pub size: Size,
    pub cell: f64,
}

impl Resampler {
    pub fn new(source: Frame, choices: &Choices) -> Result<Self, Refusal> {
        let Size { width, height } = source.size;
        let Crop { corner: [left, top], size } =
            choices.crop.unwrap_or(Crop { corner: [0, 0], size: source.size });
        if left.saturating_add(size.width) > width || top.saturating_add(size.height) > height {
            return Err(format!("The crop goes beyond the files’ {width} × {height} cells.").into());
        }
        let every = choices.coarser.unwrap_or(1).max(1);
        let frame = Frame {
            size: Size::new(size.width / every, size.height / every),
            corner: [
                source.corner[0] + left as f64 * source.step[0],
                source.corner[1] - top as f64 * source.step[1],
            ],
            step: source.step.map(|step| step * every as f64),
            ..source
        };
        let [across, cell] = frame.cell_in_metres().map(|metres| (metres * 1e6).round() / 1e6);
        if !(across > 0.0
            && (1.0 / MAX_OBLONG..=MAX_OBLONG).contains(&(across / cell))
            && cell <= MAX_CELL)
        {
            let unit = frame.unit.word();
            return Err(format!("With coordinates in {unit}, its cells are {across} by {cell} m. They must be about square, and at most {MAX_CELL} m.").into());
        }
        let land = Size::new(
            (frame.size.width as f64 * across / cell).round() as usize,
            frame.size.height,
        );
        let described =
            format!("The land is {} × {} cells of {cell:.2} m", land.width, land.height);
        let longest = land.width.max(land.height);
        if longest > MAX_SIDE || cell < MIN_CELL {
            let times = (longest as f64 / MAX_SIDE as f64).max(MIN_CELL / cell);
            let columns = (MAX_SIDE as f64 * cell / across) as usize;
            let part =
                Size::new(size.width.min(columns * every), size.height.min(MAX_SIDE * every));
            let corner =
                [left + (size.width - part.width) / 2, top + (size.height - part.height) / 2];
            return Err(Refusal::TooFine {
                cause: format!(
                    "{described}. It may have {MAX_SIDE} a side, of {MIN_CELL} m or more."
                ),
                coarser: (every as f64 * times).ceil() as usize,
                crop: (cell >= MIN_CELL).then_some(Crop { corner, size: part }),
            });
        }
        if land.width.min(land.height) < MIN_SIDE {
            return Err(format!("{described}. It needs {MIN_SIDE} a side.").into());
        }
        let size = Size::new(frame.size.width * every, frame.size.height * every);
        Ok(Self {
            source: source.size,
            crop: Crop { corner: [left, top], size },
            frame,
            size: land,
            cell,
        })
    }

    /// The middle of each of the land's cells, in the files' cells.
    fn middles(&self) -> impl Iterator<Item = [f64; 2]> {
        let Crop { corner, size } = self.crop;
        let along = |nth: usize, first: usize, from: usize, to: usize| {
            first as f64 + (nth as f64 + 0.5) * from as f64 / to as f64
        };
        let Size { width, height } = self.size;
        (0..width * height).map(move |at| {
            [
                along(at % width, corner[0], size.width, width),
                along(at / width, corner[1], size.height, height),
            ]
        })
    }

    fn at(&self, layer: &Layer, [x, y]: [f64; 2]) -> f32 {
        let Size { width, height } = self.source;
        layer.values[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
    }

    pub fn nearest(&self, layer: &Layer) -> Vec<f32> {
        self.middles().map(|middle| self.at(layer, middle)).collect()
    }

    /// They are blended, since taking the nearest would put steps in a slope.
    pub fn heights(&self, layer: &Layer, notes: &mut Vec<String>) -> Vec<f32> {
        let has_false_zeros = layer.known().any(|it| it == 0.0)
            && layer
                .known()
                .filter(|&it| it != 0.0)
                .reduce(f32::min)
                .is_some_and(|least| least > INLAND);
        notes.extend(has_false_zeros.then(|| "Heights of 0 were taken to be missing.".into()));
        let at = |place| {
            Some(self.at(layer, place))
                .filter(|&it| it != 0.0 || !has_false_zeros)
                .unwrap_or(f32::NAN)
        };
        let height = |[x, y]: [f64; 2]| {
            let mix = |share: f64, [one, other]: [f32; 2]| {
                one + (share - 0.5).max(0.0).fract() as f32 * (other - one)
            };
            let blend =
                mix(y, [y - 0.5, y + 0.5].map(|y| mix(x, [x - 0.5, x + 0.5].map(|x| at([x, y])))));
            if blend.is_nan() { at([x, y]) } else { blend }
        };
        self.middles().map(height).collect()
    }
}
