use crate::{BadKey, Key};

#[test]
fn a_key_is_read_however_it_was_copied() {
    let key = Key::draw().unwrap();
    let text = key.to_string();
    assert_eq!((text.len(), &text[..4]), (33, "CF1-"));
    let wide = text.chars().filter_map(|letter| char::from_u32(u32::from(letter) + 0xFEE0)).collect();
    let misread = format!("CF1{}", text[3..].replace('0', "O").replace('1', "l"));
    for typed in [text.to_lowercase(), format!(" “{text}”\r\n"), text.replace('-', " "), wide, misread] {
        assert_eq!(typed.parse(), Ok(key.clone()), "{typed}");
    }
    assert!(!format!("{key:?}").contains(&text[4..8]));
}

/// The pass is what servers know a player by, so it must never change.
#[test]
fn a_saved_key_keeps_its_pass_and_a_slip_is_noticed() {
    let text = "CF1-0000-0000-0410-6105-0R3G-G2BS";
    let pass = text.parse::<Key>().unwrap().pass_for(&"example.org".parse().unwrap());
    assert_eq!(&pass.0[..16], "372bcf504424d8bc");
    for slip in [
        text.replacen('-', "-0", 1),
        text.replace("CF1", "CF2"),
        text[..30].into(),
        text.replace("0000-", "0001-"),
        String::new(),
    ] {
        assert_eq!(slip.parse::<Key>(), Err(BadKey), "{slip}");
    }
}

#[test]
fn each_host_is_shown_another_pass() {
    let key = Key::draw().unwrap();
    let pass = |server: &str| key.pass_for(&server.parse().unwrap());
    assert_eq!(pass("https://example.org"), pass("http://Example.org:27480/game"));
    assert_eq!([pass("127.0.0.1:1"), pass("[::1]:2")], [pass("localhost"), pass("localhost")]);
    assert_ne!(pass("example.org"), pass("example.com"));
}
