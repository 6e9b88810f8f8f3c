//! A place while it is being painted. Each change goes to the page at once, so that a reload keeps it.

use leptos::prelude::*;
use sim::geometry::Point;
use sim::settings::Problem;
use sim::settings::common::{EDITS, PAUSED};
use sim::wildfire::WILDFIRE;
use sim::wildfire::cover::Cover;
use sim::wildfire::ground::{Ground, MAX_PLACES, Paint, Place};
use sim::wildfire::settings::{
    CELL, GROUND, MAX_CELL, MIN_CELL, WildfireSettings, is_a_place, lacking,
};
use ui::browser::keys;
use ui::controls::Pen;
use web_sys::File;

use crate::page::Page;
use crate::tools::{self, Tool};
use crate::{backdrop, first_settings, width};

pub const LEFT_BEHIND: &str = "This is a new place. Undo brings back your painting.";

#[derive(Clone, Copy)]
pub struct Painting {
    page: Page,
    pub is_open: RwSignal<bool>,
    pub settings: RwSignal<WildfireSettings>,
    /// That of the settings, with any stroke that is under way.
    pub ground: RwSignal<Ground>,
    /// Whether the page has been given anything since the painter was opened.
    has_shown: StoredValue<bool>,
    /// The cells that the stroke has gone through.
    path: StoredValue<Vec<[usize; 2]>>,
    /// The land's own cover.
    pub under: RwSignal<Vec<Cover>>,
    /// The settings that Undo and Redo go to, the nearest last.
    pub past: RwSignal<Vec<WildfireSettings>>,
    pub future: RwSignal<Vec<WildfireSettings>>,
    pub tool: RwSignal<Tool>,
    pub paint: RwSignal<Paint>,
    pub zoom: RwSignal<usize>,
    pub notice: RwSignal<Option<String>>,
}

impl Painting {
    pub fn new(page: Page) -> Self {
        let (is_open, settings, has_shown, path, under, past, future, notice) = Default::default();
        let ground = RwSignal::new(Ground::blank(WildfireSettings::default().grid()));
        let tool = RwSignal::new(Tool::Brush);
        let paint = RwSignal::new(Paint::Woods);
        let zoom = RwSignal::new(1);
        Self {
            page,
            is_open,
            settings,
            ground,
            has_shown,
            path,
            under,
            past,
            future,
            tool,
            paint,
            zoom,
            notice,
        }
    }

    pub async fn open(self) {
        let settings = self.page.settings().await;
        if self.is_open.get_untracked() {
            return;
        }
        self.past.write().clear();
        self.future.write().clear();
        self.zoom.set(1);
        self.has_shown.set_value(false);
        self.load(settings.clone());
        self.is_open.set(true);
        if settings.is_challenge() || lacking(&settings).is_some() {
            self.begin_flat();
            self.past.write().clear();
        }
    }

    /// A place that has been changed begins to burn.
    pub fn close(self) {
        if self.is_open.get_untracked() && self.has_shown.get_value() {
            let mut settings = self.settings.get_untracked();
            settings.unset(PAUSED);
            self.page.show(&settings);
        }
        self.is_open.set(false);
    }

    fn load(self, settings: WildfireSettings) {
        self.path.write_value().clear();
        self.ground.set(Ground::unpack(&settings.get(GROUND), settings.grid()));
        self.settings.set(settings);
        self.notice.set(None);
    }

    fn show(self, mut settings: WildfireSettings) {
        // What was done to the old fire would not suit the new.
        settings.unset(EDITS);
        settings.set_paused(true);
        self.page.show(&settings);
        self.has_shown.set_value(true);
        self.load(settings);
    }

    /// Makes the ground as it now is, with any other change, one step for Undo. A refusal takes it back.
    pub fn change(self, change: impl FnOnce(&mut WildfireSettings) -> Result<(), Problem>) {
        let (before, packed) = (self.settings.get_untracked(), self.ground.read_untracked().pack());
        let mut after = before.clone();
        let changed = packed.map_err(String::from).and_then(|packed| {
            after
                .try_set(GROUND, packed)
                .and_then(|()| change(&mut after))
                .map_err(|it| it.by_labels(WILDFIRE.schema))
        });
        match changed {
            Ok(()) if after.changes_from(&before).next().is_none() => self.notice.set(None),
            Ok(()) => {
                self.past.write().push(before);
                self.future.write().clear();
                self.show(after);
            }
            Err(refusal) => {
                self.discard_stroke();
                self.notice.set(Some(refusal));
            }
        }
    }

    pub fn change_ground(self, change: impl FnOnce(&mut Ground)) {
        self.ground.update(change);
        self.change(|_| Ok(()));
    }

    /// Forgets a stroke that is under way.
    fn discard_stroke(self) {
        self.load(self.settings.get_untracked());
    }

    pub fn undo(self) {
        self.move_in_history(self.past, self.future);
    }

    pub fn redo(self) {
        self.move_in_history(self.future, self.past);
    }

    fn move_in_history(
        self,
        to: RwSignal<Vec<WildfireSettings>>,
        from: RwSignal<Vec<WildfireSettings>>,
    ) {
        let Some(settings) = to.write().pop() else { return };
        from.write().push(self.settings.get_untracked());
        self.show(settings);
    }

