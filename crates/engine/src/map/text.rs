//! A map's file as something to change: every byte that an edit does not touch stays as it was.

use std::fmt;
use std::sync::Arc;

use glam::IVec2;

use super::source::{PICTURE_RULE, uncommented};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    marks: Vec<char>,
    /// Empty on a last line that has no line break.
    ending: String,
}

impl Line {
    fn text(&self) -> String {
        self.marks.iter().collect()
    }

    fn is_blank(&self) -> bool {
        self.marks.iter().all(|mark| mark.is_whitespace())
    }
}

/// Where the picture begins, as indices of lines. Any lines between the two are blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PictureStart {
    /// The `---`.
    rule: usize,
    top_row: usize,
}

/// A line above the picture that is not blank or only a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeaderLine {
    /// The line of the file, from 1.
    pub number: usize,
    /// All of the line, if it has no colon.
    pub key: String,
    /// Without its comment, or any spaces around it.
    pub value: String,
}

/// A map's text, which need not be valid. Clones share the lines that they have in common.
///
/// ```
/// use tuicade_engine::{IVec2, editing::MapText};
///
/// let mut map = MapText::new("laps: 3  # long\r\n---\r\n###\r\n");
/// map.set(IVec2::new(1, 0), '!');
/// map.set_value("laps", "2");
/// assert_eq!(map.to_string(), "laps: 2  # long\r\n---\r\n#!#\r\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapText {
    lines: Vec<Arc<Line>>,
    picture: Option<PictureStart>,
}

impl MapText {
    /// Takes any text.
    pub fn new(text: &str) -> Self {
        let mut lines = Vec::new();
        for line in text.split_inclusive('\n') {
            let content = line.trim_end_matches(['\r', '\n']);
            // A carriage return alone is a line break too.
            let mut parts = content.split('\r').peekable();
            while let Some(part) = parts.next() {
                let ending = if parts.peek().is_some() { "\r" } else { &line[content.len()..] };
                lines.push(Arc::new(Line { marks: part.chars().collect(), ending: ending.into() }));
            }
        }
        let is_rule = |line: &Arc<Line>| without_bom(&line.text()).trim() == PICTURE_RULE;
        let picture = lines.iter().position(is_rule).map(|rule| {
            let blanks = lines[rule + 1..].iter().take_while(|row| row.is_blank()).count();
            PictureStart { rule, top_row: rule + 1 + blanks }
        });
        Self { lines, picture }
    }

    fn rows(&self) -> &[Arc<Line>] {
        self.picture.map_or(&[], |start| &self.lines[start.top_row..])
    }

    /// The picture's columns and rows.
    pub fn size(&self) -> IVec2 {
        let width = self.rows().iter().map(|row| row.marks.len()).max().unwrap_or(0);
        let height = self.rows().iter().rposition(|row| !row.marks.is_empty());
        IVec2::new(width as i32, height.map_or(0, |last| last as i32 + 1))
    }

    /// The rows at the top that edits have left blank. A [`MapSource`](crate::MapSource) skips them.
    pub fn blank_rows(&self) -> i32 {
        self.rows().iter().take_while(|row| row.is_blank()).count() as i32
    }

    /// The place in the picture of a line and column of the file, which count from 1.
    pub fn place_of(&self, line: usize, column: usize) -> IVec2 {
        let top = self.picture.map_or(0, |start| start.top_row);
        IVec2::new(column as i32, line as i32 - top as i32) - 1
    }

    /// The picture's character at a place, which is a space outside it.
    pub fn at(&self, place: IVec2) -> char {
        let row = self.rows().get(place.y as usize);
        row.and_then(|row| row.marks.get(place.x as usize)).copied().unwrap_or(' ')
    }

    /// Every character of the picture that is not a space, row by row.
    pub fn marks(&self) -> impl Iterator<Item = (IVec2, char)> {
        let rows = (0..).zip(self.rows());
        rows.flat_map(|(y, row)| (0..).zip(&row.marks).map(move |(x, &it)| (IVec2::new(x, y), it)))
            .filter(|&(_, mark)| mark != ' ')
    }

