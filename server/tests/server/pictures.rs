//! A link's own first picture: the poster on its stage, and its preview in a chat.
//!
//! Time is paused, so that no request gives up on its picture because the machine is busy.

use std::collections::HashSet;

use futures_util::future::join_all;
use sim::Run;
use sim::forest::FOREST;
use sim::wildfire::WILDFIRE;

use crate::support::assert_contains;
use crate::support::command::{kindling, read_png, run_to_png};
use crate::support::fuse::{BURNED, FUSE};
use crate::support::site::{Response, Site, server};

const BLANK: [[u8; 4]; 1] = [[0; 4]];

/// The value of `attribute` in each tag that contains `mark`.
fn attributes(page: &Response, mark: &str, attribute: &str) -> Vec<String> {
    let tags = page.text().split('<').filter(|tag| tag.contains(mark));
    let value = |tag: &str| {
        let (_, rest) = tag.split_once(&format!(" {attribute}=\""))?;
        Some(rest.split_once('"')?.0.replace("&amp;", "&"))
    };
    tags.filter_map(value).collect()
}

/// What a page tells a chat, with addresses as paths.
fn open_graph(page: &Response, property: &str) -> String {
    let content = attributes(page, &format!("\"og:{property}\""), "content").remove(0);
    content.trim_start_matches("http://localhost").into()
}

fn posters(page: &Response) -> Vec<String> {
    [attributes(page, "/poster?", "src"), attributes(page, "/poster?", "srcset")].concat()
}

fn is_within_budget(poster: &Response) -> bool {
    let is_scenery = poster.header("content-type") == "image/jpeg";
    poster.body.len() <= if is_scenery { 10_000 } else { 32_000 }
}

async fn poster_of(site: &Site, link: &str) -> Response {
    site.get(&posters(&site.get(link).await)[0]).await
}

async fn preview_of(site: &Site, link: &str) -> Response {
    site.get(&open_graph(&site.get(link).await, "image")).await
}

/// The width and height in a PNG's header, or in that of a progressive JPEG's frame.
fn size(picture: &Response) -> (usize, usize) {
    let number =
        |at: usize| usize::from(u16::from_be_bytes([picture.body[at], picture.body[at + 1]]));
    if picture.header("content-type") == "image/png" {
        return (number(18), number(22));
    }
    let mut segment = 2;
    while number(segment) != 0xffc2 {
        segment += 2 + number(segment + 2);
    }
    (number(segment + 7), number(segment + 5))
}

#[tokio::test(start_paused = true)]
async fn a_poster_of_cells_is_the_links_first_picture() {
    let site = Site::new(&[]);
    for link in [
        "/doom?seed=7",
        "/doom?seed=2&width=101&height=67&text=Hi&palette=blue&transparent=1&soft=1",
        "/forest?seed=3&start=200&view=cells",
    ] {
        let poster = poster_of(&site, link).await;
        assert!(read_png(&poster.body) == run_to_png(sim::MODELS, &[link]), "{link}");
        assert_contains(poster.header("cache-control"), "max-age");
    }
}

#[tokio::test(start_paused = true)]
async fn the_forests_page_has_scenery_where_its_link_does_not_choose() {
    let site = Site::new(&[]);
    for (link, media_type) in [
        ("/forest?seed=1", "image/jpeg"),
        ("/forest?seed=1&view=cells", "image/png"),
        ("/forest?seed=1&width=600&height=600", "image/png"),
    ] {
        assert_eq!(poster_of(&site, link).await.header("content-type"), media_type, "{link}");
        assert_eq!(preview_of(&site, link).await.header("content-type"), media_type, "{link}");
        let classes = attributes(&site.get(link).await, "/poster?", "class").remove(0);
        assert_eq!(classes.contains("scenery"), media_type == "image/jpeg", "{link}");
    }
}

