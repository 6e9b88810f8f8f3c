//! The tests of `formats`, as one program. The browser tests read the pictures back.
#![cfg(test)]

mod lands;
mod palettes;
mod pools;
mod rooms;
mod tables;

use sim::random::Random;

/// `bytes` with a few of them changed, repeated or cut off.
fn mangled(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(4) {
        let (at, byte) = (random.below(bytes.len() as u32) as usize, random.word() as u8);
        match random.below(5) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, byte),
            2 => bytes.extend_from_within(at..),
            3 => bytes[at] = 0xff,
            _ => bytes[at] = byte,
        }
    }
    bytes
}
