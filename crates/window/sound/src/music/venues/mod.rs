//! A score for each venue. Each is in another mode of the C major scale, so it has a key of its own
//! and the effects still play along.

mod forge;
mod glacier;
mod market;
mod meadow;
mod reef;
mod summit;

use chainfall_art::Venue;

use super::band::Song;

pub(super) fn song_of(venue: Venue) -> &'static Song {
    match venue {
        Venue::Market => &market::SONG,
        Venue::Glacier => &glacier::SONG,
        Venue::Forge => &forge::SONG,
        Venue::Reef => &reef::SONG,
        Venue::Summit => &summit::SONG,
        _ => &meadow::SONG,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::music::notation::{notes, pitch};

    fn songs() -> impl Iterator<Item = &'static Song> {
        Venue::ALL.iter().copied().map(song_of)
    }

    #[test]
    fn every_bar_is_full_and_keeps_to_the_scale_of_the_effects() {
        for (_, melody) in songs().flat_map(|song| song.sections).flat_map(|section| section.bars) {
            assert_eq!(melody.split(' ').count(), 8, "{melody}");
            for note in notes(melody.split(' ')) {
                assert!([0, 2, 4, 5, 7, 9, 11].contains(&(pitch(note.word).unwrap() % 12)), "{melody}");
            }
        }
    }

    #[test]
    fn no_two_share_a_key_or_come_within_ten_beats_a_minute() {
        let keys: HashSet<_> = songs().map(|song| &song.sections[0].bars[0].0[..1]).collect();
        assert_eq!(keys.len(), Venue::ALL.len());
        let mut tempos: Vec<_> = songs().map(|song| song.beats_per_minute as u32).collect();
        tempos.sort_unstable();
        assert!(tempos.is_sorted_by(|slower, faster| slower + 10 < *faster), "{tempos:?}");
    }
}
