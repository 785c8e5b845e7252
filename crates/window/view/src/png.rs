use std::{io, path::Path};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    render::render_resource::TextureFormat,
};
use chainfall_art::Picture;
use chainfall_platform::files;

const MOST_BYTES: u64 = 64 << 20;
const LONGEST_SIDE: u32 = 4096;

/// Why a file is not a usable picture.
#[derive(Debug, thiserror::Error)]
pub(super) enum PngError {
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("it is not a PNG file")]
    NotPng,
    #[error("it is over the limit of 64 MiB")]
    TooLong,
    #[error("it is {0}x{1} pixels; neither side may be over {LONGEST_SIDE}")]
    TooLarge(u32, u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// The bytes of a PNG file whose declared size is fit to decode.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, PngError> {
    let bytes = files::read_up_to(path, MOST_BYTES)?;
    check(&bytes)?;
    Ok(bytes)
}

/// Refuses what is not a PNG, or declares a size that is not fit to decode.
pub(super) fn check(bytes: &[u8]) -> Result<(), PngError> {
    let header = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR").ok_or(PngError::NotPng)?;
    let &[width, height, ..] = header.as_chunks().0 else { return Err(PngError::NotPng) };
    match [width, height].map(u32::from_be_bytes) {
        [width, height] if width.max(height) > LONGEST_SIDE => Err(PngError::TooLarge(width, height)),
        _ if bytes.len() as u64 > MOST_BYTES => Err(PngError::TooLong),
        _ => Ok(()),
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, PngError> {
    let (kind, compressed) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let image = Image::from_buffer(
        bytes,
        kind,
        compressed,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    )
    .map_err(|why| PngError::Damaged(why.to_string()))?;
    let data = image.data.as_deref().unwrap_or_default();
    // Bevy widens every 8-bit kind to RGBA, but leaves the 16-bit ones as they are.
    let narrowed = || -> Vec<u8> {
        data.as_chunks().0.iter().map(|&wide| (u16::from_ne_bytes(wide) >> 8) as u8).collect()
    };
    let rgba = match image.texture_descriptor.format {
        TextureFormat::Rgba8UnormSrgb => data.to_vec(),
        format => match format.components() {
            1 => narrowed().iter().flat_map(|&grey| [grey, grey, grey, u8::MAX]).collect(),
            2 => {
                narrowed().as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
            }
            _ => narrowed(),
        },
    };
    Picture::from_rgba(image.width(), image.height(), &rgba)
        .ok_or_else(|| PngError::Damaged("it has no pixels".into()))
}
