use super::training::{Network, play_alone};

#[test]
fn a_narrow_search_attacks_and_survives() {
    let (attack, losses, _) = play_alone(Network::built_in(), 1, 500, 16);
    assert!(attack >= 300, "{attack}");
    assert_eq!(losses, 0);
}
