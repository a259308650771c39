//! Whole games in each language, which between them reach every message of `guided.ftl`.

use std::collections::BTreeSet;

use super::*;
use crate::gameplay::View;
use crate::goose::BUILT_IN;
use crate::guided::own_words::Word;
use crate::guided::wording::{write_quiz_results, write_ranking, write_result, write_turning_point};
use crate::render::Viewport;
use crate::words::messages::guided;
use crate::words::question::write_question;
use crate::words::{write_refusal, write_reply_without_turn, write_view};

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
    fn begin(&mut self, board: &str, opening: Opening, audience: Audience) -> Game {
        let game = Game::at(speaking(self.language, board), opening, audience);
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
                Some(Prompt::Verdict { .. }) if turn % 2 == 0 => Word::Yes.key(self.language),
                Some(Prompt::Verdict { .. }) => self.word(Word::No),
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
                    write_advice(out, state, &Advice::HowToBegin, language);
                }
                Shown::Reply(told) => write_reply_without_turn(out, &told.reply(), viewport),
                Shown::Advice(advice) => write_advice(out, state, advice, language),
                Shown::Refusal { refusal, .. } => write_refusal(out, refusal),
                Shown::End(results) => {
                    write_result(out, &results.ending, language);
                    write_ranking(out, results, language);
                    write_quiz_results(out, results, language);
                }
                _ => {}
            }
            out.push('\n');
        }
        match game.guide.prompt() {
            Some(Prompt::Menu(menu)) => menu.write(out, language),
            Some(Prompt::Question { player, question }) => {
                write_question(out, player, "?", &question.choices, language)
            }
            Some(_) => {}
            None => return,
        }
        *out += &format!("\n{}\n", game.prompt());
    }

    fn plays_every_board(&mut self) {
        let easy_computer = format!("{} {}", self.word(Word::Computer), self.language.text(&Level::Easy));
        for board in &BUILT_IN {
            let mut game = self.begin("kata", MENU, Audience::Person);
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
        let mut game = self.begin("kata", MENU, Audience::Person);
        self.type_in(&mut game, &["0", &self.word(Word::Help), "11", "", "ttt", "", ""]);
        self.type_in(&mut game, &[&self.word(Word::Computer), &self.language.text(&Level::Medium)]);
        self.type_in(&mut game, &["???", &self.word(Word::Hint)]);
        assert!(game.told().reply().hint().is_some());
        self.play_on(&mut game);

        let opening = Opening::TicTacToe { against_computer: true, level: None };
        let mut script = self.begin("kata", opening, Audience::Script);
        self.type_in(&mut script, &[&self.word(Word::Computer), "Ana", "5", &self.word(Word::Help)]);
        self.type_in(&mut script, &[&self.word(Word::Undo)]);
        assert_eq!(script.told().reply().events(), [Event::Undone]);
        self.play_on(&mut script);
    }

    fn plays_quizzes(&mut self) {
        for question in [TYPED, CHOSEN, JUDGED] {
            let mut game = self.begin(&quiz(question), Opening::Goose, Audience::Person);
            self.type_in(&mut game, &["Ana", "", "2", &self.word(Word::Help), "a", &self.word(Word::No)]);
            assert_eq!(game.gameplay.state().player(0).tally().wrong, 1);
            self.play_on(&mut game);
        }
    }

    fn makes_mistakes(&mut self) {
        let help = self.word(Word::Help);
        let mut game = self.begin("classic", Opening::Goose, Audience::Person);
        self.type_in(&mut game, &[&help, "", "Ana, Bo", "Ana", "ana", "Bo", ""]);
        let Some(Shown::Risk(start)) = game.shown.last() else { panic!("{:?}", game.shown) };
        write_advice(
            &mut self.read,
            start,
            &Advice::NoWinner(start.risk_of_no_winner().unwrap()),
            self.language,
        );
        self.type_in(&mut game, &["???", "reset", &self.word(Word::Rules), &help]);
        // In English the list of commands says it already.
        write_advice(&mut self.read, game.gameplay.state(), &Advice::EverydayWords, self.language);

        let unfinished = Menu::of_games([game.gameplay.state()].into_iter(), self.language);
        unfinished.write(&mut self.read, self.language);
    }

    fn looks_back(&mut self) {
        // In the first game a 1 leads back to Start; in the second it leads on.
        for board in ["size = 2\ndice = 1\nsides = 2\n[[cell]]\nat = 1\njump = 0", SHORT] {
            let mut game = self.begin(board, Opening::Goose, Audience::Person);
            self.type_in(&mut game, &["Ana", "Bo", "", "1"]);
            let last = game.gameplay.state().board().last().0.to_string();
            self.type_in(&mut game, &[&last]);
            write_turning_point(&mut self.read, &game.gameplay.turning_point().unwrap(), self.language);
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
        reader.makes_mistakes();
        reader.looks_back();
        assert_eq!(guided::INDEX.unreached(language), [""; 0], "{language}");
    }
}

#[test]
fn a_game_on_the_languages_own_board_has_no_english_sentence() {
    for &language in Language::ALL {
        let mut reader = Reader { language, read: String::new() };
        let mut game = reader.begin("kata", MENU, Audience::Person);
        reader.type_in(&mut game, &["", "Ana", &reader.word(Word::Computer), ""]);
        reader.play_on(&mut game);
        reader.plays_tictactoe();
        let words: BTreeSet<&str> = reader.read.split(|c: char| !c.is_alphabetic()).collect();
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
