//! Taking all that has arrived into the player's folder.

use std::collections::{BTreeMap, BTreeSet};

use chainfall_core::Catalog;
use chainfall_platform::{files, text};
use chainfall_replay::{EXTENSION, Replay};
use chainfall_store::{
    Home, Notice, Notices,
    transfer::{ArrivedSettings, Fate, Kept, Kind, Parcel, Renames, Sorted},
};
use chainfall_ui::Phrase;

use crate::{check::check, words};

/// What came of an import.
#[derive(Default)]
#[non_exhaustive]
pub struct Import {
    /// Why some of it was not taken in.
    pub refusals: Vec<Phrase>,
    /// Settings that differ from the folder's. They are not used unless they are applied.
    pub settings: Option<ArrivedSettings>,
    pub(crate) kept: Vec<(Kind, Kept)>,
    /// How many things of each kind are new. Records and drills count one by one.
    pub(crate) added: BTreeMap<Kind, usize>,
    renames: Renames,
    seen: BTreeSet<Kind>,
}

impl Import {
    /// Keeps what is sound and new. The folder's own faults go to `notices`.
    pub fn run(sorted: Sorted, home: &Home, catalog: &Catalog, notices: &mut Notices) -> Self {
        let mut import =
            Self { refusals: sorted.refusals.into_iter().map(Into::into).collect(), ..Self::default() };
        let mut parcels: Vec<_> = sorted.parcels.into_iter().map(with_linked_replay).collect();
        // A font needs its language.
        parcels.sort_by_key(|parcel| (parcel.kind, !parcel.files.contains_key(".ftl")));
        for parcel in parcels {
            match check(&parcel, home, catalog).and_then(|()| Ok(import.take(&parcel, home, notices)?)) {
                Ok(added) => {
                    import.seen.insert(parcel.kind);
                    *import.added.entry(parcel.kind).or_default() += added;
                }
                Err(why) => import.refusals.push(why),
            }
        }
        import.added.retain(|_, count| *count > 0);
        import
    }

    fn take(&mut self, parcel: &Parcel, home: &Home, notices: &mut Notices) -> Result<usize, Notice> {
        let not_saved = |why| Notice::not_saved(parcel.origin.as_ref(), why);
        match parcel.kind {
            Kind::Records | Kind::Progress | Kind::Journey => home.unite(parcel, &self.renames, notices),
            Kind::Settings => {
                let settings = ArrivedSettings::read(parcel, &self.renames)?;
                if settings.would_replace(home) {
                    self.settings = Some(settings);
                    return Ok(0);
                }
                let is_first = !files::is_taken(&home.join(words::saved_file(parcel.kind)));
                settings.apply(home).map(|_| is_first.into()).map_err(not_saved)
            }
            kind => {
                let kept = home.keep(parcel, &mut self.renames).map_err(not_saved)?;
                // A language and its font are one pack.
                let is_counted = kind == Kind::Language
                    && self
                        .kept
                        .iter()
                        .any(|(_, other)| other.name == kept.name && other.fate != Fate::AlreadyThere);
                let is_new = kept.fate != Fate::AlreadyThere && !is_counted;
                self.kept.push((kind, kept));
                Ok(is_new.into())
            }
        }
    }

    /// The one thing that arrived, if there was only one.
    pub(crate) fn only(&self) -> Option<(Kind, &Kept)> {
        let (kind, first) = self.kept.first()?;
        let is_one = self.kept.iter().all(|(_, kept)| *kind == Kind::Language && kept.name == first.name);
        (self.seen.len() == 1 && (self.kept.len() == 1 || is_one)).then_some((*kind, first))
    }

    /// What the player should hear of all that went well.
    pub fn news(&self) -> Vec<Phrase> {
        let summary = match self.only() {
            Some((kind, kept)) if self.added.is_empty() => {
                Some(words::about("files-already-there", kind, kept))
            }
            Some((kind, kept)) => Some(words::about("files-added-one", kind, kept)),
            None if self.added.is_empty() => {
                (!self.seen.is_empty() && self.settings.is_none()).then(|| "files-nothing-new".into())
            }
            None => Some(Phrase::new("files-added").arg("things", words::counts(&self.added))),
        };
        let clashes = self.kept.iter().filter_map(|(kind, kept)| match &kept.fate {
            Fate::Renamed => Some(words::about("files-renamed", *kind, kept)),
            Fate::Replaced(backup) => {
                Some(words::about("files-replaced", *kind, kept).arg("backup", words::file_name(backup)))
            }
            Fate::Added | Fate::AlreadyThere => None,
        });
        summary.into_iter().chain(clashes).collect()
    }
}

/// A text that holds a link to a replay stands for that replay.
pub(crate) fn with_linked_replay(mut parcel: Parcel) -> Parcel {
    if parcel.kind == Kind::Position
        && !parcel.is_from_home
        && let Some(Ok(replay)) = text::decode(parcel.bytes()).ok().and_then(|text| Replay::from_link(&text))
    {
        (parcel.kind, parcel.files) = (Kind::Replay, [(format!(".{EXTENSION}"), replay.to_bytes())].into());
    }
    parcel
}
