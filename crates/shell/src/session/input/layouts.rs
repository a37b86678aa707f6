//! Guesses which key typed a letter, for terminals that send only the letter.

/// The keys that [`LAYOUTS`] list, by what they type on a US keyboard.
const US: &str = "qwertyuiopasdfghjklzxcvbnm,.";

/// What those keys type in the standard layout of each script. Where two share a letter, the
/// earlier is assumed until a letter of the later one is seen.
const LAYOUTS: [&str; 11] = [
    // Russian, Ukrainian and Belarusian.
    "йцукенгшщзфывапролдячсмитьбю",
    "йцукенгшщзфівапролдячсмитьбю",
    "йцукенгшўзфывапролдячсмітьбю",
    // Serbian and Macedonian.
    "љњертзуиопасдфгхјклжџцвбнм,.",
    "љњертѕуиопасдфгхјклзџцвбнм,.",
    // Greek and Georgian.
    ";ςερτυθιοπασδφγηξκλζχψωβνμ,.",
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ,.",
    // Hebrew, Arabic, Persian and Thai, escaped so that editors keep them in order.
    "/'\u{5e7}\u{5e8}\u{5d0}\u{5d8}\u{5d5}\u{5df}\u{5dd}\u{5e4}\
     \u{5e9}\u{5d3}\u{5d2}\u{5db}\u{5e2}\u{5d9}\u{5d7}\u{5dc}\u{5da}\
     \u{5d6}\u{5e1}\u{5d1}\u{5d4}\u{5e0}\u{5de}\u{5e6}\u{5ea}\u{5e5}",
    "\u{636}\u{635}\u{62b}\u{642}\u{641}\u{63a}\u{639}\u{647}\u{62e}\u{62d}\
     \u{634}\u{633}\u{64a}\u{628}\u{644}\u{627}\u{62a}\u{646}\u{645}\
     \u{626}\u{621}\u{624}\u{631}\u{fefb}\u{649}\u{629}\u{648}\u{632}",
    "\u{636}\u{635}\u{62b}\u{642}\u{641}\u{63a}\u{639}\u{647}\u{62e}\u{62d}\
     \u{634}\u{633}\u{6cc}\u{628}\u{644}\u{627}\u{62a}\u{646}\u{645}\
     \u{638}\u{637}\u{632}\u{631}\u{630}\u{62f}\u{67e}\u{648}.",
    "\u{e46}\u{e44}\u{e33}\u{e1e}\u{e30}\u{e31}\u{e35}\u{e23}\u{e19}\u{e22}\
     \u{e1f}\u{e2b}\u{e01}\u{e14}\u{e40}\u{e49}\u{e48}\u{e32}\u{e2a}\
     \u{e1c}\u{e1b}\u{e41}\u{e2d}\u{e34}\u{e37}\u{e17}\u{e21}\u{e43}",
];

/// The layout that a player seems to be using, if it is not a Latin one.
#[derive(Debug, Default)]
pub struct LayoutGuess(Option<&'static str>);

impl LayoutGuess {
    /// What the key that typed `letter` types on a US keyboard.
    pub fn base_key(&mut self, letter: char) -> Option<char> {
        let letter = letter.to_lowercase().next()?;
        if letter.is_ascii_alphabetic() {
            self.0 = None;
        } else if !letter.is_ascii() {
            // Punctuation is no evidence, though Hebrew's W key types it.
            let found = self.0.into_iter().chain(LAYOUTS).find(|layout| layout.contains(letter));
            self.0 = found.or(self.0);
        }
        let mut keys = self.0?.chars().zip(US.chars());
        keys.find(|&(typed, _)| typed == letter).map(|(_, base)| base)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bases(typed: &str) -> String {
        let mut guess = LayoutGuess::default();
        typed.chars().map(|letter| guess.base_key(letter).unwrap_or('-')).collect()
    }

    #[test]
    fn every_layout_lists_every_key() {
        assert_eq!(LAYOUTS.map(|layout| layout.chars().count()), [US.len(); LAYOUTS.len()]);
    }

    #[test]
    fn a_letter_that_only_one_layout_has_settles_what_the_others_mean() {
        assert_eq!(bases("цфЫвіз"), "wasdsp");
        assert_eq!(bases("дњасд"), "lwasd");
        assert_eq!(bases("'\u{5e9}'w'"), "-aw--");
        assert_eq!(bases("ςΑσδé"), "wasd-");
    }
}
