use chainfall_rules::{Actions, Button, Buttons, Controller, Handling, Rules, Style, Turn};

/// One letter a tick: `l`, `r`, `b` for both, `c` clockwise, `d` drop. Capitals have no piece.
fn play(style: Style, handling: Handling, controller: &mut Controller, ticks: &str) -> Vec<Actions> {
    let rules = Rules::classic();
    let read = |letter: char| {
        let buttons = match letter.to_ascii_lowercase() {
            'l' => Button::Left.into(),
            'r' => Button::Right.into(),
            'b' => Buttons::from(Button::Left).with(Button::Right),
            'c' => Button::Clockwise.into(),
            'd' => Button::HardDrop.into(),
            _ => Buttons::NONE,
        };
        controller.read(buttons, !letter.is_ascii_uppercase(), style, &handling, &rules)
    };
    ticks.chars().map(read).collect()
}

fn shifts(style: Style, handling: Handling, ticks: &str) -> String {
    let sign = |actions: &Actions| match actions.shift {
        0 => '.',
        -1 => '<',
        1 => '>',
        _ => '!',
    };
    play(style, handling, &mut Controller::default(), ticks).iter().map(sign).collect()
}

#[test]
fn auto_shift_starts_after_the_delay_of_each_style() {
    assert_eq!(shifts(Style::Puyo, Handling::default(), "lllllllllllll"), "<.......<.<.<");
    assert_eq!(shifts(Style::Mino, Handling::default(), "rrrrrrrrrrrrr"), ">........>.>.");
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes() {
    let mut handling = Handling::default();
    handling.shift_delay = Some(2);
    assert_eq!(shifts(Style::Mino, handling, "lllbbblllll"), "<.<>.>..<.<");
}

#[test]
fn a_repeat_of_zero_goes_to_the_wall() {
    let mut handling = Handling::default();
    (handling.shift_delay, handling.shift_repeat) = (Some(2), Some(0));
    assert_eq!(shifts(Style::Mino, handling, "llll"), "<.!!");
}

#[test]
fn a_turn_between_pieces_is_kept_only_if_the_handling_says_so() {
    let mut handling = Handling::default();
    let turns = |handling| -> Vec<_> {
        play(Style::Mino, handling, &mut Controller::default(), "CX..")
            .iter()
            .map(|actions| actions.turn)
            .collect()
    };
    assert_eq!(turns(handling), [None, None, Some(Turn::Clockwise), None]);
    handling.buffer = false;
    assert_eq!(turns(handling), [None; 4]);
}

#[test]
fn the_guard_swallows_only_an_early_hard_drop() {
    let (mut handling, mut controller) = (Handling::default(), Controller::default());
    handling.drop_guard_ticks = 3;
    controller.guard_next_drop(&handling);
    let actions = play(Style::Mino, handling, &mut controller, "XXXX.d.d");
    assert_eq!(actions.iter().position(|actions| actions.hard_drop), Some(7));
}
