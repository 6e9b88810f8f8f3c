//! Gives each input to the readers of palettes, land and a class's results, the room's decoders, the readers of shapes,
//! paintings and edits, and the link parser.

#![no_main]

use formats::lab::pool::Pool;
use formats::land;
use formats::packed::{pack, unpack};
use formats::room::version_1::{Command, ServerMessage};
use formats::room::{Hello, Request};
use sim::Run;
use sim::doom::shape::{Bitmap, Shape};
use sim::edits::Edits;
use sim::forest::planes::Planes;
use sim::geometry::Size;
use sim::packing::seal;
use sim::settings::split_link;
use sim::wildfire::WILDFIRE;
use sim::wildfire::ground::Ground;
use sim::wildfire::real::{self, RealLand};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(colours) = formats::palette::read(bytes) {
        assert!((2..=256).contains(&colours.len()));
    }
    let files = [land::File { name: "input", bytes: bytes.into() }];
    if let Ok(packed) = land::read(&files, &land::Choices::default()).outcome {
        assert!(land::packed::read(&packed.file).is_ok());
    }
    Pool::of(&files, &sim::lab::percolation::PERCOLATION).pooled();
    // Few inputs would pass gzip's checksum, so they are also tried as what it holds.
    if let Ok(land) = RealLand::unpack(bytes) {
        real::add("input", land);
        Run::new(&WILDFIRE, WILDFIRE.settings("land=input").0).advance(20);
    }
    if let Some(command) = unpack::<Command>(bytes) {
        assert_eq!(unpack(&pack(&command)), Some(command));
    }
    if let Some(request) = unpack::<Request>(bytes) {
        assert_eq!(unpack(&pack(&request)), Some(request));
    }
    if let Some(mut recipe) = unpack::<Hello>(bytes).and_then(|hello| hello.initial_state?.recipe) {
        recipe.settings = "width=16&height=16&lasting-breaks=1".into();
        _ = sim::remote::Journal::new(&sim::forest::FOREST, recipe).map(|mut it| it.catch_up(50));
    }
    if let Some(ServerMessage::Update(update) | ServerMessage::Snapshot { state: update, .. }) =
        unpack(bytes)
    {
        Planes::new(Size::new(9, 9)).apply(&update.changes.to_vec());
    }
    let link = String::from_utf8_lossy(bytes);
    // Few inputs would pass the checksum, so they are also tried as the dots of a drawing.
    let mut shape = Shape::unpack(&link);
    assert_eq!(Shape::check(&shape.pack().text), Ok(()));
    let dots: Vec<bool> = bytes.iter().take(2000).map(|byte| byte % 3 == 0).chain([true]).collect();
    shape.drawing = Bitmap::from_fn(Size::new(20, dots.len().div_ceil(20)), |x, y| {
        dots.get(20 * y + x) == Some(&true)
    });
    assert_eq!(Shape::unpack(&shape.pack().text).drawing, shape.drawing);
    Ground::unpack(&seal(&format!("1.{link}")), Size::new(16, 16));
    for model in sim::MODELS {
        let read = model.settings(split_link(&link).1).0;
        assert_eq!(model.settings(&read.to_given_query()).0, read);
        // With a right checksum, the input reaches the decoder of edits, and what that accepts is run.
        let sealed = seal(&format!("1.{link}"));
        if let Ok(edits) = Edits::unpack(&sealed, model.schema)
            && let Ok(packed) = edits.pack()
        {
            assert_eq!(
                Edits::unpack(&packed, model.schema).map(|again| again.list),
                Ok(edits.list)
            );
            let mut settings = model.settings("width=16&height=16&start=0").0;
            if settings.set_text("edits", &packed).is_ok() {
                Run::new(model, settings).advance(50);
            }
        }
    }
});
