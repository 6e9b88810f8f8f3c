//! Each tile's looks, as letters that stand for colours.

use game::Tile;
use sim::colour::Rgb;

pub const SIDE: i32 = 12;

type Sprite = [&'static str; SIDE as usize];

pub fn colour(letter: u8) -> Rgb {
    Rgb(match letter {
        b'g' => 0x8a9a48,
        b'd' => 0x8c7444,
        b'l' => 0x6cb456,
        b't' => 0x388444,
        b'T' => 0x1c5234,
        b'b' => 0x6a4226,
        b's' => 0x2a261c,
        b'r' => 0xbcb4a8,
        b'R' => 0x8a847e,
        b'k' => 0x545058,
        b'w' => 0x245c84,
        b'W' => 0x72b0cc,
        b'f' => 0xe8401a,
        b'F' => 0xff8a2a,
        b'y' => 0xffd45c,
        b'Y' => 0xfff6dc,
        b'a' => 0x6e6660,
        b'p' => 0xd8304c,
        _ => 0x4e4c2a,
    })
}

pub fn sprites(tile: Tile) -> &'static [Sprite] {
    match tile {
        Tile::Unknown | Tile::Grass => GRASS,
        Tile::Tree => TREE,
        Tile::Rock => ROCK,
        Tile::Water => WATER,
        Tile::Fire => FIRE,
        Tile::Ash => ASH,
        Tile::Pack => PACK,
        Tile::Flare => FLARE,
    }
}

#[rustfmt::skip]
const GRASS: &[Sprite] = &[[
    "............",
    "............",
    "..g.........",
    "..g.g.......",
    "............",
    "............",
    "............",
    "........g...",
    ".......g.g..",
    "............",
    "............",
    "............",
], [
    "............",
    ".......g....",
    "............",
    "............",
    "............",
    "............",
    "...g........",
    ".g.g........",
    "............",
    "............",
    ".........d..",
    "............",
]];

#[rustfmt::skip]
const TREE: &[Sprite] = &[[
    ".....lt.....",
    "....lltt....",
    "...llttTT...",
    "....lttT....",
    "..lllttTTT..",
    "...lttttT...",
    ".llltttTTTT.",
    "..llttttTT..",
    "llltttttTTTT",
    ".sTTTbbTTTs.",
    "..sssbbsss..",
    "...ssssss...",
], [
    "....lllt....",
    "..llllttTT..",
    ".lllltlttTT.",
    ".llltttttTT.",
    "lltlltttTTTT",
    "lltttttTtTTT",
    ".tttTttTTTT.",
    ".TttTTTTTTT.",
    "..TTTbbTTT..",
    "..sssbbsss..",
    "..ssbbbbss..",
    "...ssssss...",
]];

#[rustfmt::skip]
const ROCK: &[Sprite] = &[[
    "............",
    "....rrrR....",
    "..rrrrrRRR..",
    ".rrrrrRRRRk.",
    ".rrrRRRRRRk.",
    "rrrRRRRkRRkk",
    "rrRRRRRkRkkk",
    "rRRRRRkRRkkk",
    "RRRRkRRRkkkk",
    ".RRkkkkkkkk.",
    ".ssssssssss.",
    "............",
]];

#[rustfmt::skip]
const WATER: &[Sprite] = &[[
    "wwwwwwwwwwww",
    "wwwwwwwwwwww",
    "wWWWwwwwwwww",
    "wwwwWWwwwwww",
    "wwwwwwwwwwww",
    "wwwwwwwwwwww",
    "wwwwwwwwwwww",
    "wwwwwwWWWwww",
    "wwwwwwwwwWWw",
    "wwwwwwwwwwww",
    "wwWWwwwwwwww",
    "wwwwwwwwwwww",
]];

#[rustfmt::skip]
const FIRE: &[Sprite] = &[[
    ".....f......",
    ".....ff...f.",
    "..f.fff.....",
    "..f.fFff.f..",
    ".fffFFFfff..",
    ".ffFFyFFfff.",
    "ffFFyyyFFff.",
    "ffFyyyyyFFff",
    "fFFyyYYyyFff",
    ".fFyYYYYyFf.",
    ".ffFybbyFff.",
    "..sssbbsss..",
]];

#[rustfmt::skip]
const ASH: &[Sprite] = &[[
    "............",
    "..ssss.sss..",
    ".ssasssssss.",
    "ssssssssasss",
    "sssssabsssss",
    "ssasabbassss",
    ".sssabbbass.",
    "ssssaaaassss",
    "ssfsssssssas",
    ".sssssasssss",
    "..sss.ssss..",
    "............",
]];

#[rustfmt::skip]
const PACK: &[Sprite] = &[[
    "............",
    "............",
    "....RRRR....",
    "....R..R....",
    ".YYYYYYYYYY.",
    ".YYYYllYYYY.",
    ".YYYllllYYY.",
    ".YYYllllYYY.",
    ".YYYYllYYYY.",
    ".rrrrrrrrrr.",
    ".ssssssssss.",
    "............",
]];

#[rustfmt::skip]
const FLARE: &[Sprite] = &[[
    "............",
    ".......y..f.",
    "...f........",
    "......fFf...",
    ".y...fyYyf..",
    ".....FYYYF.y",
    ".....fyYyf..",
    "....pppFf...",
    "...ppp....f.",
    "..ppp.......",
    "..ssss......",
    "............",
]];
