//! `kindling run`.

use std::io::Write;
use std::path::{Path, PathBuf};

use formats::lab;
use formats::land::{MapFormat, write_map};
use formats::picture::{self, FrameNames, Phase, Product, Request, Shot};
use formats::table::Table;
use indicatif::ProgressBar;
use routes::Route;
use sim::lab::chance::BURN_CHANCE;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::settings::Settings;
use sim::settings::common::FRAMES;
use sim::{Model, Run};

use super::console::Console;
use super::error::Error;
use super::land::Corrections;
use super::progress::{self, InPlaceOfBar};
use super::target::Target;
use super::{output, tables};

/// The most that `--steps` × `width` × `height` may be.
const MAX_STEP_WORK: f64 = 1e13;
const DEFAULT_TABLE_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub struct RunOptions {
    /// A full address, or just a path and query such as '/forest?seed=1'. Nothing is fetched
    link: String,
    /// Steps after `start`: rows of CSV or steps before a map of arrivals (1000), or steps before a PNG is taken (0), or frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    steps: Option<u64>,
    /// Write a .csv, .png, .gif, .apng, .zip, .json, .asc or .tif file instead of CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write CSV with semicolons and decimal commas
    #[arg(long)]
    semicolons: bool,
    #[arg(long, help = format!("For {}, write the histogram instead of each strike", Route::Experiment(FIRE_SIZES.name)))]
    binned: bool,
    /// Make the .png a sprite sheet. A .json of the same name holds its frames
    #[arg(long)]
    sheet: bool,
    /// Name the frames in the .json 0, 1, 2 and so on, as Phaser needs
    #[arg(long)]
    phaser: bool,
    /// Keep the .gif under 8 MB as the page does, with fewer or smaller frames
    #[arg(long)]
    chat: bool,
    /// Burn this land: GeoTIFF, .lcp, .asc, ZIP or .land. Give it once for each file
    #[arg(long, value_name = "FILE")]
    land: Vec<PathBuf>,
    #[command(flatten)]
    corrections: Corrections,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Table,
    Map(MapFormat),
    Still,
    Frames(Product),
}

impl RunOptions {
    pub fn execute(&self, models: &[&'static Model], console: &mut Console) -> Result<(), Error> {
        let land =
            (!self.land.is_empty()).then(|| self.corrections.read(&self.land, console.stderr));
        let target = Target::from_link(&self.link, models, land.transpose()?)?;
        let format = self.format()?;
        if let Some(advice) = self.misused_flag(&target, format, models) {
            return Err(Error::Refused(advice));
        }
        let progress = progress::bar();
        let write = |out: &mut dyn Write| match (target, format) {
            (Target::Model(model, settings), Format::Still) => {
                let run = Run::new(model, settings);
                picture::checked_size(&run)?;
                Ok(picture::still(&Shot::of(&self.run_on(run, 0, &progress)?, 0.0)?, out)?)
            }
            (Target::Model(model, settings), Format::Frames(product)) => {
                self.write_frames(model, settings, product, &progress, out)
            }
            (Target::Model(model, settings), Format::Map(format)) => {
                let run = self.run_on(Run::new(model, settings), DEFAULT_TABLE_STEPS, &progress)?;
                Ok(run.arrivals().map_or(Ok(()), |map| write_map(&map, format, out))?)
            }
            (Target::Model(model, settings), Format::Table) => {
                let steps = self.steps(&settings, DEFAULT_TABLE_STEPS)?;
                let table = Table::new(out, self.semicolons.into());
                Ok(tables::steps(table, Run::new(model, settings), steps, &progress)?)
            }
            (Target::Experiment(experiment, settings), format) => {
                let product = match format {
                    Format::Map(format) => lab::Product::Map(format),
                    Format::Still => lab::Product::Picture,
                    _ if self.binned => lab::Product::Bins(self.semicolons.into()),
                    _ => lab::Product::Csv(self.semicolons.into()),
                };
                let mut readings = tables::readings(experiment, &settings, &progress);
                Ok(product.write(experiment, &settings, &mut readings, out)?)
            }
        };
        match &self.output {
            Some(path) => output::write_file(path, write),
            None if console.stdout_is_terminal => {
                write(&mut InPlaceOfBar(console.stdout, progress.clone()))
            }
            None => write(console.stdout),
        }
    }

    fn format(&self) -> Result<Format, Error> {
        let Some(file) = &self.output else { return Ok(Format::Table) };
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Ok(Format::Table),
            Some("png") if self.sheet => Ok(Format::Frames(Product::Sheet)),
            Some("png") => Ok(Format::Still),
            Some("asc") => Ok(Format::Map(MapFormat::Asc)),
            Some("tif" | "tiff") => Ok(Format::Map(MapFormat::GeoTiff)),
            Some("gif") if self.chat => Ok(Format::Frames(Product::ChatGif)),
            Some("gif") => Ok(Format::Frames(Product::Gif)),
            Some("apng") => Ok(Format::Frames(Product::AnimatedPng)),
            Some("zip") => Ok(Format::Frames(Product::NumberedFrames)),
            Some("json") if self.phaser => {
                Ok(Format::Frames(Product::SheetData(FrameNames::Numbers)))
            }
            Some("json") => Ok(Format::Frames(Product::SheetData(FrameNames::Prefixed))),
            _ => Err(Error::Refused(format!(
                "{}: the name must end in .csv, .png, .gif, .apng, .zip, .json, .asc or .tif.",
                file.display()
            ))),
        }
    }

