//! What is wrong with a map.

use std::fmt::{self, Display};

use crate::text::sanitized;

/// What is wrong with a map, and where. It displays its first fault, and may hold
/// [more](Self::faults).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MapError {
    file: String,
    line: usize,
    column: Option<usize>,
    cause: String,
    others: Vec<Self>,
}

impl MapError {
    pub(crate) fn new(file: &str, line: usize, cause: impl Display) -> Self {
        let (file, cause) = (sanitized(file), sanitized(&cause.to_string()));
        Self { file, line, column: None, cause, others: Vec::new() }
    }

    pub(super) fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Fails with one error that holds all of `errors`, if there are any.
    pub(super) fn fail_on_any(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut errors = errors.into_iter();
        let Some(mut first) = errors.next() else { return Ok(()) };
        for mut error in errors {
            let others = std::mem::take(&mut error.others);
            first.others.extend([error].into_iter().chain(others));
        }
        Err(first)
    }

    /// This fault, and all the others that were found with it.
    pub fn faults(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column from 1, for a fault in the picture.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What is wrong, without where.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.file, self.line)?;
        if let Some(column) = self.column {
            write!(f, "column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}
