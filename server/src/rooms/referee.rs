//! What a wildfire's round has that a forest lacks: fair shares of its supplies, and a result.

use formats::room::{HOST, Pilot, Round};
use sim::Brush;
use sim::edits::{Action, Edit, Edits, Segment};
use sim::remote::Journal;
use sim::settings::common::EDITS;
use sim::settings::{Settings, Value};
use sim::wildfire::Wildfire;
use sim::wildfire::challenge::answers::Marking;
use sim::wildfire::challenge::{Score, Supplies};
use sim::wildfire::settings::{CREW, WildfireSettings};

use super::fleet::Fleet;

/// A round takes no more, which bounds what a latecomer is sent.
const MAX_EDITS: usize = 20_000;
const MAX_CREW: usize = 1000;

/// It plays the same fire with nobody fighting it.
#[derive(Default)]
pub struct Referee {
    idle: Option<Marking>,
    idle_score: Option<Score>,
}

impl Referee {
    /// Gives the round once its fire is out, and the idle one too. It has yet to be numbered.
    pub fn judge(
        &mut self,
        link: &Settings,
        journal: &Journal,
        fleet: &mut Fleet,
    ) -> Option<Round> {
        if self.idle_score.is_none() {
            let settings = || WildfireSettings::assume(link.clone().into_values());
            self.idle_score = self.idle.get_or_insert_with(|| Marking::new(settings())).advance();
        }
        Some(Round {
            number: 0,
            score: fire(journal).score()?,
            saved_by_nobody: self.idle_score?.saved,
            contributions: fleet
                .iter_mut()
                .filter_map(|it| Some((it.pilot.id, it.pilot.contribution?)))
                .collect(),
            replay: replay(link, journal),
        })
    }
}

fn fire(journal: &Journal) -> &Wildfire {
    journal.run().state().expect("only a wildfire has a referee")
}

fn replay(link: &Settings, journal: &Journal) -> Option<String> {
    let (mut replay, time) = (link.clone(), journal.run().time());
    let stop = Some(time.step - time.first_step).filter(|&steps| steps > 0);
    let edits = Edits { opens_at: 0, stop, list: journal.edits().to_vec() };
    replay.try_set(EDITS, edits.pack().ok()?).ok()?;
    replay.set_paused(false);
    Some(replay.to_query()).filter(|query| query.len() <= routes::MAX_QUERY_BYTES)
}

/// Every guest who is here joins the crew, whose supplies grow with it.
pub fn enlist(journal: &mut Journal, fleet: &mut Fleet) -> Option<Edit> {
    let guests = fleet.iter_mut().map(|craft| &mut craft.pilot).filter(|pilot| pilot.id != HOST);
    let enlisted = |pilot: &mut Pilot| {
        pilot.contribution = pilot.contribution.or(pilot.is_here.then(Default::default));
        usize::from(pilot.contribution.is_some())
    };
    let crew = guests.map(enlisted).sum::<usize>().min(MAX_CREW) as u32;
    (crew > CREW.read(journal.run().settings()))
        .then(|| journal.edit(Action::Set(CREW.name(), Value::Number(crew.into()))))
}

/// Makes as much of a stroke as the pilot's share pays for, and says whether they have any left.
/// The host has no share, and draws on what the crew has.
pub fn spend(
    journal: &mut Journal,
    pilot: &mut Pilot,
    stroke: Segment,
    edits: &mut Vec<Edit>,
) -> bool {
    let of_tool = |it: Supplies| if stroke.brush == Brush::Line { it.line } else { it.drops };
    for cell in cells(stroke) {
        let before = fire(journal);
        let (Some(left), Some(share)) = (before.supplies(), before.share()) else { return false };
        let has_share = pilot.id == HOST
            || of_tool(pilot.contribution.unwrap_or_default().used) < of_tool(share);
        let is_paid_for = stroke.brush == Brush::Ignite || has_share && of_tool(left) > 0;
        if !is_paid_for || before.score().is_some() || journal.edits().len() >= MAX_EDITS {
            return false;
        }
        if stroke.brush == Brush::Drop || before.can_cut(cell) {
            let dab = Segment { from: cell, to: cell, radius_in_quarters: 0, ..stroke };
            edits.push(journal.edit(Action::Stroke(dab)));
            let spent = left.without(fire(journal).supplies().unwrap_or(left));
            let contribution = pilot.contribution.get_or_insert_default();
            contribution.used.line = contribution.used.line.saturating_add(spent.line);
            contribution.used.drops = contribution.used.drops.saturating_add(spent.drops);
            contribution.fires_lit =
                contribution.fires_lit.saturating_add((stroke.brush == Brush::Ignite).into());
        }
    }
    true
}

fn cells(segment: Segment) -> impl Iterator<Item = [i16; 2]> {
    let steps = (0..2).map(|axis| segment.from[axis].abs_diff(segment.to[axis])).max().unwrap_or(0);
    let stroke = segment.stroke();
    (0..=steps).map(move |nth| {
        let point = stroke.from.towards(stroke.to, f64::from(nth) / f64::from(steps.max(1)));
        [point.x as i16, point.y as i16]
    })
}
