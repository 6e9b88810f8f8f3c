//! Gives each input to the palette readers, the room's decoders and the link parser.

#![no_main]

use formats::packed::{pack, unpack};
use formats::room::{Command, ServerMessage};
use sim::forest::planes::Planes;
use sim::geometry::Size;
use sim::settings::split_link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(colours) = formats::palette::read(bytes) {
        assert!((2..=256).contains(&colours.len()));
    }
    if let Some(command) = unpack::<Command>(bytes) {
        assert_eq!(unpack(&pack(&command)), Some(command));
    }
    if let Some(ServerMessage::Update(update) | ServerMessage::Snapshot { state: update, .. }) =
        unpack(bytes)
    {
        Planes::new(Size::new(9, 9)).apply(&update.changes.to_vec());
    }
    let link = String::from_utf8_lossy(bytes);
    for model in sim::MODELS {
        let read = model.settings(split_link(&link).1).0;
        assert_eq!(model.settings(&read.to_given_query()).0, read);
    }
});
