//! Hundreds of random links give the cells and the numbers that they gave when they were released.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use sim::doom::shape::Shape;
use sim::edits::{Action, Edits};
use sim::lab::{EXPERIMENTS, Readings};
use sim::random::{Random, Stream};
use sim::settings::{Kind, Role, Schema, Value, Values};
use sim::wildfire::{Plot, Wildfire};
use sim::{MODELS, Model, Run};

use crate::{own_settings, random_links, readings};

/// The hash of all that a link gives, its schema's name, and its query.
const PINNED_RUNS: &str = include_str!("pinned-runs.txt");
/// Every replay is over by then.
const STEPS: u32 = random_links::REPLAY_STEPS + 20;
const STEPS_BETWEEN_PICTURES: u32 = 10;

fn pinned() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    PINNED_RUNS.lines().map(|line| {
        let (hash, link) = line.split_once(' ').expect("a hash comes first");
        let (name, query) = link.split_once('?').expect("a link has a query");
        (hash, name, query)
    })
}

fn schemas() -> impl Iterator<Item = &'static Schema> {
    MODELS.iter().map(|model| model.schema).chain(EXPERIMENTS.map(|it| it.page))
}

fn model(name: &str) -> Option<&'static Model> {
    MODELS.iter().copied().find(|model| model.name() == name)
}

/// Scenery is left out, since a release may paint the same cells better.
fn add_run(model: &'static Model, query: &str, hash: &mut Sha256) {
    let mut run = Run::new(model, model.settings(query).0).warmed_up();
    for step in 0..=STEPS {
        let record = run.record();
        hash.update(record.step.to_le_bytes());
        hash.update([u8::from(record.edited)]);
        record.measures.iter().for_each(|measure| hash.update(measure.to_le_bytes()));
        if step % STEPS_BETWEEN_PICTURES == 0 {
            hash.update(run.picture().as_flattened());
        }
        run.step();
    }
    for plot in run.state().into_iter().flat_map(Wildfire::plots) {
        hash.update(if let Plot::Burned { at, .. } = plot { *at } else { -1.0 }.to_le_bytes());
    }
}

fn hash(name: &str, query: &str) -> String {
    let mut hash = Sha256::new();
    let mut add = |numbers: &[u32]| numbers.iter().for_each(|it| hash.update(it.to_le_bytes()));
    if let Some(model) = model(name) {
        add_run(model, query, &mut hash);
    } else {
        let experiment = EXPERIMENTS.into_iter().find(|it| it.page.name == name).expect(name);
        // The warm-up's strikes are pinned too.
        let mut settings = experiment.settings(query);
        if let Some(warm_up) =
            settings.schema().find("warmup").and_then(|it| settings.value(it.name).number())
        {
            let all = warm_up + settings.value("strikes").number().unwrap_or_default();
            assert_eq!(
                settings
                    .set_text("warmup", "0")
                    .and(settings.set_text("strikes", &all.to_string())),
                Ok(())
            );
        }
        let all = readings(experiment, &settings.to_query());
        for outcome in &all.outcomes {
            add(&[outcome.crossed.into(), outcome.planted, outcome.burned, outcome.steps]);
        }
        all.measures.as_flattened().iter().for_each(|&it| add(&[(it * 1e4).round() as u32]));
        for damage in [&all.burns.done, &all.burns.spared] {
            damage.cells.iter().chain(&damage.landmarks).for_each(|&count| add(&[count as u32]));
        }
        Readings::each_strike([all].into_iter()).for_each(|it| add(&[it.burned, it.trees]));
    }
    format!("{:.16x}", hash.finalize())
}

#[test]
fn released_links_give_their_cells_and_numbers() {
    let moved: Vec<_> = pinned().filter(|(pin, name, query)| hash(name, query) != *pin).collect();
    assert!(moved.is_empty(), "{} links have changed: {moved:#?}", moved.len());
}

/// The settings, words and brushes that a link tries.
fn tried(schema: &'static Schema, query: &str) -> BTreeSet<String> {
    let values = Values::from_query(schema, query).0;
    let mut tried = BTreeSet::new();
    for (setting, value) in values.iter() {
        tried.extend((*value != setting.default()).then(|| setting.name.to_owned()));
        tried.extend(matches!(value, Value::Word(_)).then(|| format!("{}={value}", setting.name)));
    }
    // A logo's place does nothing without a logo.
    if schema.find("shape").is_some()
        && Shape::logo_in(&values.value("shape").to_string()).is_none()
    {
        tried.retain(|name| !name.starts_with("logo"));
    }
    let edits = model(schema.name).map(|_| Edits::of(&values).list).unwrap_or_default();
    tried.extend(edits.iter().map(|edit| match &edit.action {
        Action::Stroke(segment) => format!("a stroke of {:?}", segment.brush),
        Action::Set(name, _) => format!("a change of {name}"),
    }));
    tried
}

/// All that there is to try.
fn declared(schema: &Schema) -> BTreeSet<String> {
    let mut declared = BTreeSet::new();
    for setting in own_settings(schema) {
        let words: Vec<&str> = match setting.kind {
            Kind::Number(range) => range.words.to_vec(),
            Kind::Choice(options) => options.iter().map(|option| option.0).collect(),
            Kind::Palette { named, .. } => named.iter().map(|palette| palette.name).collect(),
            _ => Vec::new(),
        };
        declared.insert(setting.name.to_owned());
        declared.extend(words.iter().map(|word| format!("{}={word}", setting.name)));
        declared
            .extend((setting.role == Role::Rule).then(|| format!("a change of {}", setting.name)));
    }
    let brushes = model(schema.name).map_or(&[][..], |model| model.brushes);
    declared.extend(brushes.iter().map(|brush| format!("a stroke of {brush:?}")));
    declared
}

fn random_query(schema: &'static Schema, random: &mut Random) -> String {
    match model(schema.name) {
        Some(model) => random_links::query(model, random),
        None => random_links::values(schema, random).to_short_query(),
    }
}

/// On a failure, this prints lines to add.
#[test]
fn every_setting_word_and_brush_is_in_a_pinned_link() {
    let mut random = Random::new(PINNED_RUNS.len() as u32, Stream::Trials);
    for schema in schemas() {
        let own = pinned().filter(|(_, name, _)| *name == schema.name);
        let missing =
            &declared(schema) - &own.flat_map(|(.., query)| tried(schema, query)).collect();
        let lines: Vec<String> = (0..if missing.is_empty() { 0 } else { 1000 })
            .map(|_| random_query(schema, &mut random))
            .filter(|query| !tried(schema, query).is_disjoint(&missing))
            .take(10 * missing.len())
            .map(|query| format!("{} {}?{query}", hash(schema.name, &query), schema.name))
            .collect();
        assert!(missing.is_empty(), "No pinned link has {missing:?}. Add:\n{}", lines.join("\n"));
    }
}
