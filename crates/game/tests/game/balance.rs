use game::Ending;

use crate::bots::play;

fn wins(careful: bool) -> usize {
    let games: Vec<_> = (0..500).map(|seed| play(seed, careful)).collect();
    let wins = games.iter().filter(|(ending, _)| *ending == Ending::Won).count();
    let turns = games.iter().map(|(_, commands)| commands.len()).sum::<usize>() / games.len();
    println!("careful: {careful}; wins: {wins} of 500; commands a game: {turns}");
    wins
}

#[test]
fn charging_usually_loses() {
    assert!(wins(false) < 125);
}

#[test]
fn using_clearings_flares_and_the_pack_usually_wins() {
    assert!(wins(true) > 375);
}
