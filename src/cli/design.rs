//! `goose_game design`.

mod lists;
mod output;

use std::io;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use terminal_size::{Width, terminal_size_of};

use self::lists::{ListArguments, TextsFile};
use super::Failure;
use super::shared::{BoardArgument, SharedFlags};
use crate::design::{Design, DesignError, DesignOptions, FIRST_WORDS, MINUTES, design, mend};
use crate::gameplay::{Reason, read_board_file};
use crate::goose::{Board, BuiltIn, CellDescription, MAX_SIZE};
use crate::odds::Pace;
use crate::render::{Canvas, Painter, Role, wrapped};
use crate::terminal::progress::Supervisor;
use crate::terminal::{Console, LocalHost};
use crate::text::{Language, counted, printable};
use crate::words::messages::design as say;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The board file goes to -o or to standard output, and what it reached to standard error.

Examples:
  goose_game design --together --questions quiz.xlsx --players 6 --minutes 20 -o quiz.toml
  goose_game design --questions quiz.xlsx --players 4 --minutes 20 -o quiz.toml
  goose_game design spanish --questions quiz.csv -o oca.toml
  goose_game design --texts tasks.txt --minutes 15 -o tasks.toml
  goose_game design my.toml --players 3 -o my.toml")]
pub(super) struct DesignArguments {
    /// A board to mend or to put the questions on, in place of a new one: a TOML file or a built-in name
    #[arg(value_name = "BOARD", value_hint = ValueHint::FilePath)]
    bare_board: Option<String>,

    /// The same as BOARD
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath, conflicts_with = "bare_board")]
    board: Option<String>,

    /// Write here; it may be BOARD itself, of which a copy is then kept
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// Make a quiz in which every team answers every question, or switch BOARD to that
    #[arg(long, conflicts_with = "texts")]
    together: bool,

    /// Switch such a BOARD to one on which the teams take turns
    #[arg(long, conflicts_with = "together")]
    in_turns: bool,

    /// How many play: 2 to 8, or 1 to 64 teams together
    #[arg(long, value_name = "N", default_value_t = DesignOptions::default().players)]
    players: usize,

    /// How long a game takes on average [default: 15, or a mended board's own length]
    #[arg(long, value_name = "M")]
    minutes: Option<f64>,

    #[command(flatten)]
    list: ListArguments,

    /// How long one throw takes, with its move and any text to read
    #[arg(long, value_name = "S", default_value_t = DesignOptions::default().seconds_per_throw)]
    seconds_per_throw: f64,

    /// How long a question takes, on top of its throw [default: 20, or 30 where every team answers]
    #[arg(long, value_name = "S")]
    seconds_per_question: Option<f64>,

    /// The share of right answers to count on, from 1 to 100 [default: 75, or a mended board's own]
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u8).range(1..=100))]
    right_percent: Option<u8>,

    /// The number of the last square, from 12 to 1000 [default: chosen to suit]
    #[arg(long, value_name = "N")]
    squares: Option<u16>,

    /// Things to read or do, one on each line, that each get a square; `-` is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    texts: Option<PathBuf>,

    /// The board's name
    #[arg(long)]
    name: Option<String>,
}

impl DesignArguments {
    pub(super) fn run(&self, flags: &SharedFlags, mut console: Console) -> Result<(), Failure> {
        let named = BoardArgument { bare_board: self.bare_board.clone(), board: self.board.clone() };
        let board = flags.board_with(&named)?;
        let output = self.output.as_deref().filter(|&file| file != Path::new("-"));
        output.map(output::check_name).transpose()?;
        let file = board.as_deref().map(|board| self.file_to_mend(board)).transpose()?;
        let given = file.as_ref().map(|(_, board)| board.clone()).unwrap_or_default();
        let language = flags.language_for(&given);
        let together = self.together || given.is_together() && !self.in_turns;
        let options = self.options(together, flags, language, &mut console)?;
        let design = match &file {
            None => self.new_board(options, &mut console)?,
            Some((bytes, _)) if together != given.is_together() && has_only_a_deck_to_keep(bytes, &given) => {
                tell(&mut console, |out| language.write(out, &say::NewTrack));
                self.new_board(for_new_track(&given, options), &mut console)?
            }
            Some((bytes, _)) => mended_board(bytes, &options)?,
        };
        let written = match output {
            Some(file) => Some(output::write(file, &design.to_toml(), board.as_deref(), language)?),
            None => {
                console.write(|out| out.text(&design.to_toml()));
                None
            }
        };
        tell(&mut console, |out| design.write_summary(out, language));
        if self.right_percent.is_some() && !design.board.has_questions() {
            tell(&mut console, |out| language.prose(out, Role::Plain, &say::NeedlessRightPercent));
        }
        if let Some(sentence) = written {
            tell(&mut console, |out| out.text(&sentence));
        }
        console.flush()?;
        if design.reaches_aims() { Ok(()) } else { Err(Failure::Reported) }
    }

