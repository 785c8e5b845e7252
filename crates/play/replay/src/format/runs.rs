//! One seat's buttons, run-length coded so that no tick costs much over a byte.
//!
//! They come in *planes* of eight buttons, after a byte that counts those, so more buttons need no new
//! format. In a plane, a byte `n` below 128 is followed by `n + 1` ticks, and a byte `128 + n` by one that
//! lasts `n + 3` ticks.

use chainfall_rules::Buttons;

const PLANES: u8 = 1;
const REPEAT: u8 = 0x80;
const LONGEST_LIST: usize = REPEAT as usize;
/// A shorter run would cost more than listing it.
const SHORTEST_RUN: usize = 3;

pub(super) fn pack(out: &mut Vec<u8>, ticks: &[Buttons]) {
    let write_list = |out: &mut Vec<u8>, listed: &mut Vec<u8>| {
        for list in std::mem::take(listed).chunks(LONGEST_LIST) {
            out.push(list.len() as u8 - 1);
            out.extend(list);
        }
    };
    out.push(PLANES);
    let mut listed = Vec::new();
    for run in ticks.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(SHORTEST_RUN + LONGEST_LIST - 1)) {
        match run.len().checked_sub(SHORTEST_RUN) {
            None => listed.extend(run.iter().copied().map(u8::from)),
            Some(more) => {
                write_list(out, &mut listed);
                out.extend([REPEAT + more as u8, run[0].into()]);
            }
        }
    }
    write_list(out, &mut listed);
}

/// Takes exactly `count` ticks from the front of `bytes`, or fails.
pub(super) fn unpack(bytes: &mut &[u8], count: usize, format: u32) -> Option<Vec<Buttons>> {
    let take_run = if format == 1 { take_run_of_format_1 } else { take_run };
    if format > 1 && *bytes.split_off_first()? != PLANES {
        return None;
    }
    let mut ticks = Vec::new();
    while ticks.len() < count {
        take_run(bytes, &mut ticks)?;
    }
    (ticks.len() == count).then_some(ticks)
}

fn take_run(bytes: &mut &[u8], ticks: &mut Vec<Buttons>) -> Option<()> {
    match *bytes.split_off_first()? {
        last @ ..REPEAT => {
            ticks.extend(bytes.split_off(..=usize::from(last))?.iter().copied().map(Buttons::from))
        }
        more => {
            let held = Buttons::from(*bytes.split_off_first()?);
            ticks.resize(ticks.len() + usize::from(more - REPEAT) + SHORTEST_RUN, held);
        }
    }
    Some(())
}

/// It had seven buttons: a byte below 128 is one tick, and a byte `128 + n` holds that for `n + 1` more.
fn take_run_of_format_1(bytes: &mut &[u8], ticks: &mut Vec<Buttons>) -> Option<()> {
    match *bytes.split_off_first()? {
        held @ ..REPEAT => ticks.push(held.into()),
        more => ticks.resize(ticks.len() + usize::from(more - REPEAT) + 1, *ticks.last()?),
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use chainfall_rules::Button;

    use super::*;

    #[test]
    fn both_formats_are_read_and_the_second_holds_the_half_turn() {
        let mut ticks = vec![Buttons::from(Button::Left); 131];
        assert_eq!(unpack(&mut &[8, 255, 129][..], 131, 1).as_ref(), Some(&ticks));

        ticks.extend([Button::HalfTurn.into(), Buttons::NONE]);
        let mut packed = Vec::new();
        pack(&mut packed, &ticks);
        assert_eq!(packed, [1, 255, 8, 2, 8, 128, 0]);
        assert_eq!(unpack(&mut &packed[..], 133, 2), Some(ticks));
    }

    #[test]
    fn a_plane_of_buttons_that_do_not_exist_is_refused() {
        assert_eq!(unpack(&mut &[2, 0, 0, 0, 0][..], 1, 2), None);
    }
}
