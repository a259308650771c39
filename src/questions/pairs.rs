//! Lines that seem to hold their own answers: `dog - perro`, `Capital of Peru? Lima`.

use super::fault::ListError;
use super::lines::{Line, unnumbered};
use super::list::ListLayout;
use super::table::{Table, ends_a_sentence};

/// The two halves of the lines, if nearly all have them.
pub(super) fn table(lines: &[Line]) -> Result<Option<Table>, ListError> {
    let pairs = lines.iter().filter(|line| halves(&line.text).is_some()).count();
    if pairs < 2 || pairs * 5 < lines.len() * 4 {
        return Ok(None);
    }
    let mut table = Table::new(ListLayout::Pairs);
    for line in lines {
        table.push(line.number, halves(&line.text).unwrap_or([&line.text, ""]))?;
    }
    Ok(Some(table))
}

fn halves(line: &str) -> Option<[&str; 2]> {
    let line = unnumbered(line).unwrap_or(line);
    if ends_a_sentence(line) {
        return None;
    }
    if let Some(mark) = line.rfind("? ") {
        let (ask, answer) = line.split_at(mark + 1);
        let answer = answer.trim_start().trim_start_matches("- ").trim_start_matches("– ");
        let in_brackets = answer.strip_prefix('(').and_then(|answer| answer.strip_suffix(')'));
        return Some([ask, in_brackets.unwrap_or(answer)]);
    }
    let (front, back) = [" = ", " – ", " - "].into_iter().find_map(|sign| line.split_once(sign))?;
    // `12 - 5` and `x = 2y` are sums.
    let has_word = front.split(' ').any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    (has_word && !back.starts_with(char::is_numeric)).then_some([front, back])
}
