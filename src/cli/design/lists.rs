//! The files behind `--questions` and `--texts`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::Failure;
use crate::goose::{MAX_SIZE, Question};
use crate::questions::{
    self, Column, FileFormat, MAX_FILE_BYTES, ReadAs, file_format, looks_like_table, parse_columns,
};
use crate::terminal::StreamError;
use crate::terminal::files::read_at_most;
use crate::text::{Language, Lines, MAX_LINE_BYTES, is_blank, printable, without_direction_marks};
use crate::words::question_list::{cli_error, format_refusal, read_as, report};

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

#[derive(Debug, clap::Args)]
pub(super) struct ListArguments {
    /// Make a quiz of this list: a spreadsheet, Word, CSV, text, Markdown or Moodle's; `-` is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "texts")]
    questions: Option<PathBuf>,

    /// What the list's columns are, such as -,question,answer,wrong,wrong [default: read from the list]
    #[arg(long, value_name = "LIST", requires = "questions", allow_hyphen_values = true, value_parser = parse_columns)]
    columns: Option<Columns>,

    /// How to read a list that is unclear; its refusal proposes the word
    #[arg(long, value_name = "WORD", requires = "questions", hide_possible_values = true, value_parser = readings())]
    read_as: Option<ReadAs>,
}

/// Under this name clap takes the list as one value.
type Columns = Vec<Column>;

fn readings() -> impl TypedValueParser<Value = ReadAs> {
    let described =
        |reading: ReadAs| PossibleValue::new(reading.word()).help(read_as(Language::English, reading));
    PossibleValuesParser::new(ReadAs::ALL.map(described))
        .try_map(|word| ReadAs::named(&word).ok_or("unknown"))
}

impl ListArguments {
    /// The deck in the quiz's language, and some lines in the reader's on how its file was read.
    pub(super) fn read(
        &self,
        of_quiz: Language,
        of_reader: Language,
        seed: u64,
    ) -> Result<Option<(Vec<Question>, String)>, Failure> {
        let Some(path) = &self.questions else { return Ok(None) };
        let (name, bytes) = read_list(path)?;
        let list = questions::read(&bytes, self.columns.as_deref(), self.read_as, of_quiz)
            .map_err(|error| Failure::Unusable(format!("{name}: {}", cli_error(of_reader, &error))))?;
        let deck = questions::deck(&list.entries, seed);
        let report = report(of_reader, &list, &deck).join("\n");
        Ok(Some((deck, report)))
    }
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
            let is_list = matches!(format, FileFormat::Docx | FileFormat::Xlsx | FileFormat::Ods);
            let quiz = if is_list { " Or give it to --questions as it is." } else { "" };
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
