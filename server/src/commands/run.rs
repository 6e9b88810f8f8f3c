//! `kindling run`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use formats::picture::{self, Request};
use formats::table::Table;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sim::Automaton;
use sim::lab::{fire_sizes, percolation};
use sim::settings::common::{FRAMES, SEED};
use sim::settings::{Problem, Schema, Settings, excerpt, split_link};

use super::{Error, output, tables};

/// The most that `--steps` × `width` × `height` may be.
const MAX_STEP_WORK: f64 = 1e13;

#[derive(clap::Args)]
pub struct Run {
    /// A full address, or just a path and query such as '/forest?seed=1'. Nothing is fetched
    link: String,
    /// Steps after `start`: rows of CSV (1000), or steps before a PNG is taken (0), or frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    steps: Option<u64>,
    /// Write a .csv, .png, .gif or .json file instead of CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write CSV with semicolons and decimal commas
    #[arg(long)]
    semicolons: bool,
    /// For /lab/fire-sizes, write the histogram instead of each strike
    #[arg(long)]
    binned: bool,
    /// Make the .png a sprite sheet. A .json of the same name holds its frames
    #[arg(long)]
    sheet: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Product {
    Table,
    Still,
    Animation,
    Sheet,
    SheetData,
}

fn refusal<T>(reason: impl ToString) -> Result<T, Error> {
    Err(Error::Refused(reason.to_string()))
}

impl Run {
    pub fn execute(&self) -> Result<(), Error> {
        let (mut settings, product) = (self.settings()?, self.product()?);
        self.check_flags(settings.schema().path, product)?;
        // Rows that go to the terminal are progress enough.
        let progress = match self.output.is_none() && io::stdout().is_terminal() {
            true => ProgressBar::hidden(),
            false => ProgressBar::new(1000).with_finish(ProgressFinish::AndClear),
        };
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left") {
            progress.set_style(style);
        }
        output::write(self.output.as_deref(), |out| match product {
            Product::Table => self.table(&settings, &progress, out),
            _ => self.picture(product, &mut settings, &progress, out),
        })
    }

    fn settings(&self) -> Result<Settings, Error> {
        let (path, query) = split_link(&self.link);
        let path = path.strip_prefix("/embed").unwrap_or(&path);
        let schemas: [&Schema; 4] = [
            sim::doom::DOOM.schema,
            sim::forest::FOREST.schema,
            &percolation::settings::COMMAND,
            &fire_sizes::settings::COMMAND,
        ];
        let Some(schema) = schemas.into_iter().find(|schema| schema.path == path) else {
            let known = schemas.map(|schema| schema.path).join(", ");
            return refusal(format!("“{}” has nothing to run. These do: {known}.", excerpt(path)));
        };
        let (mut settings, problems) = Settings::from_query(schema, query);
        if !problems.is_empty() {
            return refusal(problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"));
        }
        if !settings.is_given(&SEED) {
            settings.set_seed(rand::random());
        }
        Ok(settings)
    }

    fn product(&self) -> Result<Product, Error> {
        let Some(file) = &self.output else { return Ok(Product::Table) };
        match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Ok(Product::Table),
            Some("png") => Ok(if self.sheet { Product::Sheet } else { Product::Still }),
            Some("gif") => Ok(Product::Animation),
            Some("json") => Ok(Product::SheetData),
            _ => refusal(format!(
                "{}: the name must end in .csv, .png, .gif or .json.",
                file.display()
            )),
        }
    }

    fn check_flags(&self, path: &str, product: Product) -> Result<(), Error> {
        let (is_table, is_lab) = (product == Product::Table, Automaton::at(path).is_none());
        let mistakes = [
            (
                is_table && path == "/doom",
                "The Doom fire has no CSV. Add -o fire.png or -o fire.gif.",
            ),
            (!is_table && is_lab, "An experiment gives only CSV."),
            (
                self.steps.is_some() && is_lab,
                "--steps is for the two fires. Set trials or strikes in the link.",
            ),
            (
                self.binned && path != fire_sizes::settings::COMMAND.path,
                "--binned is for /lab/fire-sizes.",
            ),
            (self.semicolons && !is_table, "--semicolons is for CSV."),
            (
                self.sheet && !matches!(product, Product::Sheet | Product::SheetData),
                "--sheet needs -o FILE.png.",
            ),
        ];
        mistakes
            .into_iter()
            .find(|(is_made, _)| *is_made)
            .map_or(Ok(()), |(_, advice)| refusal(advice))
    }

    fn steps(&self, settings: &Settings, default: u64) -> Result<u64, Error> {
        let (steps, most) = (
            self.steps.unwrap_or(default),
            (MAX_STEP_WORK / settings.grid().area() as f64) as u64,
        );
        if steps > most {
            refusal(format!("--steps takes at most {most} on a grid this large."))
        } else {
            Ok(steps)
        }
    }

    fn table(
        &self,
        settings: &Settings,
        progress: &ProgressBar,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let table = Table::new(out, self.semicolons.into(), settings);
        Ok(match settings.schema().path {
            path if path == sim::forest::FOREST.schema.path => {
                tables::forest(table, settings, self.steps(settings, 1000)?, progress)
            }
            path if path == percolation::settings::COMMAND.path => {
                tables::percolation(table, settings, progress)
            }
            _ => tables::fire_sizes(table, settings, self.binned, progress),
        }?)
    }

    fn picture(
        &self,
        product: Product,
        settings: &mut Settings,
        bar: &ProgressBar,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let automaton = Automaton::at(settings.schema().path).expect("only a fire has pictures");
        if let Some(frames) = self.steps.filter(|_| product != Product::Still) {
            settings.set_number(&FRAMES, frames as f64).or_else(refusal)?;
        }
        let request = Request {
            automaton,
            settings,
            progress: &|share| bar.set_position((share * 1000.0) as u64),
        };
        let image = self.output.as_deref().and_then(Path::file_stem).unwrap_or_default();
        Ok(match product {
            Product::Animation => picture::animation(&request, out),
            Product::Sheet => picture::sheet(&request, out),
            Product::SheetData => {
                picture::sheet_data(&request, &format!("{}.png", image.display()), out)
            }
            _ => {
                let steps = self.steps(settings, 0)?;
                let pixels = || {
                    let mut run = automaton.warmed_up(settings);
                    (0..steps).for_each(|_| run.step());
                    run.picture()
                };
                picture::still(settings, pixels, out)
            }
        }?)
    }
}