    /// Advice on the first flag that does not suit the link or the format.
    fn misused_flag(&self, target: &Target, format: Format, models: &[&Model]) -> Option<String> {
        let is_table = format == Format::Table;
        let is_sheet_data = matches!(format, Format::Frames(Product::SheetData(_)));
        let is_sheet = is_sheet_data || format == Format::Frames(Product::Sheet);
        match target {
            Target::Model(model, _) if is_table && model.table.is_none() => {
                Some(format!("The {} has no CSV. Add -o fire.png or -o fire.gif.", model.title))
            }
            Target::Model(model, _)
                if matches!(format, Format::Map(_)) && model.arrivals.is_none() =>
            {
                let able = models.iter().filter(|model| model.arrivals.is_some());
                let paths: Vec<_> = able.map(|model| Route::Model(model.name()).path()).collect();
                Some(format!(
                    "An .asc or .tif file of arrival times is for {}.",
                    paths.join(" or ")
                ))
            }
            Target::Experiment(it, _) if !is_table && it.name != BURN_CHANCE.name => {
                Some("This experiment gives only CSV.".into())
            }
            Target::Experiment(..) if matches!(format, Format::Frames(_)) => {
                Some("This experiment gives .csv, .png, .asc and .tif.".into())
            }
            Target::Experiment(..) if self.steps.is_some() => Some(
                "--steps is for the three fires. Set steps, trials or strikes in the link.".into(),
            ),
            _ if self.binned
                && !matches!(target, Target::Experiment(it, _) if it.name == FIRE_SIZES.name) =>
            {
                Some(format!("--binned is for {}.", Route::Experiment(FIRE_SIZES.name)))
            }
            _ if self.land.is_empty() && self.corrections.are_given() => {
                Some("--layer, --unit, --crop and --coarser need --land.".into())
            }
            _ if self.semicolons && !is_table => Some("--semicolons is for CSV.".into()),
            _ if self.sheet && !is_sheet => Some("--sheet needs -o FILE.png.".into()),
            _ if self.chat && format != Format::Frames(Product::ChatGif) => {
                Some("--chat needs -o FILE.gif.".into())
            }
            _ if self.phaser && !is_sheet_data => Some("--phaser needs -o FILE.json.".into()),
            _ => None,
        }
    }

    fn steps(&self, settings: &Settings, default: u64) -> Result<u64, Error> {
        let steps = self.steps.unwrap_or(default);
        let most = (MAX_STEP_WORK / settings.grid().area() as f64) as u64;
        if steps > most {
            Err(Error::Refused(format!("--steps takes at most {most} on a grid this large.")))
        } else {
            Ok(steps)
        }
    }

    fn run_on(&self, mut run: Run, default: u64, progress: &ProgressBar) -> Result<Run, Error> {
        let steps = self.steps(run.settings(), default)?;
        picture::run_on(&mut run, steps, &|_, share| progress::show(progress, "Running", share));
        Ok(run)
    }

    fn write_frames(
        &self,
        model: &'static Model,
        mut settings: Settings,
        product: Product,
        progress: &ProgressBar,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        if let Some(frames) = self.steps {
            settings.try_set(FRAMES, Some(frames as usize)).map_err(Error::refused)?;
        }
        let request = Request {
            model,
            settings: &settings,
            progress: &|phase, share| progress::show(progress, name_of(phase), share),
        };
        let stem = self.output.as_deref().and_then(Path::file_stem).unwrap_or_default();
        Ok(product.write(&request, &format!("{}.png", stem.display()), out)?)
    }
}

fn name_of(phase: Phase) -> &'static str {
    match phase {
        Phase::WarmingUp => "Warming up",
        Phase::Looping => "Closing the loop",
        Phase::Drawing => "Drawing",
    }
}
