//! GIF frames for pictures of too many colours. Each holds only the pixels that have visibly
//! changed, so all its colours go to those, and the rest compresses to almost nothing.

use color_quant::NeuQuant;
use sim::colour::Pixel;

/// The index of a pixel that stays as it was.
pub const UNCHANGED: u8 = 255;
/// A change of no more than this in every channel waits until it has grown.
const UNSEEN: u8 = 9;
/// The same in a picture of smooth gradients, where no texture hides a patch.
const UNSEEN_IF_SMOOTH: u8 = 3;
/// Colours that share this many leading bits in each channel count as one.
const BITS: u32 = 6;
/// The quantiser learns from this many colours. More would take longer than the rest of a frame.
const SAMPLES: usize = 6000;

#[derive(Default)]
pub struct Changes {
    is_smooth: bool,
    /// What a viewer has on the screen.
    shown: Vec<Pixel>,
    /// For each bin of colours that this frame has, its place in the frame's list of them.
    places: Vec<Option<u32>>,
}

impl Changes {
    pub fn new(is_smooth: bool) -> Self {
        Self { is_smooth, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }

    /// The next frame's table of red, green and blue, and its indices. Each pixel is opaque, or as clear as
    /// the screen is there.
    pub fn next(&mut self, pixels: &[Pixel]) -> (Vec<u8>, Vec<u8>) {
        self.shown.resize(pixels.len(), Pixel::default());
        self.places.resize(1 << (3 * BITS), None);
        let unseen = if self.is_smooth { UNSEEN_IF_SMOOTH } else { UNSEEN };
        let (mut changed, mut colours) = (Vec::new(), Vec::new());
        for (at, (&pixel, &shown)) in pixels.iter().zip(&self.shown).enumerate() {
            if pixel != shown && distance(pixel, shown) > unseen {
                let place = self.places[bin(pixel)].get_or_insert_with(|| {
                    colours.push(pixel);
                    colours.len() as u32 - 1
                });
                changed.push((at as u32, *place));
            }
        }
        colours.iter().for_each(|&colour| self.places[bin(colour)] = None);

        let (table, nearest) = quantise(&colours);
        let mut indices = vec![UNCHANGED; pixels.len()];
        for (at, place) in changed {
            let (at, index) = (at as usize, nearest[place as usize]);
            let colour = table[usize::from(index)];
            // A colour that the table lacks would otherwise be sent again in every frame.
            if distance(pixels[at], colour).saturating_add(unseen / 2)
                < distance(pixels[at], self.shown[at])
            {
                (indices[at], self.shown[at]) = (index, colour);
            }
        }
        let mut table: Vec<u8> = table.iter().flat_map(|colour| &colour[..3]).copied().collect();
        table.resize(3 * 256, 0);
        (table, indices)
    }
}

/// A table of at most 255 colours, and the index in it of each of `colours`.
fn quantise(colours: &[Pixel]) -> (Vec<Pixel>, Vec<u8>) {
    if colours.len() <= UNCHANGED.into() {
        return (colours.into(), (0..colours.len() as u8).collect());
    }
    let samples: Vec<_> = (0..SAMPLES).map(|nth| colours[nth * colours.len() / SAMPLES]).collect();
    let quantiser = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    let table = quantiser.color_map_rgb().as_chunks().0.iter().map(opaque).collect();
    (table, colours.iter().map(|colour| quantiser.index_of(colour) as u8).collect())
}

fn bin(pixel: Pixel) -> usize {
    pixel[..3].iter().fold(0, |bin, channel| bin << BITS | usize::from(channel >> (8 - BITS)))
}

fn distance(one: Pixel, other: Pixel) -> u8 {
    (0..4).fold(0, |most, channel| one[channel].abs_diff(other[channel]).max(most))
}
