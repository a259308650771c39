//! The screens without a terminal. `tests/play` has the keys and the time.

use std::time::Duration;

use super::picture::*;
use super::view::{Showing, View};
use crate::chance::Generator;
use crate::gameplay::NoHost;
use crate::guided::{Answer, Door, Guide, Menu, Opening, Prompt, Shown};
use crate::render::{Role, Spans};
use crate::scene::{Playback, Scene};
use crate::terminal::guided::Clock;
use crate::text::Language;
use crate::words::messages::screen;
use crate::{Board, GameKind, Gameplay};

const USUAL_WINDOWS: [(usize, usize); 2] = [(80, 24), (40, 24)];
const QUIZ: &str = "size = 30\ndice = 1\novershoot = \"win\"\nquestion_squares = [2]\n[[question]]\n";

const CLASS: &str =
    "size = 30\ndice = 1\nturns = 'together'\nminutes = 20\n[[question]]\nask = '7 × 8?'\nanswer = 56";

/// A guided game, and every picture of it in one window.
struct Viewer {
    gameplay: Gameplay,
    guide: Guide,
    width: usize,
    blank: Surface,
    /// The text of each picture so far.
    seen: Vec<String>,
}

impl Viewer {
    fn new(board: Board, names: &[&str], (width, height): (usize, usize), language: Language) -> Self {
        let mut gameplay = Gameplay::with_board(board).seeded(1);
        gameplay.set_language(language);
        for name in names {
            gameplay.run(&format!("add {name}")).unwrap();
        }
        let (guide, _) = Guide::begin(&mut gameplay, Opening::Resumed, false);
        Self { gameplay, guide, width, blank: Surface::new(width, height, false, language), seen: Vec::new() }
    }

    /// The terminal is told where each run of text belongs, so they must follow each other and stay inside.
    fn look(&mut self, draw: impl FnOnce(&mut Surface)) {
        let mut surface = self.blank.clone();
        draw(&mut surface);
        for row in surface.rows() {
            let mut column = 0;
            for run in &row {
                assert_eq!(run.column, column, "{row:?}");
                column += run.width;
            }
            assert!(column <= self.width, "{row:?}");
        }
        self.seen.push(surface.text());
    }

    fn look_at(&mut self, view: &mut View, scene: &Scene, prompt: &Prompt) {
        let language = self.gameplay.language();
        self.look(|surface| {
            view.draw(surface, scene, None);
            let words = view.words_of(prompt, false, language);
            draw_prompt(surface, &words, &words);
        });
    }

    /// Answers each line, and returns the last picture.
    fn type_lines(&mut self, lines: &[&str]) -> String {
        for &line in lines {
            let before = Scene::of(&self.gameplay);
            let news = self.guide.answer(&mut self.gameplay, &mut NoHost, Answer::Line(line.into()));
            let scene = Scene::of(&self.gameplay);
            let Some(prompt) = self.guide.prompt().cloned() else { break };
            let mut view =
                View { aids: CardAids { marked: vec![0], countdown: Some((3, 10)) }, ..View::default() };
            for shown in news {
                match shown {
                    Shown::Settled(card) => {
                        view.show_card(&card);
                        self.look_at(&mut view, &before, &Prompt::Rematch);
                    }
                    Shown::Told(told) => self.watch(Playback::of(&told.before, &told.facts, &scene)),
                    Shown::End => view.showing = Showing::Finale(Finale { turning_point: None, fallen: 50 }),
                    _ => {}
                }
            }
            view.turn_to(&prompt);
            self.look_at(&mut view, &scene, &prompt);
        }
        self.seen.last().unwrap().clone()
    }

    /// Some of the frames, since a long walk has many that are alike.
    fn watch(&mut self, playback: Option<Playback>) {
        for (scene, _) in playback.into_iter().flat_map(|playback| frames_of(playback, true)).step_by(7) {
            let words = playback_prompt(&scene, self.gameplay.language());
            self.look(|surface| {
                draw_game(surface, &scene, &[]);
                draw_prompt(surface, &words, &words);
            });
        }
    }
}

fn board(text: &str) -> Board {
    Board::from_toml(text).unwrap()
}

