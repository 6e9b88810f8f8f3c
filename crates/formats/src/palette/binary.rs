//! RIFF palettes and Adobe's swatch files and colour tables.

use sim::colour::Rgb;

use super::{Colours, Error};

pub(super) fn riff(bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    let entries = || {
        let (count, entries) = bytes.get(22..)?.split_first_chunk()?;
        entries.as_chunks::<4>().0.get(..usize::from(u16::from_le_bytes(*count)))
    };
    let entries = entries().ok_or(Error::Damaged("RIFF palette"))?;
    entries.iter().try_for_each(|&[red, green, blue, _]| colours.push(Rgb::new(red, green, blue)))
}

/// An `.act` file has no signature: 256 colours, and perhaps how many are used and which is clear.
pub(super) fn colour_table(bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    let (table, count) = match bytes.split_at_checked(3 * 256) {
        Some((table, [])) => (table, 256),
        Some((table, &[high, low, _, _])) => (table, u16::from_be_bytes([high, low]).into()),
        _ => return Err(Error::Unsupported("not a kind of palette file that Kindling reads")),
    };
    let used = table.as_chunks().0.get(..count).ok_or(Error::Damaged("Adobe colour table"))?;
    used.iter().try_for_each(|&[red, green, blue]| colours.push(Rgb::new(red, green, blue)))
}

const DAMAGED_ADOBE: Error = Error::Damaged("Adobe swatch");

pub(super) fn adobe(mut bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    const COLOUR_BLOCK: [u8; 2] = [0, 1];
    let _signature_and_version: [u8; 8] = take(&mut bytes)?;
    for _ in 0..u32::from_be_bytes(take(&mut bytes)?) {
        let (kind, length) = (take(&mut bytes)?, u32::from_be_bytes(take(&mut bytes)?));
        let block = bytes.split_off(..length as usize).ok_or(DAMAGED_ADOBE)?;
        if kind == COLOUR_BLOCK {
            colours.push(adobe_colour(block)?)?;
        }
    }
    Ok(())
}

fn adobe_colour(mut block: &[u8]) -> Result<Rgb, Error> {
    let name_units = usize::from(u16::from_be_bytes(take(&mut block)?));
    block.split_off(..2 * name_units).ok_or(DAMAGED_ADOBE)?;
    let model = take(&mut block)?;
    let mut channel = || take(&mut block).map(f32::from_be_bytes);
    let shares = match &model {
        b"RGB " => [channel()?, channel()?, channel()?],
        b"Gray" => [channel()?; 3],
        b"CMYK" => {
            let (inks, black) = ([channel()?, channel()?, channel()?], channel()?);
            inks.map(|ink| (1.0 - ink) * (1.0 - black))
        }
        _ => {
            return Err(Error::Unsupported(
                "a swatch file whose colours are not RGB, CMYK or grey",
            ));
        }
    };
    let [red, green, blue] = shares.map(|share| (share * 255.0).round() as u8);
    Ok(Rgb::new(red, green, blue))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let (first, rest) = bytes.split_first_chunk().ok_or(DAMAGED_ADOBE)?;
    *bytes = rest;
    Ok(*first)
}
