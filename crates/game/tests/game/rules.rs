use game::paths::places;
use game::{Command, Event, Game, Tile, View};

fn lit(view: &View) -> usize {
    places(View::SIZE).filter(|&place| view.at(place).1 > 0).count()
}

fn with_torch(seed: u32) -> Game {
    let mut game = Game::new(seed);
    game.play(Command::Torch);
    game
}

#[test]
fn the_flashlight_lights_at_the_first_press() {
    let mut game = Game::new(1);
    assert_eq!(lit(&game.view()), 9);
    assert_eq!(game.play(Command::Torch), Some(vec![Event::TorchCaught]));
    assert!(lit(&game.view()) > 20);
    assert_eq!(game.play(Command::Torch), None);
}

#[test]
fn a_flare_burns_trees_open_and_there_are_only_three() {
    let mut burnt_forests = 0;
    for seed in 0..20 {
        let mut game = with_torch(seed);
        game.play(Command::Flare);
        (0..10).for_each(|_| drop(game.play(Command::Wait)));
        let view = game.view();
        burnt_forests += usize::from(
            places(View::SIZE).filter(|&place| view.at(place).0 == Tile::Ash).count() > 3,
        );
    }
    assert!(burnt_forests >= 14, "{burnt_forests}");
    let mut game = with_torch(1);
    let throws = [(); 4].map(|()| game.play(Command::Flare).unwrap()[0]);
    assert_eq!(throws, [Event::Threw, Event::Threw, Event::Threw, Event::NoFlares]);
}

#[test]
fn the_monster_finds_and_kills_a_player_who_only_waits() {
    let mut game = with_torch(2);
    let events: Vec<Event> = (0..300).filter_map(|_| game.play(Command::Wait)).flatten().collect();
    assert_eq!(events[0], Event::MonsterAppeared);
    assert_eq!(game.view().ending, Some(game::Ending::Killed));
}

/// Saved games are replayed, so a change that breaks this needs a new storage version.
#[test]
fn a_recorded_win_still_wins() {
    let mut game = Game::new(1);
    for key in include_str!("winning-keys.txt").trim().chars() {
        assert_eq!(game.view().ending, None);
        game.play(Command::ALL["wdsa.fe".find(key).unwrap()]);
    }
    assert_eq!(game.view().ending, Some(game::Ending::Won));
}
