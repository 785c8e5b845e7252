//! One seat's buttons, run-length coded so that a tick of the first seven costs a byte at most.
//!
//! A byte below 128 is those seven buttons in one tick. A byte `128 + n` holds the buttons for `n + 1`
//! more. From format 2 the byte 255 is no count: with the byte after it, it names the further buttons
//! that are held from the next tick on. It has room for eight.

use chainfall_rules::Buttons;

const REPEAT: u8 = 0x80;
const FURTHER: u8 = 0xFF;
const FIRST_FORMAT_WITH_FURTHER: u32 = 2;
const FIRST_BUTTONS: u32 = 7;

pub(super) fn pack(out: &mut Vec<u8>, ticks: &[Buttons]) {
    let mut further = 0;
    for run in ticks.chunk_by(PartialEq::eq) {
        let held = u8::from(run[0]);
        if std::mem::replace(&mut further, held >> FIRST_BUTTONS) != further {
            out.extend([FURTHER, further]);
        }
        out.push(held % REPEAT);
        out.extend(run[1..].chunks((FURTHER - REPEAT).into()).map(|more| REPEAT + (more.len() - 1) as u8));
    }
}

/// Takes exactly `count` ticks from the front of `bytes`, or fails.
pub(super) fn unpack(bytes: &mut &[u8], count: usize, format: u32) -> Option<Vec<Buttons>> {
    let (mut ticks, mut further) = (Vec::new(), 0);
    while ticks.len() < count {
        match *bytes.split_off_first()? {
            held @ ..REPEAT => ticks.push((further | held).into()),
            FURTHER if format >= FIRST_FORMAT_WITH_FURTHER => {
                further = u8::try_from(u32::from(*bytes.split_off_first()?) << FIRST_BUTTONS).ok()?;
            }
            more => ticks.resize(ticks.len() + usize::from(more - REPEAT) + 1, *ticks.last()?),
        }
    }
    (ticks.len() == count).then_some(ticks)
}

#[cfg(test)]
mod tests {
    use chainfall_rules::Button;

    use super::*;

    #[test]
    fn the_last_byte_is_a_count_in_format_1_and_the_half_turn_in_format_2() {
        assert_eq!(unpack(&mut &[8, 255][..], 129, 1), Some(vec![Button::Left.into(); 129]));

        let ticks =
            [vec![Buttons::from(Button::Left); 129], vec![Button::HalfTurn.into(), Buttons::NONE]].concat();
        let mut packed = Vec::new();
        pack(&mut packed, &ticks);
        assert_eq!(packed, [8, 254, 128, 255, 1, 0, 255, 0, 0]);
        assert_eq!(unpack(&mut &packed[..], 131, 2), Some(ticks));
    }

    #[test]
    fn a_button_that_does_not_exist_is_damage() {
        assert_eq!(unpack(&mut &[255, 2, 0][..], 1, 2), None);
    }
}
