//! A class in a room: its lobby, names, shares and results, and requests that are carried out once.

use std::time::Duration;

use formats::room::{Command, HOST, Hello, InitialState, Phase, Request, Seat};
use sim::Brush;
use sim::forest::Forest;
use sim::wildfire::challenge::Supplies;
use sim::wildfire::challenge::answers::Marking;
use sim::wildfire::settings::WildfireSettings;

use crate::support::assert_contains;
use crate::support::network::RunningServer;
use crate::support::pupil::Pupil;
use crate::support::viewer::{BUSY, EMPTY, OUTDATED, REFUSED, Room};

/// A line down column 46 saves its town. There are 100 cells of line.
const TOWN: &str = "challenge=own&seed=1&land=plane&towns=1&fuel=2&fires=centre&wind-speed=10&width=80&height=80&cell=20&start=6&line=2000&drops=1&rain=120&speed=20&paused=1";
const TREES: &str = "seed=1&width=60&height=60&density=1&fires=0&growth=0&ignition=0";
const REMOVED: u16 = 4004;

async fn open<'a>(server: &'a RunningServer, query: &str) -> (Room<'a>, Pupil) {
    let room = Room::issue(server).await;
    let host = Pupil::host(&room, query.to_owned().into()).await;
    (room, host)
}

async fn start_paused(host: &mut Pupil) {
    host.ask(Command::Configure(TOWN.replace("speed=20", "speed=1"))).await;
    host.ask(Command::Start).await;
    host.ask(Command::Configure(TOWN.into())).await;
}

async fn cut(pupil: &mut Pupil, x: u16, rows: [u16; 2]) {
    pupil.ask(Command::Fly { x, y: rows[0], tool: Some(Brush::Line) }).await;
    pupil.ask(Command::Sweep { x, y: rows[1], tool: Brush::Line }).await;
}

fn used(viewer: &Pupil, id: u32) -> Supplies {
    viewer.pilots[&id].contribution.unwrap_or_default().used
}

fn trees(viewer: &Pupil) -> u32 {
    viewer.run().state::<Forest>().expect("it is a forest").counts().trees
}

#[tokio::test(start_paused = true)]
async fn a_lobby_waits_and_then_guests_have_only_the_tools_that_the_host_allows() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, BUSY).await;
    let (mut guest, light) =
        (Pupil::guest(&room, 7, "").await, Command::Fly { x: 1, y: 1, tool: Some(Brush::Ignite) });
    guest.ask(light.clone()).await;
    guest.ask(Command::Start).await;
    guest.pass_seconds(2).await;
    assert_eq!((guest.rules.phase, guest.run().time().step), (Phase::Lobby, 0));
    host.ask(Command::Start).await;
    guest.ask(light.clone()).await;
    host.ask(Command::Allow(Brush::Ignite, true)).await;
    guest.ask(light).await;
    assert_eq!(guest.refusals.len(), 3);
    for (refusal, words) in
        guest.refusals.iter().zip(["not started", "Only the host", "turned that tool off"])
    {
        assert_contains(refusal, words);
    }
    guest.until(|it| it.run().time().step > 40).await;
}

#[tokio::test(start_paused = true)]
async fn two_pupils_save_a_town_with_half_the_line_each_and_the_replay_gives_their_result() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TOWN).await;
    let (mut ada, mut ben) =
        (Pupil::guest(&room, 7, "Ada").await, Pupil::guest(&room, 8, "Ben").await);
    start_paused(&mut host).await;
    cut(&mut ada, 46, [0, 79]).await;
    ada.pass_seconds(8).await;
    assert_eq!(used(&ada, ada.id), Supplies { line: 50, drops: 0 });
    cut(&mut ben, 46, [79, 40]).await;
    ben.pass_seconds(8).await;
    assert_eq!(used(&ben, ben.id).line, 30);
    host.ask(Command::Start).await;
    host.until(|it| it.rules.phase == Phase::Over).await;

    let round = host.rounds[0].clone();
    let play = |query: &str| {
        let mut marking = Marking::new(WildfireSettings::from_query(query).0);
        std::iter::repeat_with(|| marking.advance()).flatten().next().unwrap()
    };
    assert!(round.score.is_win() && round.saved_by_nobody < round.score.houses);
    assert_eq!(
        (round.score, round.saved_by_nobody),
        (play(&round.replay.unwrap()), play(TOWN).saved)
    );
    assert_eq!(
        round.contributions.iter().map(|it| (it.0, it.1.used.line)).collect::<Vec<_>>(),
        [(ada.id, 50), (ben.id, 30)]
    );

    host.ask(Command::Reset).await;
    assert_eq!((host.rules.phase, used(&host, ada.id).line), (Phase::Lobby, 0));
    host.ask(Command::Start).await;
    host.until(|it| it.rounds.len() == 2).await;
    assert_eq!((host.rounds[1].number, host.rounds[1].score.saved), (2, round.saved_by_nobody));
}

