//! The rivals of the cups. Difficulty sets how well they drive, and character how they go about it.

use strum::VariantArray;
use tuicade_engine::Rival;

use super::skill::{Foes, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Character {
    Steady,
    Hare,
    Magpie,
    Closer,
    Bruiser,
    Trapper,
}

impl Character {
    pub const fn rival(self) -> Rival {
        let (name, about) = match self {
            Self::Steady => ("Sunny", "Keeps to the line, and out of trouble"),
            Self::Hare => ("Dash", "Flies off the line, then fades"),
            Self::Magpie => ("Maggie", "Goes out of her way for every flag"),
            Self::Closer => ("Tarn", "Hangs back, then charges on the last lap"),
            Self::Bruiser => ("Brick", "Leans on anyone who comes alongside"),
            Self::Trapper => ("Vesper", "Leaves floats in the pylons' gates"),
        };
        Rival { name, about }
    }

    pub fn of(rival: &Rival) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|character| character.rival() == *rival)
    }

    /// Only the bruiser picks fights, so that each can be told by what it does.
    pub const fn shape(self, skill: Skill) -> Skill {
        let skill = Skill { foes: Foes::Nobody, ..skill };
        match self {
            Self::Steady | Self::Trapper => skill,
            Self::Hare => Skill { sharp_start: 1.0, ..skill },
            Self::Magpie => Skill { alertness: 1.0, ..skill },
            Self::Closer => Skill { sharp_start: 0.0, ..skill },
            Self::Bruiser => Skill { foes: Foes::Anybody, ..skill },
        }
    }

    /// What it adds to the share of its top speed that it dares, with `done` of the race run.
    pub const fn effort(self, done: f32) -> f32 {
        match (self, done) {
            (Self::Hare, ..0.35) => 0.15,
            (Self::Hare, 0.6..) => -0.16,
            (Self::Closer, ..0.62) => -0.09,
            (Self::Closer, _) => 0.2,
            (Self::Magpie, _) => -0.02,
            _ => 0.0,
        }
    }
}
