//! PNG files, for the examples.

use chainfall_art::Picture;

pub fn encode(picture: &Picture) -> Vec<u8> {
    let (width, height) = picture.size();
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 6, 0, 0, 0]].concat();
    let rows: Vec<u8> =
        picture.rgba().chunks(width as usize * 4).flat_map(|row| [&[0], row].concat()).collect();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in [
        (b"IHDR", header),
        (b"IDAT", miniz_oxide::deflate::compress_to_vec_zlib(&rows, 7)),
        (b"IEND", vec![]),
    ] {
        let body = [kind, &data[..]].concat();
        file.extend(
            [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat(),
        );
    }
    file
}
