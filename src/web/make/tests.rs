use super::effect::{EffectKind, SquareEffect};
use super::printing::{self, PrintOrder};
use super::recipe::{MadeBoard, QuizSettings, Recipe};
use super::row::{MarkedAnswer, Row, RowForm};
use super::square::{self, SquareForm};
use super::written::WrittenBoard;
use super::{board_of, list, sharing};
use crate::goose::{Board, Effect, Question, Square};
use crate::text::Language::{self, English, German};
use crate::words::messages::make as say;

fn example(language: Language) -> Vec<Row> {
    list::read(language.text(&say::ExampleList).as_bytes(), None, language).rows
}

fn recipe() -> Recipe {
    Recipe { rows: example(English), settings: QuizSettings::usual(false), ..Recipe::default() }
}

fn board(made: &MadeBoard) -> Board {
    Board::from_toml(&made.file).unwrap()
}

fn form(kind: EffectKind, amount: u16) -> SquareForm {
    let effect = SquareEffect { kind, amount, again: false };
    SquareForm { name: String::new(), icon: String::new(), text: String::new(), effect }
}

#[test]
fn the_example_and_the_sample_are_read_whole_in_every_language() {
    for &language in Language::ALL {
        let reading = list::read(language.text(&say::ExampleList).as_bytes(), None, language);
        let roles: Vec<_> = reading.report.columns.iter().map(|column| column.role).collect();
        assert_eq!(roles, ["question", "answer", "wrong", "wrong"], "{language}");
        assert_eq!((reading.rows.len(), reading.report.problem), (24, None), "{language}");

        let sample = list::read(language.text(&say::ListSample).as_bytes(), None, language);
        let answers = sample.rows.into_iter().map(|row| RowForm::of(row).answers.len());
        assert_eq!(answers.collect::<Vec<_>>(), [1, 3, 1], "{language}");
        assert_eq!(sample.report.problem, None, "{language}");
    }
}

#[test]
fn a_row_comes_through_its_form_unchanged_and_a_wrong_answer_makes_choices() {
    for row in example(English) {
        let form = RowForm::of(row);
        assert_eq!(form.checked(English).map(RowForm::of), Ok(form));
    }
    let answer = |text: &str, right| MarkedAnswer { text: text.into(), right };
    let checked = |answers| {
        RowForm { ask: "Why?".into(), answers, keeps_order: false, lacks_key: false }.checked(English)
    };
    let open = checked(vec![answer("So", true), answer(" ", false)]).unwrap();
    assert_eq!(RowForm::of(open).answers, [answer("So", true)]);
    assert_eq!(checked(vec![answer("So", false)]).unwrap_err(), "No choice is marked as right.");
}

#[test]
fn line_breaks_and_choices_without_a_key_come_through_the_form() {
    let question = Question {
        ask: "Roses,\nor violets?".into(),
        choices: vec!["Roses".into(), "Violets".into()],
        answers: Vec::new(),
    };
    let row = Row::new(question, false);
    assert_eq!(RowForm::of(row.clone()).checked(English), Ok(row));
}

#[test]
fn a_title_is_the_name_unless_a_built_in_board_has_that() {
    let mut recipe = recipe();
    assert_eq!(recipe.make(German).unwrap().title, "Das große Quiz");
    recipe.settings.title = "Spanish".into();
    assert_eq!(recipe.make(English).unwrap().title, "Spanish");
    recipe.settings.title = "a\u{7}".into();
    assert!(recipe.make(English).err().unwrap().starts_with("A title has at most"));

    recipe.settings = QuizSettings {
        title: "Tema 3".into(),
        built_in: Some("ladders".into()),
        teams: 2,
        ..recipe.settings
    };
    let traditional = board(&recipe.make(English).unwrap());
    assert_eq!((traditional.name(), traditional.title()), (Some("ladders"), Some("Tema 3")));
    assert_eq!((traditional.size(), traditional.questions().len()), (100, 24));
}

#[test]
fn an_edited_board_keeps_its_squares_and_comments_as_its_deck_comes_and_goes() {
    let file = "# Mine\nsize = 45 # short\ndice = 1\novershoot = \"win\"\ncollision = \"share\"\n\n# Wet\n[[cell]]\nat = 4\nname = \"Pond\"\n";
    let mut recipe = Recipe { file: Some(file.into()), is_edited: true, ..recipe() };
    for questions in [24, 5, 0] {
        recipe.rows.truncate(questions);
        let made = recipe.make(English).unwrap();
        assert_eq!(board(&made).questions().len(), questions);
        assert_eq!(made.figures.questions.is_some(), questions > 0);
        for kept in ["# Mine\nsize = 45 # short", "# Wet\n[[cell]]\nat = 4\nname = \"Pond\""] {
            assert!(made.file.contains(kept), "{}", made.file);
        }
        recipe.file = Some(made.file);
    }
}

