//! A report as a file for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::gameplay::{Report, Tally};
use crate::text::{Language, fold_char, is_blank};
use crate::words::messages::{game, quiz};

/// Without it Excel takes UTF-8 for the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const COLUMNS: [&str; 5] = ["question", "answer", "right", "wrong", "share"];
/// A spreadsheet keeps 15 digits of a number, and shows a longer one than this with an exponent.
const MOST_DIGITS: usize = 11;

impl Report<'_> {
    /// The report as CSV, the way that Excel reads it where `language` is spoken: a row for each question, a last
    /// one for all of them, and a column for each player. No cell acts as a formula.
    pub fn to_csv(&self, language: Language) -> String {
        let names = self.players.iter().map(|player| as_text(player.name()));
        let mut rows = vec![headings(language).into_iter().chain(names).collect()];
        for row in &self.rows {
            let answer = row.question.shown_answer().unwrap_or_default();
            rows.push(cells(&row.question.ask, &answer, &row.tallies));
        }
        let tallies: Vec<Tally> = self.players.iter().map(|player| player.tally()).collect();
        rows.push(cells(&language.text(&quiz::AllQuestions), "", &tallies));
        written(&rows, language)
    }
}

/// Whether a file that begins with these bytes is a report, in any language.
pub(crate) fn is_report(start: &[u8]) -> bool {
    let first_line = |&language: &Language| written(&[headings(language)], language);
    Language::ALL.iter().map(first_line).any(|line| start.starts_with(line.trim_end().as_bytes()))
}

fn headings(language: Language) -> Vec<String> {
    COLUMNS.iter().map(|column| language.text(&quiz::ReportColumn { column })).collect()
}

fn cells(ask: &str, answer: &str, tallies: &[Tally]) -> Vec<String> {
    let percent =
        |tally: &Tally| tally.share().map(|share| format!("{:.0}%", 100.0 * share)).unwrap_or_default();
    let total: Tally = tallies.iter().copied().sum();
    let own =
        [as_text(ask), as_text(answer), total.right.to_string(), total.wrong.to_string(), percent(&total)];
    own.into_iter().chain(tallies.iter().map(percent)).collect()
}

fn written(rows: &[Vec<String>], language: Language) -> String {
    let has_decimal_comma = language.text(&game::DecimalMark) == ",";
    let mut writer = WriterBuilder::new()
        .delimiter(if has_decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        // A spreadsheet that parts cells by the other sign must not find a formula in the middle of a text.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("the rows are equally long, and memory takes them");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes them")).into_owned()
}

/// Behind an apostrophe, where a spreadsheet would make a formula, a date or another number of it.
fn as_text(text: &str) -> String {
    let first = text.chars().filter_map(fold_char).find(|&c| !is_blank(c) && !c.is_control());
    let is_formula = first.is_some_and(|c| "=+-@".contains(c));
    let is_whole_number =
        text.len() <= MOST_DIGITS && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let is_figures = text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "/-:., eE".contains(c));
    if is_formula || (is_figures && !is_whole_number) { format!("'{text}") } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_cell_stays_the_text_that_it_is() {
        for changed in [
            "=1+1",
            "+A1",
            "-3",
            "@SUM(A1)",
            " =1",
            "＝1",
            "3/4",
            "007",
            "1:30",
            "1.5",
            "1e5",
            "123456789012",
        ] {
            assert_eq!(as_text(changed), format!("'{changed}"));
        }
        for kept in ["56", "0", "7 × 8 = ?", "Zoë", ""] {
            assert_eq!(as_text(kept), kept);
        }
    }
}
