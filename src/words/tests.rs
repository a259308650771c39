//! Whole games in each language, which together come to every message of a reply, a rule and the help.

use std::io;

use super::messages::{game, grid, help, quiz, rules};
use super::rules::write_square_rule;
use super::{write_game_in_short, write_meant_player};
use crate::command::{Entry, Play, entries_for};
use crate::gameplay::{FileKind, Gameplay, Host, Irreplaceable, Reason, Refusal, Reply};
use crate::goose::{BUILT_IN, Board};
use crate::odds::OddsError;
use crate::text::{Language, LineError, NameError};

/// Every kind of cell and of opening, on a track that is short enough to walk by hand.
const ODD_BOARD: &str = r#"
    size = 40
    dice = 1
    sides = 8
    enter_on = [1, 2, 3, 4, 5, 6, 7]
    again_on = [8]
    head_start = [0, 1]
    overshoot = "win"
    question_squares = [2]
    cell = [
        { at = 0, name = "Alfa" }, { at = 3, move = 2 }, { at = 5, again = true }, { at = 7, move = -1 },
        { at = 9, trap = true }, { at = 10, text = "Bravo" }, { at = 11, name = "Charlie" }, { at = 40, name = "Delta" },
    ]
    question = [{ ask = "2 + 2?", choices = ["4", "5"], answer = "4" }]
"#;
const JUDGED_QUIZ: &str = "size = 20\ndice = 1\nquestion_squares = [1]\nquestion = [{ ask = \"Echo?\" }]";
const OPEN_QUIZ: &str =
    "size = 20\ndice = 1\nquestion_squares = [1]\nquestion = [{ ask = \"3 + 3?\", answer = 6 }]";
const ROUNDS: &str = "size = 20\nturns = 'together'\nminutes = 5\nagain_on = [12]\nquestion = [{ ask = '3 + 3?', answer = 6 }]";
/// The one way to the finish leads past a trap.
const TRAP_BOARD: &str = "size = 10\ndice = 1\ncell = [{ at = 2, trap = true }]";
/// Whoever misses the ladder never gets past the two snakes.
const ENDLESS_BOARD: &str = "size = 12\ndice = 1\nsides = 2\n\
                             snakes = [[6, 2], [7, 3]]\nladders = [[1, 10]]\novershoot = \"win\"";

/// Lines are parted by `;`.
const SCRIPTS: &[&str] = &[
    "score; status; roll; undo; redo; level easy; log; log 0; hint; right; help; help undo; help exit; help mvoe; help zz",
    "add player Ann; undo; redo; add player Ann; add player Bo; status; move Anne; move player Ann 1; add player a, b; add player a,",
    "add player Ann; move Ann 0, 1; move Ann 13; move Ann 1 2 3; move Ann 9, 1; place Ann 63; place Ann 60; move Ann 3, 3",
    "add player Ann; add player Bo; place Ann 4; place Bo 4; move Bo 2, 2; board; score; log; leave Bo; endgame; roll; reset",
    "new goose classic; add player Ann; add player Bo; move Bo 1, 1; move Ann 9; move Ann 4, 5; odds; place Bo 17; move Bo 1, 1",
    "new goose classic; add player Ann; add player Bo; place Ann 17; move Ann 1, 1; status; move Bo 1, 2; place Bo 29; move Bo 1, 1",
    "new goose classic; add player Ann; add player Bo; place Ann 29; move Ann 1, 1; status; move Bo 1, 2; place Bo 29; move Bo 1, 1",
    "new goose french; add player Ann; add player Bo; place Ann 29; move Ann 1, 1; place Bo 29; move Bo 1, 1",
    "new goose german; add player Ann; add player Bo; move Ann 1, 2; move Bo 1, 2",
    "new goose ladders; add player Ann; place Ann 99; move Ann 5; move Ann 1 2",
    "new goose odd; rules; add player Ann; move Ann 8; move Ann 3; move Ann 2; move Ann 3; move Ann 1; move Ann 4; move Ann 8",
    "new goose odd; add player Ann; move Ann 2; roll; answer Z; reveal; answer B; move Ann 2; log; answer A; odds",
    "new goose judged; add player Ann; move Ann 1; answer 1; reveal; new goose open; move Ann 1",
    "new goose trap; add player Ann; add player Bo; move Ann 2; move Bo 2; move Ann 1; leave Ann; new; move Bo 2",
    "add player Ann; add computer; rename Ann to Bo; rename computer to Cy; rename Bo",
    "ask; report; new goose rounds; add player Ann; add player Bo; rules; odds; report; roll; ask; ask; right; right Ann; report",
    "new goose rounds; add player Ann; add computer; ask; right computer; finish; report game; report broken",
    "new goose endless; add player Ann; odds",
    "new goose nothing; new goose clasic; new goose broken; load nothing; load broken; save game; load game",
    "save broken; save newer; save /; mvoe Ann; move Ann x",
    "ttt; 5; ttt Ann Ann; ttt Ann Bo; add player Cy; status; rules; help; move Cy 1; roll; tic; 10; 5; 5; hint",
    "ttt Ann Bo; 5; 1; 2; 8; 4; 6; 3; 7; 9; 1; score; new; 1; 4; 2; 5; 3; 6; add computer; level easy",
];

