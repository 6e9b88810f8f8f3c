//! The pages that explain each rule.

use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::lab::percolation::PERCOLATION;
use sim::wildfire::WILDFIRE;
use ui::site;

use crate::visit::Visit;
use doom_islands::{RollFigure, RuleFigure, SwirlFigure};
use forest_islands::{CellFigure, PercolationFigure};
use wildfire_about_islands::{Cause, WildfireFigure};

#[component]
pub fn DoomAboutPage() -> impl IntoView {
    let visit = Visit::current();
    view! {
        <article class="prose">
            <h1>{visit.page.title}</h1>
            <p class="lede">{visit.page.description}</p>

            <h2>"One cell"</h2>
            <p>
                "Every cell holds a heat from 0 to 36, shown as a colour from black through red to white. \
                 The bottom row is held at 36. In each step, every warm cell rolls a number r from 0 to 3, \
                 and copies its heat one row up and 1 − r columns across, losing one degree if r is odd. \
                 A cold cell just makes the one above it cold."
            </p>
            <RollFigure />
            <p>
                "The middle numbers come up twice as often as the outer ones. Three of the four landings \
                 are straight up or to the left, which is why the original fire leans."
            </p>

            <h2>"All of them"</h2>
            <p>
                "That is the whole rule. Some cells are written twice in a step and others are missed, \
                 and that unevenness grows into flickers of flame. Pause this small fire and step through it."
            </p>
            <RuleFigure />
            <p>
                "The order matters: columns from left to right, each from the top down, changing the grid \
                 in place. Heat that moves right is visited again in the same step, and so shoots ahead. \
                 Go row by row instead, and the flickers flatten into a hedge."
            </p>
            <p>
                "Flame height changes how often a move cools. Wind to the right mirrors the rule, no wind \
                 takes turns between the two, and a strong wind adds gusts that slide whole rows along."
            </p>

            <h2>"Tongues"</h2>
            <p>
                "In the classic rule each cell rolls for itself, so the flames are all grain. With swirl, \
                 neighbours share their luck. Smooth patches of air rise at other speeds than the heat: \
                 some push it aside, and some cool it. Heat that misses the cold patches climbs as a \
                 tongue, until one cuts it off. Slide Swirl to 0 to see the classic rule again."
            </p>
            <SwirlFigure />

            <h2>"How the code runs it"</h2>
            <p>
                "The rule is written in Rust and runs as WebAssembly. The grid is stored column by column. \
                 No cell depends on an earlier one in its own column, so sixteen move at once in one SIMD \
                 register, as four masked writes: one for each value of r. A plain version that moves one \
                 cell at a time stands beside it, and tests hold the two equal."
            </p>
            <p>"The dice come from a seeded generator, so one link gives the same flames on every device."</p>

            <h2>"Origins"</h2>
            <p>
                "The effect burned on the title screens of Doom for the PlayStation and the Nintendo 64. \
                 Fabien Sanglard documented the rule and its 37 colours in "
                <a href="https://fabiensanglard.net/doom_fire_psx/">"How Doom fire was done"</a>
                ". Doom belongs to id Software, which has no part in this site."
            </p>
            <p><a class="button primary" href=site::path(Route::Model(DOOM.name()))>"Play with the Doom fire"</a></p>
        </article>
    }
}

