//! What the command line says of a list. The subcommands' reports are English, and can name flags.

use crate::goose::Question;
use crate::questions::{Column, Doubt, ListError, QuestionList, ReadColumn, Skipped, columns_flag};
use crate::text::{Language, counted, listed};

/// The layout and the count, the columns, the first question of the `deck`, and the rows that were skipped.
pub(crate) fn report(list: &QuestionList, deck: &[Question]) -> Vec<String> {
    let layout = super::layout(Language::English, list);
    let mut lines =
        vec![format!("Read {} from the list: {layout}.", counted(list.entries.len(), "question"))];
    lines.extend(column_lines("Its columns", &list.columns));
    if let Some(first) = deck.first() {
        lines.push(format!("The first: {}", first.ask));
        if !first.choices.is_empty() {
            lines.push(format!("Its choices: {}", first.choices.join(" | ")));
        }
        lines.push(match &first.answers[..] {
            [] => "It has no answer, so the table judges.".into(),
            answers => format!("Its answer: {}", listed(answers, "or")),
        });
    }
    let unanswered = deck.iter().filter(|question| question.answers.is_empty()).count();
    if 0 < unanswered && unanswered < deck.len() {
        lines.push(format!("The table judges {} without an answer.", counted(unanswered, "question")));
    }
    lines.extend(skipped_lines(&list.skipped));
    lines
}

pub(crate) fn cli_error(error: &ListError) -> String {
    let mut lines = vec![super::error(Language::English, error)];
    match error {
        ListError::Ambiguous { doubt, columns } => {
            lines.extend(column_lines("Perhaps the columns are", columns));
            let flag = columns_flag(&error.proposal().unwrap_or_default());
            let otherwise = match doubt {
                Doubt::TableOrLines => "; for whole lines, give --columns question",
                Doubt::NumberOrText => "; if it is written out, put `answer` for `right`",
                Doubt::CountsFromZero => "; if they count from 0, add 1 to each first",
                Doubt::WhichQuestion | Doubt::WhichAnswer => ", or change it to suit",
            };
            lines.push(format!("If so, give --columns {flag}{otherwise}."));
        }
        ListError::NoQuestions { skipped, columns } => {
            lines.extend(skipped_lines(skipped));
            lines.extend(column_lines("Unless --columns says otherwise, the columns are", columns));
        }
        ListError::NotATable => lines.push("Leave out --columns.".into()),
        _ => {}
    }
    lines.join("\n")
}

/// A line for each column that is used or holds something: its letter, what it is, and its heading or first cell.
fn column_lines(label: &str, columns: &[ReadColumn]) -> Vec<String> {
    if columns.len() < 2 {
        return Vec::new();
    }
    let left_out = super::column(Language::English, Column::Ignored);
    let mut lines = vec![format!("{label}:")];
    for (place, column) in columns.iter().enumerate() {
        let role = match column.role {
            Column::Ignored if column.example.is_empty() => continue,
            Column::Ignored => &left_out,
            Column::Right => "right choice",
            role => role.word(),
        };
        let name = if column.heading.is_empty() { &column.example } else { &column.heading };
        lines.push(format!("  {:<2} {role:<12}  {name}", column_letters(place)));
    }
    lines
}

/// As a spreadsheet names its columns, from `A` to `ZZ`.
fn column_letters(place: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    match place / 26 {
        0 => letter(place).into(),
        rounds => format!("{}{}", letter(rounds - 1), letter(place)),
    }
}

/// Of many rows, the later ones are named by their numbers alone.
fn skipped_lines(skipped: &[Skipped]) -> Vec<String> {
    let (first, later) = skipped.split_at(if skipped.len() > 12 { 10 } else { skipped.len() });
    let mut lines: Vec<String> = first.iter().map(|row| super::skipped(Language::English, row)).collect();
    if !later.is_empty() {
        let numbers = listed(later.iter().map(|skipped| skipped.row), "and");
        lines.push(format!("Rows {numbers} were skipped too."));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::questions::{deck, read};

    #[test]
    fn the_report_has_the_layout_the_columns_the_first_question_and_the_skipped_rows() {
        let list =
            read(b"Topic,Question,A,B,Correct\nSky,Colour?,red,blue,2\nSea,,x,y,1", None, Language::English);
        let list = list.unwrap();
        assert_eq!(
            report(&list, &deck(&list.entries, 1)),
            [
                "Read 1 question from the list: a table with commas, with its header in row 1.",
                "Its columns:",
                "  A  left out      Topic",
                "  B  question      Question",
                "  C  choice        A",
                "  D  choice        B",
                "  E  right choice  Correct",
                "The first: Colour?",
                "Its choices: red | blue",
                "Its answer: blue",
                "Row 3 (“x”) was skipped. The question is missing.",
            ]
        );
        assert_eq!([25, 26, 63].map(column_letters), ["Z", "AA", "BL"]);
    }

    #[test]
    fn a_doubt_proposes_the_flag() {
        let doubt = read(b"Art,Who?,Goya\nMaps,Where?,Peru", None, Language::English).unwrap_err();
        assert!(
            cli_error(&doubt).ends_with("If so, give --columns -,question,answer, or change it to suit.")
        );
    }
}
