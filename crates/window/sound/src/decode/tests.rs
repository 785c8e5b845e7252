use super::*;

/// A quarter of a second at 44.1 kHz: 440 Hz at half of full scale on the left, and silence on the right.
pub(crate) const OGG: &[u8] = include_bytes!("tone.ogg");

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes()[..], body].concat()
}

fn format(encoding: u16, channels: u16, rate: u32, width: u16) -> Vec<u8> {
    let halves = |words: [u16; 2]| words.map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(channels * width)].map(u32::to_le_bytes).concat();
    [halves([encoding, channels]), rates, halves([channels * width, 8 * width])].concat()
}

fn riff(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

/// One second of the same sample.
fn wav(encoding: u16, channels: u16, rate: u32, sample: &[u8]) -> Vec<u8> {
    let format = format(encoding, channels, rate, sample.len() as u16);
    riff(&[chunk(b"fmt ", &format), chunk(b"data", &sample.repeat(rate as usize * usize::from(channels)))])
}

#[track_caller]
fn assert_a_second_at_minus_half(bytes: &[u8]) {
    let clip = read(bytes, 1).unwrap();
    assert_eq!(clip.len(), SAMPLE_RATE as usize);
    assert!(clip.frames().flatten().all(|sample| (sample + 0.5).abs() < 0.001));
}

#[test]
fn every_common_layout_gives_the_same_sound() {
    assert_a_second_at_minus_half(&wav(1, 1, 8000, &[0x40]));
    assert_a_second_at_minus_half(&wav(1, 2, 44_100, &[0, 0xC0]));
    assert_a_second_at_minus_half(&wav(1, 1, 96_000, &[0, 0, 0xC0]));
    assert_a_second_at_minus_half(&wav(1, 1, 8000, &[0, 0, 0, 0xC0]));
    assert_a_second_at_minus_half(&wav(3, 2, 48_000, &(-0.5_f32).to_le_bytes()));
    assert_a_second_at_minus_half(&wav(3, 2, 22_050, &(-0.5_f64).to_le_bytes()));

    let extensible = [format(0xFFFE, 1, 8000, 8), vec![22, 0, 64, 0, 4, 0, 0, 0, 3, 0], vec![0; 14]].concat();
    let data = chunk(b"data", &(-0.5_f64).to_le_bytes().repeat(8000));
    assert_a_second_at_minus_half(&riff(&[chunk(b"fmt ", &extensible), data]));
}

#[test]
fn odd_chunks_are_passed_with_or_without_their_padding() {
    let (format, data) = (chunk(b"fmt ", &format(1, 1, 11_025, 1)), chunk(b"data", &[0x40; 11_025]));
    for padding in [&b"\0"[..], b" ", b""] {
        let odd = [&chunk(b"LIST", b"odd"), padding].concat();
        let chunks = [odd.clone(), format.clone(), odd.clone(), data.clone(), padding.into(), odd];
        assert_a_second_at_minus_half(&riff(&chunks));
    }
}

#[test]
fn a_wav_from_a_pipe_is_read_to_its_end() {
    let mut bytes = wav(1, 1, 8000, &[0, 0xC0]);
    bytes[40..44].fill(0xFF);
    assert_a_second_at_minus_half(&bytes);
}

#[test]
fn ogg_vorbis_keeps_its_length_its_pitch_and_its_sides() {
    let clip = read(OGG, 1).unwrap();
    assert_eq!(clip.len(), SAMPLE_RATE as usize / 4);
    for (index, [left, right]) in clip.frames().enumerate() {
        let tone = 0.5 * (std::f32::consts::TAU * 440.0 * index as f32 / SAMPLE_RATE as f32).sin();
        assert!((left - tone).abs() < 0.08 && right.abs() < 0.08, "{left} {right} at {index}");
    }
}

#[test]
fn unusable_files_say_why() {
    let good = wav(1, 1, 8000, &[0, 0]);
    for (bytes, seconds, why) in [
        (&b"ID3 and so on"[..], 1, "WAV or Ogg"),
        (&good[..good.len() / 2], 1, "cut short"),
        (&good[..30], 1, "ends before"),
        (&good, 0, "limit"),
        (&wav(1, 6, 8000, &[0]), 1, "6 channels"),
        (&wav(1, 1, 100, &[0]), 1, "100 Hz"),
        (&wav(17, 1, 8000, &[0]), 1, "save it as PCM"),
        (&OGG[..OGG.len() - 9], 1, "cut short"),
        (OGG, 0, "limit"),
    ] {
        let problem = read(bytes, seconds).unwrap_err().to_string();
        assert!(problem.contains(why), "{problem}");
    }
}

#[test]
fn no_damaged_header_panics() {
    for good in [&wav(1, 2, 8000, &[0; 3]), OGG] {
        let mut refused = 0;
        for (place, byte) in (0..68).flat_map(|place| [0, 1, 0x80, 0xFF].map(|byte| (place, byte))) {
            let mut bytes = good.to_vec();
            bytes[place] = byte;
            refused += usize::from(read(&bytes[..], 2).is_err());
        }
        assert!(refused > 80, "only {refused} were refused");
    }
}
