//! The public surface of the binary. Whatever is here must keep working in every later release.

use sha2::{Digest, Sha256};

use crate::support::command::{kindling, run_to_png};
use crate::support::site::Site;

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..16].into()
}

/// The hashes are those of a canvas, which forgets the colour of a clear pixel.
fn picture_hash(arguments: &[&str]) -> String {
    let mut pixels = run_to_png(sim::MODELS, arguments);
    pixels.iter_mut().filter(|[.., alpha]| *alpha == 0).for_each(|pixel| *pixel = [0; 4]);
    hash(pixels.as_flattened())
}

#[test]
fn links_give_their_pinned_pictures() {
    for line in include_str!("../../../crates/sim/tests/sim/pinned-pictures.txt").lines() {
        let (pinned, link) = line.split_once(' ').unwrap();
        assert_eq!(picture_hash(&[link]), pinned, "{link}");
    }
}

/// Each has strokes and a change of wind, in version 1 of `edits`.
#[test]
fn replays_give_their_pinned_pictures() {
    for (link, pinned) in [
        (
            "/doom?seed=8&width=80&height=60&flame=0.3&source=none&edits=1.go7azeJSfGRytRwhlB0EwAuj_B3aQQ7wsqqNJu.3f00",
            "998e4e31910a9ef8",
        ),
        (
            "/forest?seed=9&width=80&height=60&start=5&edits=1.gpDKzeJSfGRytRwhlB0EwAuj18pEMO4g9JmMlNaO.2fb3",
            "fe36db7aeb563d3c",
        ),
        (
            "/wildfire?seed=10&width=80&height=60&start=100&view=arrival&edits=1.gpDazeJSfGRytRwhlB0EwAusNzSYr13A72UqlctUgsZ.6ac3",
            "4c7c0c19a31d28f2",
        ),
    ] {
        assert_eq!(picture_hash(&[link, "--steps", "20"]), pinned, "{link}");
    }
}

#[test]
fn arrival_times_and_sprite_data_are_their_pinned_bytes() {
    const TORCH: &str = "/doom?seed=1&source=torch&width=32&height=48&frames=6&columns=2&gutter=2";
    let cases: [(&str, &[&str], &str); 3] = [
        ("p.asc", &["/wildfire?seed=1", "--steps", "360"], "e8408c5e3f3b31f3"),
        ("p.json", &[TORCH], "eb8a150d5a039cbf"),
        ("p.json", &[TORCH, "--phaser"], "40943d9b0136bbea"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, arguments, pinned) in cases {
        let file = folder.path().join(name);
        kindling(&[&["run", "-o", file.to_str().unwrap()], arguments].concat());
        assert_eq!(hash(&std::fs::read(file).unwrap()), pinned, "{arguments:?}");
    }
}

#[test]
fn links_give_their_pinned_columns_and_rows() {
    let cases: [(&[&str], &str, &str); 5] = [
        (
            &["/wildfire?seed=1"],
            "step,minutes,burned_ha,houses_lost,spread_m_per_min,flame_m,edited,seed,width,height,start,land,slope,fuel,cell,fires,towns,challenge,moisture,live-moisture,wind-speed,wind-to,spotting",
            "17f7fa1b6a99f8dc",
        ),
        (
            &["/forest?seed=1"],
            "step,empty,trees,burning,ash,edited,seed,width,height,start,density,fires,growth,ignition,humidity,spread,embers,wind,neighbours,wrap",
            "a6ce6ea99d23c983",
        ),
        (
            &["/lab/percolation?seed=1&trials=5"],
            "trial,trial_seed,crossed,burned_share,steps,seed,size,neighbours,density,spread,vary,from,to,points,trials",
            "c349aaa51ab36b1a",
        ),
        (
            &["/lab/fire-sizes?seed=1&strikes=500"],
            "strike,burned,tree_share,seed,size,neighbours,theta,warmup,strikes",
            "3a640838b9cd3e20",
        ),
        (
            &["/lab/fire-sizes?seed=1&strikes=500", "--binned"],
            "bin_from,bin_to,fires,frequency,seed,size,neighbours,theta,warmup,strikes",
            "aedf7335bf575282",
        ),
    ];
    for (arguments, columns, pinned) in cases {
        let csv = kindling(&[&["run"], arguments].concat()).stdout;
        assert_eq!(csv.split('\n').next(), Some(columns), "{arguments:?}");
        assert_eq!(hash(csv.as_bytes()), pinned, "{arguments:?}");
    }
}

#[test]
fn commands_have_their_pinned_flags() {
    let serve = "addr public-url log max-rooms max-viewers max-room-viewers max-room-cells \
                 max-total-cells max-room-start max-message-rate room-empty-timeout room-idle-timeout";
    for (command, flags) in [
        ("serve", serve),
        ("run", "steps output semicolons binned sheet phaser"),
        ("export", "base"),
        ("shape", "invert"),
    ] {
        let help = kindling(&[command, "--help"]).stdout;
        let listed: Vec<&str> =
            help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
        for flag in flags.split(' ') {
            assert!(listed.contains(&flag), "{command} lacks --{flag}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn released_routes_answer() {
    let site = Site::new(&[]);
    let others =
        "/ /lab /lab/percolation /lab/fire-sizes /room /flashlight /embed.js /preview.png /healthz";
    let of_a_model = "/NAME /NAME/about /NAME/poster /NAME/preview /embed/NAME /embed/NAME.html";
    let paths =
        ["doom", "forest", "wildfire"].map(|name| of_a_model.replace("NAME", name)).join(" ");
    for path in paths.split(' ').chain(others.split(' ')) {
        assert!(site.get(&format!("{path}?width=8&height=8")).await.status < 400, "{path}");
    }
}
