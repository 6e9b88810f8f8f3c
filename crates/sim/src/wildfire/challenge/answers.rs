//! Finds the links that a class has handed in, in whatever text they were pasted with, and marks them.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use super::{ChallengeName, Score};
use crate::Run;
use crate::edits::{Action, Edit, Edits};
use crate::settings::common::{EDITS, SEED};
use crate::settings::{Problem, Values};
use crate::wildfire::settings::{
    CHALLENGE, CREW, NAME, RIVAL, SOLUTION, WildfireSettings, lacking,
};
use crate::wildfire::{WILDFIRE, Wildfire, real};

/// Mail folds a link at about 76 characters, and a link has at most 8,192.
const MOST_FOLDS: usize = 120;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("It is cut off, or has been changed. Ask for the whole link again.")]
    CutOff,
    #[error("It has no attempt in it. It is cut off, or is a challenge’s own link.")]
    NoAttempt,
    #[error("It is the challenge that the others answer, with no attempt.")]
    Question,
    #[error("It is a wildfire, but not a challenge.")]
    NoChallenge,
    #[error("It is the puzzle’s own solution.")]
    Solution,
    #[error("It was played by a crew, which has more supplies.")]
    Crew,
    #[error("It is from “Share result”, which has no name. Ask for the link from “Hand in”.")]
    Shared,
    #[error("It belongs to another challenge: {0}.")]
    OtherChallenge(String),
    #[error(
        "The links are split evenly between challenges. Paste the link that you set, to say which is right."
    )]
    Disputed,
    #[error("{} Open it once on the wildfire’s page.", real::wanted(.0))]
    Lacking(String),
    #[error("{0}")]
    Unreadable(Problem),
}

/// One link that was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub settings: WildfireSettings,
    pub flaw: Option<Flaw>,
}

impl Answer {
    pub fn read(query: &str) -> Self {
        let (settings, problems) = WildfireSettings::from_query(query);
        let lacks_attempt = settings.get(EDITS).is_empty();
        let flaw = match problems.into_iter().next() {
            Some(_) if lacks_attempt => Some(Flaw::CutOff),
            Some(problem) => Some(Flaw::Unreadable(problem)),
            _ if settings.get(SOLUTION) => Some(Flaw::Solution),
            _ if Edits::of(&settings).list.iter().any(is_of_crew) => Some(Flaw::Crew),
            _ if lacks_attempt && !settings.get(RIVAL).is_empty() => Some(Flaw::Shared),
            // The name comes just before the attempt.
            _ if lacks_attempt && !settings.get(NAME).is_empty() => Some(Flaw::CutOff),
            _ if lacks_attempt => Some(Flaw::NoAttempt),
            _ if let Some(name) = lacking(&settings) => Some(Flaw::Lacking(name)),
            _ => (!settings.is_challenge()).then_some(Flaw::NoChallenge),
        };
        Self { settings, flaw }
    }
}

fn is_of_crew(edit: &Edit) -> bool {
    matches!(edit.action, Action::Set(name, _) if name == CREW.name())
}

/// Settings that are the same for every attempt at a challenge, and differ for any other.
pub fn challenge_of(values: &Values) -> Values {
    let mut challenge = values.clone();
    challenge.copy_looks(&Values::new(values.schema()));
    challenge.reset(EDITS.name());
    challenge.reset(SOLUTION.name());
    if CHALLENGE.read(values).lesson().is_some() {
        challenge.reset(SEED.name());
    }
    challenge
}

/// Reads each link. The class's challenge is that of the teacher's own link, which has no attempt,
/// or else the one that most of them answer.
pub fn read_all(queries: &[String]) -> Vec<Answer> {
    let mut answers: Vec<Answer> = queries.iter().map(|query| Answer::read(query)).collect();
    let challenge = |answer: &Answer| challenge_of(&answer.settings).to_short_query();
    let mut votes = BTreeMap::<String, (bool, usize)>::new();
    for answer in answers.iter().filter(|answer| answer.flaw.is_none()) {
        votes.entry(challenge(answer)).or_default().1 += 1;
    }
    for answer in answers.iter().filter(|answer| answer.flaw == Some(Flaw::NoAttempt)) {
        votes.entry(challenge(answer)).and_modify(|votes| votes.0 = true);
    }
    let Some((query, most)) = votes.iter().max_by_key(|it| it.1) else { return answers };
    if votes.values().filter(|&votes| votes == most).count() > 1 {
        answers.iter_mut().for_each(|answer| _ = answer.flaw.get_or_insert(Flaw::Disputed));
        return answers;
    }
    let usual = WildfireSettings::from_query(query).0;
    for answer in answers.iter_mut().filter(|answer| answer.flaw == Some(Flaw::NoAttempt)) {
        if challenge(answer) == *query {
            answer.flaw = Some(Flaw::Question);
        }
    }
    for answer in answers.iter_mut().filter(|answer| answer.flaw.is_none()) {
        let own = challenge_of(&answer.settings);
        let differing: Vec<&str> = own.changes_from(&usual).map(|it| it.0.short_label()).collect();
        answer.flaw = match differing[..] {
            [] => None,
            [label] => Some(format!("“{label}” differs")),
            _ if CHALLENGE.read(&own) == ChallengeName::Own => Some("its settings differ".into()),
            _ => Some(super::title(&own)),
        }
        .map(Flaw::OtherChallenge);
    }
    answers
}