#[derive(Default)]
struct Files {
    saved: String,
}

impl Host for Files {
    fn read(&mut self, file: &str, _: usize) -> io::Result<Vec<u8>> {
        let text = match file {
            "odd" => ODD_BOARD,
            "judged" => JUDGED_QUIZ,
            "open" => OPEN_QUIZ,
            "rounds" => ROUNDS,
            "trap" => TRAP_BOARD,
            "endless" => ENDLESS_BOARD,
            "broken" => "=",
            "game" => &self.saved,
            _ => return Err(io::Error::new(io::ErrorKind::NotFound, "404")),
        };
        Ok(text.into())
    }

    fn write(&mut self, file: &str, _: FileKind, text: &str) -> io::Result<Result<(), Irreplaceable>> {
        match file {
            "broken" => return Ok(Err(Irreplaceable::OtherFile)),
            "newer" => return Ok(Err(Irreplaceable::NewerSave)),
            "game" => self.saved = text.into(),
            _ => return Err(io::Error::other("403")),
        }
        Ok(Ok(()))
    }
}

struct Transcript {
    gameplay: Gameplay,
    files: Files,
    said: String,
}

impl Transcript {
    fn new(language: Language) -> Self {
        let mut gameplay = Gameplay::new().seeded(3);
        gameplay.set_language(language);
        Self { gameplay, files: Files::default(), said: String::new() }
    }

    fn run(&mut self, lines: &str) {
        for line in lines.split(';') {
            match self.gameplay.parse(line) {
                Err(error) => self.said += &error.to_string(),
                Ok(command) => match self.gameplay.execute_on(&mut self.files, &command.unwrap()) {
                    Ok(reply) => self.said += &with_note(&reply),
                    // Errors in a file are English in every language.
                    Err(Refusal(Reason::BadBoard { .. } | Reason::BadSave { .. }, _)) => {}
                    Err(refusal) => {
                        self.said += &refusal.to_string();
                        write_meant_player(&mut self.said, &refusal);
                    }
                },
            }
            self.said.push('\n');
        }
    }

    fn play_to_the_end(&mut self, next_line: impl Fn(usize) -> String) {
        for turn in 0..2000 {
            if self.gameplay.is_over() {
                return write_game_in_short(&mut self.said, self.gameplay.state(), self.gameplay.language());
            }
            self.run(&next_line(turn));
        }
        panic!("the game does not end:\n{}", self.said);
    }
}

fn with_note(reply: &Reply<'_>) -> String {
    format!("{reply}\n{}", reply.note().unwrap_or_default())
}

/// What no line of a test can bring about in reasonable time, or at all.
fn rare_messages(language: Language) -> String {
    let reasons = [
        Reason::TooManyPlayers,
        Reason::NoOdds(OddsError::Cancelled),
        Reason::NoOdds(OddsError::TooSlow),
        Reason::BadName(NameError::Empty),
        Reason::BadName(NameError::TooLong(65)),
        Reason::BadName(NameError::Control('\t')),
        Reason::BadName(NameError::Damaged),
    ];
    let line_errors = [
        LineError::TooLong { limit: 4096 },
        LineError::NotUtf8 { byte: 0xEB, column: 1 },
        LineError::Nul,
        LineError::TerminalNotUtf8,
    ];
    let mut said: Vec<String> = reasons.iter().map(|reason| language.text(reason)).collect();
    said.extend(line_errors.iter().map(|error| language.text(error)));
    said.push(language.text(&help::TypeHelp));
    said.push(language.text(&game::GamesCutOff { games: &2, throws: &9 }));
    said.extend(BUILT_IN.iter().map(|built_in| super::cells::built_in_summary(built_in, language)));
    said.extend(BUILT_IN.iter().map(|built_in| super::cells::built_in_variant(built_in, language)));
    said.push(language.text(&game::Stalemate { player: &"Ann" }));
    said.join("\n")
}

