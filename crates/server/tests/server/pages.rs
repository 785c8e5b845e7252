use std::{fs, io::Read};

use chainfall_relay::{Answer, Listing, Notice, Question, Request};

use crate::rig::Server;

#[test]
fn the_browser_build_is_served_and_nothing_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (web, secret) = (folder.path().join("web"), folder.path().join("secret.txt"));
    fs::create_dir(&web).unwrap();
    fs::write(web.join("index.html"), "the game").unwrap();
    fs::write(&secret, "for the operator").unwrap();
    let server = Server::start(&["--web", web.to_str().unwrap()]);
    assert!(server.get("/").ends_with("the game") && server.get("/healthz").starts_with("HTTP/1.1 200"));

    let whole = format!("/{}", secret.display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..\\secret.txt",
        "/r/../../secret.txt",
        "/%00",
        &whole,
    ] {
        let answer = server.get(path);
        assert!(answer.starts_with("HTTP/1.1 4") && !answer.contains("operator"), "{path}: {answer}");
    }
}

#[test]
fn a_link_leads_to_the_page_whether_or_not_its_room_exists() {
    let server = Server::start(&[]);
    assert!(server.get("/r/Plum?from=chat").contains("location: ../#join%20r/Plum\r\n"));
    assert!(server.get("/r/Plum/").contains("location: ../../#join%20r/Plum\r\n"));
    let odd = server.get("/r/%3Cscript%3E%0D%0Ax");
    assert!(
        odd.starts_with("HTTP/1.1 404") && odd.contains("text/plain") && odd.contains("cannot name a room")
    );
    assert!(server.get("/").contains("desktop game"));
}

#[test]
fn only_public_rooms_are_listed_and_names_stay_text() {
    let server = Server::start(&[]);
    let ([_private], [mut public], mut listing) =
        (server.room("plum"), server.room("pear"), Listing::default());
    listing.host = "<b>\"ぷよ\"</b>".into();
    public.say(Request::Describe { listing: Some(listing.clone()) });
    public.say(Request::Ask { question: Question::Rooms });
    let Some(Ok(Notice::Answered { answer: Answer::Rooms(rooms) })) = public.next() else {
        panic!("no list")
    };
    assert!(matches!(&rooms[..], [only] if only.listing == listing && only.room.to_string() == "pear"));

    let answer = server.get("/api/rooms");
    assert!(answer.contains("application/json") && answer.contains("nosniff"));
    assert!(answer.ends_with(&serde_json::to_string(&rooms).unwrap()));
    assert_eq!(server.metric("rooms"), 2);
}

#[test]
fn a_request_that_never_comes_gives_up_its_connection() {
    let server = Server::start(&["--max-connections", "1"]);
    let (mut idle, mut second) = (server.connect(), server.connect());
    assert_eq!(second.read(&mut [0]).unwrap_or(0), 0);
    assert!(idle.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let server = Server::start(&[]);
    for (arguments, message) in [
        (["--listen", &*server.address], "cannot listen on"),
        (["--web", "nowhere"], "no index.html in nowhere"),
        (["--data", "chainfall-data/chainfall.sqlite"], "cannot use chainfall-data/chainfall.sqlite"),
        (["--rated-set", "jammer.speed=1"], "jammer.speed"),
    ] {
        let said = server.run(&arguments).unwrap_err();
        assert!(said.contains(message), "{said}");
    }
}
