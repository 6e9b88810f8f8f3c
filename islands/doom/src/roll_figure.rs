//! One cell of the Doom fire, rolling its die.

use leptos::prelude::*;
use sim::doom::dice::{Choice, Dice};
use sim::doom::palettes::PALETTES;
use ui::controls::{Button, swatch};

const HEAT: u8 = 20;

#[island]
pub fn RollFigure() -> impl IntoView {
    let dice = StoredValue::new(Dice::new(7, 8));
    let (last, tally) = (RwSignal::new(None::<Choice>), RwSignal::new([0_u32; 4]));
    let roll = move |times: usize| {
        for _ in 0..times {
            let mut dice = dice.write_value();
            let (odds, rolls) = dice.roll_column();
            let choice = odds.choice(rolls[0][0]);
            last.set(Some(choice));
            tally.update(|tally| tally[usize::from(choice.r)] += 1);
        }
    };
    let landing = move |r: u8| {
        let heat =
            move || last.get().filter(|choice| choice.r == r).map(|choice| HEAT - choice.cooling);
        view! {
            <div>
                <small>{format!("r = {r}")}</small>
                <small>{move || format!("× {}", tally.read()[usize::from(r)])}</small>
                {move || cell(heat())}
            </div>
        }
    };
    let story = move || match last.get() {
        None => "This cell has a heat of 20. Roll for it.".into(),
        Some(Choice { r, cooling }) => {
            let way = ["one to the right", "straight up", "one to the left", "two to the left"]
                [usize::from(r)];
            format!("r = {r}: the heat lands {way}, as {}.", HEAT - cooling)
        }
    };
    view! {
        <div class="figure">
            <div class="roll">{[3, 2, 1, 0].map(landing)} <div class="source">{cell(Some(HEAT))}</div></div>
            <p class="story" role="status">{story}</p>
            <div class="toolbar">
                <Button label="Roll" icon="dice" look="primary" press=move || roll(1) />
                <Button label="Roll 600 times" icon="dice" press=move || roll(600) />
            </div>
        </div>
    }
}

fn cell(heat: Option<u8>) -> impl IntoView {
    let colour = PALETTES[0].colours[usize::from(heat.unwrap_or(0))];
    view! { <div class="cell"><i inner_html=swatch(&[colour])></i> <b>{heat.map(|heat| heat.to_string())}</b></div> }
}