#[tokio::test(start_paused = true)]
async fn each_of_a_large_class_has_eight_cells_and_a_drop_and_so_has_a_latecomer() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TOWN).await;
    let mut class = Vec::new();
    for token in 1..=15 {
        class.push(Pupil::guest(&room, token, "").await);
    }
    start_paused(&mut host).await;
    class.push(Pupil::guest(&room, 99, "Late").await);
    for (column, pupil) in (0..).step_by(2).zip(&mut class) {
        cut(pupil, column, [0, 20]).await;
        for y in [60, 70] {
            pupil.ask(Command::Fly { x: column * 5 / 2, y, tool: Some(Brush::Drop) }).await;
        }
    }
    host.pass_seconds(12).await;
    assert!(
        class.iter().all(|it| used(&host, it.id) == Supplies { line: 8, drops: 1 }),
        "{:?}",
        host.pilots
    );
}

#[tokio::test(start_paused = true)]
async fn a_request_that_is_sent_again_is_done_once_and_a_helicopter_waits_where_it_was() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TREES).await;
    host.ask(Command::Start).await;
    let mut guest = Pupil::guest(&room, 7, "Ada").await;
    guest.ask(Command::Fly { x: 9, y: 9, tool: None }).await;
    guest.ask(Command::Fly { x: 5, y: 50, tool: None }).await;
    guest.pass_seconds(4).await;
    let (id, done, place) = (guest.id, guest.done, guest.helicopters[&guest.id]);
    drop(guest);
    host.until(|it| it.pilots.get(&id).is_some_and(|it| !it.is_here)).await;

    let mut guest = Pupil::guest(&room, 7, "").await;
    assert_eq!((guest.id, guest.done, guest.pilots[&id].name.as_str()), (id, done, "Ada"));
    let command = Command::Fly { x: 9, y: 9, tool: None };
    guest.send(Request { number: 1, run: guest.rules.run, command }).await;
    guest.pass_seconds(2).await;
    assert_eq!((guest.helicopters[&id], place.x, place.y), (place, 88, 808));
}

#[tokio::test(start_paused = true)]
async fn reset_forgets_the_orders_that_are_waiting_and_those_on_their_way() {
    let server = RunningServer::start(&[]);
    let (_room, mut host) = open(&server, TREES).await;
    host.ask(Command::Start).await;
    let (run, command) = (host.rules.run, Command::Fly { x: 0, y: 0, tool: Some(Brush::Ignite) });
    host.ask(command.clone()).await;
    host.ask(Command::Reset).await;
    host.sent += 1;
    host.send(Request { number: host.sent, run, command }).await;
    host.pass_seconds(6).await;
    assert_eq!(trees(&host), 3600);
}

#[tokio::test(start_paused = true)]
async fn the_host_renames_and_removes_and_a_removed_guest_stays_out_for_ten_minutes() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TREES).await;
    let (mut ada, mut twin) =
        (Pupil::guest(&room, 7, " Ada\u{202e}  L. ").await, Pupil::guest(&room, 8, "ada l.").await);
    assert_eq!([2, 3].map(|id| twin.pilots[&id].name.as_str()), ["Ada L.", "Pink 3"]);
    let name = |id, name: &str| Command::Name { id, name: name.into() };
    for command in
        [name(2, "Rude"), name(3, "ADA L."), name(3, &"x".repeat(21)), Command::Remove(2)]
    {
        twin.ask(command).await;
    }
    host.ask(name(3, "Ben")).await;
    twin.ask(name(3, "Rude")).await;
    assert_eq!((twin.refusals.len(), twin.pilots[&3].name.as_str()), (5, "Ben"));

    host.ask(Command::Remove(ada.id)).await;
    ada.until(|it| it.closed.is_some()).await;
    assert_eq!(ada.closed.unwrap().code, REMOVED);
    assert_eq!(Pupil::guest(&room, 7, "Ada").await.closed.unwrap().code, REMOVED);
    tokio::time::sleep(Duration::from_secs(601)).await;
    assert_eq!(Pupil::guest(&room, 7, "Ada").await.pilots[&2].name, "Sky 2");
}

