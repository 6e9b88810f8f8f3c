//! Land files, from the drop to the fire.

use formats::job::WildfireJob;
use formats::land::packed::Packed;
use formats::land::{self, Choices, Reading};
use formats::packed::unpack;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use serde_bytes::Bytes;
use sim::wildfire::real;
use sim::wildfire::settings::{GROUND, LAND, WildfireSettings, lacking, real_name};
use ui::browser::worker::UNREACHABLE;
use ui::controls::Task;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use crate::first_settings;
use crate::page::Page;
use crate::painting::{LEFT_BEHIND, Painting};

const NOT_KEPT: &str = "This browser would not keep the land, so after a reload you will have to open its files again.";

#[derive(Clone, Copy)]
pub struct Import {
    page: Page,
    painting: Painting,
    /// Each one's name and bytes, for as long as they may be corrected.
    files: StoredValue<Vec<(String, Vec<u8>)>>,
    pub choices: RwSignal<Choices>,
    pub task: Task,
    pub reading: RwSignal<Option<Reading>>,
    pub complaint: RwSignal<Option<String>>,
    /// The name of the land that these files last gave.
    pub made: RwSignal<Option<String>>,
    /// Each land that they have given, to which Undo may return.
    earlier: StoredValue<Vec<(String, Choices, Option<Reading>)>>,
}

impl Import {
    pub fn new(page: Page, painting: Painting) -> Self {
        let (files, choices, task, reading, complaint, made, earlier) = Default::default();
        Self { page, painting, files, choices, task, reading, complaint, made, earlier }
    }

    /// Shows what was understood of the land that is now on the page, or nothing if these files did not give it.
    pub fn follow_page(self) {
        let shown = real_name(&WildfireSettings::from_query(&self.page.query()).0);
        let earlier = self.earlier.read_value();
        if !earlier.is_empty() && shown != self.made.get_untracked() {
            let own = earlier.iter().rfind(|it| Some(&it.0) == shown.as_ref()).cloned();
            self.made.set(own.as_ref().map(|it| it.0.clone()));
            let (_, choices, reading) = own.unwrap_or_default();
            self.choices.set(choices);
            self.reading.set(reading);
            self.complaint.set(None);
        }
    }

    pub async fn begin(self, files: Vec<File>) {
        let bytes: f64 = files.iter().map(|file| file.size()).sum();
        if files.len() > land::MAX_FILES || bytes > land::MAX_BYTES as f64 {
            return self.complaint.set(Some(land::TOO_LARGE.into()));
        }
        let mut contents = Vec::new();
        for file in files {
            match ui::browser::files::read(&file).await {
                Ok(content) => contents.push(content),
                Err(failure) => return self.complaint.set(Some(failure)),
            }
        }
        self.files.set_value(contents);
        self.earlier.write_value().clear();
        self.made.set(None);
        self.reading.set(None);
        self.correct(|choices| *choices = Choices::default());
    }

    /// Reads the files again.
    pub fn correct(self, change: impl FnOnce(&mut Choices)) {
        self.choices.update(change);
        self.complaint.set(None);
        let contents = self.files.read_value();
        let files =
            contents.iter().map(|(name, bytes)| land::File { name, bytes: Bytes::new(bytes) });
        let job =
            WildfireJob::Read { files: files.collect(), choices: self.choices.get_untracked() };
        self.task.ask(&job, move |file| self.take(unpack(file)));
    }

    fn take(self, reading: Option<Reading>) {
        match reading.as_ref().map(|reading| reading.outcome.clone()) {
            Some(Ok(land)) => {
                spawn_local(async move { self.complaint.set(self.burn(land).await.err()) })
            }
            Some(Err(refusal)) => self.complaint.set(Some(refusal.to_string())),
            None => self.complaint.set(Some(UNREACHABLE.into())),
        }
        self.reading.set(reading);
    }

    /// The land that the link already names, or a correction of the last, keeps the link's other settings.
    async fn burn(self, land: Packed) -> Result<(), String> {
        let before = self.page.settings().await;
        let is_linked = |name: &String| {
            land.has_digits_of(name) || lacking(&before).is_some() && land.is_called(name)
        };
        let awaited = real_name(&before).filter(is_linked);
        let name = awaited.clone().unwrap_or(land.name);
        let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&land.file[..])));
        let is_kept = lands::outcome(lands::keep(
            &format!("{name}.land"),
            &file.map_err(|_| NOT_KEPT)?.into(),
        ))
        .await;
        lands::provide(&format!("land={name}")).await?;

        let is_correction =
            real_name(&before).is_some_and(|it| Some(it) == self.made.get_untracked());
        let is_same_grid = real::find(&name).is_some_and(|land| land.size == before.grid());
        let mut settings = WildfireSettings::from_query(&self.page.query()).0;
        if awaited.is_some() || is_correction && is_same_grid {
            settings.set_text(LAND.name(), &name).map_err(|problem| problem.to_string())?;
        } else {
            settings = first_settings::real(&name, &before);
        }
        match self.painting.is_open.get_untracked() {
            true => self.painting.replace(settings.clone()),
            false => self.page.show(&settings),
        }
        self.earlier.write_value().push((
            name.clone(),
            self.choices.get_untracked(),
            self.reading.get_untracked(),
        ));
        self.made.set(Some(name));
        match is_kept.is_truthy() {
            false => Err(NOT_KEPT.into()),
            true if before.get(GROUND) != settings.get(GROUND) => Err(LEFT_BEHIND.into()),
            true => Ok(()),
        }
    }
}
