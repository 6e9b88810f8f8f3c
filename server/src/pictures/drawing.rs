//! From settings to the file of their first picture.

use std::time::Duration;

use app::Page;
use axum::body::Bytes;
use cpu_time::ThreadTime;
use formats::picture::{self, Shot};
use sim::colour::Pixel;
use sim::geometry::{Size, Window};
use sim::scenery::Scene;
use sim::settings::Settings;
use sim::{Model, Run};

use super::jpeg;

const MAX_CELLS: usize = 1024 * 1024;
/// Cells × steps of the warm-up. A longer one shows its own progress in the browser.
const MAX_WORK: u64 = 100_000_000;
/// A step takes some time however few its cells, so a smaller grid counts as this many.
const LEAST_CELLS: usize = 4096;

/// A poster shares a slow line with the page's WebAssembly, and should arrive within a second.
const MAX_CELLS_POSTER_BYTES: usize = 32_000;
/// Pages with scenery have more WebAssembly, which should come as soon.
const MAX_SCENERY_POSTER_BYTES: usize = 10_000;
/// Trees are drawn differently at each size, so a poster is painted as large as a usual stage.
const POSTER_PIXELS: f64 = Model::USUAL_STAGE.x * Model::USUAL_STAGE.y;
const POSTER_QUALITIES: [u8; 5] = [70, 58, 48, 40, 33];
/// A poster that is too large is tried again with its sides divided by each of these.
const SHRINKS: [usize; 8] = [1, 2, 3, 4, 5, 6, 8, 12];

/// Pixels along the longer side, as nearly as whole cells allow.
const PREVIEW_SIDE: f64 = 1200.0;
const PREVIEW_QUALITIES: [u8; 3] = [75, 40, 15];
/// WhatsApp shows none that is larger.
const MAX_PREVIEW_BYTES: usize = 600_000;
const MAX_DETAIL: usize = 32;

/// These make 1200 × 632 pixels, the shape that sites show. A page may choose others that do.
const STOCK_SETTINGS: [(&str, &str); 4] =
    [("seed", "1"), ("width", "300"), ("height", "158"), ("enlarge", "4")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// Fills the stage until the page's code arrives.
    Poster,
    /// Stands for the link in a chat.
    Preview,
}

#[derive(Clone)]
pub struct Picture {
    pub media_type: &'static str,
    pub bytes: Bytes,
}

impl Picture {
    /// There is none if it would cost too much, or needs a land that only visitors have.
    pub fn first(model: &'static Model, settings: Settings, purpose: Purpose) -> Option<Self> {
        Self::within(Duration::MAX, model, settings, purpose)
    }

    /// The same, with a `limit` on the warm-up. The cost of the rest depends only on the grid.
    pub fn within(
        limit: Duration,
        model: &'static Model,
        settings: Settings,
        purpose: Purpose,
    ) -> Option<Self> {
        let cells = settings.grid().area();
        if cells > MAX_CELLS || (model.lacking)(&settings).is_some() {
            return None;
        }
        let run = Run::new(model, settings);
        let shown =
            run.edits().iter().filter(|edit| run.time().first_step + edit.after <= run.position());
        let edit_work: u64 = shown.map(|edit| edit.work(run.size())).sum();
        if run.position() * cells.max(LEAST_CELLS) as u64 + edit_work > MAX_WORK {
            return None;
        }
        // By the thread's own clock, a busy machine refuses no more links than an idle one.
        let began = ThreadTime::now();
        let run = &sim::deadline::until(move || began.elapsed() > limit, || run.warmed_up())?;
        match (purpose, run.has_scenery()) {
            (Purpose::Poster, false) => poster_of_cells(run),
            (Purpose::Poster, true) => poster_of_scenery(run),
            (Purpose::Preview, false) => preview_of_cells(run),
            (Purpose::Preview, true) => preview_of_scenery(run),
        }
    }

    /// What stands for a page where its link is pasted.
    pub fn stock(page: &Page) -> Self {
        let (model, query) = page.preview;
        let (mut settings, problems) = model.settings(query);
        debug_assert_eq!(problems, []);
        for (name, value) in STOCK_SETTINGS {
            if !settings.is_given(name) {
                settings.set_text(name, value).expect("every model takes these");
            }
        }
        let shot = Shot::of(&Run::new(model, settings).warmed_up(), 0.0);
        shot.ok().as_ref().and_then(Self::png).expect("a preview is small")
    }

