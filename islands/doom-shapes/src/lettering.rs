//! Words that the built-in font lacks. The browser draws them into the link's `shape`, so that the
//! run is the same wherever other fonts are installed.

use sim::doom::ink::{can_draw, lettering_frame};
use sim::doom::lines::{breadth, is_right_to_left, wrap};
use sim::doom::settings::{SHAPE, TEXT};
use sim::doom::shape::{Bitmap, Shape, Tones};
use sim::geometry::Size;
use sim::settings::common::{HEIGHT, WIDTH};
use ui::player::Player;

use crate::canvas;
use crate::editor::ShapeEditor;

/// In pixels. Marks above and below the letters have room.
const LINE_HEIGHT: usize = 76;
/// In a frame that gives a line fewer cells than this, bold strokes would run together.
const FEWEST_BOLD_ROWS: usize = 30;
const THRESHOLD: f64 = 0.4;

pub fn use_lettering(player: Player, editor: ShapeEditor) {
    player.set_lettering(move |values| {
        let words = TEXT.read(values);
        if Shape::spells(&SHAPE.read(values), &words) {
            return;
        }
        let grid = Size::new(WIDTH.read(values), HEIGHT.read(values));
        let picture = words
            .contains(|character| !can_draw(character))
            .then(|| draw(&words, Bitmap::size_for(lettering_frame(grid))))
            .flatten();
        // Without their picture, the words keep the notice about the font.
        _ = editor.reshape(values, &|shape| shape.set_lettering(&words, picture.clone()));
    });
}

/// White on black, so that an emoji keeps its dark features.
fn draw(words: &str, frame: Size) -> Option<Bitmap> {
    let lines = wrap(words, frame);
    let longest = lines.iter().map(|line| breadth(line)).max()?;
    let size = Size::new((longest + 2) * LINE_HEIGHT, (lines.len() + 1) * LINE_HEIGHT);
    // A canvas lays out every line as the page's English, unless the line says otherwise.
    let direction = if is_right_to_left(words) { '\u{202b}' } else { '\u{202a}' };
    let is_bold = frame.height / lines.len() >= FEWEST_BOLD_ROWS;
    let pixels = canvas::pixels(size, &|context| {
        context.fill_rect(0.0, 0.0, size.width as f64, size.height as f64);
        context.set_fill_style_str("white");
        context.set_font(if is_bold { "bold 64px sans-serif" } else { "64px sans-serif" });
        context.set_text_align("center");
        context.set_text_baseline("middle");
        (1..).zip(&lines).try_for_each(|(nth, line)| {
            let line = format!("{direction}{line}\u{202c}");
            context.fill_text(&line, size.width as f64 / 2.0, (nth * LINE_HEIGHT) as f64)
        })
    });
    Some(Tones::of_lettering(size, pixels.ok()?.as_chunks().0).ok()?.fitted_in(frame, THRESHOLD))
}
