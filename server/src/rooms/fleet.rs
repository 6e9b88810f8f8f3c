//! Everybody who has been in a room. Somebody who comes back finds their helicopter as they left it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use formats::room::{HOST, Helicopter, MAX_NAME_CHARACTERS, Pilot, Seat, Update, colour};
use sim::geometry::Size;
use tokio::time::Instant;

use super::flight::Flight;

/// Beyond this many, those who have left are forgotten.
const MAX_REMEMBERED: usize = 1000;
/// A viewer who comes back is not given a higher id, which keeps names short.
const MAX_CLAIMED_ID: u32 = 100_000;
/// The pages of one pilot whose requests are counted.
const MAX_PAGES: usize = 8;
const BAN: Duration = Duration::from_secs(600);
pub const REMOVED: &str = "The host has removed you from this room, for ten minutes.";

#[derive(Default)]
pub struct Fleet(BTreeMap<u32, Craft>);

pub struct Craft {
    pub pilot: Pilot,
    pub flight: Flight,
    /// What viewers were last sent.
    sent_pilot: Pilot,
    sent_helicopter: Option<Helicopter>,
    /// It is 0 until somebody claims the seat.
    token: u32,
    /// A viewer's old socket can outlast the start of their new one.
    viewers: usize,
    /// Each page's own number, and that of its latest request.
    pages: VecDeque<(u32, u32)>,
    removed_at: Option<Instant>,
}

impl Fleet {
    /// The pilots of a room that is reopened, whose seats wait for them.
    pub fn awaiting(pilots: Vec<Pilot>, grid: Size) -> Self {
        let mut fleet = Self::default();
        let is_valid = |pilot: &Pilot| (HOST..=MAX_CLAIMED_ID).contains(&pilot.id);
        for pilot in pilots.into_iter().filter(is_valid).take(MAX_REMEMBERED) {
            let craft = fleet.0.entry(pilot.id).or_insert_with(|| Craft::new(pilot.id, grid));
            craft.pilot.is_renamed = pilot.is_renamed;
            craft.pilot.contribution = pilot.contribution;
            _ = fleet.name(pilot.id, &pilot.name);
        }
        fleet
    }

    pub fn viewers(&self) -> usize {
        self.0.values().map(|craft| craft.viewers).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(|craft| craft.viewers == 0)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Craft> {
        self.0.get_mut(&id)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Craft> {
        self.0.values_mut()
    }

    /// Gives a viewer the id that they had, unless it is somebody else's now.
    pub fn add(
        &mut self,
        is_host: bool,
        seat: Seat,
        name: &str,
        grid: Size,
    ) -> Result<u32, &'static str> {
        let id = if is_host { HOST } else { self.guests_id(seat) };
        let is_new = !self.0.contains_key(&id);
        if is_new && self.0.len() >= MAX_REMEMBERED {
            let is_gone = |id: &u32, craft: &mut Craft| {
                *id != HOST && craft.viewers == 0 && !craft.sent_pilot.is_here
            };
            self.0.extract_if(.., is_gone).next();
        }
        let craft = self.0.entry(id).or_insert_with(|| Craft::new(id, grid));
        if craft.is_removed() {
            return Err(REMOVED);
        }
        craft.token = seat.token;
        craft.viewers += 1;
        craft.pilot.is_here = true;
        if is_new {
            _ = self.name(id, name);
        }
        Ok(id)
    }

    fn guests_id(&self, seat: Seat) -> u32 {
        let is_theirs = |(id, craft): &(&u32, &Craft)| {
            **id != HOST && seat.token != 0 && craft.token == seat.token
        };
        let is_free =
            self.0.get(&seat.id).is_none_or(|craft| (craft.token, craft.viewers) == (0, 0));
        match self.0.iter().find(is_theirs) {
            Some((&id, _)) => id,
            None if is_free && (HOST + 1..=MAX_CLAIMED_ID).contains(&seat.id) => seat.id,
            None => 1 + self.0.keys().next_back().unwrap_or(&HOST),
        }
    }

    pub fn leave(&mut self, id: u32) {
        if let Some(craft) = self.get_mut(id) {
            craft.viewers -= 1;
            craft.pilot.is_here = craft.viewers > 0;
        }
    }

    /// Their name goes too, since it may be why.
    pub fn remove(&mut self, id: u32) {
        if let Some(craft) = self.get_mut(id).filter(|_| id != HOST) {
            (craft.removed_at, craft.pilot.name) = (Some(Instant::now()), usual_name(id));
            craft.flight.cancel(|_| true);
        }
    }

    /// An empty name gives the helicopter's colour and number.
    pub fn name(&mut self, id: u32, name: &str) -> Result<(), String> {
        let is_shown = |it: &char| {
            !it.is_control()
                && !matches!(it, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words: Vec<&str> = name.split_whitespace().collect();
        let name: String = words.join(" ").chars().filter(is_shown).collect();
        let is_taken = |(&other, craft): (&u32, &Craft)| {
            other != id && craft.pilot.name.to_lowercase() == name.to_lowercase()
        };
        if name.chars().count() > MAX_NAME_CHARACTERS {
            return Err(format!("A name has at most {MAX_NAME_CHARACTERS} characters."));
        }
        if self.0.iter().any(is_taken) {
            return Err(format!("Somebody in this room is called {name} already."));
        }
        let craft = self.get_mut(id).ok_or("Nobody in this room has that number.")?;
        craft.pilot.name = if name.trim().is_empty() { usual_name(id) } else { name };
        Ok(())
    }

    /// Adds everybody to a snapshot.
    pub fn list(&self, update: &mut Update) {
        update.pilots = self.0.values().map(|craft| craft.pilot.clone()).collect();
        update.helicopters = self.0.values().filter_map(Craft::helicopter).collect();
    }

    /// Adds whatever has changed since the last call.
    pub fn list_changes(&mut self, update: &mut Update) {
        for craft in self.0.values_mut() {
            if craft.sent_pilot != craft.pilot {
                craft.sent_pilot = craft.pilot.clone();
                update.pilots.push(craft.pilot.clone());
            }
            if craft.sent_helicopter != craft.helicopter() {
                craft.sent_helicopter = craft.helicopter();
                update.helicopters.extend(craft.helicopter());
            }
        }
    }
}

fn usual_name(id: u32) -> String {
    format!("{} {id}", colour(id))
}

impl Craft {
    fn new(id: u32, grid: Size) -> Self {
        Self {
            pilot: Pilot { id, name: usual_name(id), ..Pilot::default() },
            flight: Flight::new(id, grid),
            sent_pilot: Pilot::default(),
            sent_helicopter: None,
            token: 0,
            viewers: 0,
            pages: VecDeque::new(),
            removed_at: None,
        }
    }

    pub fn is_removed(&self) -> bool {
        self.removed_at.is_some_and(|at| at.elapsed() < BAN)
    }

    /// The number of a page's latest request.
    pub fn last_request(&mut self, page: u32) -> &mut u32 {
        let place = self.pages.iter().position(|it| it.0 == page);
        let entry = place.and_then(|place| self.pages.remove(place)).unwrap_or((page, 0));
        self.pages.truncate(MAX_PAGES - 1);
        self.pages.push_front(entry);
        &mut self.pages[0].1
    }

    fn helicopter(&self) -> Option<Helicopter> {
        self.pilot.is_here.then(|| self.flight.report(self.pilot.id))
    }
}
