//! The real lands that a site offers: the one that Kindling has, and any in a folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use axum::body::Bytes;
use formats::land::packed;
use sim::wildfire::presets::MONTANA;
use sim::wildfire::real;
use sim::wildfire::settings::{WildfireSettings, real_name};

const MONTANA_FILE: &[u8] = include_bytes!("../lands/montana.land");
/// A server holds them all in memory.
const MAX_LANDS: usize = 100;

/// Each one's file, by its name.
#[derive(Clone, Default)]
pub struct Lands(BTreeMap<String, Bytes>);

impl Lands {
    /// Other files in the folder are none of its business.
    pub fn in_folder(folder: &str) -> Result<Self, String> {
        let mut lands = Self::default();
        for entry in fs::read_dir(folder).map_err(|error| error.to_string())? {
            let path = entry.map_err(|error| error.to_string())?.path();
            let is_hidden =
                path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
            if !is_hidden && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("land")) {
                lands.add(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
            }
        }
        match lands.0.is_empty() {
            true => Err("It has no .land file. `kindling land` makes one.".into()),
            false => Ok(lands),
        }
    }

    fn add(&mut self, path: &Path) -> Result<(), String> {
        let name = packed::plain_name(&path.file_name().unwrap_or_default().to_string_lossy());
        let is_free = real_name(&WildfireSettings::from_query(&format!("land={name}")).0).is_some();
        if !is_free || name == MONTANA || self.0.contains_key(&name) {
            return Err(format!(
                "The name “{name}” belongs to another land, or has over 60 letters. Rename the file."
            ));
        } else if self.0.len() == MAX_LANDS {
            return Err(format!("A site offers at most {MAX_LANDS} lands."));
        }
        let mut file = Vec::new();
        let read =
            File::open(path).and_then(|it| it.take(real::MAX_BYTES as u64).read_to_end(&mut file));
        read.map_err(|error| error.to_string())?;
        real::add(&name, packed::read(&file)?);
        self.0.insert(name, file.into());
        Ok(())
    }

    /// These, and Kindling's own.
    pub fn with_montana(mut self) -> Self {
        load_montana();
        self.0.insert(MONTANA.into(), Bytes::from_static(MONTANA_FILE));
        self
    }

    pub fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// Each under its file's name, and the list by which a browser knows which there are.
    pub fn files(&self) -> impl Iterator<Item = (String, Bytes)> {
        let lands = self.0.iter().map(|(name, bytes)| (format!("{name}.land"), bytes.clone()));
        let list: String = lands.clone().map(|(file, _)| file + "\n").collect();
        lands.chain([("index.txt".into(), list.into())])
    }
}

/// Lets runs in this process burn Kindling's own land.
pub fn load_montana() {
    if real::find(MONTANA).is_none() {
        real::add(MONTANA, packed::read(MONTANA_FILE).expect("it was packed by `kindling land`"));
    }
}
