//! Edits as arithmetic code. It must never change.
//!
//! First come the step at which the replay opens and the number of edits. Each edit is then the steps
//! since the last, its kind, and its fields. A drag that goes on gives only how it differs from going
//! straight on at the same speed, which takes about one character. A rule is spelled `name=value`.

use super::{Action, Edit, Edits, LAST_STEP, MAX_EDITS, Segment};
use crate::Brush;
use crate::packing::{Counts, Decoder, Encoder};
use crate::settings::{Role, Schema};

/// The kinds of edit. A new drag is `NEW_DRAG` plus its brush's place in `BRUSHES`.
const SAME_DRAG: u32 = 0;
const RULE: u32 = 1;
const NEW_DRAG: u32 = 2;
const BRUSHES: [Brush; 8] = [
    Brush::Ignite,
    Brush::Plant,
    Brush::Firebreak,
    Brush::Water,
    Brush::Fuel,
    Brush::Erase,
    Brush::Drop,
    Brush::Line,
];

/// Counts are halved here. No bit is then free, so a short code cannot ask for long work.
const MOST_COUNTED: u32 = 24;

/// Each field learns its own odds.
#[derive(Clone, Copy)]
enum Field {
    Count,
    /// The steps since an edit that itself came with none, or with some.
    GapAfterNone,
    GapAfterSome,
    Kind,
    Radius,
    Place,
    Swerve,
}

/// A number has odds for each bit of its length, and for the first digit at each length.
const ODDS_OF_A_NUMBER: usize = 2 * 32 + 1;
const FIRST_TEXT_ODDS: usize = (Field::Swerve as usize + 1) * ODDS_OF_A_NUMBER;

/// Both directions in one. Each method is given what to write, and returns it or what was read.
struct Coder<'a> {
    code_bit: &'a mut dyn FnMut(Counts, bool) -> Option<bool>,
    odds: Vec<[u8; 2]>,
    gap: u32,
    drag: Option<Segment>,
}

impl<'a> Coder<'a> {
    fn new(code_bit: &'a mut dyn FnMut(Counts, bool) -> Option<bool>) -> Self {
        Self { code_bit, odds: vec![[0; 2]; FIRST_TEXT_ODDS + 256 * 256], gap: 0, drag: None }
    }

    fn bit(&mut self, odds: usize, bit: bool) -> Option<bool> {
        let counts = &mut self.odds[odds];
        let bit = (self.code_bit)(counts.map(u32::from), bit)?;
        counts[usize::from(bit)] += 1;
        if u32::from(counts[0] + counts[1]) > MOST_COUNTED {
            *counts = counts.map(|count| count / 2);
        }
        Some(bit)
    }

    /// Elias gamma: the length of `number + 1` in unary, and then its lower digits.
    fn number(&mut self, field: Field, number: u32) -> Option<u32> {
        let first = field as usize * ODDS_OF_A_NUMBER;
        let digits = number + 1;
        let mut length = 0;
        while length < 31 && self.bit(first + length, digits >> length > 1)? {
            length += 1;
        }
        let mut read = 1;
        for place in (0..length).rev() {
            let odds = first + if place + 1 == length { 32 + length } else { 64 };
            read = read << 1 | u32::from(self.bit(odds, digits >> place & 1 == 1)?);
        }
        Some(read - 1)
    }

    /// A cell, by how far it is from the one `expected`: 0, −1, 1, −2 and so on.
    fn cell(&mut self, field: Field, expected: [i16; 2], mut cell: [i16; 2]) -> Option<[i16; 2]> {
        for axis in 0..2 {
            let off = cell[axis].wrapping_sub(expected[axis]);
            let folded = self.number(field, ((off << 1 ^ off >> 15) as u16).into())? as u16;
            cell[axis] = expected[axis].wrapping_add((folded >> 1) as i16 ^ -(folded as i16 & 1));
        }
        Some(cell)
    }

