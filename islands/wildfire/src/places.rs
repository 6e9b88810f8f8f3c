//! When fire reaches each place that has been named.

use leptos::prelude::*;
use sim::Run;
use sim::wildfire::Wildfire;
use sim::wildfire::outlook::{HOURS, Outlook, reached};
use sim::wildfire::units::clock;
use ui::browser::slices::in_slices;
use ui::player::{Label, Player};

use crate::watch::watch;

/// Each place's cell, with its label on the picture and its sentence.
#[derive(Clone, Copy)]
pub struct Places {
    pub labels: Memo<Option<Vec<Label>>>,
    pub sentences: Memo<Option<String>>,
}

impl Places {
    pub fn follow(player: Player) -> Self {
        let foreseen = RwSignal::new(Vec::new());
        // A challenge does not tell what is to come.
        let half_day = watch(player, move |fire| {
            let looks_ahead = !fire.land().places.is_empty() && fire.supplies().is_none();
            let is_shown = !player.status.read().is_warming_up;
            (looks_ahead && is_shown).then(|| (fire.minutes() / (30.0 * HOURS)) as u32)
        });
        Effect::new(move |_| {
            player.read_controller(|_| ());
            foreseen.set(Vec::new());
            let begin = |run: &Run| run.state().map(Outlook::new);
            let mut outlook = half_day.get().and_then(|_| player.inspect(begin)?)?;
            in_slices(move || outlook.advance().map(|minutes| foreseen.set(minutes)).is_some());
            Some(())
        });
        let told = watch(player, move |fire| Some(tell(fire, &foreseen.read())));
        Self {
            labels: Memo::new(move |_| Some(told.get()?.0)),
            sentences: Memo::new(move |_| Some(told.get()?.1)),
        }
    }
}

fn tell(fire: &Wildfire, foreseen: &[Option<f32>]) -> (Vec<Label>, String) {
    let (mut labels, mut sentences) = (Vec::new(), String::new());
    let unless = if fire.has_embers() { "" } else { ", with no embers" };
    for (nth, (place, reached)) in fire.land().places.iter().zip(reached(fire)).enumerate() {
        let name = &place.name;
        let (news, sentence) = match (reached, foreseen.get(nth)) {
            (Some(minute), _) => {
                (" · reached".into(), format!("Fire reached {name} at {}.", clock(minute.into())))
            }
            _ if fire.is_out() => (String::new(), format!("Fire did not reach {name}.")),
            (_, Some(Some(minute))) => {
                let left = clock((minute - fire.minutes()).max(1.0).into());
                (format!(" · {left}"), format!("Fire reaches {name} in {left}."))
            }
            (_, Some(None)) => (
                String::new(),
                format!("Fire does not reach {name} in {} hours{unless}.", HOURS as u32),
            ),
            (_, None) => (String::new(), format!("Fire has not reached {name}.")),
        };
        labels.push((place.at, format!("{name}{news}")));
        sentences += &format!("{sentence}\n");
    }
    (labels, sentences)
}
