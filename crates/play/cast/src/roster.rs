//! Every character there is: the game's own, and the player's packs.

use std::sync::{Arc, LazyLock};

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_bot::Dial;
use chainfall_platform::text;
use chainfall_rules::Style;
use chainfall_seats::Personas;
use chainfall_store::{
    Home, Notice, Notices,
    transfer::{FolderChanged, Kind},
};

use crate::Character;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/characters/", $name, ".toml")))),*]
    };
}

/// In the order in which the Journey meets them.
pub(crate) const BUILT_IN: [(&str, &str); 12] =
    built_in!("pip", "tock", "bao", "kiri", "burr", "floe", "zizz", "cinder", "oona", "opal", "luma", "vega");

/// Up to here, a CPU with no name of its own has a beginner's face.
const BEGINNERS: Dial = Dial::new(300);

/// The characters, the game's own first. A pack takes the place of one of the same name.
#[derive(Resource, Clone, Debug)]
pub struct Cast(Vec<Arc<Character>>);

impl Default for Cast {
    fn default() -> Self {
        static OWN: LazyLock<Cast> = LazyLock::new(|| {
            let read = |(name, text)| Character::from_toml(name, text).expect("a test holds them valid");
            Cast(BUILT_IN.map(read).map(Arc::new).into())
        });
        OWN.clone()
    }
}

impl Cast {
    /// Each of them.
    pub fn all(&self) -> &[Arc<Character>] {
        &self.0
    }

    /// The one of this name.
    pub fn named(&self, name: &str) -> Option<&Arc<Character>> {
        self.0.iter().find(|character| character.name() == name)
    }

    /// The face of the plain CPU, with no habit, at this strength.
    pub fn stand_in(&self, style: Style, dial: Dial) -> &Arc<Character> {
        let name = match (style, dial <= BEGINNERS) {
            (Style::Puyo, true) => "pip",
            (Style::Mino, true) => "tock",
            (Style::Puyo, false) => "luma",
            (Style::Mino, false) => "vega",
        };
        self.own(name)
    }

    /// Whom the person at this place plays as until they choose. All have Fever's plain profile.
    pub(crate) fn usual(&self, style: Style, person: usize) -> &Arc<Character> {
        let names = if style == Style::Puyo { ["bao", "pip", "luma"] } else { ["kiri", "tock", "vega"] };
        self.own(names[person % names.len()])
    }

    fn own(&self, name: &str) -> &Arc<Character> {
        self.named(name).unwrap_or(&self.0[0])
    }

    fn add(&mut self, character: Character) {
        match self.0.iter_mut().find(|known| known.name() == character.name()) {
            Some(known) => *known = character.into(),
            None => self.0.push(character.into()),
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Home>().init_resource::<Notices>().add_observer(
        |changed: On<FolderChanged>, mut commands: Commands| {
            if changed.0 == Kind::Character {
                commands.queue(read_cast);
            }
        },
    );
    read_cast(app.world_mut());
}

fn read_cast(world: &mut World) {
    let (mut cast, mut personas) = (Cast::default(), Personas::default());
    for pack in world.resource::<Home>().pack_files(Kind::Character.folder(), "toml") {
        let text = text::read(&pack.path).map_err(|why| why.to_string());
        let name = pack.name.to_lowercase();
        match text.and_then(|text| Character::from_toml(&name, &text)) {
            Ok(character) => cast.add(character),
            Err(why) => {
                world.resource_mut::<Notices>().push(Notice::broken_pack(&pack.path, &why));
                personas.broken.insert(name, why);
            }
        }
    }
    personas.usable = cast.0.iter().map(|character| character.persona.clone()).collect();
    world.insert_resource(personas);
    world.insert_resource(cast);
}
