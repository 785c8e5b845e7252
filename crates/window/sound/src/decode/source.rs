//! A sound file that a thread opens by itself, and that a web worker is sent whole.

use std::{borrow::Cow, io, path::PathBuf};

use chainfall_platform::files;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

use super::read;
use crate::clip::Clip;

pub(crate) enum Source {
    File(PathBuf),
    Bytes(Cow<'static, [u8]>),
    /// With the cause.
    Unreadable(String),
}

impl Source {
    /// Its sound, or why it has none.
    pub(crate) fn decode(&self, max_seconds: u32) -> Result<Clip, String> {
        let clip = match self {
            Self::File(path) => {
                files::open(path).map_err(Into::into).and_then(|file| read(file, max_seconds))
            }
            Self::Bytes(bytes) => read(&bytes[..], max_seconds),
            Self::Unreadable(why) => Err(io::Error::other(why.clone()).into()),
        };
        clip.map_err(|why| why.to_string())
    }
}

/// A file is read as it is sent.
impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Result<Cow<[u8]>, String> = match self {
            Self::File(path) => {
                files::read_up_to(path, u64::MAX).map(Cow::Owned).map_err(|why| why.to_string())
            }
            Self::Bytes(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::Unreadable(why) => Err(why.clone()),
        };
        bytes.as_deref().map(Bytes::new).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = Result::<ByteBuf, String>::deserialize(deserializer)?;
        Ok(bytes.map_or_else(Self::Unreadable, |bytes| Self::Bytes(bytes.into_vec().into())))
    }
}