#[tokio::test(start_paused = true)]
async fn a_room_that_is_reopened_keeps_its_fire_names_and_results() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TOWN).await;
    host.ask(Command::Start).await;
    host.until(|it| it.rules.phase == Phase::Over).await;
    host.ask(Command::Reset).await;
    start_paused(&mut host).await;
    let mut ada = Pupil::guest(&room, 7, "Ada").await;
    cut(&mut ada, 46, [0, 9]).await;
    host.pass_seconds(6).await;
    let (recipe, pilots) =
        (Some(host.journal.as_ref().unwrap().recipe()), host.pilots.values().cloned().collect());

    let restarted = RunningServer::start(&[]);
    let room = Room::issue(&restarted).await;
    let again = Pupil::host(
        &room,
        InitialState { rules: host.rules.clone(), recipe, pilots, rounds: host.rounds.clone() },
    )
    .await;
    let newcomer = Pupil::guest(&room, 8, "").await;
    let ada =
        Pupil::arrive(&room, "", Hello { seat: Seat { id: 2, token: 7 }, ..Hello::default() })
            .await;
    assert_eq!([again.id, ada.id, newcomer.id], [HOST, 2, 3]);
    assert_eq!(
        (ada.pilots[&2].name.as_str(), used(&ada, 2).line, &ada.rounds),
        ("Ada", 10, &host.rounds)
    );
    assert_eq!(
        (ada.run().position(), ada.run().fingerprint()),
        (host.run().position(), host.run().fingerprint())
    );
}

#[tokio::test(start_paused = true)]
async fn a_client_of_version_1_plays_in_a_forest_with_the_others_but_not_in_a_wildfire() {
    let server = RunningServer::start(&[]);
    let (room, mut host) = open(&server, TREES).await;
    let old = room.join().await.unwrap();
    host.ask(Command::Start).await;
    old.send(formats::room::version_1::Command::Fly { x: 5, y: 5, tool: Some(Brush::Firebreak) });
    host.ask(Command::Fly { x: 50, y: 50, tool: Some(Brush::Firebreak) }).await;
    host.pass_seconds(5).await;
    let cells = old.view().cells;
    assert_eq!([cells[5 * 61], cells[50 * 61]], [EMPTY; 2]);
    assert_eq!(cells.iter().filter(|&&cell| cell != EMPTY).count() as u32, trees(&host));
    assert_eq!(open(&server, TOWN).await.0.join().await.unwrap_err().code, OUTDATED);
}

#[tokio::test(start_paused = true)]
async fn a_wildfire_beyond_a_rooms_limits_is_refused_by_name() {
    let server = RunningServer::start(&[]);
    for (more, cause) in [
        ("width=200&height=200", "at most 37500 cells"),
        ("rain=601", "by minute 600"),
        ("solution=1", "no solution"),
    ] {
        let closed = open(&server, &format!("challenge=own&{more}")).await.1.closed.unwrap();
        assert_eq!(closed.code, REFUSED);
        assert_contains(&closed.reason, cause);
    }
}

#[tokio::test(start_paused = true)]
async fn todays_fire_plays_on_after_a_pause() {
    let server = RunningServer::start(&[]);
    let (_room, mut host) = open(&server, "challenge=daily&seed=1&paused=1").await;
    host.ask(Command::Start).await;
    for query in ["challenge=daily&seed=1&paused=1", "challenge=daily&seed=1"] {
        host.ask(Command::Configure(query.into())).await;
    }
    host.until(|it| it.run().time().step > 220).await;
}
