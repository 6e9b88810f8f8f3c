//! The progress bar of `kindling run`.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const LENGTH: u64 = 1000;

pub fn bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(LENGTH).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Each phase goes at its own pace, and so has its own estimate.
pub fn begin(bar: &ProgressBar, phase: &'static str, length: u64) {
    bar.reset();
    bar.set_length(length);
    bar.set_message(phase);
}

pub fn show(bar: &ProgressBar, phase: &'static str, share: f64) {
    if bar.message() != phase {
        begin(bar, phase, LENGTH);
    }
    bar.set_position((share * LENGTH as f64) as u64);
}

/// Rows on a terminal are progress enough, so the bar goes when the first is written.
pub struct InPlaceOfBar<'a>(pub &'a mut dyn Write, pub ProgressBar);

impl Write for InPlaceOfBar<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.1.is_hidden() {
            self.1.finish_and_clear();
            self.1.set_draw_target(ProgressDrawTarget::hidden());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
