//! Synthesis and decoding, as errands.

use std::path::PathBuf;

use chainfall_platform::work::Errand;
use chainfall_store::Pack;
use serde::{Deserialize, Serialize};

use crate::{
    Effect,
    bank::Sound,
    clip::Clip,
    decode::Source,
    music::Tune,
    pack::{Contents, Found, MAX_EFFECT_SECONDS},
};

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Synthesise(Vec<Sound>),
    /// A mod's sound, with its place among the added ones.
    Decode(usize, Source),
    Pack {
        name: String,
        path: PathBuf,
        found: Result<Found, String>,
        purpose: Purpose,
    },
}

/// Why a pack is decoded.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Purpose {
    List,
    Play,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Delivery {
    BuiltIn(Sound, Clip),
    Added(usize, Result<Clip, String>),
    Listed(String),
    Loaded(String, Contents),
    Broken(PathBuf, String),
}

impl Order {
    /// The effects, and then each usual tune by itself, so that other work can come between them.
    pub(crate) fn for_built_in_sounds() -> impl Iterator<Item = Self> {
        let tunes = Tune::USUAL.map(|tune| vec![Sound::Tune(tune)]);
        std::iter::once(Effect::all().map(Sound::Effect).collect()).chain(tunes).map(Self::Synthesise)
    }

    /// It looks in the pack's folder.
    pub(crate) fn for_pack(pack: Pack, purpose: Purpose) -> Self {
        Self::Pack { found: Found::in_folder(&pack.path), name: pack.name, path: pack.path, purpose }
    }
}

impl Errand for Order {
    type Output = Delivery;

    fn run(self, send: &mut dyn FnMut(Delivery) -> bool) {
        match self {
            Self::Synthesise(sounds) => {
                sounds.into_iter().all(|sound| send(Delivery::BuiltIn(sound, sound.synthesise())))
            }
            Self::Decode(place, source) => send(Delivery::Added(place, source.decode(MAX_EFFECT_SECONDS))),
            Self::Pack { name, path, found, purpose } => {
                send(match (found.and_then(Found::decode), purpose) {
                    (Ok(_), Purpose::List) => Delivery::Listed(name),
                    (Ok(contents), Purpose::Play) => Delivery::Loaded(name, contents),
                    (Err(why), _) => Delivery::Broken(path, why),
                })
            }
        };
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use chainfall_platform::files;
    use chainfall_store::Home;
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::{decode::tests::OGG, pack::tests::write_sound};

    pub(crate) fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
    }

    fn delivery_of(order: Order) -> Delivery {
        let mut first = None;
        order.run(&mut |delivery| first.replace(delivery).is_some());
        first.unwrap()
    }

    /// The first delivery, once it is seen to be the same from a web worker.
    fn both_ways(order: Order) -> Delivery {
        let (there, here) = (sent(&delivery_of(sent(&order))), delivery_of(order));
        assert!(there == here);
        here
    }

    #[test]
    fn a_worker_makes_the_same_sounds() {
        assert!(Sound::all().all(|sound| sent(&sound) == sound));
        let first = both_ways(Order::for_built_in_sounds().next().unwrap());
        assert!(matches!(first, Delivery::BuiltIn(Sound::Effect(Effect::MenuMove), _)));
        assert!(matches!(both_ways(Order::Decode(3, Source::Bytes(OGG.into()))), Delivery::Added(3, Ok(_))));
        let lost = Source::File("no such file.wav".into());
        assert!(matches!(both_ways(Order::Decode(0, lost)), Delivery::Added(0, Err(_))));
    }

    #[test]
    fn a_worker_decodes_a_pack_whose_files_it_cannot_see() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("sounds/beeps");
        write_sound(&folder, "turn.wav", 9);
        let order =
            |purpose| Order::for_pack(Home::at(home.path()).pack_folders("sounds").remove(0), purpose);
        assert_eq!(both_ways(order(Purpose::List)), Delivery::Listed("beeps".into()));
        let (loaded, on_its_way) = (both_ways(order(Purpose::Play)), sent(&order(Purpose::Play)));

        files::write_atomically(&folder.join("turn.wav"), b"damaged").unwrap();
        assert_eq!(delivery_of(on_its_way), loaded);
        assert!(
            matches!(both_ways(order(Purpose::Play)), Delivery::Broken(_, why) if why.starts_with("turn.wav"))
        );
    }
}
