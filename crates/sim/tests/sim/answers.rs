//! Links that were handed in are found however they were pasted, and marked from their strokes.

use sim::wildfire::WILDFIRE;
use sim::wildfire::challenge::answers::{Answer, Flaw, Marking, find_links, read_all};
use sim::wildfire::settings::NAME;
use sim::{Brush, Command, Controller, Driver};

use crate::challenges::{OWN, fire, stroke};
use crate::{arrive, settings};

/// The query of an attempt that cuts so many cells of line, in a zigzag of single strokes.
fn handed_in(challenge: &str, name: &str, cells: i32) -> String {
    let mut page =
        Controller::new(&WILDFIRE, settings(&WILDFIRE, &format!("{challenge}&name={name}")));
    arrive(&mut page);
    for x in 0..cells {
        page.apply(Command::Stroke(Brush::Line, stroke((x, x * 7 % 5 * 2), (x, x * 7 % 5 * 2))));
    }
    while fire(page.run()).score().is_none() {
        page.advance(1);
    }
    page.timeline().replay_to(page.run().position()).expect("it is short").to_query()
}

fn fold(text: &str, width: usize, joint: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(joint)
}

#[test]
fn a_link_is_the_same_however_it_was_pasted() {
    let query = handed_in(OWN, "Zo%C3%AB+O%27Neil", 20);
    let link = format!("https://school.example/fire/wildfire?{query}");
    let wrapped = link
        .replace('%', "%25")
        .replace('?', "%3F")
        .replace('&', "%26")
        .replace('=', "%3D")
        .replace('/', "%2F");
    let (host, _) = link.split_once('?').unwrap();
    for pasted in [
        link.clone(),
        link.replace("wildfire?", "wildfire/?"),
        format!("Zoë\t{link}\t7B\r\nNext\trow"),
        format!("\"Zoë\",\"{link}\",7B"),
        format!("Zoë;{link};7B"),
        format!("Here is mine: {link}.\nThanks\nZoë"),
        format!("[mine]({link}) or <{host}>"),
        format!("<a href=\"{}\">mine</a>", link.replace('&', "&amp;")),
        format!("{link}&utm_source=chat#main"),
        format!("https://filter.example/?url={wrapped}&data=05"),
        format!("{}\r\nBye", fold(&link, 72, "\r\n")),
        format!("> {}\n> Bye", fold(&link, 70, "\n> ")),
        format!("{}\r\n", fold(&link.replace('=', "=3D"), 75, "=\r\n")),
    ] {
        let found: Vec<Answer> =
            find_links(&pasted).iter().map(|query| Answer::read(query)).collect();
        assert_eq!(found, [Answer::read(&query)], "{pasted}");
    }
    let Answer { settings, flaw } = Answer::read(&query);
    assert_eq!((settings.get(NAME).as_str(), flaw), ("Zoë O'Neil", None));
}

#[test]
fn a_link_that_is_cut_anywhere_is_named_and_spoils_no_other() {
    let (whole, next) = (handed_in(OWN, "Ada", 9), handed_in(OWN, "Ben", 5));
    for length in "seed=".len()..whole.len() {
        let pasted = format!("/wildfire?{}\n/wildfire?{next}\n", &whole[..length]);
        let flaws: Vec<_> = read_all(&find_links(&pasted)).into_iter().map(|it| it.flaw).collect();
        let is_named = match flaws[..] {
            [Some(Flaw::CutOff | Flaw::NoAttempt), None] => true,
            [Some(Flaw::Question), None] => {
                Answer::read(&whole[..length]).settings.to_query()
                    == Answer::read(OWN).settings.to_query()
            }
            _ => false,
        };
        assert!(is_named, "{pasted}: {flaws:?}");
    }
}

#[test]
fn the_challenge_is_the_one_that_most_answer() {
    let links = [
        handed_in(&OWN.replace("line=300", "line=900"), "Ada", 50),
        handed_in(OWN, "Ben", 5),
        handed_in(&format!("{OWN}&view=fuel&units=us&speed=30"), "Cy", 6),
        handed_in("challenge=daily&seed=20261227", "Di", 1),
        "challenge=daily&seed=20261227&solution=1".into(),
        OWN.into(),
    ];
    let flaws: Vec<_> = read_all(&links).into_iter().map(|it| it.flaw).collect();
    let other = |text: &str| Some(Flaw::OtherChallenge(text.into()));
    let expected = [
        other("“Firebreak” differs"),
        None,
        None,
        other("The fire of 27 December 2026"),
        Some(Flaw::Solution),
        Some(Flaw::Question),
    ];
    assert_eq!(flaws, expected);
}

#[test]
fn a_tie_between_challenges_marks_nobody_and_the_teachers_link_outweighs_any_number() {
    let eased = handed_in(&OWN.replace("line=300", "line=900"), "Ada", 50);
    let mut links = vec![eased, handed_in(OWN, "Ben", 5)];
    let flaws =
        |links: &[String]| read_all(links).into_iter().map(|it| it.flaw).collect::<Vec<_>>();
    assert_eq!(flaws(&links), [Some(Flaw::Disputed), Some(Flaw::Disputed)]);
    links.extend([OWN.into(), links[0].clone()]);
    let other = Flaw::OtherChallenge("“Firebreak” differs".into());
    assert_eq!(flaws(&links), [Some(other.clone()), None, Some(Flaw::Question), Some(other)]);
}

#[test]
fn a_mark_comes_from_the_strokes() {
    for (cells, metres) in [(0, 0.0), (12, 120.0), (45, 300.0)] {
        let mut marking = Marking::new(Answer::read(&handed_in(OWN, "Ada", cells)).settings);
        let score = std::iter::repeat_with(|| marking.advance()).flatten().next().unwrap();
        assert_eq!((score.metres(score.used), score.used.drops), (metres, 0));
    }
}

#[test]
fn a_shared_result_and_a_crews_replay_are_no_answers() {
    use sim::edits::{Action, Edit, Edits};
    let crew = Edit { after: 0, action: Action::Set("crew", sim::settings::Value::Number(30.0)) };
    let packed = Edits { stop: Some(9), list: vec![crew], ..Edits::default() }.pack().unwrap();
    for (name, flaw) in [("edits", Flaw::Crew), ("rival", Flaw::Shared)] {
        assert_eq!(Answer::read(&format!("challenge=uphill&{name}={packed}")).flaw, Some(flaw));
    }
}
