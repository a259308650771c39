//! `goose_game print`, as far as it can be judged without a browser. `browser.rs` has the rest.

mod common;

use std::fs;

use common::{PROGRAM, Sandbox, assert_contains, finish, project_file, run};
use goose_game::{Board, Language, Paper, PrintError, PrintOptions};

const LONG: &str = "Explain in your own words what happens to a puddle between a rainy morning and a sunny \
                    afternoon, where the water goes, and how it might come back to the very same street.";

const QUIZ: &str = "size = 30\nquestion_squares = [3, 8]\n\
                    [[question]]\nask = 'Capital of Peru?'\nanswer = 'Lima'\n\
                    [[question]]\nask = 'Largest planet?'\nchoices = ['Mars', 'Jupiter']\nanswer = 'Jupiter'\n\
                    [[question]]\nask = 'Sing.'";

/// What stands between the tags and has a letter in it, after the note that only the screen shows.
fn texts_on_paper(page: &str) -> Vec<&str> {
    let tags = page.split_once("</aside>").unwrap().1.split('<');
    let texts = tags.filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.filter(|text| text.contains(char::is_alphabetic)).collect()
}

fn html(board: &str) -> String {
    Board::from_toml(board).unwrap().to_html(&PrintOptions::default()).unwrap()
}

/// The markup of what is written and drawn on a square.
#[track_caller]
fn on_square(page: &str, square: u16) -> &str {
    let start = format!("<g data-box=\"square-{square}\"");
    page[page.find(&start).expect("every square has a group")..].lines().next().unwrap()
}

/// The lines of text in some markup, joined by spaces.
fn words(markup: &str) -> String {
    let texts = markup.split("</text>").filter_map(|before| before.rsplit_once('>'));
    texts.map(|(_, text)| text).collect::<Vec<_>>().join(" ").trim().into()
}

#[test]
fn every_built_in_board_shows_every_number_and_draws_every_jump() {
    for name in run(&["boards"], "").stdout.lines().filter_map(|line| line.split(' ').next()) {
        let board = Board::built_in(name).unwrap();
        let picture = board.to_svg(&PrintOptions::default()).unwrap();
        for cell in board.cells().skip(1) {
            let from = cell.square.number();
            assert!(
                words(on_square(&picture, from)).split(' ').any(|word| word == from.to_string()),
                "{name} {from}"
            );
            if let Some(to) = cell.effect.target().map(|to| to.number()) {
                let link = |from, to| picture.contains(&format!("data-from=\"{from}\" data-to=\"{to}\""));
                assert!(link(from, to) || link(to, from), "{name}: {from} to {to}");
            }
        }
    }
}

#[test]
fn both_boards_of_snakes_and_ladders_have_them_drawn() {
    for name in ["snakes", "ladders"] {
        let page = run(&["print", name], "").stdout;
        let count = |class: &str| page.matches(&format!("<g class=\"{class}\"")).count();
        assert_eq!([count("snake"), count("ladder"), count("arrow")], [10, 9, 0], "{name}");
    }
}

#[test]
fn the_page_needs_nothing_outside_itself() {
    let page = run(&["print", "spanish"], "").stdout.replace("xmlns=\"http://www.w3.org/2000/svg\"", "");
    for outside in ["<script", "<link", "<img", "src=", "url(", "@import", "http"] {
        assert!(!page.contains(outside), "{outside}");
    }
    for reference in page.split("href=\"").skip(1) {
        let id = reference.split('"').next().unwrap().strip_prefix('#').unwrap();
        assert_contains(&page, &format!("<symbol id=\"{id}\""));
    }
}

#[test]
fn the_kinds_of_cell_differ_without_colour() {
    let kinds = ["goose = true", "again = true", "rest = 1", "trap = true", "move = 2", "move = -2"];
    let cells: String =
        (1..).zip(kinds).map(|(at, kind)| format!("[[cell]]\nat = {}\n{kind}\n", at * 4)).collect();
    let page = html(&format!("size = 40\n{cells}"));
    let drawing =
        |at: u16| on_square(&page, at * 4).split('#').find_map(|part| part.split_once("\" x=")).unwrap().0;
    let mut drawings: Vec<&str> = (1..=6).map(drawing).collect();
    drawings.sort_unstable();
    drawings.dedup();
    assert_eq!(drawings.len(), kinds.len(), "{drawings:?}");
}

