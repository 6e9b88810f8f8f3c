//! What reaches the run without being an edit, and what is heard of it.

use sim::geometry::{Point, Stroke, Window};
use sim::live::{Across, Live};

use super::Runner;

/// In CSS pixels.
const FLAME_RADIUS: f64 = 14.0;
/// In seconds. The first frame after a rest counts as no longer than this.
const LONGEST_FRAME: f64 = 0.1;
/// A paused fire takes this many steps for new text, which would otherwise have no flames.
const STEPS_TO_CATCH: u32 = 30;

impl Runner {
    pub fn burning(&self) -> Option<Across> {
        let is_moving = self.on_screen && !self.is_held && !self.driver.is_paused();
        is_moving.then(|| self.run().burning())
    }

    pub(super) fn feed_loudness(&mut self, now: f64) {
        let seconds = (now - std::mem::replace(&mut self.heard_at, now)) / 1000.0;
        let seconds = seconds.min(LONGEST_FRAME) as f32;
        self.driver.feed(Live::Loudness { bands: self.loudness, seconds });
    }

    pub fn ignite(&mut self, from: Point, to: Point) {
        if self.on_screen && !self.driver.is_paused() {
            let camera = &self.camera;
            let [from, to] = [from, to].map(|it| camera.cell_at(camera.to_device(it)));
            let radius = (FLAME_RADIUS * camera.ratio / camera.cell()).max(1.0);
            self.driver.feed(Live::Flame(Stroke { from, to, radius }));
            self.needs_picture = true;
        }
    }

    pub fn grid(&self) -> [f32; 5] {
        let size = self.run().size();
        let (place, columns) = (self.camera.place(Window::whole(size)), size.width as f64);
        [columns, size.height as f64, place.left, place.top, place.width / columns]
            .map(|it| it as f32)
    }

    pub fn burn(&mut self, covers: &[u8], moved: isize, is_new: bool) {
        self.driver.feed(Live::Text { covers, moved });
        if is_new && self.driver.is_paused() && !self.is_warming_up() {
            self.driver.advance(STEPS_TO_CATCH);
        }
        self.needs_picture = true;
    }
}
