//! The chance of burning against cases worked out on paper, and against its fires' own links.

use sim::Brush;
use sim::capability::Strip;
use sim::edits::{Action, Edit, Edits, Segment};
use sim::geometry::Size;
use sim::lab::chance::map::{Map, PIN};
use sim::lab::chance::settings::{query_for, set_edits};
use sim::lab::chance::{BURN_CHANCE, Study};
use sim::random::{Random, Stream};
use sim::wildfire::legend::Caption;
use sim::wildfire::{Plot, WILDFIRE, Wildfire};

use crate::{assert_near, readings, settled, warmed_up};

const CALM: &str = "seed=1&land=plane&fuel=1&towns=0&wind-speed=0&width=41&height=41&cell=10";

fn with_stroke(query: &str, brush: Brush, [from, to]: [[i16; 2]; 2]) -> String {
    let mut settings = BURN_CHANCE.settings(query);
    let action = Action::Stroke(Segment { brush, radius_in_quarters: 2, from, to });
    assert_eq!(set_edits(&mut settings, vec![Edit { after: 0, action }]), Ok(()));
    settings.to_query()
}

#[test]
fn on_a_calm_plane_the_chance_at_the_middle_is_one_fire_over_the_plane() {
    // An hour at 1.4 m a minute is a circle of 84 m. A corner is reached from a quarter of one, and its edges.
    let burns = readings(&BURN_CHANCE, &format!("{CALM}&steps=360&trials=6000")).burns;
    let (circle, plane) = (std::f64::consts::PI * 84.0 * 84.0, 410.0 * 410.0);
    let chance = |at: usize| f64::from(burns.done.cells[at]) / 6000.0;
    assert_near(chance(20 * 41 + 20), circle / plane, 0.012, "middle");
    assert_near(chance(40), (circle / 4.0 + 840.0) / plane, 0.007, "corner");
    assert_eq!(burns.reaching(0), [burns.done.cells[20 * 41 + 20]; 2]);
}

#[test]
fn a_firebreak_across_a_plane_spares_each_side_the_fires_of_the_other() {
    // Every fire has time to burn all that it can reach. Ten columns lie left of the break, and thirty right.
    let query = with_stroke(
        &format!("{CALM}&steps=3000&trials=800&map=difference"),
        Brush::Firebreak,
        [[10, 0], [10, 40]],
    );
    let (settings, burns) = (settled(&BURN_CHANCE, &query), readings(&BURN_CHANCE, &query).burns);
    let study = Study::of(&settings);
    let map = Map::new(&study, &burns, &settings);
    assert_eq!(study.firebreak_length(), 41);
    assert_near(map.at(0), 30.0 / 41.0, 0.04, "left");
    assert_near(map.at(40), 10.0 / 41.0, 0.04, "right");
    assert_eq!(map.bands().last().unwrap().1, "70 to 80", "the key ends at the left side's 73");
    assert!(
        burns.done.cells.iter().zip(&burns.spared.cells).all(|(done, spared)| done + spared == 800)
    );
}

#[test]
fn the_counts_are_those_of_the_fires_links_and_the_difference_that_of_two_maps() {
    let mut random = Random::new(4, Stream::Trials);
    for seed in 0..8 {
        let bare = format!(
            "seed={seed}&width=60&height=50&steps=150&trials=25&wind-spread=70&spotting={}",
            seed % 4 / 3
        );
        let ends = [0; 2].map(|_| [60, 50].map(|side| random.below(side) as i16));
        let query = with_stroke(&bare, Brush::Firebreak, ends);
        let (study, burns) =
            (Study::of(&settled(&BURN_CHANCE, &query)), readings(&BURN_CHANCE, &query).burns);
        let (mut counts, mut houses) = (vec![0; 3000], 0.0);
        for nth in 0..25 {
            let run = warmed_up(&WILDFIRE, &study.fire(nth).to_query());
            let plots = run.state::<Wildfire>().unwrap().plots();
            counts
                .iter_mut()
                .zip(plots)
                .for_each(|(count, it)| *count += i32::from(matches!(it, Plot::Burned { .. })));
            houses += run.measure()[2];
            assert!((20.0..=160.0).contains(&run.settings().value("wind-to").number().unwrap()));
        }
        assert_eq!(burns.done.cells, counts);
        assert_near(burns.done.houses_lost.mean(25).value, houses / 25.0, 1e-9, "houses");
        let unbroken = readings(&BURN_CHANCE, &bare).burns;
        counts.iter_mut().zip(&burns.spared.cells).for_each(|(count, spared)| *count += spared);
        assert_eq!(counts, unbroken.done.cells, "{query}");
        assert_eq!(burns.reaching(1)[1], unbroken.reaching(1)[0]);
    }
}

