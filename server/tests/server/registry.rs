//! A model needs only its place in the list to have exports and embeds.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sim::Model;

use crate::support::assert_contains;
use crate::support::command::{kindling_with, run_to_png};
use crate::support::fuse::{BURNED, FUSE, UNBURNED};
use crate::support::site::{Site, server};

fn models() -> Vec<&'static Model> {
    [sim::MODELS, &[&FUSE]].concat()
}

fn site() -> Site {
    Site(server(&models(), &[]).router())
}

#[test]
fn a_listed_model_has_csv() {
    let output = kindling_with(&models(), &["run", "/fuse?seed=7&rate=9&start=6", "--steps", "3"]);
    // Nine of the 64 cells burn in each step, until none is left.
    let expected = "\
step,burned,left,edited,seed,width,height,start,rate
6,54,10,0,7,8,8,6,9
7,63,1,0,7,8,8,6,9
8,64,0,0,7,8,8,6,9
9,64,0,0,7,8,8,6,9
";
    assert_eq!((output.code, output.stdout.as_str()), (0, expected));
}

#[test]
fn a_listed_model_has_a_png() {
    let pixels = run_to_png(&models(), &["/fuse?rate=3&start=2", "--steps", "1"]);
    // Three steps of three cells burn the first row of eight, and one cell of the second.
    assert_eq!(pixels, [[BURNED; 9].as_slice(), &[UNBURNED; 55]].concat());
}

#[test]
fn a_listed_model_is_named_among_those_that_run() {
    assert_eq!(
        kindling_with(&models(), &["run", "/nowhere"]).stderr,
        "kindling: “/nowhere” has nothing to run. \
         These do: /doom, /forest, /wildfire, /fuse, /lab/percolation, /lab/fire-sizes, \
         /lab/forest, /lab/wildfire, /lab/burn-chance.\n"
    );
}

#[tokio::test]
async fn a_listed_model_has_a_frame_that_loads_only_its_own_script() {
    let frame = site().get("/embed/fuse").await;
    let html = frame.text();
    assert_eq!(frame.status, 200);
    assert_contains(html, r#"src="/assets/0123456789abcdef/fuse-embed.js""#);
    assert_contains(html, r#"data-wasm="/assets/0123456789abcdef/fuse-embed_bg.wasm""#);
    assert_eq!(html.matches("<script").count(), 1);
    assert!(!html.contains("doom") && !html.contains("forest"), "{html}");
}

#[tokio::test]
async fn a_listed_model_has_a_file_that_holds_only_its_own_script() {
    let site = site();
    // Another model's file comes first, so that any code shared between the two would show.
    site.get("/embed/doom.html").await;
    let file = site.get("/embed/fuse.html?rate=3&start=2&colour=red").await;
    let html = file.text();
    assert_eq!(file.header("content-disposition"), r#"attachment; filename="fuse.html""#);
    assert_contains(html, r#"<script type="module">fuse script</script>"#);
    assert_contains(html, &format!("base64,{}\"", BASE64_STANDARD.encode("fuse code")));
    assert_contains(html, r#"data-query="start=2&amp;rate=3""#);
    assert_eq!(html.matches("<script").count(), 1);
    assert!(!html.contains("doom") && !html.contains("forest"), "{html}");
}

#[tokio::test]
async fn a_listed_model_adds_nothing_to_another_models_embeds() {
    for link in ["/embed/doom", "/embed/doom.html"] {
        let embed = site().get(link).await;
        assert_eq!(embed.status, 200);
        assert!(!embed.text().contains("fuse"));
        assert_eq!(embed.text(), Site::new(&[]).get(link).await.text());
    }
}

#[tokio::test]
async fn an_unlisted_model_has_no_embed() {
    assert_eq!(Site::new(&[]).get("/embed/fuse").await.status, 404);
}
