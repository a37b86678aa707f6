//! The layout that every game's map files share: `key: value` lines, then `---` and a picture.
//!
//! Above the `---`, blank lines and comments from `#` on are skipped, and keys take any case.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use glam::IVec2;

use super::MapError;
use crate::parse::{invisible_name, number, numbered_lines, unknown_name, words};
use crate::text::sanitized;

/// Keys that any map may have, whatever its game.
const COMMON_KEYS: [&str; 3] = ["game", "title", "about"];
pub(super) const PICTURE_RULE: &str = "---";

fn is_common_key(key: &str) -> bool {
    COMMON_KEYS.iter().any(|common| common.eq_ignore_ascii_case(key))
}

pub(super) fn title_of_file(file: &str) -> String {
    sanitized(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy())
}

/// A line less its comment. In prose such as `title: Track #2`, a `#` before a digit is text.
pub(super) fn uncommented(line: &str) -> &str {
    let is_prose = line.split_once(':').is_some_and(|(key, _)| is_common_key(key.trim()));
    let is_text = |at: usize| is_prose && line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_text(at));
    line[..comment.unwrap_or(line.len())].trim()
}

/// One `key: value` line.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    file: &'a str,
    line: usize,
    /// As it was written.
    pub key: &'a str,
    /// Without its comment, or any spaces around it.
    pub value: &'a str,
}

impl<'a> Field<'a> {
    /// The parts of the value, between spaces or commas.
    pub fn words(&self) -> Vec<&'a str> {
        words(self.value)
    }

    /// As [`words`](Self::words), for numbers that may have a fraction. It refuses `1,5`, which
    /// may be two numbers or one.
    pub fn decimals(&self) -> Result<Vec<&'a str>, MapError> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        for word in self.value.split_whitespace().map(|word| word.trim_matches(',')) {
            if let Some((whole, fraction)) = word.split_once(',')
                && is_digits(whole.trim_start_matches(['-', '+']))
                && is_digits(fraction)
            {
                return Err(self.error(format!(
                    "'{word}' is ambiguous: write '{whole} {fraction}' for two numbers, or '{whole}.{fraction}' for one"
                )));
            }
        }
        Ok(self.words())
    }

    /// A fault on this line.
    pub fn error(&self, cause: impl Display) -> MapError {
        MapError::new(self.file, self.line, cause)
    }

    /// Reads `word`, the whole value or a part of it, as a number within `range`.
    pub fn number<T>(&self, word: &str, range: RangeInclusive<T>) -> Result<T, MapError>
    where
        T: FromStr + PartialOrd + Display,
    {
        number(self.key, word, range).map_err(|cause| self.error(cause))
    }

    /// Reads `word` as the name of one of an enum's variants.
    pub fn variant<T: FromStr + strum::VariantNames>(&self, word: &str) -> Result<T, MapError> {
        let known = T::VARIANTS.iter().copied();
        word.to_lowercase().parse().map_err(|_| self.error(unknown_name(self.key, word, known)))
    }
}

/// A map file, split into its fields and its picture.
#[derive(Clone, Debug)]
pub struct MapSource<'a> {
    file: &'a str,
    fields: Vec<Field<'a>>,
    /// The line number of the picture's top row.
    picture_line: usize,
    rows: Vec<Vec<char>>,
    reported: RefCell<Vec<MapError>>,
}

impl<'a> MapSource<'a> {
    /// The largest that a map's file may be.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Splits a map's text. `file` is its name in errors.
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, MapError> {
        let reported = RefCell::default();
        let mut source =
            Self { file, fields: Vec::new(), picture_line: 1, rows: Vec::new(), reported };
        if text.len() > Self::MOST_BYTES {
            return Err(source.error("a map may be 1 MiB at most"));
        }
        let mut lines = numbered_lines(text).peekable();
        for (line, content) in lines.by_ref().take_while(|(_, row)| row.trim() != PICTURE_RULE) {
            let content = uncommented(content);
            if let Some((key, value)) = content.split_once(':') {
                source.fields.push(Field { file, line, key: key.trim(), value: value.trim() });
            } else if !content.is_empty() {
                let cause = "expected 'key: value', a '#' comment, or '---' before the picture";
                source.report(MapError::new(file, line, cause));
            }
        }
        source.take_reported()?;
        while lines.next_if(|(_, row)| row.is_empty()).is_some() {}
        source.picture_line = lines.peek().map_or(1, |&(line, _)| line);
        source.rows = lines.map(|(_, row)| row.chars().collect()).collect();
        while source.rows.pop_if(|row| row.is_empty()).is_some() {}
        Ok(source)
    }

    /// Refuses any key but `keys` and the ones that all maps share.
    pub fn allow_only(&self, keys: &[&str]) -> Result<(), MapError> {
        let known = || keys.iter().chain(&COMMON_KEYS).copied();
        let is_stray = |field: &&Field| !known().any(|key| key.eq_ignore_ascii_case(field.key));
        let strays = self.fields.iter().filter(is_stray);
        MapError::fail_on_any(strays.map(|it| it.error(unknown_name("key", it.key, known()))))
    }

    /// The map's `title`, or else the name of its file, fit to show.
    pub fn title(&self) -> String {
        let given = self.all("title").map(|field| field.value).find(|title| !title.is_empty());
        given.map_or_else(|| title_of_file(self.file), sanitized)
    }

