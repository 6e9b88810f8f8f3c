use super::*;

fn camera(grid: Size, ratio: f64) -> Camera {
    let mut camera = Camera::new(Options::default());
    camera.resize(960.0, 576.0, ratio);
    camera.look_at(grid, None);
    camera
}

const RATIOS: [f64; 6] = [1.0, 1.25, 1.5, 2.0, 2.625, 3.0];

fn whole_grid(camera: &Camera) -> Placement {
    camera.place(Window::whole(camera.grid))
}

#[test]
fn a_grid_of_the_frames_shape_fills_it_at_every_size_and_ratio() {
    for ratio in RATIOS {
        for fifths in [8, 48, 64, 97, 200, 800] {
            let place = whole_grid(&camera(Size::new(5 * fifths, 3 * fifths), ratio));
            assert_eq!([place.left, place.top], [0.0, 0.0]);
            assert_eq!([place.width.round(), place.height.round()], [960.0, 576.0]);
        }
    }
}

#[test]
fn a_grid_of_nearly_the_frames_shape_leaves_no_bar_and_nothing_to_pan() {
    let camera = camera(Size::new(84, 51), 1.0);
    let place = whole_grid(&camera);
    assert!(place.width.round() == 960.0 && (576.0..588.0).contains(&place.height));
    assert!(!camera.is_cropped());
}

#[test]
fn only_cells_that_would_be_uneven_are_enlarged_or_blended() {
    let treatment = |width: usize, ratio: f64| {
        let camera = camera(Size::new(width, width * 3 / 5), ratio);
        (camera.enlargement().map(|it| it.times), camera.place_evenly(camera.window()).smooth)
    };
    assert_eq!(treatment(320, 1.25), (Some(4), true), "3.75 pixels");
    assert_eq!(treatment(800, 1.0), (None, true), "1.2 pixels");
    assert_eq!(treatment(320, 1.0), (None, false), "3 pixels");
    assert_eq!(treatment(100, 1.0), (None, false), "9.6 pixels");
    assert_eq!(treatment(500, 3.0), (None, false), "a dense screen");
}

#[test]
fn an_enlargement_holds_only_the_view_and_only_painted_cells() {
    let mut camera = camera(Size::new(4000, 2400), 1.0);
    camera.zoom_at(Point::new(700.0, 100.0), 15.0);
    for _ in 0..200 {
        camera.pan(Point::default(), Point::new(7.3, -5.1));
        let Enlargement { cells, times } = camera.enlargement().unwrap();
        let painted = camera.window();
        assert!(cells.pixels.area() * times * times < 2 * 960 * 576);
        let far = camera.cell_at(camera.frame);
        assert!(far.x <= (cells.left + cells.pixels.width) as f64 + 1e-6);
        assert!(painted.pixel_of(cells.left, cells.top).is_some());
    }
}

#[test]
fn an_embed_keeps_whole_pixels() {
    let mut camera = Camera::new(Options { cover: true, ..Options::default() });
    camera.resize(960.0, 504.0, 1.25);
    camera.look_at(Size::new(320, 168), None);
    assert_eq!((camera.cell(), camera.enlargement()), (4.0, None));
    assert!(!camera.place_evenly(camera.window()).smooth);
}

#[test]
fn a_large_pixel_size_can_be_zoomed_out_of() {
    let mut camera = camera(Size::new(240, 144), 1.0);
    camera.look_at(camera.grid, Some(11.0));
    assert!(camera.is_cropped() && camera.drag_pans());
    camera.zoom_at(camera.middle(), 0.01);
    assert_eq!(whole_grid(&camera).width.round(), 960.0);
    assert!(!camera.is_cropped() && !camera.drag_pans());
}

#[test]
fn full_screen_is_filled_by_any_shape_until_it_is_zoomed_out() {
    let mut camera = camera(Size::new(100, 100), 1.0);
    camera.set_full_screen(true);
    assert_eq!(whole_grid(&camera).width, 960.0);
    assert!(camera.is_cropped() && !camera.drag_pans());
    camera.zoom_at(camera.middle(), 0.5);
    assert_eq!(whole_grid(&camera).height.round(), 576.0);
    camera.set_full_screen(false);
    assert_eq!(whole_grid(&camera).height.round(), 576.0);
}

#[test]
fn zooming_holds_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let mut camera = camera(Size::new(240, 144), 1.0);
    let pointer = Point::new(200.0, 400.0);
    camera.zoom_at(pointer, 3.0);
    assert!(camera.cell_at(pointer).distance(Point::new(50.0, 100.0)) < 1e-9);
    camera.pan(Point::default(), Point::new(9999.0, 9999.0));
    assert_eq!(camera.cell_at(Point::default()), Point::default());
}

#[test]
fn a_huge_grid_paints_only_what_is_in_view() {
    for ratio in [1.0, 3.0, 8.0] {
        let mut camera = camera(Size::new(4096, 4096), ratio);
        for _ in 0..12 {
            let (window, frame) = (camera.window(), camera.frame);
            let place = camera.place(window);
            assert!(window.pixels.area() <= MAX_PIXELS && !place.smooth);
            assert!(place.top <= 0.0 && (place.top + place.height) * ratio >= frame.y - 1.0);
            camera.zoom_at(camera.middle(), 1.5);
        }
    }
}