#[test]
fn a_short_text_is_on_its_square_and_a_long_one_on_a_card_before_the_rules() {
    let page = html(&format!(
        "size = 63\ncell = [{{ at = 3, name = \"Rain\", icon = \"💧\", text = \"Name a river.\" }}, {{ at = 7, text = \"{LONG}\" }}]"
    ));
    assert_eq!(words(on_square(&page, 3)), "3 💧 Rain Name a river.");
    assert_eq!(words(on_square(&page, 7)), "7");
    assert_contains(on_square(&page, 7), "#card");
    assert_eq!(page.matches("class=\"card\"").count(), 1);
    let order = ["</svg>", ">7</b>", LONG, "first to land on 63", "class=\"token\""]
        .map(|part| page.find(part).unwrap());
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn no_text_or_name_is_lost_at_any_size_in_either_layout() {
    for (size, layout) in
        [2, 3, 9, 17, 40, 101, 150].into_iter().flat_map(|size| [(size, "spiral"), (size, "rows")])
    {
        let name = "A name that is far too long for a small square to hold at all";
        let cells = [0, 1, size]
            .map(|at| format!("[[cell]]\nat = {at}\nname = \"{name}\"\ntext = \"{at}: {LONG}\"\n"));
        let page = html(&format!("size = {size}\ndice = 1\nlayout = \"{layout}\"\n{}", cells.concat()));
        assert!(!page.contains("NaN") && !page.contains("inf\""), "{size} {layout}");
        assert_contains(&page, name);
        for at in [0, 1, size] {
            let text = format!("{at}: {LONG}");
            assert!(
                words(on_square(&page, at)).contains(&text) != page.contains(&text),
                "{size} {layout} {at}"
            );
        }
    }
}

#[test]
fn right_to_left_text_is_marked_on_every_line() {
    let page = html("size = 40\ncell = [{ at = 3, text = \"מה זה H2O H2O H2O H2O H2O H2O?\" }]");
    let lines = on_square(&page, 3).matches("</text>").count() - 1;
    assert!(lines > 1);
    assert_eq!(on_square(&page, 3).matches("direction=\"rtl\"").count(), lines);
}

#[test]
fn a_board_with_an_about_gets_our_words_once_its_language_is_known() {
    let file = "name = 'Gänse'\nabout = \"Würfle.\\nZieh!\"\nsize = 30\ngeese = [5]\n\
                cell = [{ at = 8, rest = 2 }, { at = 9, again = true }]\n";
    let page = html(file);
    let mut shown = texts_on_paper(&page);
    shown.dedup();
    assert_eq!(shown, ["Gänse", "Würfle.", "Zieh!"]);
    assert_contains(&page, "<html>");

    let page = html(&format!("{file}language = 'de'"));
    for part in ["<html lang=\"de\">", "Zieh!", "Gespielt wird reihum"] {
        assert_contains(&page, part);
    }
}

#[test]
fn the_language_is_the_flags_or_the_boards_or_the_systems_or_english() {
    let sandbox = Sandbox::new();
    sandbox.write("dutch.toml", "size = 20\nlanguage = 'nl'");
    for (arguments, locale, language) in [
        (&["dutch.toml", "--lang", "es-MX"][..], "fr_FR.UTF-8", "es"),
        (&["dutch.toml"], "fr_FR.UTF-8", "nl"),
        (&["classic"], "fr_FR.UTF-8", "fr"),
        (&["classic"], "ja_JP.UTF-8", "en"),
        (&["german"], "C", "en"),
    ] {
        let mut command = sandbox.command(PROGRAM);
        let page = finish(command.env("LC_ALL", locale).arg("print").args(arguments), b"").stdout;
        assert_contains(&page, &format!("<html lang=\"{language}\">"));
    }
}

#[test]
fn no_english_is_left_on_a_page_in_another_language() {
    let built_in = ["kata", "classic", "snakes", "ladders"].map(|name| Board::built_in(name).unwrap());
    let quiz = Board::from_toml(format!("cell = [{{ at = 5, rest = 2 }}, {{ at = 6, move = -2 }}]\n{QUIZ}"));
    for board in built_in.into_iter().chain([quiz.unwrap()]) {
        let page = |language| board.to_html(&PrintOptions::default().language(language)).unwrap();
        let english = page(Language::English);
        let mut english = texts_on_paper(&english);
        // German and Dutch have this word too.
        english.retain(|&text| text != "Start" && text.len() > 1 && !QUIZ.contains(text));
        for &language in Language::ALL.iter().filter(|&&language| language != Language::English) {
            let page = page(language);
            let mut left = texts_on_paper(&page);
            left.retain(|text| english.contains(text));
            assert_eq!(left, [""; 0], "{language}");
        }
    }
}

#[test]
fn a_cell_is_drawn_as_its_picture_whatever_it_is_called() {
    for name in ["german", "italian"] {
        let page = run(&["print", name], "").stdout;
        for (square, drawing) in [(6, "#bridge"), (19, "#inn"), (31, "#well"), (42, "#maze"), (58, "#skull")]
        {
            assert_contains(on_square(&page, square), drawing);
        }
    }
    let page = run(&["print", "classic", "--lang", "es"], "").stdout;
    assert_contains(on_square(&page, 31), "#well");
    assert_eq!(words(on_square(&page, 31)), "31 El Pozo");
}

#[test]
fn questions_get_numbered_cards_and_only_the_key_has_their_answers() {
    let page = html(QUIZ);
    let (before, key) = page.split_once("<section class=\"answers\">").unwrap();
    assert_eq!(before.matches("class=\"card\"").count(), 3);
    for part in ["<b>3</b>", "Capital of Peru?", "Jupiter", "If you are wrong, you go back"] {
        assert_contains(before, part);
    }
    assert!(!before.contains("Lima"));
    assert_eq!(
        texts_on_paper(&format!("</aside>{key}")).join(" | "),
        "Answer key | The Game of the Goose | Capital of Peru? | Lima | Largest planet? | B | Jupiter | Sing. | \
         The group decides."
    );

    let sandbox = Sandbox::new();
    sandbox.write("quiz.toml", QUIZ);
    let page = sandbox.run(&["print", "quiz.toml", "--no-answer-key"], "").stdout;
    assert_contains(&page, "The others decide");
    assert!(!page.contains("Lima"));
}

#[test]
fn the_rules_tell_of_a_stalemate_only_where_it_is_released() {
    let tells = |name| run(&["print", name], "").stdout.contains("If everyone is trapped");
    assert_eq!(["classic", "dutch", "spanish", "snakes"].map(tells), [false, true, true, false]);
}

#[test]
fn a_question_keeps_its_lines_on_its_card_and_in_the_key() {
    let page = html(&QUIZ.replace("'Capital of Peru?'", "\"Roses are red,\\nviolets are ...\""));
    assert_eq!(page.matches("Roses are red,\nviolets are ...").count(), 2);
    assert_eq!(page.matches("white-space: pre-line").count(), 2);
}

#[test]
fn where_everyone_answers_each_team_gets_six_letters_and_a_row_for_its_marks() {
    let board = Board::from_toml(include_str!("printed/together.toml")).unwrap();
    let page = board.to_html(&PrintOptions::default().players(5)).unwrap();
    for letter in ["A", "B", "C", "D", "E", "F"] {
        assert_eq!(page.matches(&format!("<p>{letter}</p>")).count(), 5);
    }
    let (before, marks) = page.split_once("<section class=\"marks\">").unwrap();
    assert!(marks.contains("Team 5") && !marks.contains("Team 6") && marks.contains("<th>20</th>"));
    assert_contains(before, "everyone answers the same question");
    assert!(!before.contains("take turns"));
    assert!(!html(QUIZ).contains("class=\"letter"));
}

#[test]
fn the_key_tells_a_square_from_how_far_it_moves() {
    assert_contains(&html("size = 30\ncell = [{ at = 6, move = 4 }]"), "<small>6\u{A0}(+4)</small>");
}

#[test]
fn a_short_rhyme_without_room_is_in_the_key_and_takes_no_card() {
    let page = run(&["print", "spanish"], "").stdout;
    assert!(!page.contains("class=\"card\""));
    assert_contains(page.split_once("class=\"key\"").unwrap().1, "De puente a puente y tiro porque me lleva");
}

#[test]
fn the_screen_says_which_way_to_print() {
    assert_contains(&run(&["print", "classic"], "").stdout, "Print on A4 paper in landscape");
    assert_contains(
        &run(&["print", "ladders", "--paper", "letter"], "").stdout,
        "on Letter paper in portrait",
    );
}

#[test]
fn the_name_of_another_format_is_refused() {
    let sandbox = Sandbox::new();
    for file in ["x.png", "x.PDF", "x.jpg", "x.docx"] {
        let refused = sandbox.run(&["print", "-o", file], "");
        assert_eq!(refused.status, Some(2));
        assert_contains(&refused.stderr, "Save as PDF");
        assert!(!sandbox.path(file).exists());
    }
}

#[test]
fn users_text_stays_text() {
    let trick = "</text></style><script>&\\\"";
    let board = format!(
        "name = \"<script>x\"\nabout = \"{trick}\"\nsize = 20\n\
         cell = [{{ at = 2, name = \"<script>y\", icon = \"<\", text = \"{trick}\\uFFFF\" }}, {{ at = 3, text = \"{trick}{LONG}\" }}]"
    );
    let page = html(&board);
    assert!(!page.contains("<script") && !page.contains('\u{FFFF}'));
    assert_eq!(page.matches("</style>").count(), 1);
    assert_contains(&page, &format!("&lt;/text&gt;&lt;/style&gt;&lt;script&gt;&amp;&quot;{LONG}"));
}

#[test]
fn the_players_get_tokens_and_their_head_starts_are_marked() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 40\ncollision = \"share\"\nhead_start = [0, 7, 7, 8, 9]");
    let page = sandbox.run(&["print", "b.toml"], "").stdout;
    assert_eq!(
        [0, 7, 8, 9].map(|square| words(on_square(&page, square))),
        ["Start 1", "7 2 3", "8 4", "9 5"]
    );
    assert_eq!(page.matches("class=\"token\"").count(), 5);

    let page = sandbox.run(&["print", "b.toml", "--players", "2"], "").stdout;
    assert_eq!([7, 8].map(|square| words(on_square(&page, square))), ["7 2", "8"]);
    assert_eq!(page.matches("class=\"token\"").count(), 2);

    assert_eq!(sandbox.run(&["print", "b.toml", "--players", "0"], "").status, Some(2));
    let nobody = Board::default().to_html(&PrintOptions::default().players(0));
    assert!(matches!(nobody, Err(PrintError::Players { players: 0, .. })));
}