/// All that is said in `language`, but for the English board, whose cells keep their names.
fn everything_said(language: Language) -> String {
    let mut said = rare_messages(language) + &super::grid::tests::everything_said(language);
    for script in SCRIPTS {
        let mut transcript = Transcript::new(language);
        transcript.run(script);
        said += &transcript.said;
    }
    for built_in in BUILT_IN {
        let mut transcript = Transcript::new(language);
        transcript.run(&format!("new goose {}; add player Ann; add computer; rules; board", built_in.name));
        transcript.play_to_the_end(|_| "roll".into());
        transcript.run("status; roll");
        if built_in.name != "english" {
            said += &transcript.said;
        }
    }

    let mut transcript = Transcript::new(language);
    transcript.run("ttt Ann computer");
    transcript.play_to_the_end(|turn| (turn % 9 + 1).to_string());
    said += &transcript.said;

    // Too many for exact odds.
    let mut transcript = Transcript::new(language);
    transcript.run("new goose classic");
    for player in 0..8 {
        transcript.run(&format!("add player P{player}; place P{player} {}", 55 + player));
    }
    transcript.run("odds");
    said += &transcript.said;

    let unnamed = Gameplay::with_board(Board::from_toml(ODD_BOARD).unwrap());
    write_game_in_short(&mut said, unnamed.state(), language);
    write_square_rule(&mut said, unnamed.state().board(), crate::Square(20), language);
    said
}

#[test]
fn every_game_is_played_in_every_language_and_every_message_is_reached() {
    for &language in Language::ALL {
        let said = everything_said(language);
        let mut unreached = [game::INDEX, grid::INDEX, quiz::INDEX, rules::INDEX, help::INDEX]
            .map(|file| file.unreached(language))
            .concat();
        if language == Language::English {
            // English replies use the names that the board itself has.
            unreached.retain(|name| !["title-goose", "title-snakes", "unnamed-board"].contains(name));
        } else {
            assert_eq!(english_words_in(&said), [""; 0], "{language}");
        }
        assert_eq!(unreached, [""; 0], "{language}");
        assert!(!said.contains(['{', '}', '$', '\u{2068}', '\u{2069}']), "{language}");
    }
}

/// The lines with a word that only English has, outside the commands.
fn english_words_in(said: &str) -> Vec<&str> {
    const ENGLISH: [&str; 12] =
        ["the", "and", "to", "from", "you", "your", "with", "rolls", "moves", "turn", "throw", "square"];
    let has_english = |line: &&str| {
        let prose = line.split('`').step_by(2);
        let mut words = prose.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
        words.any(|word| ENGLISH.contains(&word.to_lowercase().as_str()))
    };
    said.lines().filter(|line| !line.contains("* rename")).filter(has_english).collect()
}

#[test]
fn the_lists_of_commands_fit_a_terminal() {
    for &language in Language::ALL {
        for game in ["new goose", "new ttt"] {
            let mut transcript = Transcript::new(language);
            transcript.run(game);
            let help = transcript.gameplay.run("help").unwrap().unwrap().to_string();
            assert!(help.lines().count() <= 23, "{help}");
            assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
            assert!(!help.contains(" - "), "it has lost its columns:\n{help}");
        }
    }
}

#[test]
fn the_languages_are_the_folders_of_locales() {
    let folders = include!(concat!(env!("OUT_DIR"), "/folders.rs"));
    assert!(Language::ALL.iter().map(|language| language.code()).eq(folders));
}

#[test]
fn the_grammar_reads_every_usage_and_help_knows_every_spelling() {
    fn sample(argument: &str) -> &str {
        match argument {
            "<total>" | "<square>" | "<field>" | "[n]" => "5",
            "[level]" | "<level>" => "easy",
            placeholder if placeholder.starts_with(['<', '[']) => "Pippo",
            literal => literal,
        }
    }
    let mut transcript = Transcript::new(Language::English);
    transcript.run("add player Pippo");
    for play in [Play::Race, Play::Quiz, Play::Rounds, Play::Grid] {
        for entry in entries_for(play) {
            let usage = super::help::usage(entry, Language::English);
            let arguments: Vec<&str> = usage.split(' ').map(sample).collect();
            for spelling in entry.spellings {
                let line = format!("{spelling} {}", arguments.join(" "));
                assert!(matches!(transcript.gameplay.parse(&line), Ok(Some(_))), "{line}");
                assert!(Entry::about(spelling, play).contains(&entry), "{line}");
            }
        }
    }
}