/// Each answer's name, and that of somebody else who handed in the very same strokes.
pub fn names_and_twins(answers: &[Answer]) -> Vec<(String, Option<String>)> {
    let name = |nth: usize| match answers[nth].settings.get(NAME) {
        _ if answers[nth].flaw == Some(Flaw::Question) => "Your link".into(),
        name if name.is_empty() => format!("Link {}, with no name", nth + 1),
        name => name,
    };
    // An attempt with no strokes is no copy of another with none.
    let strokes = |Answer { settings, flaw }: &Answer| {
        (flaw.is_none() && !Edits::of(settings).list.is_empty()).then(|| settings.get(EDITS))
    };
    let strokes: Vec<_> = answers.iter().map(strokes).collect();
    let twin = |nth: usize| {
        let is_twin = |&other: &usize| {
            strokes[nth].is_some() && strokes[other] == strokes[nth] && name(other) != name(nth)
        };
        (0..answers.len()).find(is_twin).map(name)
    };
    (0..answers.len()).map(|nth| (name(nth), twin(nth))).collect()
}

/// The query of each link to the wildfire's page, as mail, chats and spreadsheets leave them.
pub fn find_links(text: &str) -> Vec<String> {
    let (lower, name) = (text.to_ascii_lowercase(), WILDFIRE.name());
    let query_after = |(at, _): (usize, &str)| {
        let from = at + name.len();
        let mark = ["?", "/?", "%3f", "/%3f", "%2f%3f"]
            .into_iter()
            .find(|it| lower[from..].starts_with(it))?;
        let rest = &text[from + mark.len()..];
        let query = if mark.ends_with('?') { unfolded(rest) } else { unwrapped(rest) };
        query.contains('=').then_some(query)
    };
    lower.match_indices(name).filter_map(query_after).collect()
}

fn is_after_link(character: char) -> bool {
    character.is_whitespace() || "\"<>|,()[]{}\\".contains(character)
}

/// A mail filter has put the link inside one of its own.
fn unwrapped(rest: &str) -> String {
    let inner = rest.split(|it| it == '&' || is_after_link(it)).next().unwrap_or_default();
    percent_decode_str(inner).decode_utf8_lossy().into()
}

/// A link goes on over the end of a line only if that makes it whole, which its checksum shows.
fn unfolded(rest: &str) -> String {
    let (mut joined, mut first) = (String::new(), None);
    for line in rest.lines().take(MOST_FOLDS) {
        let line = if first.is_none() { line } else { line.trim_start_matches(['>', ' ', '\t']) };
        let (part, after) = line.split_at(line.find(is_after_link).unwrap_or(line.len()));
        if first.is_some() && (part.is_empty() || part.contains('?')) {
            break;
        }
        joined += part;
        joined.push('\n');
        let query = tidied(&joined);
        if is_sealed(&query) {
            return query;
        }
        first.get_or_insert(query);
        if !after.trim().is_empty() {
            break;
        }
    }
    first.unwrap_or_default()
}

/// Undoes HTML's `&amp;` and the quoted-printable of a mail's source, and drops a spreadsheet's next cell.
fn tidied(lines: &str) -> String {
    let is_quoted_printable =
        lines.replace("=\n", "").split_once('=').is_some_and(|it| it.1.starts_with("3D"));
    let query = match is_quoted_printable {
        true => lines.replace("=\n", "").replace("=3D", "="),
        false => lines.into(),
    };
    query.replace('\n', "").replace("&amp;", "&").split(';').next().unwrap_or_default().into()
}

fn is_sealed(query: &str) -> bool {
    let edits = query.split('&').find_map(|pair| pair.strip_prefix("edits="));
    let edits = edits.map(|it| it.trim_end_matches(|mark: char| !mark.is_ascii_alphanumeric()));
    edits.is_some_and(|it| !it.is_empty() && Edits::check(it).is_ok())
}

/// An attempt that is being played to its end.
pub struct Marking(Run);

impl Marking {
    /// `settings` must be those of a challenge.
    pub fn new(settings: WildfireSettings) -> Self {
        Self(Run::unprepared(&WILDFIRE, settings.widen()))
    }

    /// Plays a few steps, and gives the score once the fire is out.
    pub fn advance(&mut self) -> Option<Score> {
        self.0.advance(16);
        let has_arrived = self.0.is_prepared() && !self.0.is_warming_up();
        self.0.state().and_then(Wildfire::score).filter(|_| has_arrived)
    }
}
