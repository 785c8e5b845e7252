/// A sound effect. Those with a number rise step by step, and stay on their last step beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A piece moved sideways.
    Shift,
    /// A piece turned.
    Turn,
    /// A piece moved down by soft drop.
    SoftDrop,
    /// A piece was hard dropped.
    HardDrop,
    /// A piece went into hold.
    Hold,
    /// A pair came to rest.
    PuyoLock,
    /// A tetromino came to rest.
    MinoLock,
    /// The link of a chain with this number, from 1 to 19.
    Link(u32),
    /// A clear of 1 to 4 lines.
    Lines(u32),
    /// REN, from 1 to 15.
    Ren(u32),
    /// A T-spin.
    Spin,
    /// A back-to-back clear.
    BackToBack,
    /// An all clear or a perfect clear.
    AllClear,
    /// An attack went out.
    Attack,
    /// An attack was cancelled.
    Offset,
    /// A row of jammers or less landed.
    Jammers,
    /// More than a row of jammers landed.
    ManyJammers,
    /// Garbage lines rose.
    Garbage,
    /// A board is close to losing.
    Danger,
    /// Margin time lowered the rate.
    Margin,
    /// A second of a countdown passed.
    Count,
    /// The round began.
    Go,
    /// A board lost.
    Knockout,
    /// A round was won, or a goal reached.
    Victory,
    /// A step up, such as a new level.
    LevelUp,
    /// A power began, such as Fever.
    PowerUp,
    /// A power ended, or a try failed.
    PowerDown,
    /// The focus moved in a menu.
    MenuMove,
    /// A value changed in a menu.
    MenuChange,
    /// A menu entry was chosen.
    MenuAccept,
    /// A menu was left.
    MenuBack,
    /// A menu entry cannot be chosen.
    MenuRefuse,
    /// A sound that a mod [added](crate::SoundAppExt::add_sound), by its name.
    Added(&'static str),
    /// A second passed of the countdown to a swap.
    SwapWarning,
    /// A seat's two boards changed places.
    Swap,
    /// A swap combo at this count, from 1 to 8.
    SwapCombo(u32),
    /// A star was earned.
    Star,
    /// A character's picture swept across the screen.
    CutIn,
}

impl Effect {
    const LINKS: u32 = 19;
    const LINES: u32 = 4;
    const RENS: u32 = 15;
    const SWAP_COMBOS: u32 = 8;
    /// The handling of a piece.
    pub(crate) const MOVES: [Self; 7] =
        [Self::Shift, Self::Turn, Self::SoftDrop, Self::HardDrop, Self::Hold, Self::PuyoLock, Self::MinoLock];

    /// Every effect that has a sound of its own.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let menu = [Self::MenuMove, Self::MenuChange, Self::MenuAccept, Self::MenuBack, Self::MenuRefuse];
        let round = [
            Self::Count,
            Self::Go,
            Self::Danger,
            Self::Margin,
            Self::Knockout,
            Self::Victory,
            Self::LevelUp,
            Self::PowerUp,
            Self::PowerDown,
            Self::SwapWarning,
            Self::Swap,
            Self::Star,
            Self::CutIn,
        ];
        let attacks = [
            Self::Spin,
            Self::BackToBack,
            Self::AllClear,
            Self::Attack,
            Self::Offset,
            Self::Jammers,
            Self::ManyJammers,
            Self::Garbage,
        ];
        (menu.into_iter().chain(round).chain(Self::MOVES).chain(attacks))
            .chain((1..=Self::LINKS).map(Self::Link))
            .chain((1..=Self::LINES).map(Self::Lines))
            .chain((1..=Self::RENS).map(Self::Ren))
            .chain((1..=Self::SWAP_COMBOS).map(Self::SwapCombo))
    }

    /// The one of [`all`](Self::all) that stands for this.
    pub(crate) fn in_range(self) -> Self {
        match self {
            Self::Link(step) => Self::Link(step.clamp(1, Self::LINKS)),
            Self::Lines(step) => Self::Lines(step.clamp(1, Self::LINES)),
            Self::Ren(step) => Self::Ren(step.clamp(1, Self::RENS)),
            Self::SwapCombo(step) => Self::SwapCombo(step.clamp(1, Self::SWAP_COMBOS)),
            other => other,
        }
    }

    /// The step before this one, if it is a rising effect past its first.
    pub(crate) fn step_below(self) -> Option<Self> {
        match self {
            Self::Link(step @ 2..) => Some(Self::Link(step - 1)),
            Self::Lines(step @ 2..) => Some(Self::Lines(step - 1)),
            Self::Ren(step @ 2..) => Some(Self::Ren(step - 1)),
            Self::SwapCombo(step @ 2..) => Some(Self::SwapCombo(step - 1)),
            _ => None,
        }
    }

    /// Its file's name in a sound pack, without the extension: `hard_drop`, `link_3`.
    pub(crate) fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            if !name.is_empty() && (letter == '(' || letter.is_uppercase()) {
                name.push('_');
            }
            if letter.is_alphanumeric() {
                name.push(letter.to_ascii_lowercase());
            }
        }
        name
    }
}