#[test]
fn a_board_too_large_names_the_paper_that_would_do() {
    let sandbox = Sandbox::new();
    sandbox.write("long.toml", "size = 250");
    let refused = sandbox.run(&["print", "long.toml", "-o", "long.html"], "");
    assert_eq!(refused.status, Some(1));
    assert_contains(&refused.stderr, "--paper a3");
    assert!(!sandbox.path("long.html").exists());
    assert_contains(&sandbox.run(&["print", "long.toml", "--paper", "A3"], "").stdout, "size: a3 landscape");
}

#[test]
fn the_largest_sizes_are_those_in_the_manual() {
    let manual = fs::read_to_string(project_file("docs/printing.md")).unwrap();
    for paper in [Paper::A4, Paper::Letter, Paper::A3] {
        let row = manual.lines().find_map(|line| line.strip_prefix(&format!("| `{paper}` |"))).unwrap();
        for (layout, most) in ["spiral", "rows"].into_iter().zip(row.split('|')) {
            let most: u16 = most.trim().parse().unwrap();
            let print = |size| {
                let board = Board::from_toml(format!("size = {size}\nlayout = \"{layout}\"")).unwrap();
                board.to_svg(&PrintOptions::default().paper(paper)).map(drop)
            };
            assert!(print(most).is_ok() && print(most + 1).is_err(), "{layout} on {paper}");
            if paper == Paper::A3 {
                assert_contains(&print(1000).unwrap_err().to_string(), &format!("which holds {most}"));
            }
        }
    }
}

