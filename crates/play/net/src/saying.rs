use serde::{Deserialize, Serialize};

/// All that anyone can say in a room. Each machine shows it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are the phrases")]
pub enum Saying {
    Hello,
    GoodLuck,
    OneMoment,
    Nice,
    Oops,
    GoodGame,
    OneMore,
    Thanks,
    Sorry,
    Bye,
}

impl Saying {
    /// Every one, in the order of a menu.
    pub const ALL: [Self; 10] = [
        Self::Hello,
        Self::GoodLuck,
        Self::OneMoment,
        Self::Nice,
        Self::Oops,
        Self::GoodGame,
        Self::OneMore,
        Self::Thanks,
        Self::Sorry,
        Self::Bye,
    ];

    /// What its translations go by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hello => "hello",
            Self::GoodLuck => "good-luck",
            Self::OneMoment => "one-moment",
            Self::Nice => "nice",
            Self::Oops => "oops",
            Self::GoodGame => "good-game",
            Self::OneMore => "one-more",
            Self::Thanks => "thanks",
            Self::Sorry => "sorry",
            Self::Bye => "bye",
        }
    }
}
