//! The towns and named places of a land, each of which has a reading.

use crate::wildfire::Wildfire;
use crate::wildfire::land::Land;
use crate::wildfire::outlook::doorsteps;

/// Only the largest towns have readings.
pub const MAX_TOWNS: usize = 20;
/// Houses that are this many cells apart, or fewer, are in one town.
const STREET: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    pub name: String,
    /// Its column and row.
    pub at: [usize; 2],
    /// Fire has reached it once any of these has burned.
    pub cells: Vec<usize>,
}

/// A land with neither has a reading for its middle cell.
pub fn of(unlit: &Wildfire) -> Vec<Landmark> {
    let (land, width) = (unlit.land(), unlit.land().size().width);
    let landmark = |name: String, cells: Vec<usize>| {
        let mean = |along: &dyn Fn(&usize) -> usize| {
            cells.iter().map(|at| along(at) as u64).sum::<u64>() / cells.len() as u64
        };
        Landmark {
            name,
            at: [mean(&|at| at % width) as usize, mean(&|at| at / width) as usize],
            cells,
        }
    };
    let places = land.places.iter().zip(doorsteps(unlit));
    let places = places.map(|(it, cells)| Landmark { name: it.name.clone(), at: it.at, cells });
    let towns = (1..).zip(towns(land)).map(|(nth, cells)| landmark(format!("Town {nth}"), cells));
    let mut all: Vec<Landmark> = places.chain(towns).collect();
    if all.is_empty() {
        all.push(landmark("The middle".into(), vec![land.plan.cell_at((0.5, 0.5))]));
    }
    all
}

/// Each town's houses, from the top of the map.
fn towns(land: &Land) -> Vec<Vec<usize>> {
    let (size, mut towns) = (land.size(), Vec::new());
    let mut is_waiting = vec![false; size.area()];
    land.houses.iter().for_each(|&at| is_waiting[at as usize] = true);
    for first in land.houses.iter().map(|&at| at as usize) {
        let mut town = Vec::from_iter(std::mem::take(&mut is_waiting[first]).then_some(first));
        let mut visited = 0;
        while let Some(&house) = town.get(visited) {
            let near = |along: usize, cells: usize| {
                along.saturating_sub(STREET)..cells.min(along + STREET + 1)
            };
            for y in near(house / size.width, size.height) {
                let row = near(house % size.width, size.width).map(|x| y * size.width + x);
                town.extend(row.filter(|&at| std::mem::take(&mut is_waiting[at])));
            }
            visited += 1;
        }
        towns.extend((!town.is_empty()).then_some(town));
    }
    towns.sort_by_key(|town| std::cmp::Reverse(town.len()));
    towns.truncate(MAX_TOWNS);
    towns.sort_by_key(|town| town[0]);
    towns
}