    /// The same in a file that any chat takes, which for scenery is a JPEG.
    pub fn light_stock(page: &Page) -> Self {
        let (model, query) = page.preview;
        let picture = page
            .previews_scenery()
            .then(|| Self::first(model, model.settings(query).0, Purpose::Preview));
        picture.flatten().unwrap_or_else(|| Self::stock(page))
    }

    /// One transparent pixel.
    pub fn blank() -> Self {
        Self::indexed(Size::new(1, 1), vec![Pixel::default()], 1).expect("it has one colour")
    }

    fn png(shot: &Shot) -> Option<Self> {
        let mut file = Vec::new();
        picture::still(shot, &mut file).ok()?;
        Some(Self::new("image/png", file))
    }

    fn indexed(size: Size, pixels: Vec<Pixel>, enlarge: usize) -> Option<Self> {
        Self::png(&Shot { size, pixels, enlarge, is_scenery: false })
    }

    fn jpeg(size: Size, pixels: &[Pixel], quality: u8) -> Option<Self> {
        Some(Self::new("image/jpeg", jpeg::encode(size, pixels, quality)?))
    }

    /// Spare capacity is given back, since the cache counts only the file's length.
    fn new(media_type: &'static str, file: Vec<u8>) -> Self {
        Self { media_type, bytes: file.into_boxed_slice().into() }
    }

    fn fits(&self, bytes: usize) -> bool {
        self.bytes.len() <= bytes
    }
}

/// A pixel for each cell if that fits, and otherwise for each square of cells.
fn poster_of_cells(run: &Run) -> Option<Picture> {
    let grid = run.size();
    let paint = |shrink: usize| {
        let size = Size::new(grid.width.div_ceil(shrink), grid.height.div_ceil(shrink));
        let mut pixels = vec![Pixel::default(); size.area()];
        run.paint(Window { left: 0, top: 0, pixels: size, shrink }, &mut pixels);
        Picture::indexed(size, pixels, 1)
    };
    SHRINKS.into_iter().filter_map(paint).find(|poster| poster.fits(MAX_CELLS_POSTER_BYTES))
}

fn poster_of_scenery(run: &Run) -> Option<Picture> {
    let scene = whole_scene(run, (POSTER_PIXELS / run.size().area() as f64).sqrt());
    let painted = run.scenery(scene);
    // At full size, no quality that is worth looking at fits.
    SHRINKS.into_iter().skip(1).find_map(|side| {
        let (size, pixels) = jpeg::shrink(scene.pixels(), &painted, side);
        let encode = |quality| Picture::jpeg(size, &pixels, quality);
        let mut posters = POSTER_QUALITIES.into_iter().filter_map(encode);
        posters.find(|poster| poster.fits(MAX_SCENERY_POSTER_BYTES))
    })
}

fn preview_of_cells(run: &Run) -> Option<Picture> {
    let enlarge = (preview_cell(run.size()).round() as usize).max(1);
    let exact = Picture::indexed(run.size(), run.picture(), enlarge);
    exact
        .filter(|it| it.fits(MAX_PREVIEW_BYTES))
        .or_else(|| lossy_preview(run.size(), &run.picture()))
}

fn preview_of_scenery(run: &Run) -> Option<Picture> {
    let scene = whole_scene(run, preview_cell(run.size()));
    lossy_preview(scene.pixels(), &run.scenery(scene))
}

fn lossy_preview(size: Size, pixels: &[Pixel]) -> Option<Picture> {
    let encode = |quality| Picture::jpeg(size, pixels, quality);
    PREVIEW_QUALITIES.into_iter().filter_map(encode).find(|it| it.fits(MAX_PREVIEW_BYTES))
}

fn preview_cell(grid: Size) -> f64 {
    PREVIEW_SIDE / grid.width.max(grid.height) as f64
}

fn whole_scene(run: &Run, pixels_a_cell: f64) -> Scene {
    Scene::whole(run.size(), (pixels_a_cell.round() as usize).clamp(2, MAX_DETAIL))
}
