use sim::geometry::{Point, Size};

use super::{Pointer, Pointers, Segment};
use crate::Options;
use crate::camera::Camera;

/// A grid that fills its element exactly, at four CSS pixels a cell.
fn whole_view(ratio: f64) -> Camera {
    let mut camera = Camera::new(Options::default());
    camera.resize(960.0, 576.0, ratio);
    camera.look_at(Size::new(240, 144), None);
    camera
}

/// The middle of the same grid, at eight pixels a cell.
fn zoomed_view() -> Camera {
    let mut camera = whole_view(1.0);
    camera.zoom_at(camera.middle(), 2.0);
    camera
}

fn with_brush() -> Pointers {
    Pointers { brush_chosen: true, ..Pointers::default() }
}

fn mouse(x: f64, y: f64) -> Pointer {
    Pointer { id: 0, at: Point::new(x, y), is_finger: false }
}

fn finger(id: i32, x: f64, y: f64) -> Pointer {
    Pointer { id, at: Point::new(x, y), is_finger: true }
}

fn segment(from: Pointer, to: Pointer) -> Option<Segment> {
    Some((from.at, to.at))
}

fn dab(pointer: Pointer) -> Option<Segment> {
    segment(pointer, pointer)
}

#[test]
fn a_finger_that_stays_within_the_slop_taps_where_it_landed() {
    for (ratio, moved) in [(1.0, 0.0), (1.0, 5.9), (3.0, 17.9)] {
        let (mut pointers, mut camera) = (Pointers::default(), whole_view(ratio));
        let landed = finger(1, 100.0, 100.0);
        assert_eq!(pointers.press(landed, &camera), None);
        assert_eq!(pointers.drag(finger(1, 100.0 + moved, 100.0), &mut camera), None);
        assert_eq!(pointers.pressed_brush(), None);
        assert_eq!(pointers.release(1), dab(landed));
    }
}

#[test]
fn a_finger_that_creeps_out_of_the_slop_draws_from_where_it_landed() {
    for (ratio, slop) in [(1.0, 6.0), (3.0, 18.0)] {
        let (mut pointers, mut camera) = (Pointers::default(), whole_view(ratio));
        let [landed, near, far] = [0.0, slop - 1.0, slop].map(|by| finger(1, 100.0 + by, 100.0));
        pointers.press(landed, &camera);
        assert_eq!(pointers.drag(near, &mut camera), None);
        assert_eq!(pointers.drag(far, &mut camera), segment(landed, far));
        assert_eq!(pointers.release(1), None, "a drag is no tap");
    }
}

#[test]
fn a_mouse_draws_at_once_and_only_while_pressed() {
    let (mut pointers, mut camera) = (Pointers::default(), whole_view(1.0));
    let (pressed, below) = (mouse(100.0, 100.0), mouse(100.0, 101.0));
    assert_eq!(pointers.drag(pressed, &mut camera), None);
    assert_eq!(pointers.press(pressed, &camera), dab(pressed));
    assert_eq!(pointers.pressed_brush(), dab(pressed));
    assert_eq!(pointers.drag(below, &mut camera), segment(pressed, below));
    assert_eq!(pointers.release(0), None);
    assert_eq!(pointers.pressed_brush(), None);
    assert_eq!(pointers.drag(pressed, &mut camera), None);
}

#[test]
fn a_fingers_upright_drag_is_left_to_scroll_the_page_until_a_brush_is_chosen() {
    let (mut pointers, mut camera) = (Pointers::default(), whole_view(1.0));
    let (landed, below) = (finger(1, 100.0, 100.0), finger(1, 119.0, 120.0));
    pointers.press(landed, &camera);
    assert_eq!(pointers.drag(below, &mut camera), None);
    assert_eq!(pointers.drag(finger(1, 300.0, 120.0), &mut camera), None, "even if it then turns");
    assert_eq!(pointers.release(1), None);

    pointers.brush_chosen = true;
    pointers.press(landed, &camera);
    assert_eq!(pointers.drag(below, &mut camera), segment(landed, below));
}

#[test]
fn each_segment_begins_where_the_last_ended() {
    let (mut pointers, mut camera) = (Pointers::default(), whole_view(1.0));
    // Once it draws, neither an upright move nor a short one is dropped.
    let path = [(10.0, 10.0), (90.0, 20.0), (90.0, 300.0), (91.0, 300.0), (10.0, 10.0)];
    let path = path.map(|(x, y)| finger(1, x, y));
    pointers.press(path[0], &camera);
    for &[from, to] in path.array_windows() {
        assert_eq!(pointers.drag(to, &mut camera), segment(from, to));
        assert_eq!(pointers.pressed_brush(), dab(to));
    }
}

