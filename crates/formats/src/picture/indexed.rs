//! A picture as indices into its exact colours.

use sim::colour::Pixel;
use sim::geometry::Size;

use super::shot::Shot;

pub struct Indexed {
    pub size: Size,
    /// In order of first appearance.
    pub colours: Vec<Pixel>,
    pub indices: Vec<u8>,
}

impl Indexed {
    pub fn new(size: Size) -> Self {
        Self { size, colours: Vec::new(), indices: vec![0; size.area()] }
    }

    /// Draws a shot, enlarged, with its corner at this pixel. It gives up at a 257th colour.
    pub fn draw(&mut self, shot: &Shot, left: usize, top: usize) -> Option<()> {
        let &Shot { size: grid, enlarge, ref pixels, .. } = shot;
        let mut line = Vec::new();
        for (y, pixels) in pixels.chunks_exact(grid.width).take(grid.height).enumerate() {
            line.clear();
            for alike in pixels.chunk_by(|left, right| left == right) {
                line.extend(std::iter::repeat_n(self.index_of(alike[0])?, alike.len() * enlarge));
            }
            for copy in 0..enlarge {
                let at = (top + y * enlarge + copy) * self.size.width + left;
                self.indices[at..][..line.len()].copy_from_slice(&line);
            }
        }
        Some(())
    }

    fn index_of(&mut self, colour: Pixel) -> Option<u8> {
        let index = self.colours.iter().position(|known| *known == colour).unwrap_or_else(|| {
            self.colours.push(colour);
            self.colours.len() - 1
        });
        index.try_into().ok()
    }

    pub fn rgb_table(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}