    /// Where a mark is first drawn.
    pub fn find(&self, wanted: char) -> Option<IVec2> {
        self.marks().find(|&(_, mark)| mark == wanted).map(|(place, _)| place)
    }

    /// Draws a mark, with spaces before it if it lies beyond the picture. A place above or to the
    /// left of the picture is ignored.
    pub fn set(&mut self, place: IVec2, mark: char) {
        if place.min_element() >= 0 && self.at(place) != mark {
            let (row, x) = (self.row_mut(place.y as usize), place.x as usize);
            row.resize(row.len().max(x + 1), ' ');
            row[x] = mark;
            if mark == ' ' && x + 1 == row.len() {
                trim_end(row);
            }
        }
    }

    /// Moves the picture by `shift` and makes it `size`, with `blank` wherever it has grown.
    pub fn reframe(&mut self, shift: IVec2, size: IVec2, blank: char) {
        let (old, old_size) = (self.clone(), self.size());
        for y in 0..size.y {
            let mark = |x| {
                let from = IVec2::new(x, y) - shift;
                let is_old = from.min_element() >= 0 && from.cmplt(old_size).all();
                if is_old { old.at(from) } else { blank }
            };
            let mut row: Vec<_> = (0..size.x).map(mark).collect();
            trim_end(&mut row);
            *self.row_mut(y as usize) = row;
        }
        if let Some(start) = self.picture {
            self.lines.truncate(start.top_row + size.y.max(0) as usize);
        }
    }

    fn row_mut(&mut self, y: usize) -> &mut Vec<char> {
        let start = self.picture.unwrap_or_else(|| {
            let rule = self.lines.len();
            self.insert(rule, PICTURE_RULE);
            *self.picture.insert(PictureStart { rule, top_row: rule + 1 })
        });
        while self.lines.len() <= start.top_row + y {
            self.insert(self.lines.len(), "");
        }
        &mut Arc::make_mut(&mut self.lines[start.top_row + y]).marks
    }

    /// Adds a line, which ends as the file's first does.
    fn insert(&mut self, index: usize, text: &str) {
        let first = self.lines.first().map(|line| line.ending.clone());
        let ending = first.filter(|ending| !ending.is_empty()).unwrap_or("\n".into());
        if let Some(unended) = self.lines[..index].last_mut().filter(|it| it.ending.is_empty()) {
            Arc::make_mut(unended).ending.clone_from(&ending);
        }
        self.lines.insert(index, Arc::new(Line { marks: text.chars().collect(), ending }));
    }

    fn header_end(&self) -> usize {
        self.picture.map_or(self.lines.len(), |start| start.rule)
    }

    /// The lines above the picture, in order.
    pub fn header(&self) -> impl Iterator<Item = HeaderLine> {
        (1..).zip(&self.lines[..self.header_end()]).filter_map(|(number, line)| {
            let text = line.text();
            let content = Some(uncommented(without_bom(&text))).filter(|it| !it.is_empty())?;
            let (key, value) = content.split_once(':').unwrap_or((content, ""));
            Some(HeaderLine { number, key: key.trim().into(), value: value.trim().into() })
        })
    }

    fn first(&self, key: &str) -> Option<HeaderLine> {
        self.header().find(|line| line.key.eq_ignore_ascii_case(key))
    }

    /// The value on the first line with this key.
    pub fn value(&self, key: &str) -> Option<String> {
        self.first(key).map(|line| line.value)
    }

    /// Changes the first line with this key, or adds one.
    pub fn set_value(&mut self, key: &str, value: &str) {
        match self.first(key) {
            Some(line) => self.change_line(&line, value),
            None => self.add_line(key, value),
        }
    }

