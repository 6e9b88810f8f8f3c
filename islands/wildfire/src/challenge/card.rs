//! A challenge's card beside the picture: the task, the results to beat, and where to go next.

use leptos::either::Either;
use leptos::prelude::*;
use routes::Route;
use sim::settings::common::EDITS;
use sim::wildfire::Wildfire;
use sim::wildfire::challenge::answers::{Marking, challenge_of};
use sim::wildfire::challenge::{self, ChallengeName, Score};
use sim::wildfire::settings::{NAME, RIVAL, UNITS, WildfireSettings};
use sim::wildfire::units::{LENGTH, clock};
use ui::browser::slices::in_slices;
use ui::controls::{Button, Complaint, Fold};
use ui::site;

use super::attempt::{Attempt, Whose};
use super::bests::Bests;
use super::over_picture::verdict;
use super::sending::{HandIn, ShareResult};
use crate::watch::watch;

/// The result of the attempt in the link's `rival`, which is played again to find it.
fn rivals_score(attempt: Attempt) -> RwSignal<Option<Score>> {
    let score = RwSignal::new(None);
    let replay = Memo::new(move |_| {
        let settings = attempt.form.settings();
        let (mut replay, edits) = (challenge_of(&settings), settings.get(RIVAL));
        let is_given = settings.is_challenge() && !edits.is_empty();
        (is_given && EDITS.try_write(&mut replay, &edits).is_ok()).then_some(replay)
    });
    // The stage makes the puzzle first, and the marking then finds it made.
    let is_made = Memo::new(move |_| attempt.standing.read().is_some());
    let marked = StoredValue::new(None);
    Effect::new(move || {
        let replay = replay.get();
        if *marked.read_value() == replay {
            return;
        }
        score.set(None);
        if let Some(values) = replay.filter(|_| is_made.get()) {
            let mut marking = Marking::new(WildfireSettings::assume(values.clone()));
            in_slices(move || {
                let Some(found) = marking.advance() else { return false };
                marked.set_value(Some(values.clone()));
                score.set(Some(found));
                true
            });
        } else {
            marked.set_value(None);
        }
    });
    score
}

fn comparison(score: Score, other: Option<Score>, name: &str) -> Option<String> {
    Some(match score.rank().cmp(&other?.rank()) {
        std::cmp::Ordering::Greater => format!(" That beats {name}!"),
        std::cmp::Ordering::Equal => format!(" That is level with {name}."),
        std::cmp::Ordering::Less => return None,
    })
}

