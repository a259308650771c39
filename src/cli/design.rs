//! `goose_game design`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use terminal_size::{Width, terminal_size_of};

use super::Failure;
use super::arguments::{Arguments, BoardArgument};
use crate::design::{Design, DesignError, DesignOptions, design, mend};
use crate::gameplay::{Reason, read_board_file};
use crate::goose::{BuiltIn, MAX_SIZE};
use crate::render::{Canvas, wrapped};
use crate::terminal::progress::Supervisor;
use crate::terminal::{Console, LocalHost, StreamError};
use crate::text::{Lines, MAX_LINE_BYTES, counted, is_blank, printable};

/// More lines than this are no list of questions, even if most are blank.
const MOST_LINES: usize = 100 * MAX_SIZE as usize;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The board file goes to standard output, and what it reached to standard error.

Examples:
  goose_game design --players 4 --minutes 15 --texts questions.txt > water.toml
  goose_game design my.toml --players 3 > mended.toml")]
pub(super) struct DesignArguments {
    /// A board to mend, in place of designing a new one: a TOML file or a built-in name
    #[arg(value_name = "BOARD", value_hint = ValueHint::FilePath)]
    bare_board: Option<String>,

    /// The same as BOARD
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath, conflicts_with = "bare_board")]
    board: Option<String>,

    /// How many play, from 2 to 8
    #[arg(long, value_name = "N", default_value_t = DesignOptions::default().players)]
    players: usize,

    /// How long a game takes on average [default: 15, or a mended board's own length]
    #[arg(long, value_name = "M")]
    minutes: Option<f64>,

    /// How long one throw takes, with its move and its question
    #[arg(long, value_name = "S", default_value_t = DesignOptions::default().seconds_per_throw)]
    seconds_per_throw: f64,

    /// The number of the last square, from 12 to 1000 [default: chosen to suit]
    #[arg(long, value_name = "N")]
    squares: Option<u16>,

    /// Questions or tasks, one on each line; `-` is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    texts: Option<PathBuf>,

    /// The board's name
    #[arg(long)]
    name: Option<String>,
}

impl DesignArguments {
    pub(super) fn run(&self, arguments: &Arguments, mut console: Console) -> Result<(), Failure> {
        let options = DesignOptions {
            players: self.players,
            minutes: self.minutes,
            seconds_per_throw: self.seconds_per_throw,
            squares: self.squares,
            texts: Vec::new(),
            name: self.name.clone(),
            seed: arguments.seed_to_print(),
        };
        let named = BoardArgument { bare_board: self.bare_board.clone(), board: self.board.clone() };
        let design = match arguments.board_with(&named)? {
            None => self.new_board(options)?,
            Some(board) => self.mended_board(&board, &options)?,
        };
        console.write(|out| out.text(&design.to_toml()));
        console.aside(|out| {
            design.write_summary(out);
            // Standard output is usually a file here, so its width says nothing.
            if let Some((Width(width), _)) = terminal_size_of(io::stderr()) {
                *out.text = wrapped(out.text, usize::from(width).max(20));
            }
        });
        console.flush()?;
        if design.reaches_aims() { Ok(()) } else { Err(Failure::Reported) }
    }

    fn new_board(&self, options: DesignOptions) -> Result<Design, Failure> {
        let file = self.texts.as_deref().map(TextsFile::read).transpose()?.unwrap_or_default();
        let options = DesignOptions { texts: file.texts.clone(), ..options };
        Supervisor::default().run(|watch| design(&options, watch)).map_err(|error| match error {
            DesignError::Text { index, cause } => file.fault(file.lines[index], &cause),
            DesignError::TooManyTexts { room } => {
                let advice = match self.squares {
                    Some(MAX_SIZE) => "split the list",
                    Some(_) => "raise --squares, or split the list",
                    None if room > usize::from(MAX_SIZE) * 4 / 5 => "split the list",
                    None => "ask for more --minutes or fewer --players, or split the list",
                };
                let room_for = counted(room, "text");
                file.fault(
                    file.lines[room],
                    &format!("too many texts: the board has room for {room_for}; {advice}"),
                )
            }
            other => Failure::Unusable(other.to_string()),
        })
    }

    fn mended_board(&self, board: &str, options: &DesignOptions) -> Result<Design, Failure> {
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
        Supervisor::default().run(|watch| mend(&bytes, options, watch)).map_err(|error| match error {
            DesignError::Board(error) => Reason::BadBoard { file, error }.into(),
            DesignError::NoLength => Failure::Failed(format!("{error}; give --minutes")),
            other => Failure::Unusable(other.to_string()),
        })
    }
}

#[derive(Default)]
struct TextsFile {
    name: String,
    texts: Vec<String>,
    /// The line of each text.
    lines: Vec<usize>,
}

impl TextsFile {
    /// Stops once there are more texts than any board has room for.
    fn read(path: &Path) -> Result<Self, Failure> {
        let is_input = path == Path::new("-");
        let name = if is_input { "<stdin>".into() } else { printable(&path.to_string_lossy()).into_owned() };
        let unreadable = |cause| StreamError::Input { name: name.clone(), cause };
        let source: Box<dyn Read> =
            if is_input { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(unreadable)?) };
        let mut source = Lines::new(source, MAX_LINE_BYTES);
        let mut file = Self { name: name.clone(), ..Self::default() };
        for number in 1.. {
            match source.next(|| ()).map_err(unreadable)? {
                None => break,
                Some(Err(error)) => return Err(file.fault(number, &error.to_string())),
                Some(_) if number > MOST_LINES => return Err(file.fault(number, "too many lines")),
                Some(Ok(line)) if line.chars().all(is_blank) => {}
                Some(Ok(_)) if file.texts.len() > usize::from(MAX_SIZE) => break,
                Some(Ok(line)) => {
                    file.texts.push(line.into());
                    file.lines.push(number);
                }
            }
        }
        if file.texts.is_empty() {
            return Err(Failure::Unusable(format!(
                "{name} has no text; write a question or task on each line"
            )));
        }
        Ok(file)
    }

    fn fault(&self, line: usize, cause: &str) -> Failure {
        Failure::Unusable(format!("{}:{line}: {cause}", self.name))
    }
}
