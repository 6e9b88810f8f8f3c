//! The detail inside a logo's outline, which burning all of it would lose.
//!
//! The logo is cut into regions of smooth colour. Those at its edge burn, those inside them are
//! dark, those inside these burn again, and so on. A dark seam parts two colours that both burn.

use std::collections::BTreeMap;

use super::backdrop::contrast;
use super::bitmap::Bitmap;
use crate::colour::Pixel;
use crate::geometry::Size;

/// A step in colour from one pixel to the next that is an edge.
const EDGE: u8 = 14;
/// Regions whose colours are nearer than this are shades of one thing.
const SHADE: u8 = 56;
/// Edges are at most about this many pixels wide.
const EDGE_WIDTH: usize = 4;
/// A region lies in another only if that is at least one part in this many of its border.
const LEAST_BORDER: usize = 12;
const OUTSIDE: usize = 0;
const UNKNOWN: usize = usize::MAX;

/// The dots of `outline` that are to be dark.
pub fn detail(outline: &Bitmap, pixels: &[Pixel]) -> Bitmap {
    let size = outline.size;
    let side = size.width.max(size.height);
    let (mut regions, colours) = smooth_regions(outline, pixels, (side / 100).pow(2).max(4));
    // Each pixel of an edge joins the nearest region, and notes the colour that it has there.
    let mut nearest = pixels.to_vec();
    for _ in 0..EDGE_WIDTH {
        let joins = |at: usize| {
            Some((at, size.sides(at).find(|&it| !matches!(regions[it], OUTSIDE | UNKNOWN))?))
        };
        let joining: Vec<_> =
            (0..size.area()).filter(|&at| regions[at] == UNKNOWN).filter_map(joins).collect();
        for (at, from) in joining {
            (regions[at], nearest[at]) = (regions[from], nearest[from]);
        }
    }
    let differ = |one: usize, other: usize| contrast(colours[one], colours[other]) >= SHADE;
    let depths = depths(size, &regions, colours.len(), &differ);
    let burns = |region: usize| depths.get(region).is_some_and(|depth| depth % 2 == 1);

    // A line too thin to be a region is the opposite of the one that it crosses.
    let is_dark = |at: usize| {
        !matches!(regions[at], OUTSIDE | UNKNOWN)
            && burns(regions[at]) == (contrast(pixels[at], nearest[at]) >= 2 * SHADE)
    };
    let mut dark = Bitmap { size, dots: (0..size.area()).map(is_dark).collect() };
    let reach = side / 130;
    for at in (0..size.area()).filter(|&at| burns(regions[at])) {
        if size.sides(at).any(|it| burns(regions[it]) && differ(regions[at], regions[it])) {
            let near = |at: usize, end: usize| at.saturating_sub(reach)..(at + reach + 1).min(end);
            for y in near(at / size.width, size.height) {
                dark.dots[y * size.width..][near(at % size.width, size.width)].fill(true);
            }
        }
    }
    dark
}

/// Each pixel's region, and each region's mean colour. Edges and small regions are unknown.
fn smooth_regions(outline: &Bitmap, pixels: &[Pixel], least: usize) -> (Vec<usize>, Vec<Pixel>) {
    let size = outline.size;
    let is_smooth = |at: usize| {
        outline.dots[at] && size.sides(at).all(|it| contrast(pixels[at], pixels[it]) < EDGE)
    };
    let mut regions: Vec<_> =
        outline.dots.iter().map(|&it| if it { UNKNOWN } else { OUTSIDE }).collect();
    let mut colours = vec![Pixel::default()];
    for_each_patch(
        Bitmap { size, dots: (0..size.area()).map(is_smooth).collect() },
        &mut |patch| {
            if patch.len() >= least {
                patch.iter().for_each(|&at| regions[at] = colours.len());
                let sum = |channel: usize| {
                    patch.iter().map(|&at| usize::from(pixels[at][channel])).sum::<usize>()
                };
                colours.push(std::array::from_fn(|channel| (sum(channel) / patch.len()) as u8));
            }
        },
    );
    (regions, colours)
}

/// How many changes of colour lie between the outside and each region.
fn depths(
    size: Size,
    regions: &[usize],
    count: usize,
    differ: &dyn Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let (mut borders, mut lengths) = (BTreeMap::new(), vec![0; count]);
    for (at, &region) in
        regions.iter().enumerate().filter(|(_, it)| !matches!(**it, OUTSIDE | UNKNOWN))
    {
        let beyond_picture = size.sides(at).count()..4;
        let others = size.sides(at).map(|it| regions[it]).chain(beyond_picture.map(|_| OUTSIDE));
        for other in others.filter(|&other| other != region) {
            *borders
                .entry((region, if other == UNKNOWN { OUTSIDE } else { other }))
                .or_insert(0) += 1;
            lengths[region] += 1;
        }
    }
    borders.retain(|&(region, _), length| *length * LEAST_BORDER >= lengths[region]);
    let mut depths = vec![UNKNOWN; count];
    depths[OUTSIDE] = 0;
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &(region, other) in borders.keys() {
            let depth =
                depths[other].saturating_add((other == OUTSIDE || differ(region, other)).into());
            has_changed |= depth < depths[region];
            depths[region] = depth.min(depths[region]);
        }
    }
    depths
}

/// Visits each set of dots that touch, as their places.
pub fn for_each_patch(Bitmap { size, mut dots }: Bitmap, visit: &mut dyn FnMut(&[usize])) {
    let mut patch = Vec::new();
    for first in 0..dots.len() {
        patch.clear();
        patch.extend(std::mem::take(&mut dots[first]).then_some(first));
        let mut done = 0;
        while let Some(&at) = patch.get(done) {
            patch.extend(size.sides(at).filter(|&it| std::mem::take(&mut dots[it])));
            done += 1;
        }
        if done > 0 {
            visit(&patch);
        }
    }
}
