//! What screens are called.

use chainfall_driver::GameKind;

/// The name under which a screen was [added](crate::UiAppExt::add_screen).
pub type ScreenId = &'static str;

macro_rules! screens {
    ($($(#[$about:meta])* $screen:ident = $id:literal,)*) => {
        /// The game's own screens. A mod names its own with strings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Screen {
            $($(#[$about])* $screen,)*
        }

        impl Screen {
            /// Its name in the stack.
            pub const fn id(self) -> ScreenId {
                match self {
                    $(Self::$screen => $id,)*
                }
            }

            /// The built-in screen of this name.
            pub fn from_id(id: &str) -> Option<Self> {
                match id {
                    $($id => Some(Self::$screen),)*
                    _ => None,
                }
            }
        }
    };
}

screens! {
    /// The first menu.
    Title = "title",
    /// Setting up a match.
    Versus = "versus",
    /// The list of solo modes.
    SoloModes = "solo-modes",
    /// Setting up a solo game.
    Solo = "solo",
    /// A local game's boards.
    Game = "game",
    /// The menu over them.
    Pause = "pause",
    /// What came of a local round.
    Results = "results",
    /// The list of record tables.
    Records = "records",
    /// One of them.
    RecordTable = "records-table",
    /// Every game that was finished, with averages.
    History = "history",
    /// How to play.
    Guide = "guide",
    /// The list of settings.
    Settings = "settings",
    /// Keys and pad buttons.
    Controls = "controls",
    /// Auto-shift and the like.
    Handling = "handling",
    /// A board to try them on.
    Trial = "handling-trial",
    /// Gestures or buttons on screen.
    Touch = "touch",
    /// The skin and the window.
    Video = "video",
    /// Volumes and sound packs.
    Sound = "sound",
    /// Opening files, moving the whole folder, and the list of packs.
    Files = "files-page",
    /// Giving a file's path.
    OpenFile = "files-open",
    /// One pack.
    Pack = "files-pack",
    /// The question before one is removed.
    RemovePack = "files-remove-pack",
    /// The question before settings are replaced.
    ReplaceSettings = "files-replace-settings",
    /// The list of replays.
    Replays = "replays",
    /// One of them.
    Replay = "replay",
    /// The question before one is deleted.
    DeleteReplay = "delete replay",
    /// A replay's boards.
    Viewer = "viewer",
    /// Choosing a seat of it to play on in.
    TakeOver = "take over",
    /// The way into the practice lab.
    Lab = "lab",
    /// The lab's board.
    LabBoard = "lab-board",
    /// The menu over it.
    LabMenu = "lab-menu",
    /// Its queue, clock and tray.
    LabSetup = "lab-setup",
    /// Saving a position.
    LabSave = "lab-save-as",
    /// The list of saved positions.
    LabOpen = "lab-open",
    /// The list of puyo drills.
    PuyoDrills = "lab-drills-puyo",
    /// The list of mino drills.
    MinoDrills = "lab-drills-mino",
    /// A game's mistakes.
    Review = "lab-review",
    /// What can be done about one of them.
    Mistake = "lab-mistake",
    /// Rebinding the lab's keys.
    LabKeys = "lab-keys",
    /// The ways into online play.
    Online = "online",
    /// Giving a room's link or code.
    JoinByLink = "online-link",
    /// The list of a server's public rooms.
    PublicRooms = "online-public",
    /// The choice between a seat in one room and watching it.
    PlayOrWatch = "online-play-or-watch",
    /// The way into a rated match, and the player's standing.
    QuickMatch = "online-quick",
    /// The question before one is given up between its rounds.
    Forfeit = "online-forfeit",
    /// The player's latest rated matches.
    MatchHistory = "online-history",
    /// The key that they are known by.
    PlayerKey = "online-key",
    /// Giving one from another device.
    EnterKey = "online-key-enter",
    /// The question before it is deleted.
    DeleteKey = "online-key-delete",
    /// A server's best ratings and solo games.
    Leaderboards = "online-leaderboards",
    /// The ways to play with no server.
    LocalNetwork = "online-local",
    /// Opening a room on this machine.
    Host = "online-host",
    /// Entering one by its address.
    Join = "online-join",
    /// Waiting to be let in.
    Calling = "online-calling",
    /// The lobby.
    Room = "online-room",
    /// How its rules differ from the usual.
    RoomRules = "online-rules",
    /// The phrases that can be said in it.
    Say = "online-say",
    /// Those whom its host can remove.
    Guests = "online-guests",
    /// The question before one is removed.
    RemoveGuest = "online-remove",
    /// An online game's boards.
    OnlineGame = "online-game",
    /// The menu over them.
    OnlineMenu = "online-menu",
    /// What came of an online round.
    OnlineResults = "online-results",
    /// Why one came to nothing.
    NoResult = "online-no-result",

    /// Practice & Records.
    Library = "library",
    /// The lab's list of forms to build from random pairs.
    Forms = "lab-forms",
    /// Choosing whom to play as.
    Characters = "characters",
    /// The offer of the tutorial, at the first launch.
    Welcome = "journey-welcome",
    /// The Journey's map.
    Journey = "journey-map",
    /// The list of lessons.
    Tutorial = "journey-tutorial",
    /// The board of a lesson or a puzzle.
    Lesson = "journey-lesson",
    /// The menu over it.
    LessonMenu = "journey-lesson-menu",
    /// What came of it.
    LessonEnd = "journey-lesson-end",
    /// The player's lifetime figures.
    Profile = "journey-profile",
}

impl Screen {
    /// The screen that shows the boards of this kind of game.
    pub const fn boards_of(kind: GameKind) -> Self {
        match kind {
            GameKind::Replay => Self::Viewer,
            GameKind::Lab => Self::LabBoard,
            GameKind::Online => Self::OnlineGame,
            GameKind::Lesson => Self::Lesson,
            GameKind::Trial => Self::Trial,
            _ => Self::Game,
        }
    }

    /// The menu that the pause key opens over a game between players.
    pub const fn pause_menu_of(kind: GameKind) -> Option<Self> {
        match kind {
            GameKind::Local => Some(Self::Pause),
            GameKind::Online => Some(Self::OnlineMenu),
            GameKind::Lesson => Some(Self::LessonMenu),
            _ => None,
        }
    }

    /// The screen that follows a round of such a game.
    pub const fn results_of(kind: GameKind) -> Option<Self> {
        match kind {
            GameKind::Local => Some(Self::Results),
            GameKind::Online => Some(Self::OnlineResults),
            _ => None,
        }
    }
}

/// A [`Screen`], or the name of a mod's.
pub trait IntoScreenId {
    /// Its name in the stack.
    fn into_screen_id(self) -> ScreenId;
}

impl IntoScreenId for Screen {
    fn into_screen_id(self) -> ScreenId {
        self.id()
    }
}

impl IntoScreenId for ScreenId {
    fn into_screen_id(self) -> ScreenId {
        self
    }
}

impl IntoScreenId for &'static mut str {
    fn into_screen_id(self) -> ScreenId {
        self
    }
}

impl<T: IntoScreenId + Copy> IntoScreenId for &T {
    fn into_screen_id(self) -> ScreenId {
        (*self).into_screen_id()
    }
}
