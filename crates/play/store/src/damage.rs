//! The ways in which a saved file goes wrong.

use std::path::Path;

use crate::Notice;

/// Why some or all of a file was not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Empty,
    CutShort,
    /// It is not text, or not TOML.
    Garbage(String),
    /// Values are out of range, of the wrong type or under unknown keys.
    Values(Vec<String>),
    Newer(i64),
}

impl Damage {
    pub(crate) fn notice(&self, path: &Path, backup: Option<&Path>) -> Notice {
        const MOST_LISTED: usize = 3;
        let notice = match self {
            Self::Empty => Notice::new("notice-empty"),
            Self::CutShort => Notice::new("notice-cut-short"),
            Self::Garbage(why) => Notice::new("notice-garbage").arg("why", why),
            Self::Newer(version) => Notice::new("notice-newer").arg("version", version),
            Self::Values(whys) => {
                let mut why = whys[..whys.len().min(MOST_LISTED)].join("; ");
                if whys.len() > MOST_LISTED {
                    why += &format!(" (+{})", whys.len() - MOST_LISTED);
                }
                Notice::new("notice-values").arg("why", why)
            }
        };
        let backup = backup.and_then(Path::file_name).map_or("none".into(), |name| name.to_string_lossy());
        notice.arg("file", path.display()).arg("backup", backup)
    }
}