#[test]
fn any_game_is_drawn_in_any_window() {
    let mut generator = Generator::new(1);
    for round in 0..150 {
        let size = generator.pick(&[5, 9, 30, 63, 100, 1000]).unwrap();
        let layout = generator.pick(&["spiral", "rows"]).unwrap();
        let (dice, sides) = generator.pick(&[(1, 6), (2, 6), (3, 20)]).unwrap();
        let words = "太郎 asks ".repeat(1 + generator.below(30) as usize);
        let choices = generator.pick(&["", "choices = [\"yes\", \"no\"]"]).unwrap();
        let file = format!(
            "size = {size}\nlayout = \"{layout}\"\ndice = {dice}\nsides = {sides}\novershoot = \"win\"\n\
             question_squares = [4]\n[[question]]\nask = \"{words}\"\nanswer = \"yes\"\n{choices}\n\
             [[cell]]\nat = 3\njump = 4\nname = \"橋の上\"\nicon = \"🛏️\"\ntext = \"{words}\""
        );
        let count = generator.pick(&[1, 2, 6, 62]).unwrap();
        let name = |number| format!("player {}{number}", generator.pick(&["A", "太郎", "שרה"]).unwrap());
        let names: Vec<String> = (0..count).map(name).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let [width, height] = [130, 45].map(|most| 1 + generator.below(most) as usize);
        let language = generator.pick(Language::ALL).unwrap();
        let mut viewer = Viewer::new(board(&file), &names, (width, height), language);
        viewer.blank = Surface::new(width, height, round % 7 == 0, language);

        if round % 5 == 1 {
            viewer.gameplay =
                Gameplay::with_board(board(&file.replace("question_squares = [4]", "turns = 'together'")))
                    .seeded(1);
            names.iter().for_each(|name| _ = viewer.gameplay.run(&format!("add {name}")).unwrap());
            viewer.guide = Guide::begin(&mut viewer.gameplay, Opening::Resumed, false).0;
            viewer.type_lines(&["", "", "y", "finish"]);
        } else if round % 5 == 0 {
            let (game, _) = GameKind::on_a_grid().cycle().nth(round / 5).unwrap();
            viewer.type_lines(&[&format!("new {} Ann Bob", game.name()), "5", "2", "endgame"]);
        } else {
            let throw = if dice == 1 {
                "3"
            } else if dice == 2 {
                "1 2"
            } else {
                "1 1 1"
            };
            viewer.type_lines(&[throw, "no", "", "roll", "endgame"]);
        }
        let state = viewer.gameplay.state().clone();
        let notices = [Spans::of(Role::Plain, "a notice of a few words")];
        viewer.look(|surface| draw_menu(surface, &Menu::of_doors(std::slice::from_ref(&state)), 6, &notices));
        let rules = [rules_page(&state, Default::default(), language)];
        viewer.look(|surface| draw_page(surface, &rules, &mut Scroll::default()));
    }
}

/// Plays until each message has been needed, and returns the pictures.
fn tour(window: (usize, usize), language: Language) -> Vec<String> {
    let mut seen = Vec::new();
    let mut play = |board: Board, names: &[&str], lines: &[&str]| {
        let mut viewer = Viewer::new(board, names, window, language);
        viewer.type_lines(lines);
        seen.append(&mut viewer.seen);
    };
    let built_in = |name| Board::built_in(name).unwrap();
    let two = ["player Ann", "player Bob"];
    let open = board(&format!("{QUIZ}ask = \"7 × 8?\"\nanswer = \"56\""));
    play(open, &two, &["2", "54", "n", "2", "", "y", "place Ann 29", "1"]);
    let long = format!(
        "{QUIZ}ask = \"Which?\"\nanswer = \"0\"\nchoices = [\"0\", \"{}\", \"{}\", \"{}\"]",
        "1 ".repeat(240),
        "2 ".repeat(240),
        "3 ".repeat(240)
    );
    play(board(&long), &two, &["2", "b"]);
    play(board("size = 1000\n[[cell]]\nat = 2\ntext = \"Sing!\""), &two, &["1 1"]);
    play(board("size = 200"), &two, &["1 1"]);
    let deadlock = ["place Ann 16", "place Bob 28", "1 2", "1 2", "place Ann 49", "1 2"];
    play(built_in("classic"), &["player Ann", "player Bob"], &deadlock);
    play(built_in("classic"), &["player Ann", "player Bob", "player Cy"], &deadlock[..4]);
    play(built_in("kata"), &["player 太郎"], &["place 太郎 61", "1 1"]);
    play(
        board("size = 3\novershoot = \"win\"\ndice = 1"),
        &["player Ann", "computer"],
        &["place Computer 2", "1"],
    );
    play(built_in("kata"), &two, &["ttt Ann Bob", "1", "2", "3", "5", "4", "6", "8", "7", "9"]);
    play(board(CLASS), &two, &["", "", "1", "", "", "n", "finish"]);
    let crowd: Vec<String> = (0..40).map(|number| format!("player P{number}")).collect();
    play(built_in("kata"), &crowd.iter().map(String::as_str).collect::<Vec<_>>(), &["endgame"]);

    let mut viewer = Viewer::new(built_in("kata"), &two, window, language);
    let scene = Scene::of(&viewer.gameplay);
    for menu in [Menu::of_doors(&[]), Menu::of_levels(GameKind::TicTacToe)] {
        let prompt = Prompt::Menu(menu);
        let mut view = View::default();
        view.turn_to(&prompt);
        viewer.look_at(&mut view, &scene, &prompt);
    }
    for lines in [1, 100] {
        let page = Some(vec![Spans::of(Role::Plain, "a line"); lines]);
        viewer.look_at(&mut View { page, ..View::default() }, &scene, &Prompt::Rematch);
    }
    viewer.look(|surface| _ = draw_prompt(surface, &thinking_prompt(0.5, language), &Spans::default()));
    let mut clock = Clock::default();
    clock.set(Gameplay::with_board(board(CLASS)).state(), Duration::ZERO);
    viewer.look(|surface| draw_clock(surface, &clock.face(language).unwrap()));
    viewer.look(|surface| _ = draw_prompt(surface, &lifted_card_prompt(language), &Spans::default()));
    seen.append(&mut viewer.seen);
    seen
}

