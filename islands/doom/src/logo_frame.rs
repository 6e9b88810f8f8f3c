//! The frame by which a logo is dragged and sized on the stage. Its sliders do the same by keys.

use leptos::html::Div;
use leptos::prelude::*;
use sim::doom::settings::{DoomScope, LOGO_SIZE, LOGO_X, LOGO_Y, MATERIAL, SHAPE};
use sim::doom::shape::{Bitmap, Placing, Shape};
use sim::doom::tinder::Material;
use sim::geometry::Point;
use sim::{Command, Gesture};
use ui::browser::listen;
use ui::form::Form;
use ui::player::Player;
use web_sys::{Element, HtmlElement, PointerEvent};

/// A press that moves fewer pixels than this is a tap.
const TAP: f64 = 5.0;

/// Where a drag began. Points are in the window's pixels.
#[derive(Clone, Copy)]
struct Drag {
    is_corner: bool,
    has_moved: bool,
    pointer: Point,
    middle: Point,
    placing: Placing,
}

impl Drag {
    /// `grid` is the whole grid's size in pixels.
    fn moved_to(self, pointer: Point, grid: Point) -> Placing {
        let Placing { size, centre } = self.placing;
        if self.is_corner {
            let growth =
                pointer.distance(self.middle) / self.pointer.distance(self.middle).max(1.0);
            return Placing { size: size * growth, centre };
        }
        let across = (pointer.x - self.pointer.x) / grid.x;
        let down = (pointer.y - self.pointer.y) / grid.y;
        Placing { size, centre: Point::new(centre.x + across, centre.y + down) }
    }
}

#[component]
pub fn LogoFrame(player: Player, form: Form<DoomScope>, is_held: RwSignal<bool>) -> impl IntoView {
    // Its corner and its size, as shares of the grid.
    let shares = Memo::new(move |_| {
        let settings = form.settings();
        let logo = Shape::logo_in(&settings.get(SHAPE))?.0;
        let canvas = Bitmap::size_for(settings.grid());
        let (corner, size) = settings.placing().frame(logo, canvas);
        let share = |[x, y]: [usize; 2]| {
            Point::new(x as f64 / canvas.width as f64, y as f64 / canvas.height as f64)
        };
        Some([corner, [size.width, size.height]].map(share))
    });
    let (element, grid) = (NodeRef::<Div>::new(), Memo::new(move |_| player.status.read().grid));
    Effect::new(move |_| {
        let ([corner, size], grid) = (shares.get()?, grid.get());
        let (left, top) = (grid.left + corner.x * grid.width, grid.top + corner.y * grid.height);
        let (width, height) = (size.x * grid.width, size.y * grid.height);
        let style = HtmlElement::style(&element.get()?.into());
        style.set_css_text(&format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px"));
        Some(())
    });
    listen("pointerdown", move |event: &PointerEvent| {
        is_held.set(
            event_target::<Element>(event).closest(".logo-frame").is_ok_and(|it| it.is_some()),
        );
    });

    let dragging = StoredValue::new(None);
    let pointer =
        |event: &PointerEvent| Point::new(event.client_x().into(), event.client_y().into());
    let take = move |event: PointerEvent| {
        let (frame, [corner, size]) = (element.get_untracked()?, shares.get_untracked()?);
        (event.is_primary() && event.button() == 0)
            .then(|| frame.set_pointer_capture(event.pointer_id()))?
            .ok()?;
        let area = frame.get_bounding_client_rect();
        // One that was put beyond an edge starts from where it really is.
        let centre = Point::new(corner.x + size.x / 2.0, corner.y + size.y / 2.0);
        Some(Drag {
            is_corner: event_target::<Element>(&event).tag_name() == "I",
            has_moved: false,
            pointer: pointer(&event),
            middle: Point::new(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0),
            placing: Placing { centre, ..form.settings_untracked().placing() },
        })
    };
    let drag = move |event: PointerEvent| {
        let is_drag = |it: &Drag| {
            event.is_primary() && (it.has_moved || it.pointer.distance(pointer(&event)) >= TAP)
        };
        let Some(held) = dragging.get_value().filter(is_drag) else { return };
        dragging.set_value(Some(Drag { has_moved: true, ..held }));
        let grid = grid.get_untracked();
        let Placing { size, centre } =
            held.moved_to(pointer(&event), Point::new(grid.width, grid.height));
        form.adjusting().edit(LOGO_X.name(), &|values| {
            let shares = [(LOGO_SIZE, size.max(0.1)), (LOGO_X, centre.x), (LOGO_Y, centre.y)];
            shares.into_iter().try_for_each(|(key, share)| {
                key.try_write(values, &((share.clamp(0.0, 1.0) * 1000.0).round() / 1000.0 + 0.0))
            })
        });
    };
    // The frame covers wood or paper that a finger is to light.
    let light = move |_| {
        let burns = untrack(|| form.get(MATERIAL)) != Material::Lasting;
        let tap = dragging.get_value().filter(|it| burns && !it.has_moved);
        if let Some((tap, layer)) =
            tap.zip(element.get_untracked().and_then(|it| it.parent_element()))
        {
            let stage = layer.get_bounding_client_rect();
            let at = Point::new(tap.pointer.x - stage.x(), tap.pointer.y - stage.y());
            player.command(|stage| stage.stroke(at, at));
            player.send(Command::End(Gesture::Stroke));
        }
    };
    let release = move |_| {
        dragging.set_value(None);
        form.end_gesture(LOGO_X.name());
    };
    view! {
        <div class="logo-layer" aria-hidden="true" hidden=move || shares.read().is_none() || player.brush().is_some()>
            <div class="logo-frame" class:held=is_held node_ref=element on:pointerdown=move |event| dragging.set_value(take(event)) on:pointermove=drag on:pointerup=light on:lostpointercapture=release>
                <i></i>
            </div>
        </div>
    }
}
