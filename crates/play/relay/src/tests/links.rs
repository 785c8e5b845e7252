use crate::{RoomLink, Server};

#[test]
fn a_server_is_read_however_it_is_pasted() {
    for (typed, meant) in [
        ("example.org", "https://example.org"),
        (" HTTPS://Example.ORG:443/Base/\n", "https://example.org/Base"),
        ("<http://example.org:80/>.", "http://example.org"),
        ("wss://example.org:8443", "https://example.org:8443"),
        ("example.org:8443", "https://example.org:8443"),
        ("example.org:80", "http://example.org"),
        ("example.org:27480", "http://example.org:27480"),
        ("192.168.1.20", "http://192.168.1.20:27480"),
        ("localhost:8000", "http://localhost:8000"),
        ("den.local", "http://den.local:27480"),
        ("[::1]", "http://[::1]:27480"),
        ("https://[2001:db8::1]:5000/", "https://[2001:db8::1]:5000"),
        ("　ｅｘａｍｐｌｅ。ｏｒｇ", "https://example.org"),
        ("https://example.org/base/index.html?from=chat#lab", "https://example.org/base"),
        ("https://example.org/base/r/plum", "https://example.org/base"),
    ] {
        let server: Server = typed.parse().unwrap();
        assert_eq!(server.to_string(), meant, "{typed}");
        assert_eq!(meant.parse(), Ok(server));
    }
    let socket_url = |typed: &str| typed.parse::<Server>().unwrap().socket_url();
    assert_eq!(socket_url("example.org/http/"), "wss://example.org/http/ws");
    assert_eq!(socket_url("127.0.0.1"), "ws://127.0.0.1:27480/ws");
}

#[test]
fn what_is_no_server_is_quoted_in_the_error() {
    let mistakes = ["", "https://", "192.168.1", "27480", "a b.org", "a..org", "ftp://example.org", "例.jp"];
    let more = ["example.org:0", "example.org:65536", "ann@example.org", "example.org/a b", "[::1", "::1"];
    for typed in mistakes.into_iter().chain(more) {
        let error = typed.parse::<Server>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("`{typed}` is not a server's address")), "{error}");
    }
}

#[test]
fn a_link_is_read_however_it_is_pasted() {
    for typed in [
        "https://example.org/games/r/Plum-7",
        "example.org/games/r/Plum-7/",
        "  <https://example.org/games/r/Plum-7>.\r\n",
        "(https://example.org/games/r/Plum-7),",
        "「https://example.org/games/r/Plum-7」。",
        "\u{FEFF}\"https://example.org/games/r/Plum-7\"",
        "https://example.org/games/r/Plum-7/?utm_source=chat&to=/r/other#top",
        "ｈｔｔｐｓ：・・ｅｘａｍｐｌｅ．ｏｒｇ／ｇａｍｅｓ／ｒ／Ｐｌｕｍー７",
        "https://example.org/games/#join%20r/Plum-7",
        "https://example.org/games/#join%20r%2FPlum-7",
    ] {
        let link = typed.parse::<RoomLink>().map(|link| link.to_string());
        assert_eq!(link.as_deref(), Ok("https://example.org/games/r/Plum-7"), "{typed}");
    }
}

#[test]
fn a_link_that_is_cut_short_or_garbled_says_which_part_is_wrong() {
    for (typed, named) in [
        ("plum", "not a room's link"),
        ("r/plum", "not a room's link"),
        ("https://example.org", "not a room's link"),
        ("https://example.org/r/", "not a room's link"),
        ("https://r/plum", "not a room's link"),
        ("https://example.org/r/plum jam", "`plum jam` cannot name a room"),
    ] {
        let error = typed.parse::<RoomLink>().unwrap_err().to_string();
        assert!(error.contains(named), "{typed}: {error}");
    }
}

#[test]
fn a_code_is_a_room_on_the_server_that_the_page_came_from() {
    for page in ["http://127.0.0.1:8000/base/", "http://127.0.0.1:8000/base/index.html?x=/y"] {
        let server = Server::of_page_at(page);
        let read = |typed| RoomLink::read(typed, server.as_ref()).unwrap().to_string();
        for typed in ["plum", "r/plum", "/r/plum/", " ｐｌｕｍ"] {
            assert_eq!(read(typed), "http://127.0.0.1:8000/base/r/plum");
        }
        assert_eq!(read("example.org/r/plum"), "https://example.org/r/plum");
    }
    assert_eq!(Server::of_page_at("file:///games/index.html"), None);
}
