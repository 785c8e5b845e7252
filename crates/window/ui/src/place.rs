/// A menu to which anyone may add. Entries are sorted by their `order`, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The title menu: the Journey is 5, versus 10, solo 20, online 30, the library 40, settings 80, quit 100.
    Title,
    /// The settings menu, after the language.
    Settings,
    /// The pause menu: resume is 10, retry 20, settings 80, quit 100.
    Pause,
    /// The results menu: the next harder thing is 5, rematch 10, quit 100.
    Results,
    /// The results of an online round: rematch is 10, say something 30, back to the lobby 90, leave 100.
    OnlineResults,
    /// Practice & Records: the tutorial is 10, how to play 20, the lab 30, replays 50, records 60, the profile 70,
    /// the history 75, characters 80.
    Library,
}