#[test]
fn figures_slip_with_an_edit_and_are_mended() {
    let mut recipe = recipe();
    let made = recipe.make(English).unwrap();
    assert_eq!((made.figures.time.as_str(), made.figures.misses.len()), ("About 15 minutes", 0));
    let shortcut = form(EffectKind::Forward, board(&made).size() / 2);
    recipe.is_edited = true;
    recipe.file = Some(square::change(&made.file, Square(7), &shortcut, English).unwrap());

    let slipped = recipe.make(English).unwrap();
    assert!(slipped.figures.misses.iter().any(|miss| miss.ends_with("less than the 15 wanted.")));
    let mended = Recipe { mends: true, ..recipe }.make(English).unwrap();
    assert_eq!(mended.figures.misses, [""; 0]);
}

#[test]
fn an_edited_quiz_is_switched_both_ways_with_its_squares_and_follows_the_clock() {
    let file = "size = 40\ndice = 1\novershoot = 'win'\ncollision = 'share'\ncell = [{ at = 4, name = 'Pond', rest = 1 }]";
    let mut recipe = Recipe { file: Some(file.into()), is_edited: true, ..recipe() };
    for (together, minutes) in [(true, 9), (true, 12), (false, 12), (true, 9)] {
        let was_together = board_of(recipe.file.as_ref().unwrap()).unwrap().is_together();
        recipe.settings = QuizSettings { minutes: minutes.into(), ..recipe.settings.switched(together) };
        let made = recipe.make(English).unwrap();
        let board = board(&made);
        assert_eq!((board.is_together(), board.minutes(), board.size()), (together, Some(minutes), 40));
        assert_eq!(names(&made), [(4, "Pond".into())]);
        assert_eq!(
            (made.notes.is_empty(), made.figures.class.len()),
            (together == was_together, if together { 2 } else { 0 })
        );
        recipe.file = Some(made.file);
    }
    recipe.rows.clear();
    assert!(!board(&recipe.make(English).unwrap()).is_together());
}

#[test]
fn a_switch_keeps_the_makers_own_pace_and_as_many_teams_as_it_can() {
    let switched = QuizSettings { teams: 12, ..QuizSettings::default() }.switched(false);
    assert_eq!((switched.teams, switched.seconds_per_question), (8, 20.0));
    assert_eq!(
        QuizSettings { seconds_per_question: 45.0, ..switched }.switched(true).seconds_per_question,
        45.0
    );
}

#[test]
fn every_effect_on_offer_suits_a_board_on_which_everyone_answers() {
    let file = "size = 30\ndice = 1\nturns = 'together'\n[[question]]\nask = 'Why?'";
    let effects = square::editor(file, Square(12)).unwrap().effects;
    assert_eq!(effects.len(), 8);
    for choice in effects {
        let wanted = form(choice.kind, choice.amount.map_or(0, |amount| amount.usual));
        square::change(file, Square(12), &wanted, English).unwrap();
    }
}

fn names(made: &MadeBoard) -> Vec<(u16, String)> {
    let board = board(made);
    let cells = board.description().cells.iter();
    cells.filter_map(|cell| Some((cell.at.number(), cell.name.clone()?))).collect()
}

fn named(file: &str, square: u16, name: &str) -> String {
    let form = SquareForm { name: name.into(), ..square::editor(file, Square(square)).unwrap().form };
    square::change(file, Square(square), &form, English).unwrap()
}

#[test]
fn names_come_along_to_a_board_that_follows_the_settings() {
    let mut recipe = recipe();
    let made = recipe.make(English).unwrap();
    let last = board(&made).size();
    let file = named(&named(&named(&made.file, 3, "Pond"), last - 1, "Gate"), last, "Home");
    recipe.settings.minutes = 8.0;
    let unnamed = recipe.make(English).unwrap();
    let short = Recipe { file: Some(file), ..recipe }.make(English).unwrap();

    let last = board(&short).size();
    assert_eq!(names(&short), [(3, "Pond".into()), (last - 1, "Gate".into()), (last, "Home".into())]);
    let effects = |board: Board| board.squares().map(|square| board.effect(square)).collect::<Vec<_>>();
    assert_eq!(effects(board(&short)), effects(board(&unnamed)));
    assert_eq!(short.notes, [""; 0]);
}

