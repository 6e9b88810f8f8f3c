//! Released links give the pictures that they always have. A change here breaks links people keep.

use routes::Route;
use sha2::{Digest, Sha256};
use sim::MODELS;
use sim::colour::Pixel;
use sim::settings::split_link;

use crate::warmed_up;

/// Each link with the hash of its first picture, as in `end2end/support/runs.ts`.
const PINNED_PICTURES: &[(&str, &str)] = &[
    ("/doom?seed=1&paused=1", "b13d1407778359dd"),
    (
        "/doom?seed=2&paused=1&width=101&height=67&wind=3&flame=0.4&palette=blue&text=Hi&start=90",
        "6619ec6605edf2ed",
    ),
    ("/forest?seed=3&paused=1&start=200", "7a93ed5e0e3f61d1"),
    (
        "/forest?seed=4&paused=1&width=131&height=77&start=150&growth=0.1&spread=0.4&wind=up-left\
         &wrap=1&neighbours=4",
        "29b614b716746114",
    ),
    ("/embed/doom?seed=5&paused=1&width=64&height=48&wind=0&transparent=1", "8e3666299c42ab8e"),
    ("/embed/forest?seed=6&paused=1&width=64&height=48&start=9&fires=left", "0c6958fd9dd29515"),
    ("/wildfire?seed=7&paused=1&start=300&fires=3&spotting=0.5&view=arrival", "f883ea94d60df851"),
];

/// The first 16 hex digits of SHA-256.
fn hash(picture: &[Pixel]) -> String {
    // The browser tests read a canvas, which forgets the colour of a clear pixel.
    let as_on_canvas = |&pixel: &Pixel| if pixel[3] == 0 { [0; 4] } else { pixel };
    let bytes: Vec<u8> = picture.iter().flat_map(as_on_canvas).collect();
    format!("{:.16x}", Sha256::digest(bytes))
}

#[test]
fn released_links_give_their_pinned_pictures() {
    for &(link, pinned) in PINNED_PICTURES {
        let (path, query) = split_link(link);
        let is_at_path =
            |name| Route::Model(name).matches(&path) || Route::Embed(name).matches(&path);
        let model = MODELS.iter().find(|model| is_at_path(model.name())).expect(link);
        assert_eq!(hash(&warmed_up(model, query).picture()), pinned, "{link}");
    }
}
