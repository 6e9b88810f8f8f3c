//! Released links give the pictures that they always have. A change here breaks links people keep.

use routes::Route;
use sha2::{Digest, Sha256};
use sim::MODELS;
use sim::colour::Pixel;
use sim::lab::EXPERIMENTS;
use sim::settings::{Values, split_link};

use crate::warmed_up;

/// The hash of a link's first picture, and the link. The command line and browsers are held to it too.
const PINNED_PICTURES: &str = include_str!("pinned-pictures.txt");
/// A page, one of its settings, its default, and any other words that it takes.
const PINNED_SETTINGS: &str = include_str!("pinned-settings.txt");

/// The first 16 hex digits of SHA-256.
fn hash(picture: &[Pixel]) -> String {
    // The browser tests read a canvas, which forgets the colour of a clear pixel.
    let as_on_canvas = |&pixel: &Pixel| if pixel[3] == 0 { [0; 4] } else { pixel };
    let bytes: Vec<u8> = picture.iter().flat_map(as_on_canvas).collect();
    format!("{:.16x}", Sha256::digest(bytes))
}

#[test]
fn released_links_give_their_pinned_pictures() {
    for (pinned, link) in PINNED_PICTURES.lines().map(|line| line.split_once(' ').unwrap()) {
        let (path, query) = split_link(link);
        let is_at_path =
            |name| Route::Model(name).matches(&path) || Route::Embed(name).matches(&path);
        let model = MODELS.iter().find(|model| is_at_path(model.name())).expect(link);
        assert_eq!(hash(&warmed_up(model, query).picture()), pinned, "{link}");
    }
}

#[test]
fn released_settings_keep_their_names_defaults_and_words() {
    let models = MODELS.iter().map(|model| (Route::Model(model.name()), model.schema));
    let experiments = EXPERIMENTS.map(|it| (Route::Experiment(it.name), it.page));
    let pages: Vec<_> = models.chain(experiments).collect();
    for line in PINNED_SETTINGS.lines() {
        let [path, name, default, words @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (_, schema) = pages.iter().find(|(route, _)| route.matches(path)).expect(line);
        let mut values = Values::from_query(schema, "").0;
        assert_eq!(format!("={}", values.value(name)), *default, "{line}");
        for word in words {
            assert_eq!(values.set_text(name, word), Ok(()), "{line}");
        }
    }
}