    /// Says how the questions were read, if there are any.
    fn options(
        &self,
        together: bool,
        flags: &SharedFlags,
        language: Language,
        console: &mut Console,
    ) -> Result<DesignOptions, Failure> {
        let usual = if together { DesignOptions::together() } else { DesignOptions::default() };
        let mut options = DesignOptions {
            together: Some(together),
            players: self.players,
            minutes: self.minutes,
            seconds_per_throw: self.seconds_per_throw,
            seconds_per_question: self.seconds_per_question.unwrap_or(usual.seconds_per_question),
            right_percent: self.right_percent,
            language: flags.language,
            squares: self.squares,
            name: self.name.clone(),
            seed: flags.seed_to_print(),
            ..usual
        };
        let of_quiz = options.language.unwrap_or_default();
        if let Some((deck, report)) = self.list.read(of_quiz, language, options.seed)? {
            tell(console, |out| out.text(&format!("{report}\n")));
            options.questions = deck;
        }
        Ok(options)
    }

    fn new_board(&self, options: DesignOptions, console: &mut Console) -> Result<Design, Failure> {
        let file = self.texts.as_deref().map(TextsFile::read).transpose()?.unwrap_or_default();
        if let Some(warning) = file.table_warning() {
            tell(console, |out| out.text(&warning));
        }
        let options = DesignOptions { texts: file.texts.clone(), ..options };
        Supervisor::default().run(|watch| design(&options, watch)).map_err(|error| match error {
            DesignError::Text { index, cause } => file.fault(file.lines[index], &cause),
            DesignError::TooManyTexts { room } => {
                let advice = match self.squares {
                    Some(MAX_SIZE) => "split the list",
                    Some(_) => "raise --squares, or split the list",
                    None if room > usize::from(MAX_SIZE) * 4 / 5 => "split the list",
                    None if options.minutes == Some(*MINUTES.end()) => "give --squares, or split the list",
                    None => "ask for more --minutes, or split the list",
                };
                let cause = format!(
                    "too many texts: the board has room for {}; {advice}. With --questions they need no room",
                    counted(room, "text")
                );
                file.fault(file.lines[room], &cause)
            }
            other => failure(&other),
        })
    }

    /// Its bytes, and the board in them.
    fn file_to_mend(&self, board: &str) -> Result<(Vec<u8>, Board), Failure> {
        let for_new_boards = [
            (self.squares.is_some(), "--squares"),
            (self.texts.is_some(), "--texts"),
            (self.name.is_some(), "--name"),
        ];
        if let Some((_, flag)) = for_new_boards.into_iter().find(|&(given, _)| given) {
            let message = format!("{flag} is for a new board; a mended one keeps its size, texts and name");
            return Err(Failure::Unusable(message));
        }
        let file = printable(board).into_owned();
        let bytes = match BuiltIn::named(board) {
            Some(built_in) => built_in.file.into(),
            None => read_board_file(&mut LocalHost::default(), board)?,
        };
        if bytes.is_empty() {
            return Err(Failure::Unusable(format!(
                "{file} is empty. A shell empties the file behind `>` before the program can read it; \
                 `-o {file}` replaces a board safely"
            )));
        }
        let board = Board::from_toml(&bytes).map_err(|error| Reason::BadBoard { file, error })?;
        Ok((bytes, board))
    }
}

fn mended_board(file: &[u8], options: &DesignOptions) -> Result<Design, Failure> {
    Supervisor::default().run(|watch| mend(file, options, watch)).map_err(|error| failure(&error))
}

fn failure(error: &DesignError) -> Failure {
    match error {
        DesignError::NoLength => Failure::Failed(format!("{error}; give --minutes")),
        DesignError::NoQuestions => Failure::Unusable(format!("{error}; give --questions")),
        _ => Failure::Unusable(error.to_string()),
    }
}

/// Whether it is a quiz that `design` made, and on whose squares nobody has written.
fn has_only_a_deck_to_keep(file: &[u8], board: &Board) -> bool {
    let is_bare = |cell: &CellDescription| {
        cell.name.is_none() && cell.text.is_none() && cell.icon.is_none() && cell.picture.is_none()
    };
    let is_designed_quiz = file.starts_with(FIRST_WORDS.as_bytes()) && board.has_questions();
    is_designed_quiz && board.about().is_none() && board.description().cells.iter().all(is_bare)
}

/// The same time takes a track several times as long where every team answers, so the `quiz` is designed anew.
fn for_new_track(quiz: &Board, options: DesignOptions) -> DesignOptions {
    // An older file has no clock, and a head start for each of its teams.
    let own_minutes = quiz.minutes().map(f64::from).or_else(|| {
        let odds = quiz.odds(quiz.description().head_start.len()).ok()?;
        Some(Pace::USUAL.minutes(odds.throws?, odds.questions?).round())
    });
    DesignOptions {
        name: quiz.title().or(quiz.name()).map(String::from),
        language: options.language.or(quiz.language()),
        minutes: options
            .minutes
            .or(own_minutes.map(|minutes| minutes.clamp(*MINUTES.start(), *MINUTES.end()))),
        right_percent: options.right_percent.or(Some(quiz.description().right_percent)),
        questions: if options.questions.is_empty() { quiz.questions().to_vec() } else { options.questions },
        ..options
    }
}

/// Writes to standard error, wrapped to its width. Standard output is often a file here, so its width says nothing.
fn tell(console: &mut Console, write: impl FnOnce(&mut Painter<'_>)) {
    console.aside(|out| {
        write(out);
        if let Some((Width(width), _)) = terminal_size_of(io::stderr()) {
            *out.text = wrapped(out.text, usize::from(width).max(20));
        }
    });
}