    /// Adds a line at the end of the header.
    pub fn add_line(&mut self, key: &str, value: &str) {
        self.insert(self.header_end(), format!("{key}: {value}").trim_end());
        if let Some(start) = &mut self.picture {
            start.rule += 1;
            start.top_row += 1;
        }
    }

    /// Gives one of the [header](Self::header)'s lines a new value, and keeps its comment.
    pub fn change_line(&mut self, line: &HeaderLine, value: &str) {
        let (mut text, content) = self.content_of(line);
        let old = &text[content.clone()];
        // The key and colon stay as they were spaced, unless there was no value to space from.
        let lead = match &old[..old.len() - line.value.len()] {
            lead if !line.value.is_empty() || value.is_empty() => lead.to_owned(),
            lead => format!("{}: ", lead.trim_end_matches(':')),
        };
        text.replace_range(content, &(lead + value));
        Arc::make_mut(&mut self.lines[line.number - 1]).marks = text.chars().collect();
    }

    /// Removes one of the [header](Self::header)'s lines, but not its comment.
    pub fn remove_line(&mut self, line: &HeaderLine) {
        let (mut text, content) = self.content_of(line);
        text.replace_range(content, "");
        if text.trim().is_empty() {
            self.lines.remove(line.number - 1);
            if let Some(start) = &mut self.picture {
                start.rule -= 1;
                start.top_row -= 1;
            }
        } else {
            Arc::make_mut(&mut self.lines[line.number - 1]).marks = text.trim().chars().collect();
        }
    }

    /// A header line's text, and the bytes of it from its key to the end of its value.
    fn content_of(&self, line: &HeaderLine) -> (String, std::ops::Range<usize>) {
        let text = self.lines[line.number - 1].text();
        let start = text.len() - without_bom(&text).trim_start().len();
        let end = start + uncommented(without_bom(&text)).len();
        (text, start..end)
    }
}

fn trim_end(row: &mut Vec<char>) {
    while row.pop_if(|last| *last == ' ').is_some() {}
}

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The text of the file.
impl fmt::Display for MapText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| write!(f, "{}{}", line.text(), line.ending))
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::{MapSource, Stream};

    #[test]
    fn any_text_is_written_back_as_it_was_and_has_the_picture_that_a_game_reads() {
        const PIECES: [&str; 9] = ["\n", "\r", "\r\n", "\n---\n", "a: b", " ", "# c", "é", "\t"];
        for seed in 0..500 {
            let random = &mut Stream::Rules.seeded(seed);
            let text: String = (0..12).map(|_| *PIECES.choose(random).unwrap()).collect();
            let map = MapText::new(&text);
            assert_eq!(map.to_string(), text);
            for (place, mark) in MapSource::parse("a", &text).iter().flat_map(MapSource::marks) {
                assert_eq!(map.at(place), mark, "{text:?}");
            }
        }
    }

    #[test]
    fn edits_keep_comments_order_and_line_endings() {
        let mut map =
            MapText::new("\u{feff}A :  1 # one\r\n# note\r\nb: 2 # two\r\nc:\r\n---\r\n\r\nxy");
        map.set_value("a", "10");
        map.set_value("c", "3");
        map.set_value("d", "4");
        let second = map.header().nth(1).unwrap();
        map.remove_line(&second);
        map.set(IVec2::new(2, 1), 'z');
        assert_eq!(
            map.to_string(),
            "\u{feff}A :  10 # one\r\n# note\r\n# two\r\nc: 3\r\nd: 4\r\n---\r\n\r\nxy\r\n  z\r\n"
        );
    }

    #[test]
    fn a_picture_grows_and_is_cut_on_any_side() {
        let mut map = MapText::new("---\nab\nc\n");
        map.reframe(IVec2::ONE, IVec2::new(4, 3), '.');
        assert_eq!(map.to_string(), "---\n....\n.ab.\n.c .\n");
        map.reframe(IVec2::new(-2, -1), IVec2::new(2, 1), '.');
        assert_eq!(map.to_string(), "---\nb.\n");
    }
}
