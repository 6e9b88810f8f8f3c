//! The frame by which a logo is dragged and sized on the stage. Its sliders do the same by keys.

use leptos::html::Div;
use leptos::prelude::*;
use sim::doom::settings::{DoomScope, LOGO_SIZE, LOGO_X, LOGO_Y, SHAPE};
use sim::doom::shape::{Bitmap, Placing, Shape};
use sim::geometry::Point;
use ui::browser::listen;
use ui::form::Form;
use ui::player::Player;
use web_sys::{Element, HtmlElement, PointerEvent};

/// Where a drag began. Points are in the window's pixels.
#[derive(Clone, Copy)]
struct Grip {
    is_corner: bool,
    pointer: Point,
    middle: Point,
    placing: Placing,
}

impl Grip {
    /// `grid` is the whole grid's size in pixels.
    fn moved_to(self, pointer: Point, grid: Point) -> Placing {
        let Placing { size, centre } = self.placing;
        if self.is_corner {
            let growth =
                pointer.distance(self.middle) / self.pointer.distance(self.middle).max(1.0);
            return Placing { size: size * growth, centre };
        }
        let (across, down) =
            ((pointer.x - self.pointer.x) / grid.x, (pointer.y - self.pointer.y) / grid.y);
        Placing { size, centre: Point::new(centre.x + across, centre.y + down) }
    }
}

#[component]
pub fn LogoFrame(player: Player, form: Form<DoomScope>, is_held: RwSignal<bool>) -> impl IntoView {
    // Its corner and its size, as shares of the grid.
    let shares = Memo::new(move |_| {
        let settings = form.settings();
        let (logo, canvas) =
            (Shape::logo_in(&settings.get(SHAPE))?.0, Bitmap::size_for(settings.grid()));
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

    let grip = StoredValue::new(None);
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
        Some(Grip {
            is_corner: event_target::<Element>(&event).tag_name() == "I",
            pointer: pointer(&event),
            middle: Point::new(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0),
            placing: Placing { centre, ..form.settings_untracked().placing() },
        })
    };
    let drag = move |event: PointerEvent| {
        let Some(grip) = grip.get_value().filter(|_| event.is_primary()) else { return };
        let grid = grid.get_untracked();
        let Placing { size, centre } =
            Grip::moved_to(grip, pointer(&event), Point::new(grid.width, grid.height));
        form.adjusting().edit(LOGO_X.name(), &|values| {
            let shares = [(LOGO_SIZE, size.max(0.1)), (LOGO_X, centre.x), (LOGO_Y, centre.y)];
            shares.into_iter().try_for_each(|(key, share)| {
                key.try_write(values, &((share.clamp(0.0, 1.0) * 1000.0).round() / 1000.0 + 0.0))
            })
        });
    };
    let release = move |_| {
        grip.set_value(None);
        form.end_gesture(LOGO_X.name());
    };
    view! {
        <div class="logo-layer" aria-hidden="true" hidden=move || shares.read().is_none() || player.brush().is_some()>
            <div class="logo-frame" class:held=is_held node_ref=element on:pointerdown=move |event| grip.set_value(take(event)) on:pointermove=drag on:lostpointercapture=release>
                <i></i>
            </div>
        </div>
    }
}