    /// Every line with this key, in order.
    pub fn all(&self, key: &str) -> impl Iterator<Item = Field<'a>> {
        self.fields.iter().copied().filter(move |field| field.key.eq_ignore_ascii_case(key))
    }

    /// The line with this key, which may not be given twice.
    pub fn one(&self, key: &str) -> Result<Option<Field<'a>>, MapError> {
        let mut fields = self.all(key);
        match (fields.next(), fields.next()) {
            (_, Some(again)) => Err(again.error(format!("{key} is given twice"))),
            (first, None) => Ok(first),
        }
    }

    /// The value of `key` as a number within `range`, or `default` if it is left out.
    pub fn number<T>(&self, key: &str, range: RangeInclusive<T>, default: T) -> Result<T, MapError>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.one(key)?.map_or(Ok(default), |field| field.number(field.value, range))
    }

    /// The picture's columns and rows, refusing a missing picture or one larger than `most`.
    pub fn picture_size(&self, most: IVec2) -> Result<IVec2, MapError> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = IVec2::new(width as i32, self.rows.len() as i32);
        if width == 0 {
            return Err(self.error("there is no picture: draw one below a line of '---'"));
        }
        if size.cmpgt(most).any() {
            let cause = format!(
                "the picture is {}x{}, and may be {}x{} at most",
                size.x, size.y, most.x, most.y
            );
            return Err(MapError::new(self.file, self.picture_line, cause));
        }
        Ok(size)
    }

    /// The picture's character at a place, which is a space beyond the end of a row.
    pub fn at(&self, place: IVec2) -> char {
        let row = self.rows.get(place.y as usize);
        row.and_then(|row| row.get(place.x as usize)).copied().unwrap_or(' ')
    }

    /// Every character of the picture that is not a space, row by row.
    pub fn marks(&self) -> impl Iterator<Item = (IVec2, char)> {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter(|&(_, &c)| c != ' ').map(move |(x, &c)| (IVec2::new(x, y), c))
        })
    }

    /// The fields that bear on play, which a title does not.
    pub(super) fn play_fields(&self) -> impl Iterator<Item = Field<'a>> {
        self.fields.iter().copied().filter(|field| !is_common_key(field.key))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(String::from_iter)
    }

    /// Refuses a character in the picture that its author can't see.
    pub(super) fn check_visible(&self) -> Result<(), MapError> {
        MapError::fail_on_any(self.marks().filter_map(|(place, mark)| {
            let name = invisible_name(mark)?;
            Some(self.error_at(place, format!("the picture has {name}: use plain spaces")))
        }))
    }

    /// Notes a fault that reading can go on past, so that an author sees them all at once. The map
    /// is refused whatever [`Map::read`](crate::Map::read) then returns.
    pub fn report(&self, fault: MapError) {
        self.reported.borrow_mut().push(fault);
    }

    /// What was read, or `None` once its fault has been [reported](Self::report).
    pub fn or_report<T>(&self, read: Result<T, MapError>) -> Option<T> {
        read.map_err(|fault| self.report(fault)).ok()
    }

    pub(super) fn take_reported(&self) -> Result<(), MapError> {
        MapError::fail_on_any(self.reported.take())
    }

    /// A fault of the map as a whole.
    pub fn error(&self, cause: impl Display) -> MapError {
        MapError::new(self.file, 1, cause)
    }

    /// A fault at a place in the picture.
    pub fn error_at(&self, place: IVec2, cause: impl Display) -> MapError {
        let line = self.picture_line + place.y.max(0) as usize;
        MapError::new(self.file, line, cause).in_column(place.x.max(0) as usize + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_on_windows_reads_like_a_clean_one() {
        let text = "\u{feff}Laps : 3  # three\r\n\r\n--- \r\n\r\n#.  \r\n #\r\n\r\n";
        let source = MapSource::parse("a.txt", text).unwrap();
        assert_eq!(source.number("laps", 1..=9, 1), Ok(3));
        assert_eq!(source.picture_size(IVec2::splat(9)), Ok(IVec2::new(2, 2)));
        assert_eq!(source.marks().map(|(_, mark)| mark).collect::<String>(), "#.#");
        assert_eq!(source.error_at(IVec2::ONE, "bad").to_string(), "a.txt:6: column 2: bad");
    }

    #[test]
    fn a_number_sign_in_a_title_is_no_comment() {
        let source = MapSource::parse("a.txt", "title: Track #2 # mine\nlaps: 3 #4").unwrap();
        assert_eq!(source.fields.iter().map(|f| f.value).collect::<Vec<_>>(), ["Track #2", "3"]);
    }

    #[test]
    fn faults_name_the_file_the_line_and_the_cause() {
        let source = MapSource::parse("a.txt", "game: race\nlpas: 3\nwind: \x1b\nwind: 2").unwrap();
        let stray = source.allow_only(&["laps", "wind"]).unwrap_err();
        assert_eq!(stray.to_string(), "a.txt:2: unknown key 'lpas': did you mean 'laps'?");
        assert_eq!(source.one("wind").unwrap_err().to_string(), "a.txt:4: wind is given twice");
        let wind = source.all("wind").next().unwrap();
        let range = wind.number(wind.value, 0..=5).unwrap_err();
        assert_eq!(range.to_string(), "a.txt:3: wind needs a number from 0 to 5, not '?'");
    }

    #[test]
    fn a_comma_between_digits_is_ambiguous_only_where_it_could_be_a_decimal_point() {
        let count = |value: &str| {
            let text = format!("wind: {value}");
            let field = MapSource::parse("a.txt", &text).unwrap().one("wind").unwrap().unwrap();
            field.decimals().map(|words| words.len()).ok()
        };
        assert_eq!(["1, 5", "1.5,2", "1,-5", "1,0.5", "1\u{a0}5"].map(count), [Some(2); 5]);
        assert_eq!(["1,5", "-1,5 0", "0, 1,5", "1,5, 0"].map(count), [None; 4]);
    }
}
