//! `kindling run` and `palette`: their output, messages and exit codes.

use std::fs;

use crate::support::assert_contains;
use crate::support::command::kindling;

#[test]
fn a_full_address_runs_1000_steps_from_its_start_quietly() {
    let output = kindling(&["run", "https://example.org/Forest/?seed=1&start=5&utm_source=x"]);
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    let steps: Vec<&str> =
        output.stdout.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(steps.len(), 1 + 1001);
    assert_eq!(steps[..2], ["step", "5"]);
}

#[test]
fn a_refused_run_exits_2_and_says_why() {
    // Each message has these parts, in this order.
    let cases: &[(&str, &[&str])] = &[
        ("/forest?growth=2&colour=1", &["growth cannot be “2”", "no setting called “colour”"]),
        ("/nowhere", &["nothing to run"]),
        ("/doom", &["kindling: The Doom fire has no CSV. Add -o fire.png or -o fire.gif.\n"]),
        ("/lab/percolation?size=5000", &["size cannot be", " 8 to 4096"]),
        (
            "/lab/percolation?size=4096&trials=1000000",
            &["trials is 687865856000000, and the limit"],
        ),
        ("/lab/fire-sizes?theta=1e6&strikes=1e9", &["theta × (warmup + strikes)"]),
        ("/forest?width=4096&height=4096 --steps 1000000", &["--steps takes at most"]),
        ("/forest -o fire.bmp", &["must end in"]),
        ("/forest --chat -o fire.apng", &["--chat needs -o FILE.gif."]),
        ("/forest --binned", &["--binned is for /lab/fire-sizes."]),
        ("/forest --sheet", &["--sheet needs -o FILE.png."]),
        ("/doom --phaser -o fire.gif", &["--phaser needs -o FILE.json."]),
        ("/doom?shape=1.7.6.hbQp -o fire.png", &["shape cannot be read", "cut off"]),
        ("/doom?width=4096&height=4096&frames=300 -o fire.zip", &["300 frames", "4200 million"]),
        ("/forest --semicolons -o fire.png", &["--semicolons is for CSV."]),
        ("/lab/percolation -o fire.png", &["This experiment gives only CSV."]),
        ("/lab/percolation --steps 5", &["--steps is for"]),
        (
            "/forest --step 5",
            &["unexpected argument '--step'", "similar argument exists: '--steps'"],
        ),
    ];
    for (arguments, parts) in cases {
        let output = kindling(&["run"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{arguments}");
        let mut rest = output.stderr.as_str();
        for part in *parts {
            assert_contains(rest, part);
            rest = rest.split_once(part).unwrap().1;
        }
    }
}

#[test]
fn a_refused_run_leaves_the_good_file_in_place_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("good.gif");
    fs::write(&file, "good").unwrap();
    let output = kindling(&["run", "/doom?width=4000&enlarge=16", "-o", file.to_str().unwrap()]);
    assert_eq!(output.code, 2);
    assert_eq!(fs::read_to_string(file).unwrap(), "good");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_written_exits_1_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("missing/run.csv");
    let output = kindling(&["run", "/forest", "-o", file.to_str().unwrap()]);
    assert_eq!(output.code, 1);
    assert_contains(&output.stderr, &format!("kindling: {}: ", file.display()));
}

#[test]
fn palette_prints_a_files_colours_or_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("colours.gpl");
    let palette = |contents: &str| {
        fs::write(&file, contents).unwrap();
        kindling(&["palette", file.to_str().unwrap()])
    };
    let good = palette("GIMP Palette\n255 0 0\n0 0 1\n");
    assert_eq!((good.code, good.stdout.as_str()), (0, "ff0000-000001\n"));
    let bad = palette("GIMP Palette\n255 0 0\n0 0\n");
    assert_eq!(bad.code, 2);
    assert_contains(&bad.stderr, "Line 3");
}

#[test]
fn the_version_names_the_program() {
    let output = kindling(&["--version"]);
    assert_eq!(output.code, 0);
    assert_eq!(output.stdout, format!("kindling {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn after_a_shift_the_table_has_the_wind_in_force() {
    let table = kindling(&["run", "/wildfire?challenge=shift", "--steps", "80"]).stdout;
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let column = rows[0].iter().position(|name| *name == "wind-to").unwrap();
    let wind_at = |step| rows.iter().find(|row| row[0] == step).unwrap()[column];
    // It turns at 50 minutes, and a row has the settings that led to it.
    assert_eq!(["228", "300", "301", "308"].map(wind_at), ["90", "90", "0", "0"]);
}
