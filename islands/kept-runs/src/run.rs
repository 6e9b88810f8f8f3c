//! A run that was kept for a fair test.

use leptos::prelude::untrack;
use serde::{Deserialize, Serialize};
use sim::edits::{Action, Edits};
use sim::settings::common::{EDITS, SEED, START};
use sim::settings::{Role, Setting, Values};
use sim::wildfire::settings::{SET_UP, WildfireSettings, depends_on_seed, real_name};
use sim::wildfire::{Summary, Wildfire};
use ui::player::Player;

pub const CURVE_POINTS: usize = 61;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptRun {
    /// The query that performs it again.
    pub replay: String,
    /// The query of the settings that were in force when it was kept.
    pub settings: String,
    pub is_edited: bool,
    pub is_out: bool,
    pub summary: Summary,
    /// Hectares, at even times up to the summary's.
    pub curve: Vec<f64>,
}

impl KeptRun {
    pub fn on_screen(player: Player) -> Option<Self> {
        let (mut replay, link) = untrack(|| (player.fullest_link(), player.link()));
        let mut settings = link.to_query();
        // A later page may not have this land to ask for its grid.
        for (name, value) in link.fixed().into_iter().filter(|_| real_name(&link).is_some()) {
            settings += &format!("&{name}={value}");
        }
        player.inspect(|run| {
            let fire: &Wildfire = run.state()?;
            let (is_edited, is_out) = (run.is_edited(), fire.is_out());
            // With nothing to perform, the link opens on the moment that was kept.
            if !is_edited
                && fire.supplies().is_none()
                && replay.try_set(START, Some(run.time().step)).is_ok()
            {
                replay.set_paused(true);
            }
            let (summary, curve) = (fire.summary(), fire.burned_curve(CURVE_POINTS));
            Some(Self { replay: replay.to_query(), settings, is_edited, is_out, summary, curve })
        })?
    }

    pub fn values(&self) -> Values {
        WildfireSettings::from_query(&self.settings).0.into_values()
    }

    /// Whether a stroke or a change of the weather came after its set-up. A change that was taken
    /// back before time passed does not count.
    pub fn was_changed_midway(&self) -> bool {
        let first = WildfireSettings::from_query(&self.replay).0.into_values();
        let (edits, mut in_force) = (Edits::of(&first).list, first.clone());
        let mut strokes = 0;
        for step in edits.chunk_by(|one, other| one.after == other.after) {
            for edit in step {
                match &edit.action {
                    Action::Stroke(_) => strokes += 1,
                    Action::Set(name, value) => _ = in_force.set_text(name, &value.to_string()),
                }
            }
            if in_force.differs_in(Role::Rule, &first) {
                return true;
            }
        }
        strokes != Edits::of(&self.values()).list.len()
    }
}

/// The settings that bear on a fire, and are not the same in all the runs.
pub fn differing(runs: &[KeptRun]) -> Vec<&'static Setting> {
    let all: Vec<Values> = runs.iter().map(KeptRun::values).collect();
    let is_seeded = all.iter().any(depends_on_seed);
    let differs = |setting: &&Setting| {
        matches!(setting.role, Role::Start | Role::Rule)
            && ![EDITS.name(), SET_UP.name(), START.name()].contains(&setting.name)
            && (is_seeded || setting.name != SEED.name())
            && all.iter().any(|values| values.value(setting.name) != all[0].value(setting.name))
    };
    all.iter().take(1).flat_map(Values::iter).map(|(setting, _)| setting).filter(differs).collect()
}