    pub fn begin_flat(self) {
        self.begin(Point::new(4.0, 3.0), 0);
    }

    fn begin(self, shape: Point, backdrop: u32) {
        let mut settings = first_settings::flat(shape, &self.settings.read_untracked());
        let ground = Ground { backdrop, ..Ground::blank(settings.grid()) };
        _ = settings.try_set(GROUND, ground.pack().unwrap_or_default());
        self.replace(settings);
    }

    /// Goes to another place, as one step for Undo.
    pub fn replace(self, other: WildfireSettings) {
        let has_paint = self.ground.read_untracked().cells.iter().any(|&it| it != Paint::Unpainted);
        let is_left = has_paint && other.get(GROUND) != self.settings.read_untracked().get(GROUND);
        self.change(|settings| {
            *settings = other;
            Ok(())
        });
        self.zoom.set(1);
        self.notice.set(is_left.then(|| LEFT_BEHIND.into()));
    }

    /// A map begins a new place, unless it is given for one that is being painted and has its shape.
    pub async fn set_backdrop(self, file: &File) -> Result<(), String> {
        let (number, shape) = backdrop::keep(file).await?;
        let was_open = self.is_open.get_untracked();
        self.open().await;
        let settings = self.settings.get_untracked();
        let (grid, is_own) = (settings.grid(), self.ground.read_untracked().backdrop == number);
        let stretch = shape.x / shape.y * grid.height as f64 / grid.width as f64;
        if is_own || was_open && is_a_place(&settings) && (0.9..1.1).contains(&stretch) {
            self.change_ground(|ground| ground.backdrop = number);
        } else {
            self.begin(shape, number);
            request_animation_frame(|| keys::select_text("place-width"));
        }
        // The picture may have been missing until now, under the same number.
        self.is_open.set(true);
        Ok(())
    }

    pub fn set_width(self, text: &str) {
        let columns = self.settings.read_untracked().grid().width as f64;
        match width::read(text).map(|metres| (1e4 * metres / columns).round() / 1e4) {
            Ok(cell) if (MIN_CELL..=MAX_CELL).contains(&cell) => {
                self.change(|it| it.try_set(CELL, cell))
            }
            Ok(_) => self
                .notice
                .set(Some(format!("This place can be from {columns} m to {columns} km wide."))),
            Err(unclear) => self.notice.set(Some(unclear.into())),
        }
    }

    fn draw(self, ends: [[usize; 2]; 2]) {
        let (tool, paint, zoom) = untrack(|| (self.tool.get(), self.paint.get(), self.zoom.get()));
        self.ground.update(|ground| tools::stroke(ground, tool, paint, ends, zoom));
    }

    /// A second press on a place names it again.
    fn name(self, at: [usize; 2]) {
        let places = self.ground.read_untracked().places.clone();
        let is_near = |place: &Place| (0..2).all(|axis| place.at[axis].abs_diff(at[axis]) <= 1);
        let nth = places.iter().position(is_near).unwrap_or(places.len());
        if nth == MAX_PLACES {
            return self.notice.set(Some(format!("A painting can name {MAX_PLACES} places.")));
        } else if nth == places.len() {
            self.change_ground(|ground| {
                ground.places.push(Place { name: format!("Place {}", nth + 1), at })
            });
        }
        request_animation_frame(move || keys::select_text(&format!("place-{nth}")));
    }
}

impl Pen for Painting {
    fn strokes(self) -> bool {
        self.tool.get_untracked().strokes()
    }

    fn press(self, cell: [usize; 2]) {
        match self.tool.get_untracked() {
            Tool::Brush | Tool::Line | Tool::Fill => {
                self.path.set_value(vec![cell]);
                self.draw([cell; 2]);
            }
            Tool::Name => self.name(cell),
            Tool::Fire => self.change(|settings| {
                first_settings::set_fire(settings, cell);
                Ok(())
            }),
        }
    }

    /// These three act only on a stroke that is under way.
    fn drag(self, to: [usize; 2]) {
        let from = self.path.read_value().last().copied();
        if let Some(from) = from.filter(|&from| from != to) {
            self.path.write_value().push(to);
            self.draw([from, to]);
        }
    }

    fn lift(self) {
        let path = std::mem::take(&mut *self.path.write_value());
        let paint = self.paint.get_untracked();
        let Some(&first) = path.first() else { return };
        // A finger that presses also slips a little.
        let slip = self.ground.read_untracked().size.width / 50 / self.zoom.get_untracked();
        let is_press =
            path.iter().all(|at| (0..2).all(|axis| at[axis].abs_diff(first[axis]) <= slip));
        match self.tool.get_untracked() {
            Tool::Fill if is_press => {
                self.discard_stroke();
                self.change_ground(|ground| {
                    tools::fill(ground, &self.under.read_untracked(), first, paint)
                });
            }
            Tool::Fill => self.change_ground(|ground| tools::enclose(ground, &path, paint)),
            _ => self.change(|_| Ok(())),
        }
    }

    fn cancel(self) {
        if !self.path.read_value().is_empty() {
            self.discard_stroke();
        }
    }
}