#[component]
pub fn ChallengeCard(attempt: Attempt) -> impl IntoView {
    let Attempt { player, form, score, whose, .. } = attempt;
    let (bests, rival) = (Bests::follow(attempt), rivals_score(attempt));
    let best = Memo::new(move |_| bests.of(&attempt.challenge.read()));
    let par = watch(player, |fire: &Wildfire| {
        let standing = fire.score_so_far()?;
        Some(Score {
            saved: standing.houses,
            left: fire.par()?,
            used: fire.par()?,
            hectares: 0.0,
            ..standing
        })
    });
    let name = Memo::new(move |_| attempt.name());
    // An attempt's seed is known only to the browser, so the server's page has no title to give.
    let is_live = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || attempt.standing.read().is_some()
    });
    let title =
        move || if is_live.get() { challenge::title(&form.settings()) } else { "Challenge".into() };
    let text = Memo::new(move |_| {
        let settings = form.settings();
        let Some(score) = score.get() else {
            let briefing =
                if is_live.get() { challenge::briefing(&settings) } else { String::new() };
            let task = match whose.get() {
                Whose::Visitors => "Drag to cut a firebreak, then press Play.",
                Whose::Replay => "This is a replay.",
                Whose::Solution => "This is a solution.",
            };
            return format!(
                "{briefing} {task} Rain comes at {}.",
                clock(challenge::rain(&settings))
            );
        };
        let beaten = [(rival.get(), "the sender"), (par.get(), "par")].into_iter();
        let beaten = beaten.filter(|_| whose.get() == Whose::Visitors);
        let beaten: String =
            beaten.filter_map(|(other, name)| comparison(score, other, name)).collect();
        let moral = name.get().lesson().map_or("", |lesson| lesson.moral);
        format!("{}{beaten} {moral}", verdict(score, whose.get()))
    });
    let rows = move || {
        let player = match whose.get() {
            Whose::Visitors => "You".into(),
            Whose::Replay => {
                Some(form.get(NAME)).filter(|it| !it.is_empty()).unwrap_or("Replay".into())
            }
            Whose::Solution => "Solution".into(),
        };
        let best = best.get().map(|best| best.score);
        let rows = [
            (player, score.get()),
            ("To beat".into(), rival.get()),
            ("Par".into(), par.get()),
            ("Your best".into(), best),
        ];
        let units = form.get(UNITS);
        let row = |(label, score): (String, Option<Score>)| {
            let score = score?;
            let line = LENGTH.spell(score.metres(score.left), units);
            Some((
                label,
                [
                    format!("{} of {}", score.saved, score.houses),
                    line,
                    score.left.drops.to_string(),
                ],
            ))
        };
        rows.into_iter().filter_map(row).collect::<Vec<_>>()
    };
    let rows = Memo::new(move |_| rows());
    let row = |(label, cells): (String, [String; 3])| {
        view! { <tr><th scope="row"><bdi>{label}</bdi></th> {cells.map(|cell| view! { <td translate="no">{cell}</td> })}</tr> }
    };
    let streak = move || match bests.streak() {
        days @ 1.. if name.get() == ChallengeName::Daily => {
            format!("Streak: {days} {}", if days == 1 { "day" } else { "days" })
        }
        _ => String::new(),
    };
    let is_own = move || name.get() == ChallengeName::Own;
    let can_send = Memo::new(move |_| score.read().is_some() && whose.get() == Whose::Visitors);
    let hand_in = move || {
        can_send.get().then(|| match name.get() {
            ChallengeName::Own => {
                Either::Left(view! { <div class="hand-in"><HandIn attempt /></div> })
            }
            _ => Either::Right(
                view! { <Fold title="Hand in to a teacher"><HandIn attempt /></Fold> },
            ),
        })
    };
    let watch_best =
        move || best.get_untracked().into_iter().for_each(|best| attempt.watch_replay(&best.edits));
    // Whoever has finished once may see how others did it.
    let has_finished = move || score.read().is_some() || best.read().is_some();
    view! {
        <section class="challenge" aria-label="Challenge" hidden=move || !attempt.is_challenge.get()>
            <div class="title"><h2>{title}</h2> <p>{streak}</p></div>
            <p class="brief" dir="auto">{text}</p>
            <table hidden=move || rows.read().is_empty()>
                <thead><tr><td></td> <th scope="col">"Houses"</th> <th scope="col">"Line left"</th> <th scope="col">"Water left"</th></tr></thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            <Complaint of=bests.complaint />
            <div class="next" data-once hidden=move || !has_finished() && whose.get() == Whose::Visitors>
                <div hidden=move || !can_send.get() || is_own()><ShareResult attempt /></div>
                <Button label="Try again" icon="reset" press=move || attempt.try_again() />
                <div hidden=move || par.read().is_none() || whose.get() == Whose::Solution>
                    <Button label="See a solution" icon="play" press=move || attempt.watch_solution() />
                </div>
                <div hidden=is_own><Button label="Another puzzle" icon="dice" press=move || attempt.open_another() /></div>
                <div hidden=move || rival.read().is_none()>
                    <Button label="Their replay" icon="play" press=move || attempt.watch_replay(&form.get(RIVAL)) />
                </div>
                <div hidden=move || best.read().as_ref().is_none_or(|best| Some(best.score) == score.get())>
                    <Button label="Your best" icon="play" press=watch_best />
                </div>
            </div>
            {hand_in}
            <p class="help" hidden=is_own>
                "Learn with the three challenges below, or play " <a href=site::path(Route::Game)>"Flashlight"</a> "."
            </p>
        </section>
    }
}
