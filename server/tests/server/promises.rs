//! The public surface of the command line. Whatever is here must keep working in every later release.

use sha2::{Digest, Sha256};

use crate::support::command::{kindling, run_to_png};

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..16].into()
}

/// The browser is held to the same hashes, by `end2end/support/runs.ts`.
#[test]
fn links_give_their_pinned_pictures() {
    for (link, pinned) in [
        ("/doom?seed=1&paused=1", "b13d1407778359dd"),
        (
            "/doom?seed=2&paused=1&width=101&height=67&wind=3&flame=0.4&palette=blue&text=Hi&start=90",
            "6619ec6605edf2ed",
        ),
        ("/forest?seed=3&paused=1&start=200", "7a93ed5e0e3f61d1"),
        (
            "/forest?seed=4&paused=1&width=131&height=77&start=150&growth=0.1&spread=0.4&wind=up-left&wrap=1&neighbours=4",
            "29b614b716746114",
        ),
        ("/embed/doom?seed=5&paused=1&width=64&height=48&wind=0&transparent=1", "8e3666299c42ab8e"),
        ("/embed/forest?seed=6&paused=1&width=64&height=48&start=9&fires=left", "0c6958fd9dd29515"),
    ] {
        let mut pixels = run_to_png(sim::MODELS, &[link]);
        // The hashes are of a canvas, which forgets the colour of a clear pixel.
        pixels.iter_mut().filter(|[.., alpha]| *alpha == 0).for_each(|pixel| *pixel = [0; 4]);
        assert_eq!(hash(pixels.as_flattened()), pinned, "{link}");
    }
}

#[test]
fn links_give_their_pinned_columns_and_rows() {
    let cases: [(&[&str], &str, &str); 4] = [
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
    for (command, flags) in [("serve", serve), ("run", "steps output semicolons binned sheet")] {
        let help = kindling(&[command, "--help"]).stdout;
        let listed: Vec<&str> =
            help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
        for flag in flags.split(' ') {
            assert!(listed.contains(&flag), "{command} lacks --{flag}");
        }
    }
}
