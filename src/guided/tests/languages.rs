//! Whole games in each language, which between them reach every message of `guided.ftl`.

use std::collections::BTreeSet;

use super::*;
use crate::gameplay::Reply;
use crate::goose::BUILT_IN;
use crate::guided::own_words::Word;
use crate::guided::wording::{Headline, notice, review, tallies, turning_point, write_ranking};
use crate::render::Viewport;
use crate::scene::Stage;
use crate::words::messages::guided;
use crate::words::question::write_question;
use crate::words::{write_reply_without_turn, write_view};

/// No game of these tests comes near it.
const MOST_ANSWERS: usize = 2000;
/// They are in none of the other languages, nor in a board's title or a command.
const ENGLISH_WORDS: [&str; 8] = ["the", "and", "to", "your", "with", "you", "from", "throw"];

/// Someone who plays in one language, and all that they have read.
struct Reader {
    language: Language,
    read: String,
}

impl Reader {
    fn begin(&mut self, board: &str, opening: Opening) -> Game {
        let game = Game::at(speaking(self.language, board), opening);
        self.look_at(&game);
        game
    }

    fn word(&self, word: Word) -> String {
        self.language.text(&word)
    }

    fn type_in(&mut self, game: &mut Game, lines: &[&str]) {
        for line in lines {
            self.look_at(game.type_in(&[line]));
        }
    }

    /// Throws, takes the first free field, and finds every second answer right, until the game is over.
    fn play_on(&mut self, game: &mut Game) {
        for turn in 0..MOST_ANSWERS {
            let line = match game.guide.prompt() {
                Some(Prompt::Rematch) => return,
                Some(Prompt::Move { mark: Some(_), .. }) => (turn % 9 + 1).to_string(),
                Some(Prompt::Question(card)) if card.stage == Stage::Asking => String::new(),
                Some(Prompt::Question(_)) if turn % 2 == 0 => Word::Yes.key(self.language),
                Some(Prompt::Question(_)) => self.word(Word::No),
                _ => String::new(),
            };
            self.type_in(game, &[&line]);
        }
        panic!("the game does not end:\n{}", self.read);
    }

    fn look_at(&mut self, game: &Game) {
        let language = self.language;
        let state = game.gameplay.state();
        let viewport = Viewport::default();
        let out = &mut self.read;
        for shown in &game.shown {
            match shown {
                Shown::Introduction => {
                    write_view(out, state, &View::Rules, viewport, language);
                    language.write(out, wording::how_to_begin(state));
                }
                Shown::Told(told) => {
                    write_reply_without_turn(out, &Reply::new(state, &told.facts, language), viewport)
                }
                Shown::End => {
                    language.write(out, &Headline(state));
                    write_ranking(out, state, language);
                    for line in [tallies(state, language), review(state, viewport, language)].concat() {
                        line.write(out);
                    }
                }
                // It takes a while, so only one game asks for it.
                Shown::Risk(_) if state.board().name() != Some("classic") => {}
                _ => notice(shown, state, viewport, language).unwrap_or_default().write(out),
            }
            out.push('\n');
        }
        match game.guide.prompt() {
            Some(Prompt::Menu(menu)) => menu.write(out, language),
            Some(Prompt::Question(card)) => {
                write_question(out, card.player(), "?", &card.question.choices, language)
            }
            Some(_) => {}
            None => return,
        }
        *out += &format!("\n{}\n", game.prompt());
    }