#[test]
fn only_its_own_files_are_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.html", "");
    for file in ["new.html", "new.SVG", "empty.html"] {
        for board in ["kata", "french"] {
            let run = sandbox.run(&["print", board, "-o", file], "");
            assert_eq!((run.status, run.stdout.as_str()), (Some(0), ""), "{run:?}");
        }
        assert_contains(&sandbox.read(file), "Le Pont");
        assert_eq!(sandbox.read(file).contains("<html"), file.ends_with("html"));
    }
    assert_eq!(sandbox.read("new.html"), run(&["print", "french"], "").stdout);

    for (file, contents) in
        [("mine.html", "<!DOCTYPE html><p>Made by goose_game print"), ("notes", "size = 9")]
    {
        sandbox.write(file, contents);
        let refused = sandbox.run(&["print", "-o", file], "");
        assert_eq!(refused.status, Some(2));
        assert_contains(&refused.stderr, "print did not make it");
        assert_eq!(sandbox.read(file), contents);
    }
    for (file, cause) in [(".", "folder"), ("no/such.html", "cannot write no/such.html")] {
        assert_contains(&sandbox.run(&["print", "-o", file], "").stderr, cause);
    }
}

/// `UPDATE_TRANSCRIPTS=1` makes it anew.
#[test]
fn the_readme_picture_is_current() {
    let (sandbox, path) = (Sandbox::new(), project_file("docs/printed.svg"));
    assert_eq!(sandbox.run(&["print", "classic", "-o", "printed.svg"], "").status, Some(0));
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        fs::write(&path, sandbox.read("printed.svg")).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == sandbox.read("printed.svg"), "docs/printed.svg is stale");
}