#[test]
fn a_pinch_zooms_about_its_middle_without_drawing() {
    let (mut pointers, mut camera) = (with_brush(), zoomed_view());
    assert_eq!(pointers.press(finger(1, 400.0, 288.0), &camera), None);
    assert_eq!(pointers.press(finger(2, 560.0, 288.0), &camera), None);
    // The fingers go from 160 apart to 320, and their middle from 480 to 560.
    assert_eq!(pointers.drag(finger(2, 720.0, 288.0), &mut camera), None);
    assert_eq!(camera.cell(), 16.0);
    assert_eq!(camera.cell_at(Point::new(560.0, 288.0)), Point::new(120.0, 72.0));
    assert_eq!(pointers.drag(finger(1, 560.0, 288.0), &mut camera), None);
    assert_eq!(camera.cell(), 8.0);
    assert_eq!([pointers.release(1), pointers.release(2)], [None, None]);
}

#[test]
fn a_second_finger_ends_a_stroke_for_good() {
    let (mut pointers, mut camera) = (with_brush(), whole_view(1.0));
    pointers.press(finger(1, 100.0, 100.0), &camera);
    assert!(pointers.drag(finger(1, 200.0, 100.0), &mut camera).is_some());
    assert_eq!(pointers.press(finger(2, 400.0, 100.0), &camera), None);
    assert_eq!(pointers.release(2), None);
    assert_eq!(pointers.drag(finger(1, 300.0, 100.0), &mut camera), None);
    assert_eq!([pointers.pressed_brush(), pointers.release(1)], [None, None]);
}

#[test]
fn a_third_finger_does_nothing() {
    let (mut pointers, mut camera) = (with_brush(), whole_view(1.0));
    pointers.press(finger(1, 400.0, 288.0), &camera);
    pointers.press(finger(2, 560.0, 288.0), &camera);
    assert_eq!(pointers.press(finger(3, 100.0, 100.0), &camera), None);
    assert_eq!(pointers.drag(finger(3, 900.0, 500.0), &mut camera), None);
    assert_eq!(pointers.release(3), None);
    assert_eq!(camera, whole_view(1.0));
    pointers.drag(finger(2, 720.0, 288.0), &mut camera);
    assert_eq!(camera.cell(), 8.0, "the first two still pinch");
}

#[test]
fn a_cancelled_pointer_leaves_no_brush_and_no_tap() {
    for pointer in [mouse(100.0, 100.0), finger(1, 100.0, 100.0)] {
        let (mut pointers, mut camera) = (with_brush(), whole_view(1.0));
        pointers.press(pointer, &camera);
        pointers.cancel(pointer.id);
        assert_eq!(pointers.pressed_brush(), None);
        assert_eq!(pointers.drag(Pointer { at: Point::default(), ..pointer }, &mut camera), None);
        assert_eq!(pointers.release(pointer.id), None);
    }
}

#[test]
fn a_press_whose_release_was_lost_is_not_half_of_a_pinch() {
    let (mut pointers, camera) = (Pointers::default(), whole_view(1.0));
    pointers.press(mouse(100.0, 100.0), &camera);
    let again = mouse(300.0, 300.0);
    assert_eq!(pointers.press(again, &camera), dab(again));
}

#[test]
fn zoomed_in_a_drag_pans_and_a_tap_still_draws() {
    for pointer in [mouse(480.0, 288.0), finger(1, 480.0, 288.0)] {
        let (mut pointers, mut camera) = (Pointers::default(), zoomed_view());
        assert_eq!(pointers.press(pointer, &camera), None);
        let dragged = Pointer { at: Point::new(560.0, 328.0), ..pointer };
        assert_eq!(pointers.drag(dragged, &mut camera), None);
        assert_eq!((camera.cell_at(dragged.at), camera.cell()), (Point::new(120.0, 72.0), 8.0));
        assert_eq!(pointers.release(pointer.id), None);

        pointers.press(pointer, &camera);
        assert_eq!(pointers.release(pointer.id), dab(pointer));
    }
}

#[test]
fn zoomed_in_a_chosen_brush_draws_instead_of_panning() {
    let (mut pointers, mut camera) = (with_brush(), zoomed_view());
    let (from, to) = (mouse(480.0, 288.0), mouse(560.0, 328.0));
    assert_eq!(pointers.press(from, &camera), dab(from));
    assert_eq!(pointers.drag(to, &mut camera), segment(from, to));
    assert_eq!(camera, zoomed_view());
}