#[tokio::test(start_paused = true)]
async fn pages_without_a_query_have_small_posters_and_an_upright_one_for_phones() {
    let site = Site::new(&[]);
    for (path, upright) in [
        ("/", &[false; 3][..]),
        ("/doom", &[false, true]),
        ("/forest", &[false, true]),
        ("/wildfire", &[false, true]),
    ] {
        let mut shapes = Vec::new();
        for link in posters(&site.get(path).await) {
            let poster = site.get(&link).await;
            let (width, height) = size(&poster);
            assert!(width >= 100 && is_within_budget(&poster), "{link}");
            shapes.push(height > width);
        }
        assert_eq!(shapes, upright, "{path}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_poster_that_would_be_large_is_made_coarser() {
    let site = Site::new(&[]);
    let presets = FOREST.presets.iter().map(|preset| preset.query);
    for query in presets.chain(["width=1024&height=1024", "width=512&height=512"]) {
        let poster = poster_of(&site, &format!("/forest?{query}")).await;
        assert!(size(&poster).0 >= 150 && is_within_budget(&poster), "{query}");
    }
}

#[tokio::test(start_paused = true)]
async fn grids_of_every_shape_have_both_pictures() {
    let site = Site::new(&[]);
    for model in sim::MODELS {
        for (width, height) in [(8, 8), (8, 4096), (4096, 8), (9, 13)] {
            let link = format!("/{}?width={width}&height={height}", model.name());
            for picture in [poster_of(&site, &link).await, preview_of(&site, &link).await] {
                let (across, down) = size(&picture);
                assert!(across > 1 && across.cmp(&down) == width.cmp(&height), "{link}");
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_preview_is_the_same_picture_at_the_size_that_chats_show() {
    let site = Site::new(&[]);
    let link = "/doom?seed=2&width=300&height=150&text=Hi";
    let preview = preview_of(&site, link).await;
    assert!(read_png(&preview.body) == run_to_png(sim::MODELS, &[&format!("{link}&enlarge=4")]));
    assert_eq!(preview.header("cross-origin-resource-policy"), "cross-origin");
    assert_eq!(open_graph(&site.get(link).await, "url"), link);
    assert_eq!(size(&preview_of(&site, "/forest?seed=1").await), (1200, 720));
    assert_eq!(open_graph(&site.get("/doom?utm_source=chat").await, "image"), "/doom/preview.png");
}

#[tokio::test(start_paused = true)]
async fn every_pages_own_preview_is_light_enough_for_any_chat() {
    let site = Site::new(&[]);
    for page in app::Page::all() {
        let preview = preview_of(&site, &page.route.path()).await;
        assert_eq!(size(&preview), (1200, 632), "{}", page.route);
        assert!(preview.body.len() < 300_000, "{}", page.route);
    }
}

#[tokio::test(start_paused = true)]
async fn a_links_words_are_its_title_and_stay_text() {
    let site = Site::new(&[]);
    let page = site.get("/doom?text=Happy+birthday").await;
    assert_contains(page.text(), "<title>Happy birthday · Kindling</title>");
    assert_eq!(open_graph(&page, "title"), "Happy birthday");
    assert_eq!(open_graph(&site.get("/doom?text=+&seed=1").await, "title"), "Doom fire");

    let page = site.get("/doom?text=%22%3E%3C/title%3E%3Cmarquee%3E").await;
    assert_eq!(open_graph(&page, "title"), "&quot;&gt;&lt;/title&gt;&lt;marquee&gt;");
    assert!(!page.text().contains("<marquee"));
}

#[tokio::test(start_paused = true)]
async fn a_costly_link_has_a_blank_poster_and_the_stock_preview() {
    let site = Site::new(&[]);
    for (path, query) in [
        ("/doom", "width=1920&height=1080"),
        ("/forest", "width=4096&height=4096"),
        ("/forest", "start=3000"),
        ("/forest", "width=8&height=8&start=1000000"),
    ] {
        let link = format!("{path}?{query}");
        assert_eq!(read_png(&poster_of(&site, &link).await.body), BLANK, "{link}");
        let preview = preview_of(&site, &link).await;
        assert!(preview.body == preview_of(&site, path).await.body, "{link}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_busiest_pictures_have_previews_that_whatsapp_shows() {
    let site = Site::new(&[]);
    for link in [
        "/wildfire?width=1024&height=1024",
        "/forest?width=512&height=512&fires=9000&start=9",
        "/doom?width=1024&height=256&flame=2",
    ] {
        let preview = preview_of(&site, link).await;
        assert!(preview.body.len() <= 600_000 && size(&preview).1 != 632, "{link}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_class_that_opens_one_run_shares_one_drawing() {
    let site = Site::new(&[]);
    let links = ["seed=0", "", "paused=1&scale=3", "wind=-1&nonsense"]
        .map(|query| format!("/doom/poster?{query}"));
    let posters = join_all(links.iter().map(|link| site.get(link))).await;
    // A remembered file is sent from the very same memory.
    assert!(posters.iter().all(|poster| poster.body.as_ptr() == posters[0].body.as_ptr()));
    assert_ne!(site.get("/doom/poster?seed=1").await.body, posters[0].body);
}

#[tokio::test(start_paused = true)]
async fn any_model_has_a_poster() {
    let site = Site(server(&[&FUSE], &[]).router());
    let pixels = read_png(&site.get("/fuse/poster?start=5&rate=2").await.body);
    assert_eq!(pixels.iter().filter(|&&pixel| pixel == BURNED).count(), 10);
}

#[tokio::test(start_paused = true)]
async fn a_shaded_map_of_more_than_256_colours_leaves_in_every_form() {
    let (site, folder) = (Site::new(&[]), tempfile::tempdir().unwrap());
    for view in ["fuel", "height"] {
        let link = format!("/wildfire?seed=10&start=200&land=coast&view={view}&enlarge=2&frames=2");
        let (settings, _) = WILDFIRE.settings(link.split_once('?').unwrap().1);
        let cells = Run::new(&WILDFIRE, settings).warmed_up().picture();
        assert!(cells.iter().collect::<HashSet<_>>().len() > 256, "{view}");
        let doubled: Vec<_> =
            (0..320 * 200).map(|at| cells[at / 640 * 160 + at % 320 / 2]).collect();
        assert!(run_to_png(sim::MODELS, &[&link]) == doubled, "{view}");
        assert!(
            run_to_png(sim::MODELS, &[&format!("{link}&columns=1"), "--sheet"])
                .starts_with(&doubled)
        );
        let gif = folder.path().join("map.gif");
        assert_eq!(kindling(&["run", &link, "-o", gif.to_str().unwrap()]).code, 0, "{view}");
        assert!(size(&poster_of(&site, &link).await).0 >= 80, "{view}");
    }
}
