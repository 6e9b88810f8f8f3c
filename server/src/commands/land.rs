//! `kindling land`, and the land files that `kindling run` takes.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use formats::land::packed::{self, Packed};
use formats::land::{self, Choices, Crop, Meaning, Reading, Refusal, Unit};
use sim::geometry::Size;

use super::error::Error;
use super::output;

const MAX_CREDIT_CHARACTERS: usize = 60;

#[derive(clap::Args)]
pub struct LandOptions {
    /// GeoTIFF, .lcp, .asc or ZIP files of one place
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write. On a site with --lands, links call it land=NAME
    #[arg(short, long, value_name = "NAME.land")]
    output: PathBuf,
    /// Whose data it is, to be shown with it
    #[arg(long, value_name = "TEXT")]
    credit: Option<String>,
    #[command(flatten)]
    corrections: Corrections,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Land files")]
pub struct Corrections {
    /// Say what a layer is, by its number in the list that is printed, such as 2=fuel or 1=heights-ft
    #[arg(long, value_name = "N=MEANING", value_parser = meaning)]
    layer: Vec<(usize, Meaning)>,
    /// The unit of the files' coordinates: metres, feet, degrees or mercator
    #[arg(long, value_name = "UNIT", value_parser = |word: &str| Unit::named(word).ok_or("It takes metres, feet, degrees or mercator."))]
    unit: Option<Unit>,
    /// Take only so many of the files' cells, from that column and row
    #[arg(long, value_name = "WIDTHxHEIGHT+COLUMN+ROW", value_parser = crop)]
    crop: Option<Crop>,
    /// Make each cell of N × N of the files'
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    coarser: Option<u16>,
}

fn meaning(text: &str) -> Result<(usize, Meaning), String> {
    let read = |(number, word): (&str, &str)| {
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, Meaning::named(word)?))
    };
    text.split_once('=').and_then(read).ok_or_else(|| {
        let words: Vec<_> = Meaning::ALL.iter().map(|it| it.word()).collect();
        format!("It takes a layer’s number from 1, “=”, and one of {}.", words.join(", "))
    })
}

fn crop(text: &str) -> Result<Crop, &'static str> {
    match text.split(['x', '+']).map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[width, height, left, top]) => {
            Ok(Crop { corner: [left, top], size: Size::new(width, height) })
        }
        _ => Err("It takes four whole numbers, as in 500x400+120+0."),
    }
}

impl LandOptions {
    pub fn execute(&self, stderr: &mut dyn Write) -> Result<(), Error> {
        if !self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("land")) {
            return Err(Error::Refused(format!(
                "{}: the name must end in .land.",
                self.output.display()
            )));
        }
        if self.credit.as_ref().is_some_and(|it| it.chars().count() > MAX_CREDIT_CHARACTERS) {
            return Err(Error::Refused(format!(
                "--credit takes at most {MAX_CREDIT_CHARACTERS} characters."
            )));
        }
        let mut land = self.corrections.read(&self.files, stderr)?;
        if let Some(credit) = self.credit.clone() {
            let mut unpacked = packed::read(&land.file).map_err(Error::refused)?;
            unpacked.credit = credit;
            land = Packed::of(&unpacked, "");
        }
        output::write_file(&self.output, |out| Ok(out.write_all(&land.file)?))
    }
}

impl Corrections {
    fn choices(&self) -> Choices {
        let Self { unit, crop, coarser, .. } = *self;
        Choices { meanings: self.layer.clone(), unit, crop, coarser: coarser.map(usize::from) }
    }

    pub fn are_given(&self) -> bool {
        self.choices() != Choices::default()
    }

    /// Says on `stderr` what was understood.
    pub fn read(&self, paths: &[PathBuf], stderr: &mut dyn Write) -> Result<Packed, Error> {
        let (mut contents, mut bytes_left) = (Vec::new(), land::MAX_BYTES as u64 + 1);
        for path in paths {
            let mut bytes = Vec::new();
            let read =
                File::open(path).and_then(|file| file.take(bytes_left).read_to_end(&mut bytes));
            bytes_left -= read.map_err(|error| Error::File(path.clone(), error))? as u64;
            contents.push((path.file_name().unwrap_or_default().to_string_lossy(), bytes));
        }
        let files: Vec<_> = contents
            .iter()
            .map(|(name, bytes)| land::File { name, bytes: bytes[..].into() })
            .collect();
        let Reading { layers, grid, notes, outcome } = land::read(&files, &self.choices());
        for (number, layer) in (1..).zip(layers) {
            let meaning = layer.meaning.map_or("Unknown", Meaning::label);
            writeln!(stderr, "Layer {number}, {}: {meaning} ({})", layer.name, layer.range)?;
        }
        if let Some((Size { width, height }, unit)) = grid {
            writeln!(
                stderr,
                "The files have {width} × {height} cells, with coordinates in {}.",
                unit.word()
            )?;
        }
        notes.iter().try_for_each(|note| writeln!(stderr, "{note}"))?;
        outcome.map_err(|refusal| Error::Refused(format!("{refusal}{}", advice(&refusal))))
    }
}

fn advice(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Flaw(_) => String::new(),
        Refusal::Question(_) => {
            " Say with --layer, as in --layer 1=heights or --layer 2=unused.".into()
        }
        Refusal::TooFine { coarser, crop, .. } => {
            let or = crop.map(|Crop { corner: [left, top], size: Size { width, height } }| {
                format!(", or --crop {width}x{height}+{left}+{top} for its middle")
            });
            format!(" Add --coarser {coarser}{}.", or.unwrap_or_default())
        }
    }
}
