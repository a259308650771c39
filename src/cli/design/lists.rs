//! The files behind `--questions` and `--texts`.

use std::io::{self, Read};
use std::path::Path;

use crate::cli::Failure;
use crate::goose::{MAX_SIZE, Question};
use crate::questions::{self, Column, MAX_FILE_BYTES, file_format, looks_like_table};
use crate::terminal::StreamError;
use crate::terminal::files::read_at_most;
use crate::text::{Language, Lines, MAX_LINE_BYTES, is_blank, printable, without_direction_marks};
use crate::words::question_list::{cli_error, format_refusal, report};

/// More lines than this are no list of texts, even if most are blank.
const MOST_LINES: usize = 100 * MAX_SIZE as usize;

/// The name for messages, and the bytes up to one past [`MAX_FILE_BYTES`].
fn read_list(path: &Path) -> Result<(String, Vec<u8>), StreamError> {
    let (name, bytes) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        let read = io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        ("<stdin>".into(), read.map(|_| bytes))
    } else {
        (printable(&path.to_string_lossy()).into_owned(), read_at_most(path, MAX_FILE_BYTES))
    };
    match bytes {
        Ok(bytes) => Ok((name, bytes)),
        Err(cause) => Err(StreamError::Input { name, cause }),
    }
}

/// The deck, and some lines on how its file was read.
pub(super) fn read_deck(
    path: &Path,
    columns: Option<&[Column]>,
    language: Language,
    seed: u64,
) -> Result<(Vec<Question>, String), Failure> {
    let (name, bytes) = read_list(path)?;
    let list = questions::read(&bytes, columns, language)
        .map_err(|error| Failure::Unusable(format!("{name}: {}", cli_error(&error))))?;
    let deck = questions::deck(&list.entries, seed);
    let report = report(&list, &deck).join("\n");
    Ok((deck, report))
}

#[derive(Default)]
pub(super) struct TextsFile {
    name: String,
    pub(super) texts: Vec<String>,
    /// The line of each text.
    pub(super) lines: Vec<usize>,
}

impl TextsFile {
    /// Stops once there are more texts than any board has room for.
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let (name, bytes) = read_list(path)?;
        if let Some(format) = file_format(&bytes) {
            let refusal = format_refusal(Language::English, format);
            let quiz = if format.is_workbook() { " Or give it to --questions as it is." } else { "" };
            return Err(Failure::Unusable(format!("{name}: {refusal}{quiz}")));
        }
        let mut source = Lines::new(&bytes[..], MAX_LINE_BYTES);
        let mut file = Self { name, ..Self::default() };
        let mut number = 0;
        while let Ok(Some(line)) = source.next(|| ()) {
            number += 1;
            let line = without_direction_marks(line.map_err(|error| file.fault(number, &error.to_string()))?);
            if number > MOST_LINES {
                return Err(file.fault(number, "too many lines"));
            }
            if file.texts.len() > usize::from(MAX_SIZE) {
                return Ok(file);
            }
            if !line.chars().all(is_blank) {
                file.texts.push(line);
                file.lines.push(number);
            }
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(file.fault(number, "the file is too large for a list of texts"));
        }
        if file.texts.is_empty() {
            return Err(Failure::Unusable(format!("{} has no text; write one on each line", file.name)));
        }
        Ok(file)
    }

    pub(super) fn table_warning(&self) -> Option<String> {
        looks_like_table(&self.texts.join("\n")).then(|| {
            format!(
                "Warning: {} looks like a table. --texts puts each line on the board whole, with any answers in \
                 it. For a quiz, give it to --questions.",
                self.name
            )
        })
    }

    pub(super) fn fault(&self, line: usize, cause: &str) -> Failure {
        Failure::Unusable(format!("{}:{line}: {cause}", self.name))
    }
}
