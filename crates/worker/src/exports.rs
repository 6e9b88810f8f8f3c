//! The jobs of a model's page: its pictures, and reading a palette for it.

use formats::job::{Job, Reply};
use formats::picture::{self, Request, Shot};
use sim::Model;
use sim::geometry::Size;

use crate::replies::{self, OUT_OF_DATE, post};

/// Does the packed job of `model`'s page.
pub fn serve_model(model: &'static Model, job: &[u8]) {
    let progress = &|share| post(&Reply::Progress(share));
    replies::serve(job, |job, out| {
        match job {
            Job::ReadPalette { file } => {
                let colours = formats::palette::read(file)?;
                post(&Reply::Colours(colours.iter().map(|colour| colour.0).collect()));
            }
            Job::Still { size: (width, height), enlarge, is_scenery, pixels } => {
                let pixels = pixels.as_chunks().0.to_vec();
                picture::still(
                    &Shot { size: Size::new(width, height), pixels, enlarge, is_scenery },
                    out,
                )?;
            }
            Job::Export { product, query, sheet_name } => {
                let settings = &model.settings(query).0;
                product.write(&Request { model, settings, progress }, sheet_name, out)?;
            }
            _ => return Err(OUT_OF_DATE.into()),
        }
        Ok(())
    });
}
