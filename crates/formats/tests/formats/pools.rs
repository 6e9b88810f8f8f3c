//! A class's files, as spreadsheets save them and as people mix them up.

use formats::lab::Product;
use formats::lab::pool::{Findings, Pool, Pooled};
use formats::land::File;
use formats::table::Dialect;
use sim::lab::Experiment;
use sim::random::{Random, Stream};

use crate::mangled;

const SWEEP: &str = "forest?width=20&height=20&steps=9&vary=ignition&from=1e-7&to=0.01&points=4&by=spread&at=0.5_1&trials=3";
const LINKS: [&str; 5] = [
    "percolation?size=13&points=4&trials=5",
    "fire-sizes?size=16&theta=9&warmup=5&strikes=200",
    SWEEP,
    "wildfire?land-seed=3&width=30&height=30&steps=40&vary=canopy-cover&points=2&by=fuel&trials=2&fire-at=9x9",
    "burn-chance?land-seed=3&width=50&height=50&trials=30&wind-spread=12.5",
];

fn written(link: &str, seed: u32, product: Product) -> String {
    let (name, query) = link.split_once('?').unwrap();
    let experiment = Experiment::named(name).unwrap();
    let settings = experiment.settings(&format!("{query}&seed={seed}"));
    let extent = (experiment.extent)(&settings);
    let (readings, mut file) =
        ((experiment.trials)(&settings)(0..extent.warm_up + extent.recorded()), Vec::new());
    product.write(experiment, &settings, &mut [readings].into_iter(), &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn csv(link: &str, seed: u32) -> String {
    written(link, seed, Product::Csv(Dialect::Commas))
}

/// On the percolation's page. The files are called a, b, c and so on.
fn pool(files: &[impl AsRef<[u8]>]) -> (Pooled, String) {
    let names = "abcdefgh".split_inclusive(|_| true);
    let files: Vec<File> =
        names.zip(files).map(|(name, it)| File { name, bytes: it.as_ref().into() }).collect();
    let (pool, mut file) =
        (Pool::of(&files, Experiment::named("percolation").unwrap()), Vec::new());
    pool.write(Dialect::Commas, &mut file).unwrap();
    (pool.pooled(), String::from_utf8(file).unwrap())
}

fn each_cell(csv: &str, delimiter: &str, change: impl Fn(&str) -> String) -> String {
    csv.lines()
        .map(|line| line.split(',').map(&change).collect::<Vec<_>>().join(delimiter) + "\r\n")
        .collect()
}

#[test]
fn a_pool_is_the_rows_of_its_files_under_one_header_and_can_be_pooled_again() {
    let tables = LINKS.map(|link| [1, 2].map(|seed| csv(link, seed)));
    let bins = [1, 2].map(|seed| written(LINKS[1], seed, Product::Bins(Dialect::Commas)));
    for [first, second] in tables.into_iter().chain([bins]) {
        let (pooled, file) = pool(&[&second, &first]);
        assert_eq!(pooled.notes, [""; 0]);
        assert_eq!(file, first.clone() + second.split_once('\n').unwrap().1);
        assert!(pooled.summary.contains(&format!(": {} ", file.lines().count() - 1)));
        assert_eq!(pool(&[&file]).0.findings, pooled.findings);
        assert_eq!(pool(&[first + &second]).1, file);
    }
}

#[test]
fn files_that_a_spreadsheet_saved_again_pool_as_the_originals_do() {
    for link in LINKS {
        let clean = csv(link, 1);
        let scientific = |cell: &str| match cell.parse::<f64>() {
            Ok(small) if small > 0.0 && small < 1e-4 => format!("{small:E}"),
            _ => cell.into(),
        };
        let reversed = |line: &str| line.split(',').rev().collect::<Vec<_>>().join(",") + "\n";
        let (header, rows) = clean.split_once('\n').unwrap();
        let variants = [
            written(link, 1, Product::Csv(Dialect::Semicolons)),
            format!(
                "\u{feff}sep=;\r\n{}",
                each_cell(&clean, ";", |it| scientific(it).replace('.', ","))
            ),
            each_cell(&clean, ",", |it| format!("\"{}\"", it.replace('.', ","))),
            each_cell(&clean, "\t", |it| format!(" {it}")),
            format!("My results,,\n\n{},,\n,,,\n  \n", clean.trim_end().replace('\n', ",,\r")),
            each_cell(&clean, ";", |it| {
                it.parse::<u32>().map_or(it.into(), |it| format!("{it},0"))
            }),
            clean.lines().map(reversed).collect(),
            format!(
                "{}\n{}",
                header.to_uppercase(),
                rows.lines().rev().collect::<Vec<_>>().join("\n")
            ),
        ];
        let utf_16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(clean.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        for variant in variants.map(String::into_bytes).into_iter().chain([utf_16]) {
            assert_eq!(pool(&[&variant]), pool(&[&clean]), "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn a_repeated_trial_counts_once_even_if_it_was_rounded_or_stopped_early() {
    let whole = csv(LINKS[0], 1);
    let rounded = each_cell(&whole, ",", |it| {
        it.chars().take(if it.contains('.') { 11 } else { 99 }).collect()
    });
    let (pooled, file) =
        pool(&[&whole, &rounded, &csv(&LINKS[0].replace("trials=5", "trials=2"), 1)]);
    assert_eq!(file, whole);
    assert_eq!(pooled.summary, "Percolation: 20 trials from 3 files.");
    assert_eq!(
        pooled.notes,
        [
            "“b” repeats 20 trials of “a”. Each counts once.",
            "“c” repeats 8 trials of “a”. Each counts once."
        ]
    );
    let class = [1, 2, 3].map(|seed| csv(LINKS[0], seed));
    for (files, note) in [
        (&class[..2], "“c” repeats 40 trials of “a” and “b”. Each counts once."),
        (&class[..], "“d” repeats 60 trials of 3 files. Each counts once."),
    ] {
        assert_eq!(pool(&[files, &[pool(files).1]].concat()).0.notes, [note]);
    }
    let forged = whole.replacen(",0,0.", ",1,0.", 1);
    assert!(pool(&[&whole, &forged]).0.notes[0].contains("The results of 1 differ"));
    // Totals of one seed overlap, so the longer run stands for both.
    let (pooled, _) =
        pool(&[csv(&LINKS[4].replace("=30", "=9"), 1), csv(LINKS[4], 1), csv(LINKS[4], 2)]);
    assert!(
        matches!(pooled.findings, Some((.., Findings::Landmarks(totals))) if totals[0].1[0] == 60.0)
    );
}

#[test]
fn whatever_is_left_out_is_named_with_its_cause() {
    let good = csv(SWEEP, 1);
    let damaged =
        csv(SWEEP, 2).replacen("\n3,", "\nthird,", 1).replacen("trial,", "pupil,trial,", 1);
    let damaged = damaged.trim_end().replace('\n', "\nVera,");
    let others =
        [csv(&SWEEP.replace("steps=9", "steps=8"), 3), csv(LINKS[1], 1), "step,trees\n1,2".into()];
    let (pooled, _) = pool(&[
        &others[0],
        &good,
        &damaged,
        &others[1],
        &others[2],
        "PK\x03\x04",
        &good.replace("wrap", "x"),
    ]);
    assert_eq!(pooled.summary, "Forest sweep: 47 trials from 2 of the 7 files.");
    assert_eq!(
        pooled.notes,
        [
            "“a” is left out: it has steps=8, where the pool has steps=9.",
            "“c” has a row that is left out. On line 4, trial cannot be “third”.",
            "“c” has columns that the lab did not write, which are left out: “pupil”.",
            "“d” is left out: it is from “Fire sizes”, where the pool is from “Forest sweep”.",
            "“e” is left out: it has no header of the lab’s results.",
            "“f” is left out: it is a workbook or a ZIP, and not CSV. Save it again as CSV.",
            "“g” is left out: it lacks the column “wrap”.",
        ]
    );
    let rounded = good.replace('\n', "\r\n") + "\r\n25,3.93E+09,1,1,1,1";
    assert!(pool(&[rounded]).0.notes[0].contains("On line 27, trial_seed has been rounded"));
    assert!(pool(&[good.replace(",8,0,", ",8,,")]).0.notes[0].contains("wrap cannot be “”"));
    let nameless = csv(LINKS[4], 1).replace("place_name", "town");
    assert_eq!(pool(&[nameless]).0.notes, ["“a” is left out: it lacks the column “place_name”."]);
    let named = pool(&[good.replace('\n', ",place_name\n")]).0;
    assert!(named.notes[0].ends_with("which are left out: “place_name”."));
    // The page's own experiment comes first, however few its files.
    assert!(pool(&[&good, &good, &csv(LINKS[0], 1)]).0.summary.starts_with("Percolation"));
}

#[test]
fn pooled_means_are_those_of_the_columns() {
    let (pooled, file) = pool(&[csv(SWEEP, 1), csv(SWEEP, 2)]);
    let Some((.., Findings::Means(means))) = pooled.findings else { panic!("{pooled:?}") };
    let rows: Vec<Vec<&str>> = file.lines().map(|line| line.split(',').collect()).collect();
    let column = |name| rows[0].iter().position(|it| *it == name).unwrap();
    let last =
        rows.iter().filter(|row| (row[column("ignition")], row[column("spread")]) == ("0.01", "1"));
    let trees: Vec<f64> = last.map(|row| row[column("trees")].parse().unwrap()).collect();
    assert_eq!((trees.len(), means[7][1].count), (6, 6.0));
    assert!((means[7][1].value - trees.iter().sum::<f64>() / 6.0).abs() < 1e-9);
}

#[test]
fn a_damaged_file_never_panics_and_never_loses_a_row_silently() {
    let mut random = Random::new(1, Stream::Steps);
    for clean in LINKS.map(|link| csv(link, 1)) {
        for _ in 0..150 {
            let bytes = mangled(clean.as_bytes(), &mut random);
            let (pooled, file) = pool(&[&bytes]);
            let lines = String::from_utf8_lossy(&bytes)
                .lines()
                .filter(|it| it.contains(|it| it != ','))
                .count();
            assert!(file.lines().count() >= lines || !pooled.notes.is_empty(), "{file}");
        }
    }
}