    /// Each byte is predicted from the one before, and a zero ends them.
    fn text(&mut self, text: &str) -> Option<String> {
        let mut bytes = Vec::new();
        loop {
            let odds = FIRST_TEXT_ODDS + 256 * usize::from(bytes.last().copied().unwrap_or(0));
            let byte = text.as_bytes().get(bytes.len()).copied().unwrap_or(0);
            let mut read = 1;
            for place in (0..8).rev() {
                read = read << 1 | usize::from(self.bit(odds + read, byte >> place & 1 == 1)?);
            }
            match read as u8 {
                0 => return String::from_utf8(bytes).ok(),
                byte => bytes.push(byte),
            }
        }
    }

    fn gap(&mut self, gap: u32) -> Option<u32> {
        let field = if self.gap == 0 { Field::GapAfterNone } else { Field::GapAfterSome };
        self.gap = self.number(field, gap)?;
        Some(self.gap)
    }

    fn segment(&mut self, kind: u32, mut segment: Segment) -> Option<Segment> {
        let expected = if kind == SAME_DRAG {
            let Segment { from, to, .. } = self.drag?;
            segment = Segment { from: to, to: segment.to, ..self.drag? };
            [0, 1].map(|axis| to[axis].wrapping_mul(2).wrapping_sub(from[axis]))
        } else {
            segment.brush = *BRUSHES.get((kind - NEW_DRAG) as usize)?;
            segment.radius_in_quarters =
                self.number(Field::Radius, segment.radius_in_quarters.into())? as u16;
            segment.from = self.cell(Field::Place, [0, 0], segment.from)?;
            segment.from
        };
        segment.to = self.cell(Field::Swerve, expected, segment.to)?;
        self.drag = Some(segment);
        self.drag
    }
}

/// Their steps must fit 31 bits.
pub fn encode(edits: &Edits) -> String {
    let mut encoder = Encoder::default();
    let write_bit = &mut |counts, bit| {
        encoder.write(counts, bit);
        Some(bit)
    };
    let mut coder = Coder::new(write_bit);
    coder.number(Field::Count, edits.opens_at as u32);
    coder.number(Field::Count, edits.list.len() as u32);
    let mut last = 0;
    for Edit { after, action } in &edits.list {
        coder.gap((after - std::mem::replace(&mut last, *after)) as u32);
        match action {
            Action::Set(name, value) => {
                coder.number(Field::Kind, RULE);
                coder.text(&format!("{name}={value}"));
            }
            Action::Stroke(segment) => {
                let brush = BRUSHES.iter().position(|&brush| brush == segment.brush);
                let kind = match coder.drag.is_some_and(|drag| segment.continues(drag)) {
                    true => SAME_DRAG,
                    false => NEW_DRAG + brush.expect("every brush is listed") as u32,
                };
                coder.number(Field::Kind, kind);
                coder.segment(kind, *segment);
            }
        }
    }
    encoder.finish()
}

pub fn decode(code: &str, schema: &Schema) -> Option<Edits> {
    const UNREAD: Segment =
        Segment { brush: Brush::Ignite, radius_in_quarters: 0, from: [0; 2], to: [0; 2] };
    let mut decoder = Decoder::new(code);
    let read_bit = &mut |counts, _| Some(decoder.read(counts)).filter(|_| !decoder.is_overrun());
    let mut coder = Coder::new(read_bit);
    let mut edits = Edits { opens_at: coder.number(Field::Count, 0)?.into(), ..Edits::default() };
    let count = coder.number(Field::Count, 0).filter(|&count| count as usize <= MAX_EDITS)?;
    let mut after = 0;
    for _ in 0..count {
        after += u64::from(coder.gap(0)?);
        let action = match coder.number(Field::Kind, 0)? {
            RULE => {
                let text = coder.text("")?;
                let (name, value) = text.split_once('=')?;
                let rule = schema.find(name).filter(|setting| setting.role == Role::Rule)?;
                Action::Set(rule.name, rule.read(value).ok()?)
            }
            kind => Action::Stroke(coder.segment(kind, UNREAD)?),
        };
        edits.list.push(Edit { after, action });
    }
    (after <= LAST_STEP).then_some(edits)
}
