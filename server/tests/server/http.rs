//! Pages, assets and previews: their headers, encodings and limits.

use std::io::read_to_string;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

use crate::support::assert_contains;
use crate::support::command::read_png;
use crate::support::site::Site;

const WASM: &str = "/assets/0123456789abcdef/doom-embed_bg.wasm";

#[tokio::test]
async fn pages_are_compressed_and_never_cached() {
    let site = Site::new(&[]);
    let compressed = site.get_with_header("/doom", "accept-encoding", "gzip, br").await;
    assert_eq!(compressed.header("cache-control"), "no-cache");
    assert_eq!(compressed.header("content-type"), "text/html; charset=utf-8");
    assert_eq!(compressed.header("content-encoding"), "gzip");
    let html = read_to_string(GzDecoder::new(&*compressed.body)).unwrap();
    assert_contains(&html, "/assets/0123456789abcdef/");
    assert_eq!(html, site.get("/doom").await.text());
}

#[tokio::test]
async fn assets_are_negotiated_and_cached_for_good() {
    let site = Site::new(&[]);
    let plain = site.get(WASM).await;
    assert_eq!(plain.text(), "doom code");
    assert_eq!(plain.header("content-type"), "application/wasm");
    assert_eq!(plain.header("vary"), "accept-encoding");
    assert_contains(plain.header("cache-control"), "immutable");
    for (accepted, encoding, body) in
        [("gzip, br", "br", "doom code in brotli"), ("br;q=0, gzip", "gzip", "doom code in gzip")]
    {
        let response = site.get_with_header(WASM, "accept-encoding", accepted).await;
        assert_eq!((response.header("content-encoding"), response.text()), (encoding, body));
    }
}

#[tokio::test]
async fn a_missing_asset_is_not_cached() {
    let missing = Site::new(&[]).get(&format!("{WASM}x")).await;
    assert_eq!((missing.status, missing.header("cache-control")), (404, "no-cache"));
}

#[tokio::test]
async fn fixed_addresses_lead_to_this_releases_assets() {
    let site = Site::new(&[]);
    let favicon = site.get("/favicon.ico").await;
    assert_eq!(favicon.status, 307);
    assert_eq!(favicon.header("location"), "/assets/0123456789abcdef/favicon.svg");
    let element = site.get("/embed.js").await;
    assert_eq!(element.text(), "import \"/assets/0123456789abcdef/element.js\";\n");
}

#[tokio::test]
async fn pages_carry_a_strict_policy_and_the_usual_headers() {
    let page = Site::new(&[]).get("/forest").await;
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'none';"), "{policy}");
    assert_contains(policy, "frame-ancestors 'none'");
    assert!(!policy.contains("'unsafe-") && !policy.contains('*'), "{policy}");
    assert_eq!(page.header("x-content-type-options"), "nosniff");
    assert_eq!(page.header("strict-transport-security"), "");
}

#[tokio::test]
async fn the_policy_allows_every_inline_script_of_every_page() {
    let site = Site::new(&[]);
    for page in app::Page::all() {
        let response = site.get(&page.route.path()).await;
        assert_eq!(response.status, 200, "{}", page.route);
        for element in response.text().split("<script").skip(1) {
            let (_, contents) = element.split_once('>').unwrap();
            let (script, _) = contents.split_once("</script>").unwrap();
            let hash = BASE64_STANDARD.encode(Sha256::digest(script));
            let is_allowed = response.header("content-security-policy").contains(&hash);
            assert!(script.is_empty() || is_allowed, "{}: {script}", page.route);
        }
    }
}

#[tokio::test]
async fn oversized_links_and_bodies_are_refused() {
    let site = Site::new(&[]);
    assert_eq!(site.get(&format!("/doom?{}", "a".repeat(9000))).await.status, 414);
    assert_eq!(site.post("/doom", &"a".repeat(5000)).await.status, 413);
    assert_eq!(site.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn the_public_url_names_the_site() {
    let page = Site::new(&["--public-url", "https://fire.example.org/"]).get("/doom/about").await;
    assert_contains(page.text(), r#"href="https://fire.example.org/doom/about""#);
    assert_contains(page.header("strict-transport-security"), "max-age");
}

#[tokio::test(start_paused = true)]
async fn every_page_has_a_preview_in_the_shape_that_sites_show() {
    let site = Site::new(&[]);
    for page in app::Page::all() {
        let preview = site.get(&routes::Route::Preview(&page.route).path()).await;
        assert_eq!(preview.header("content-type"), "image/png", "{}", page.route);
        assert_eq!(read_png(&preview.body).len(), 1200 * 632, "{}", page.route);
    }
}

#[tokio::test]
async fn under_a_sub_path_every_address_and_redirect_stays_there() {
    let site = Site::new(&["--public-url", "https://example.org/class/fire"]);
    for page in app::Page::all() {
        let response = site.get(&format!("/class/fire{}", page.route)).await;
        assert_eq!(response.status, 200, "{}", page.route);
        let mut addresses = response.text().split("=\"/").skip(1);
        assert!(addresses.all(|it| it.starts_with("class/fire")), "{}", page.route);
    }
    assert_eq!(site.get(&format!("/class/fire{WASM}")).await.text(), "doom code");
    assert_contains(site.get("/class/fire/embed.js").await.text(), "\"/class/fire/assets/");
    assert_eq!(site.get("/class/fire/doom.?a=1").await.header("location"), "/class/fire/doom?a=1");
    let room = site.post("/class/fire/room", "").await;
    assert!(room.header("location").starts_with("/class/fire/room/"));
    assert_contains(room.header("set-cookie"), "Path=/class/fire/room/");
    // A proxy may strip the sub-path, and a health check knows nothing of it.
    assert_eq!(site.get("/doom").await.text(), site.get("/class/fire/doom").await.text());
    assert_eq!(site.get("/healthz").await.status, 200);
}
