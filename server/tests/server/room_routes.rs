//! Issuing a room, finding it, and reaching its socket.

use crate::support::assert_contains;
use crate::support::network::RunningServer;
use crate::support::site::Site;
use crate::support::viewer::{BUSY, GONE, OUTDATED, Room, Viewer};

#[tokio::test]
async fn the_hosts_cookie_is_for_its_room_alone_and_hidden_from_scripts() {
    let cases: [(&[&str], &[&str]); 2] =
        [(&[], &[]), (&["--public-url=https://fire.example.org"], &["Secure"])];
    for (flags, secure) in cases {
        let response = Site::new(flags).post("/room?width=9", "").await;
        assert_eq!(response.status, 303);
        let path = response.header("location").split_once("?width=9&seed=").unwrap().0;
        let (cookie, attributes) = response.header("set-cookie").split_once("; ").unwrap();
        assert_eq!(cookie.strip_prefix("kindling-host=").map(str::len), Some(32));
        let mut attributes: Vec<&str> = attributes.split("; ").collect();
        attributes.sort_unstable();
        let expected = ["HttpOnly", "Max-Age=2592000", &format!("Path={path}"), "SameSite=Lax"];
        assert_eq!(attributes, [&expected, secure].concat());
    }
}

#[tokio::test]
async fn a_code_is_found_however_it_is_typed() {
    let site = Site::new(&[]);
    for link in [
        "/room?code=abc+def-234",
        "/room?code=https%3A%2F%2Ffire.example.org%2Froom%2FABCDEF234%2F",
        "/room?code=fire.example.org%2Froom%2FABCDEF234%3Ffbclid%3D1%2F2",
        "/room/ABCDEF234).",
        "/room/abcdef234",
        "/room/ABCDEF234/",
    ] {
        assert_eq!(site.get(link).await.header("location"), "/room/ABCDEF234", "{link}");
    }
    assert_eq!(site.get("/room/ABCDEF234").await.status, 200);
    assert_eq!(site.get("/room/ABC").await.status, 404);
    for link in ["/room/ABC%3C0", "/room?code=ABC%3C0"] {
        let lobby = site.get(link).await;
        assert_contains(lobby.text(), "value=\"ABC&lt;0\"");
        assert_contains(lobby.text(), "Check it");
    }
    let too_large = site.post("/room?width=512&height=512", "").await;
    assert_eq!(too_large.header("location"), "/forest?width=512&height=512");
}

#[tokio::test]
async fn a_limit_of_no_rooms_turns_rooms_off() {
    let site = Site::new(&["--max-rooms=0"]);
    let lobby = site.get("/room").await;
    let (_, notice) = lobby.text().split_once("data-notice").unwrap();
    assert_contains(notice.split_once("</").unwrap().0, "turned off");
    assert_eq!(site.post("/room", "").await.status, 405);
}

#[tokio::test(start_paused = true)]
async fn other_origins_other_versions_and_unknown_codes_are_turned_away() {
    let server = RunningServer::start(&[]);
    let room = Room::issue(&server).await;
    let foreign = room.connect(1, &[("origin", "http://localhost:1")]).await.unwrap_err();
    assert_contains(&foreign.to_string(), "403");

    let outdated = Viewer::join(room.connect(0, &[]).await.unwrap(), None).await.unwrap_err();
    assert_eq!(outdated.code, OUTDATED);
    assert_contains(&outdated.reason, "Reload");

    assert_eq!(room.join_with("", Some(BUSY)).await.unwrap_err().code, GONE);
}

#[tokio::test(start_paused = true)]
async fn the_hosts_cookie_is_found_among_others() {
    let server = RunningServer::start(&[]);
    let room = Room::issue(&server).await;
    let other_room = Room::issue(&server).await;
    let cookies = format!("theme=dark; nameless; {}; {}", other_room.cookie, room.cookie);
    room.join_with(&cookies, Some(BUSY)).await.unwrap();
}