#[component]
pub fn ForestAboutPage() -> impl IntoView {
    let visit = Visit::current();
    view! {
        <article class="prose">
            <h1>{visit.page.title}</h1>
            <p class="lede">{visit.page.description}</p>

            <h2>"The rule"</h2>
            <p>
                "Each cell is empty, a tree, burning or ash, and all of them change at once. Fire becomes \
                 ash, ash becomes empty, and an empty cell grows a tree with probability p. A tree can \
                 catch fire in three independent ways:"
            </p>
            <ol>
                <li><b>"From a neighbour."</b> " Each burning neighbour lights it with the probability called spread."</li>
                <li>
                    <b>"From an ember."</b> " A fire one, two or three cells upwind lights it with the \
                    probability called embers, raised to that power."
                </li>
                <li><b>"By itself,"</b> " with probability f × (1 − h), where h is the humidity."</li>
            </ol>
            <p>"Tap cells to change them, then take a step. Nothing grows or catches by itself in this patch."</p>
            <CellFigure />

            <h2>"A sharp edge"</h2>
            <p>
                "Light the left side of a forest that never regrows. With four neighbours, fire almost never \
                 crosses a large forest below a density of 0.593, and almost always does above it. \
                 This is percolation, which you can " <a href=site::path(Route::Experiment(PERCOLATION.name))>"measure in the lab"</a> "."
            </p>
            <PercolationFigure />

            <h2>"How the code runs it"</h2>
            <p>
                "The rule is written in Rust and runs as WebAssembly. Each state is a plane of bits, 64 cells \
                 to a word, so shifting the plane of fire finds every tree in danger. Only those trees roll \
                 dice. Seedlings and sparks are rare, so the code draws the gap to the next one instead of \
                 asking every cell. A plain version that asks one cell at a time stands beside it, and \
                 tests hold the two equal."
            </p>
            <p>"The scenery is painted from the cells and their past. Its trees, smoke, clouds and lightning never change a run."</p>

            <h2>"Origins"</h2>
            <p>
                "Per Bak, Kan Chen and Chao Tang proposed a forest-fire automaton in 1990. Barbara Drossel and \
                 Franz Schwabl added spontaneous ignition in 1992, and made it a standard example of \
                 self-organised criticality. This forest adds ash, humidity and embers. It is a model of \
                 patterns, and no forecast of real fires."
            </p>
            <p><a class="button primary" href=site::path(Route::Model(FOREST.name()))>"Play with the forest fire"</a></p>
        </article>
    }
}

#[component]
pub fn WildfireAboutPage() -> impl IntoView {
    let visit = Visit::current();
    view! {
        <article class="prose">
            <h1>{visit.page.title}</h1>
            <p class="lede">{visit.page.description}</p>
            <p>
                "A fire spreads by heating the fuel beside it until that catches too. Its speed is the heat that \
                 arrives, over the heat that the fuel needs. Richard Rothermel measured both in 1972, and fire \
                 crews still plan with his equations."
            </p>

            <h2>"Fuel"</h2>
            <p>"Thin fuel heats quickly, so grass burns fast. Deep brush holds more heat, and has taller flames. Packed litter lets little air in, and creeps."</p>
            <WildfireFigure cause=Cause::Fuel />

            <h2>"Dryness"</h2>
            <p>"Water must boil off before fuel can burn. Past a certain moisture, 15% for this grass, the fire goes out."</p>
            <WildfireFigure cause=Cause::Dryness />

            <h2>"Wind"</h2>
            <p>"Wind lays the flames over the fuel ahead. The head races, the back creeps, and the circle stretches into an ellipse."</p>
            <WildfireFigure cause=Cause::Wind />

            <h2>"Slope"</h2>
            <p>"A hill brings the fuel closer to the flames, as wind brings the flames to the fuel. This plane rises towards the top, and the air is still."</p>
            <WildfireFigure cause=Cause::Slope />

            <h2>"Crown fire"</h2>
            <p>"Trees shelter the ground from the wind, so fire under them creeps. If its flames reach the lowest branches, it climbs into the wind, and runs many times faster. Raise those branches, as foresters do, and it stays on the ground."</p>
            <WildfireFigure cause=Cause::Branches />

            <h2>"What it leaves out"</h2>
            <p>
                "This is a model for teaching. Nobody fights its fires but you, and its \
                 weather is the same everywhere. Its embers are only an illustration. It is no forecast: in a \
                 real fire, follow your emergency services."
            </p>
            <p><a class="button primary" href=site::path(Route::Model(WILDFIRE.name()))>"Play with the wildfire"</a></p>
        </article>
    }
}
