//! The settings file: TOML that people edit too, so a save keeps their comments and layout.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use toml_edit::{Document, Item, TableLike, Value};
use tuicade_engine::parse::unknown_name;

use super::file::{self, Saved};
use crate::app::bindings::{Bindings, Command};
use crate::app::saved::{SETTINGS, StoredSetting, StoredValue};
use crate::app::{Key, Settings};

/// A later format must migrate this one.
const VERSION: i64 = 1;
const VERSION_KEY: &str = "version";
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
/// Commands that 0.1.0 lacked. Their default keys give way to any that a player has bound.
const NEWER_COMMANDS: [Command; 2] = [Command::Camera, Command::LookBack];
const HEADING: &str = "# tuicade's settings. Edit them here or in the game: comments are kept.\n";

/// One `key = value` of a section.
struct Line<'a> {
    section: String,
    key: String,
    value: &'a Item,
    span: Option<Range<usize>>,
}

/// The settings, and a fault for each line that could not be used.
pub fn load(path: &Path) -> Result<(Settings, Vec<String>)> {
    let document = parse(path, file::read(path)?.unwrap_or_default())?;
    let (mut settings, lines) = (Settings::default(), lines_of(&document));
    // Freed first, so that two commands can swap their keys.
    let named: Vec<_> = lines.iter().filter_map(|line| command_of(line).ok()).collect();
    named.iter().chain(&NEWER_COMMANDS).for_each(|&command| settings.bindings.unbind(command));
    let fault = |line: &Line| {
        let cause = apply(line, &mut settings).err()?;
        Some(format!("{}: {cause}", location(path, document.raw(), line.span.clone())))
    };
    let faults = lines.iter().filter_map(fault).collect();
    for command in NEWER_COMMANDS.into_iter().filter(|command| !named.contains(command)) {
        give_default_keys(command, &mut settings.bindings);
    }
    Ok((settings, faults))
}

fn parse(path: &Path, text: String) -> Result<Document<String>> {
    // Text copied from a web page has no-break spaces, which TOML allows only in strings.
    let parsed = Document::parse(text.clone()).or_else(|error| {
        let text = text.replace(NO_BREAK_SPACES, " ");
        Document::parse(text).map_err(|_| error)
    });
    let document = parsed.map_err(move |error| {
        anyhow!("{}: {}", location(path, &text, error.span()), error.message().trim_end())
    })?;
    for (_, item) in document.iter().filter(|(key, _)| key.eq_ignore_ascii_case(VERSION_KEY)) {
        let version = version_of(item).with_context(|| {
            let location = location(path, document.raw(), item.span());
            format!("{location}: {VERSION_KEY} must be a whole number, such as {VERSION}")
        })?;
        file::check_version(path, version, VERSION)?;
    }
    Ok(document)
}

/// Takes `2`, `"2"` and `2.0` alike.
fn version_of(item: &Item) -> Option<i64> {
    let written = word(item.as_value()?);
    item.as_integer().or_else(|| written.trim().trim_end_matches(".0").parse().ok())
}

fn location(path: &Path, text: &str, span: Option<Range<usize>>) -> String {
    let before = text.bytes().take(span.unwrap_or_default().start);
    format!("{}:{}", path.display(), 1 + before.filter(|&byte| byte == b'\n').count())
}

fn lines_of(document: &Document<String>) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (name, item) in document.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(VERSION_KEY))
    {
        let (section, entries) = match item.as_table_like() {
            Some(table) => (name, table.iter().collect()),
            None => ("", vec![(name, item)]),
        };
        lines.extend(entries.into_iter().map(|(key, value)| Line {
            section: section.to_lowercase(),
            key: key.to_lowercase(),
            value,
            span: value.span(),
        }));
    }
    lines
}

fn apply(line: &Line, settings: &mut Settings) -> Result<(), String> {
    if line.section == Settings::KEYS_SECTION {
        return bind(command_of(line)?, line.value, &mut settings.bindings);
    }
    let key = &line.key;
    let spec = SETTINGS.iter().find(|spec| spec.key == key);
    let spec =
        spec.ok_or_else(|| unknown_name("setting", key, SETTINGS.iter().map(|spec| spec.key)))?;
    if spec.section != line.section {
        return Err(format!("{key} belongs under [{}]", spec.section));
    }
    let value = line.value.as_value().map(word).unwrap_or_default().to_lowercase();
    (spec.set)(settings, &value)
        .ok_or_else(|| format!("{key} can't be '{value}': try {}", spec.stops.join(", ")))
}

fn command_of(line: &Line) -> Result<Command, String> {
    let named = Bindings::commands().find(|command| command.to_string() == line.key);
    let named = named.filter(|_| line.section == Settings::KEYS_SECTION);
    named.ok_or_else(|| {
        let known: Vec<_> = Bindings::commands().map(|command| command.to_string()).collect();
        unknown_name("command", &line.key, known.iter().map(String::as_str))
    })
}

/// Binds one key or a list of them. On a fault, the command gets its default keys back.
fn bind(command: Command, value: &Item, bindings: &mut Bindings) -> Result<(), String> {
    let values = value.as_array().map_or(Vec::from_iter(value.as_value()), Vec::from_iter);
    let lists: Result<Vec<_>, _> =
        values.into_iter().map(|value| Key::list(&word(value))).collect();
    let keys = lists.map(|lists| lists.concat());
    let bound = keys.and_then(|keys| bindings.rebind(command, &keys).map_err(|e| e.to_string()));
    bound.inspect_err(|_| give_default_keys(command, bindings))
}

/// Does nothing if another command has one of them.
fn give_default_keys(command: Command, bindings: &mut Bindings) {
    let defaults: Vec<_> = Bindings::default().keys(command).collect();
    _ = bindings.rebind(command, &defaults);
}

/// A value as it was written, less any quotes, so that `256` and `"256"` are the same.
fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

/// `name` in the letter case that the table already has it in.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let known = table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name));
    known.unwrap_or(name).to_owned()
}

/// Changes one setting. A new file gets every setting, so that there is something to edit.
pub fn save(path: &Path, setting: &StoredSetting) -> Result<Saved> {
    file::update(path, |text| {
        let defaults = if text.is_none() { Settings::default().stored() } else { Vec::new() };
        let text = text.unwrap_or_else(|| format!("{HEADING}{VERSION_KEY} = {VERSION}\n"));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut document = parse(path, text)?.into_mut();
        for StoredSetting { section, key, value } in defaults.iter().chain([setting]) {
            let name = spelling(document.as_table(), section);
            let table = document.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut();
            let table =
                table.with_context(|| format!("{}: {name} is no section", path.display()))?;
            let item = table.entry(&spelling(table, key)).or_insert(toml_edit::value(""));
            let mut value = toml_value(value);
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = value.into();
        }
        Ok(document.to_string().lines().flat_map(|line| [line, line_end]).collect())
    })
}

fn toml_value(value: &StoredValue) -> Value {
    match value {
        StoredValue::One(word) => word.parse().unwrap_or_else(|_| word.into()),
        StoredValue::List(words) => words.iter().collect(),
    }
}