#[test]
fn fires_begin_where_the_link_says_or_else_on_fuel() {
    let fixed = format!("{CALM}&fire-at=3x4&steps=60&trials=5");
    assert!(!Study::of(&settled(&BURN_CHANCE, &fixed)).can_differ());
    assert_eq!(readings(&BURN_CHANCE, &fixed).burns.done.cells[4 * 41 + 3], 5);
    let query = "seed=2&land=coast&width=30&height=30&steps=0&trials=9000&moisture=3";
    let (study, burns) =
        (Study::of(&settled(&BURN_CHANCE, query)), readings(&BURN_CHANCE, query).burns);
    let cover = &study.unlit.land().cover;
    assert!(
        cover
            .iter()
            .zip(&burns.done.cells)
            .all(|(cover, &count)| cover.fuel().is_some() == (count > 0))
    );
    assert_eq!(burns.done.cells.iter().sum::<i32>(), 9000);
}

#[test]
fn each_town_has_a_reading_and_a_wildfire_brings_only_its_land_and_firebreaks() {
    for towns in 1..=4 {
        let study = Study::of(&settled(&BURN_CHANCE, &format!("seed={towns}&towns={towns}")));
        assert_eq!(study.landmarks.len(), towns);
        let houses: usize = study.landmarks.iter().map(|town| town.cells.len()).sum();
        assert_eq!(houses, study.unlit.land().houses.len());
    }
    for (brush, cells) in [(Brush::Firebreak, 6), (Brush::Ignite, 0)] {
        let run = with_stroke(&format!("{CALM}&fire-at=1x1&start=50"), brush, [[5, 5], [10, 5]]);
        let run = WILDFIRE.settings(&run).0;
        let late: Vec<Edit> =
            Edits::of(&run).list.into_iter().map(|it| Edit { after: 9, ..it }).collect();
        let settings = settled(&BURN_CHANCE, &query_for(&run, &late));
        assert!(Study::of(&settings).can_differ() && !settings.to_query().contains("start=50"));
        assert_eq!(
            (Study::of(&settings).firebreak_length(), settings.to_query().contains("edits")),
            (cells, cells > 0)
        );
    }
}

#[test]
fn a_long_caution_and_long_names_are_written_whole_under_a_map() {
    let settings = BURN_CHANCE.settings(CALM);
    let study = Study::of(&settings);
    let burns = readings(&BURN_CHANCE, &format!("{CALM}&steps=360&trials=150")).burns;
    let caption = Map::new(&study, &burns, &settings).caption();
    assert!(caption.entries.iter().any(|(_, label)| label.starts_with("A The middle: ")));

    // Letters that are cut off, or that lie on others, leave less ink.
    let ink = |width: usize, words: usize, letters: usize| {
        let caution = Some("M ".repeat(words));
        let entries = vec![(PIN, "M".repeat(letters)); 6];
        let caption = Caption { caution, entries, ..Caption::of(&study.unlit, &settings) };
        let size = Size::new(width, caption.height(width));
        let mut pixels = vec![[0; 4]; size.width * size.height];
        caption.paint(Strip { size, cell: 4.0 }, &mut pixels);
        pixels.iter().filter(|pixel| **pixel != pixels[0]).count()
    };
    for width in [300, 480, 1004] {
        let [none, one, many] =
            [(0, 0), (1, 0), (60, 30)].map(|(words, letters)| ink(width, words, letters));
        assert!(one > none);
        assert_eq!(many - none, (60 + 6 * 30) * (one - none), "{width} pixels wide");
    }
}