#[test]
fn every_message_is_reached_in_every_language_and_no_english_with_it() {
    let english_words = [
        "Press",
        "question for",
        "Square",
        "Answer",
        "Right",
        "wins!",
        "resting",
        "trapped",
        "leaves",
        "Your turn",
    ];
    for &language in Language::ALL {
        let seen = USUAL_WINDOWS.map(|window| tour(window, language)).concat().concat();
        assert_eq!(screen::INDEX.unreached(language), [""; 0], "{language}");
        for word in english_words {
            assert_eq!(seen.contains(word), language == Language::English, "{word} in {language}");
        }
    }
}

#[test]
fn every_banner_can_be_spelled() {
    for &language in Language::ALL {
        let names = screen::INDEX.messages.iter().map(|&(name, _)| name);
        for name in names.filter(|name| name.starts_with("banner-")) {
            let word = screen::INDEX.text(name, |_| Some(&"Zoë"), language).unwrap();
            assert!(Lettering::fitted(&word, 80, 4).is_some(), "{word}");
        }
    }
}

#[test]
fn the_longest_text_is_whole_by_its_reader_and_comes_again_after_a_save() {
    let text = "Sing! ".repeat(46) + "End.";
    for window in USUAL_WINDOWS {
        for (size, layout) in [(30, "spiral"), (63, "spiral"), (100, "rows"), (1000, "rows")] {
            let cell = format!("[[cell]]\nat = 3\njump = 9\ntext = \"{text}\"");
            let board = board(&format!("size = {size}\nlayout = \"{layout}\"\ndice = 1\n{cell}"));
            let mut viewer = Viewer::new(board, &["player Ann", "player Bob"], window, Language::English);
            viewer.type_lines(&["3"]);
            let loaded = Gameplay::from_save(viewer.gameplay.state().to_save()).unwrap();
            viewer.look(|surface| draw_game(surface, &Scene::of(&loaded), &[]));
            for picture in &viewer.seen[viewer.seen.len() - 2..] {
                assert_eq!(picture.matches("Sing!").count(), 46, "{picture}");
                for part in ["For Ann", "End.", "[A]", "10"] {
                    assert!(picture.contains(part), "{part} is not in\n{picture}");
                }
            }
            assert!(!viewer.type_lines(&["1"]).contains("Sing!"));
        }
    }
}

#[test]
fn a_rhyme_that_earns_another_throw_comes_again_after_a_save() {
    let spanish = Board::built_in("spanish").unwrap();
    let mut viewer = Viewer::new(spanish, &["player Ann", "player Bob"], (80, 24), Language::Spanish);
    viewer.type_lines(&["1", "5"]);
    let loaded = Gameplay::from_save(viewer.gameplay.state().to_save()).unwrap();
    viewer.look(|surface| draw_game(surface, &Scene::of(&loaded), &[]));
    let picture = viewer.seen.last().unwrap();
    assert!(picture.contains("Para Bob") && picture.contains("De oca a oca"), "{picture}");
}

#[test]
fn twelve_teams_are_all_in_sight_on_the_card_and_in_the_standings() {
    let names: Vec<String> = (1..=12).map(|number| format!("player Owls {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    for window in [(80, 24), (120, 36)] {
        let mut viewer = Viewer::new(board(CLASS), &names, window, Language::English);
        for picture in [viewer.type_lines(&["", ""]), viewer.type_lines(&["y 5"])] {
            assert!(
                (1..=12)
                    .all(|number| (picture.replace('\n', " ") + " ").contains(&format!("Owls {number} "))),
                "{picture}"
            );
        }
    }
}

#[test]
fn a_questions_line_breaks_stay() {
    let quiz = board(&format!("{QUIZ}ask = \"Roses are red,\\nviolets are?\"\nanswer = 'blue'"));
    let picture = Viewer::new(quiz, &["player Ann"], (80, 24), Language::English).type_lines(&["2"]);
    let row_of = |text| picture.lines().position(|row| row.contains(text)).unwrap();
    assert_eq!(row_of("Roses are red,") + 1, row_of("violets are?"));
}

#[test]
fn a_narrow_menu_has_the_whole_of_the_selected_entry() {
    let menu = Menu::behind(Door::Goose, Language::English);
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (number, line) in menu.lines(Language::English) {
        let Some(number) = number else { continue };
        let mut surface = Surface::new(40, 24, false, Language::English);
        draw_menu(&mut surface, &menu, number, &[]);
        assert!(
            words(&surface.text()).contains(&words(&Language::English.text(&line))),
            "{}",
            surface.text()
        );
    }
}
