//! A land of square cells, from layers whose meanings are known.

use std::collections::{BTreeSet, VecDeque};

use sim::geometry::Size;
use sim::wildfire::cover::Cover;
use sim::wildfire::real::{ANY_FUEL, Planes, RealLand};

use super::frame::Frame;
use super::layer::{Layer, cover_of};
use super::meaning::{FUEL, HEIGHTS};
use super::resample::Resampler;
use super::{Choices, Meaning, Refusal};
use crate::packed::pack;

type Used<'a> = [Option<(&'a Layer, Meaning)>; 6];

pub fn land(
    layers: &[(Layer, Meaning)],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<RealLand, Refusal> {
    let used = checked(layers)?;
    let Some((first, _)) = used[HEIGHTS].or(used[FUEL]) else {
        return Err(String::from(
            "Land needs heights or fuel codes, and these files have neither.",
        )
        .into());
    };
    let source = Frame { unit: choices.unit.unwrap_or(first.frame.unit), ..first.frame.clone() };
    let resampler = Resampler::new(source, choices)?;
    let mut planes: Planes = Default::default();
    let heights = used[HEIGHTS].map(|(layer, meaning)| (resampler.heights(layer, notes), meaning));
    let is_missing = |at: usize| heights.as_ref().is_some_and(|(heights, _)| heights[at].is_nan());

    let codes = used[FUEL].map(|(layer, _)| resampler.nearest(layer));
    let cover = |at: usize| match &codes {
        _ if is_missing(at) => Cover::NO_DATA,
        Some(codes) => cover_of(codes[at]).unwrap_or(Cover::NO_DATA),
        None => ANY_FUEL,
    };
    planes[FUEL] = (0..resampler.size.area()).map(|at| cover(at).0.into()).collect();
    let gaps = planes[FUEL].iter().filter(|&&it| it == i32::from(Cover::NO_DATA.0)).count();
    if gaps == resampler.size.area() {
        return Err(String::from("There is no data in any cell of this land.").into());
    }
    planes[HEIGHTS] = match heights {
        Some((heights, meaning)) => {
            filled(heights, resampler.size).into_iter().map(|it| meaning.whole(it)).collect()
        }
        None => vec![0; resampler.size.area()],
    };
    for (plane, (layer, meaning)) in
        planes.iter_mut().zip(used).skip(2).filter_map(|(plane, it)| Some((plane, it?)))
    {
        // NaN becomes 0, which is no canopy.
        *plane = resampler.nearest(layer).into_iter().map(|it| meaning.whole(it)).collect();
    }

    let canopy_parts = used[2..].iter().flatten().count();
    let remarks = [
        (used[HEIGHTS].is_none(), "There are no heights, so the land is level.".into()),
        (
            used[FUEL].is_none(),
            "There are no fuel codes, so one fuel grows everywhere until you paint others.".into(),
        ),
        (
            (1..4).contains(&canopy_parts),
            "The canopy’s other figures are those of the link.".into(),
        ),
        (
            gaps > 0,
            format!(
                "{}% of the cells have no data, and will not burn.",
                (100 * gaps).div_ceil(resampler.size.area())
            ),
        ),
        (resampler.size != resampler.frame.size, "Its cells were made square.".into()),
    ];
    notes.extend(remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark));
    Ok(RealLand::new(resampler.size, resampler.cell, pack(&resampler.frame), &planes))
}

/// The layer for each plane, if they all make sense together.
fn checked(layers: &[(Layer, Meaning)]) -> Result<Used<'_>, Refusal> {
    let mut used: Used = [None; 6];
    for (layer, meaning) in layers {
        let Some(plane) = meaning.plane() else { continue };
        let (name, label) = (&layer.name, meaning.label());
        if let Some((other, _)) = used[plane] {
            let kind = label.split(',').next().unwrap_or(label).to_lowercase();
            return Err(Refusal::Question(format!(
                "Both {} and {name} seem to be the {kind}. Which is not to be used?",
                other.name
            )));
        }
        if let Some((other, _)) =
            used.iter().flatten().find(|(other, _)| !other.frame.lines_up_with(&layer.frame))
        {
            let [own, others] = [layer, other].map(|it| it.frame.describe());
            return Err(format!("The layers do not line up: {name} has {own}, and {} has {others}. Save them on one grid.", other.name).into());
        }
        let [least, most] = meaning.limits();
        if layer.range().is_some_and(|ends| {
            ends.iter().any(|&it| !(least..=most).contains(&meaning.metric(it)))
        }) {
            let range = layer.reading(None).range;
            return Err(Refusal::Question(format!(
                "The values of {name} are {range}, which cannot be “{label}”. What are they?"
            )));
        }
        if plane == FUEL {
            check_codes(layer)?;
        }
        used[plane] = Some((layer, *meaning));
    }
    Ok(used)
}

fn check_codes(layer: &Layer) -> Result<(), String> {
    const LISTED: usize = 6;
    let mut unknown = BTreeSet::new();
    for code in layer.known().filter(|&code| cover_of(code).is_none()) {
        if unknown.insert(code.to_bits()) && unknown.len() == LISTED {
            break;
        }
    }
    let codes: Vec<_> = unknown.into_iter().map(|bits| f32::from_bits(bits).to_string()).collect();
    if codes.is_empty() {
        return Ok(());
    }
    Err(format!(
        "There are unknown fuel codes in {}, such as {}. Kindling knows 1 to 13, Scott and Burgan’s 40 from 101 to 204, and 91, 92, 93, 98 and 99, which do not burn.",
        layer.name,
        codes.join(", ")
    ))
}

/// Each gap takes the nearest height, so that no cliff stands at its edge.
fn filled(mut heights: Vec<f32>, Size { width, .. }: Size) -> Vec<f32> {
    let mut queue: VecDeque<usize> =
        (0..heights.len()).filter(|&at| !heights[at].is_nan()).collect();
    while let Some(at) = queue.pop_front() {
        let sides = [
            (at % width > 0).then(|| at - 1),
            (at % width + 1 < width).then_some(at + 1),
            at.checked_sub(width),
            Some(at + width),
        ];
        for next in sides.into_iter().flatten() {
            if heights.get(next).is_some_and(|it| it.is_nan()) {
                heights[next] = heights[at];
                queue.push_back(next);
            }
        }
    }
    heights
}