#[test]
fn a_traditional_board_keeps_its_own_names_and_names_without_room_are_told_of() {
    let classic = crate::goose::BuiltIn::named("classic").unwrap().file;
    let made = Recipe { file: Some(named(classic, 5, "Pond")), ..recipe() }.make(English).unwrap();
    assert_eq!(names(&made), [(5, "Pond".into())]);

    let cells: Vec<String> = (1..200).map(|at| format!("{{ at = {at}, name = 'N{at}' }}")).collect();
    let file = format!("size = 200\ncell = [{}]", cells.join(", "));
    let made = Recipe { file: Some(file), ..recipe() }.make(English).unwrap();
    assert!(made.notes[0].contains(&format!(" {} ", 199 - names(&made).len())), "{:?}", made.notes);
}

#[test]
fn every_effect_on_offer_is_read_back_from_any_way_of_writing_cells() {
    let top = "size = 30\ndice = 1\nhead_start = [0, 12]\nquestion_squares = [3]\n";
    let deck = "[[question]]\nask = \"Why?\"";
    for cells in ["", "cell = [{ at = 20, rest = 1 }]\n", "[[cell]]\nat = 20\nrest = 1\n"] {
        let mut file = format!("{top}{cells}{deck}");
        for choice in square::editor(&file, Square(12)).unwrap().effects {
            let wanted = form(choice.kind, choice.amount.map_or(0, |amount| amount.usual));
            file = square::change(&file, Square(12), &wanted, English).unwrap();
            assert_eq!(square::editor(&file, Square(12)).unwrap().form, wanted, "{file}");
        }
        let board = Board::from_toml(&file).unwrap();
        assert_eq!(board.effect(Square(20)) == Effect::MissTurns(1), !cells.is_empty());
        assert_eq!(board.head_start(1), Square(11));
    }
}

#[test]
fn an_untouched_form_changes_nothing_on_any_built_in_board() {
    for built_in in &crate::goose::BUILT_IN {
        for square in built_in.board().squares() {
            let form = square::editor(built_in.file, square).unwrap().form;
            assert_eq!(square::change(built_in.file, square, &form, English).as_deref(), Ok(built_in.file));
        }
    }
}

#[test]
fn a_square_that_will_not_do_is_refused_with_the_cause() {
    let file = "size = 30\ndice = 1\nquestion_squares = [3]\n[[question]]\nask = \"Why?\"";
    let refusal =
        |square, form: SquareForm| square::change(file, Square(square), &form, English).unwrap_err();
    let plain = || form(EffectKind::Nothing, 0);
    assert!(refusal(3, plain()).starts_with("This is the last square that asks"));
    assert!(refusal(5, SquareForm { icon: "ab".into(), ..plain() }).starts_with("An icon is one"));
    assert!(refusal(5, SquareForm { name: "n".repeat(65), ..plain() }).starts_with("A name has at most 64"));
    assert!(
        refusal(5, SquareForm { text: "t".repeat(281), ..plain() }).starts_with("A text has at most 280")
    );
    assert!(refusal(5, form(EffectKind::Jump, 5)).contains("leads to itself"));
    assert!(refusal(5, form(EffectKind::Forward, u16::MAX)).contains("stays on the board"));
}

#[test]
fn a_written_file_gives_its_parts_or_the_line_at_fault() {
    let file = "name = “Rivers”\nsize = 9\nquestion_squares = [3]\n[[question]]\nask = \"Why?\"\n";
    let read = WrittenBoard::read(file.as_bytes());
    assert!(matches!(read, WrittenBoard::Board { rows, title, .. } if rows.len() == 1 && title == "Rivers"));
    let faulty = WrittenBoard::read(file.replace("[3]", "[30]").as_bytes());
    assert!(matches!(faulty, WrittenBoard::Fault { line: 3, .. }));
}

#[test]
fn a_board_too_large_for_its_paper_is_told_what_would_do() {
    let order = PrintOrder { paper: "a4".into(), teams: 4, answer_key: true };
    assert!(printing::pages("size = 250", &order, German).unwrap_err().ends_with("Wähle A3."));
    assert!(printing::pages("size = 1000", &order, English).unwrap_err().contains("too large to print"));
    let usual = |locale| printing::papers(locale).remove(0);
    assert_eq!(["en-US", "en-GB", "es-MX", "de"].map(usual), ["letter", "a4", "letter", "a4"]);
}

#[test]
fn a_qr_code_holds_a_link_of_up_to_2953_bytes() {
    assert!(sharing::qr_code(&"a".repeat(2953)).is_some());
    assert_eq!(sharing::qr_code(&"a".repeat(2954)), None);
}
