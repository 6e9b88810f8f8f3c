//! Words that the built-in font lacks. The browser draws them into the link's `shape`, so that the
//! run is the same wherever other fonts are installed.

use sim::doom::ink::{can_draw, lettering_frame};
use sim::doom::settings::{SHAPE, TEXT};
use sim::doom::shape::{Bitmap, Shape};
use sim::geometry::Size;
use sim::settings::common::{HEIGHT, WIDTH};
use ui::player::Player;

use crate::canvas;
use crate::editor::ShapeEditor;

const FONT: &str = "bold 64px sans-serif";
/// In pixels. Hardly any character is wider, and marks above and below have room.
const LINE_HEIGHT: usize = 84;
const THRESHOLD: f64 = 0.4;

pub fn use_lettering(player: Player, editor: ShapeEditor) {
    player.letter_with(move |values| {
        let words = TEXT.read(values);
        if Shape::spells(&SHAPE.read(values), &words) {
            return;
        }
        let grid = Size::new(WIDTH.read(values), HEIGHT.read(values));
        let picture = words
            .contains(|character| !can_draw(character))
            .then(|| largest(&words, Bitmap::size_for(lettering_frame(grid))))
            .flatten();
        // Without their picture, the words keep the notice about the font.
        _ = editor.reshape(values, &|shape| shape.set_lettering(&words, picture.clone()));
    });
}

/// On one line, unless two make the letters clearly larger.
fn largest(words: &str, frame: Size) -> Option<Bitmap> {
    let one = draw(&[words], frame)?;
    let spaces = words.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|at| at.abs_diff(words.len() / 2));
    let two = middle.and_then(|at| draw(&[&words[..at], &words[at + 1..]], frame));
    Some(two.filter(|two| two.size.height > 3 * one.size.height).unwrap_or(one))
}

/// White on black, so that an emoji keeps its dark features.
fn draw(lines: &[&str], frame: Size) -> Option<Bitmap> {
    let longest = lines.iter().map(|line| line.chars().count()).max()?;
    let size = Size::new((longest + 2) * LINE_HEIGHT, (lines.len() + 1) * LINE_HEIGHT);
    let tones = canvas::trace(size, &|context| {
        context.fill_rect(0.0, 0.0, size.width as f64, size.height as f64);
        context.set_fill_style_str("white");
        context.set_font(FONT);
        context.set_text_align("center");
        context.set_text_baseline("middle");
        (1..).zip(lines).try_for_each(|(nth, line)| {
            context.fill_text(line, size.width as f64 / 2.0, (nth * LINE_HEIGHT) as f64)
        })
    });
    Some(tones.ok()?.ok()?.fitted_in(frame, THRESHOLD))
}