    fn plays_every_board(&mut self) {
        let easy_computer = format!("{} {}", self.word(Word::Computer), self.language.text(&Level::Easy));
        for board in &BUILT_IN {
            let mut game = self.begin("kata", MENU);
            self.type_in(&mut game, &[board.name, "Ana", &easy_computer, "", "56"]);
            assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Easy));
            self.play_on(&mut game);
            self.type_in(&mut game, &[&self.word(Word::Yes)]);
            assert!(game.squares().contains(&0), "a rematch begins on Start");
            self.type_in(&mut game, &[&self.word(Word::Leave)]);
            assert!(game.guide.prompt().is_none());
        }
    }

    fn plays_tictactoe(&mut self) {
        let mut game = self.begin("kata", MENU);
        self.type_in(&mut game, &["0", &self.word(Word::Help), "4", "5", "", "2", "undo", "3", "", "1", ""]);
        self.type_in(&mut game, &[&self.word(Word::Computer), &self.language.text(&Level::Medium)]);
        self.type_in(&mut game, &["???", &self.word(Word::Hint)]);
        assert!(matches!(game.shown[..], [Shown::View(View::Hint(_))]));
        self.play_on(&mut game);

        let mut game = self.begin("kata", AGAINST_COMPUTER);
        self.type_in(&mut game, &["", &self.word(Word::Computer), "Ana", "5", &self.word(Word::Undo)]);
        assert!(matches!(&game.shown[..], [Shown::Told(told)] if told.facts == [Event::Undone]));
        self.play_on(&mut game);

        let mut game = self.begin("kata", Opening::Game(GameKind::TicTacToe, Opponent::Anyone));
        self.type_in(&mut game, &["Ana", "Bo", "1", "4", "2", "5", "3"]);
        self.look_at(game.answer(Answer::FindLesson));
        self.type_in(&mut game, &[""]);
    }

    fn plays_quizzes(&mut self) {
        for question in [TYPED, CHOSEN, JUDGED] {
            let mut game = self.begin(&quiz(question), GOOSE);
            self.type_in(&mut game, &["Ana", "", "2", &self.word(Word::Help), "a", &self.word(Word::No)]);
            assert_eq!(game.gameplay.state().player(0).tally().wrong, 1);
            self.play_on(&mut game);
        }
    }

    fn plays_rounds(&mut self) {
        let mut game = self.begin(&together(CHOSEN), GOOSE);
        self.type_in(&mut game, &["3", "???"]);
        self.look_at(game.answer(Answer::TimeIsUp));
        self.type_in(
            &mut game,
            &["", "", "", &format!("{} 2", self.word(Word::All)), &self.word(Word::Finish)],
        );
        assert_eq!(game.gameplay.state().player(1).tally().wrong, 1);
        assert!(game.gameplay.is_over());
        self.language.write(&mut self.read, &guided::HowToReport);
    }

    fn makes_mistakes(&mut self) {
        let help = self.word(Word::Help);
        let mut game = self.begin("classic", GOOSE);
        self.type_in(&mut game, &[&help, "", "Ana, Bo", "Ana", "ana", "Bo", ""]);
        self.type_in(&mut game, &["???", "reset", &self.word(Word::Rules), &help]);
        // In English the list of commands says it already.
        self.language.write(&mut self.read, &guided::EverydayWords);

        let unfinished = Menu::of_doors(&[game.gameplay.state().clone()]);
        unfinished.write(&mut self.read, self.language);
    }

    fn looks_back(&mut self) {
        // In the first game a 1 leads back to Start; in the second it leads on.
        for board in ["size = 2\ndice = 1\nsides = 2\n[[cell]]\nat = 1\njump = 0", SHORT] {
            let mut game = self.begin(board, GOOSE);
            self.type_in(&mut game, &["Ana", "Bo", "", "1"]);
            let last = game.gameplay.state().board().last().0.to_string();
            self.type_in(&mut game, &[&last]);
            let point = game.gameplay.turning_point().unwrap();
            turning_point(&point, game.gameplay.state(), self.language).write(&mut self.read);
        }
    }
}

#[test]
fn every_game_is_played_through_in_each_language_and_every_message_is_read() {
    for &language in Language::ALL {
        let mut reader = Reader { language, read: String::new() };
        reader.plays_every_board();
        reader.plays_tictactoe();
        reader.plays_quizzes();
        reader.plays_rounds();
        reader.makes_mistakes();
        reader.looks_back();
        assert_eq!(guided::INDEX.unreached(language), [""; 0], "{language}");
    }
}

#[test]
fn a_game_on_the_languages_own_board_has_no_english_sentence() {
    for &language in Language::ALL {
        let mut reader = Reader { language, read: String::new() };
        let mut game = reader.begin("kata", MENU);
        reader.type_in(&mut game, &["", "", "Ana", &reader.word(Word::Computer), ""]);
        reader.play_on(&mut game);
        reader.plays_tictactoe();
        let words: BTreeSet<&str> = reader
            .read
            .split_whitespace()
            .filter(|word| !word.contains(['_', '-']))
            .flat_map(|word| word.split(|c: char| !c.is_alphabetic()))
            .collect();
        let english: Vec<&str> = ENGLISH_WORDS.into_iter().filter(|word| words.contains(word)).collect();
        let expected: &[&str] = if language == Language::English { &ENGLISH_WORDS } else { &[] };
        assert_eq!(english, expected, "{}", reader.read);
    }
}

#[test]
fn each_own_word_has_one_meaning_and_the_keys_of_yes_and_no_are_words() {
    for &language in Language::ALL {
        for word in Word::ALL {
            for spelling in word.spellings(language) {
                assert_eq!(Word::of(&spelling.to_uppercase(), language), Some(word), "{spelling}");
            }
        }
        for word in [Word::Yes, Word::No] {
            assert_eq!(Word::of(&word.key(language), language), Some(word), "{language}");
        }
    }
    assert_eq!(Word::of("regles", Language::French), Some(Word::Rules));
    assert_eq!(Word::of("salir", Language::English), None);
}

#[test]
fn whatever_the_guide_says_to_type_is_understood() {
    for &language in Language::ALL {
        let gameplay = speaking(language, "kata");
        let argument = |_: &str| Some(&"5" as &dyn crate::words::Phrase);
        for (name, _) in guided::INDEX.messages {
            let text = guided::INDEX.text(name, argument, language).unwrap();
            for quoted in text.split('`').skip(1).step_by(2) {
                let is_understood = Word::of(quoted, language).is_some() || gameplay.parse(quoted).is_ok();
                assert!(is_understood, "{language}: `{quoted}` in {name}");
            }
        }
    }
}
