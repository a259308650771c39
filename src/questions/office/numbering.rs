//! The numbers, letters and bullets that Word puts before the paragraphs of a list. They are not in its text.

use std::collections::HashMap;

use crate::questions::xml::Element;

const LEVELS: usize = 9;

#[derive(Default)]
pub(super) struct Numbering<'a> {
    lists: HashMap<String, &'a Element<'a>>,
    /// What lists of one kind share.
    kinds: HashMap<String, &'a Element<'a>>,
    /// For each list, how many items each level has had.
    counts: HashMap<String, [usize; LEVELS]>,
}

impl<'a> Numbering<'a> {
    pub(super) fn of(root: &'a Element<'a>) -> Self {
        let by_id = |name: &str, id: &str| {
            root.all(name).into_iter().filter_map(|element| Some((element.attribute(id)?, element))).collect()
        };
        Self { lists: by_id("num", "numId"), kinds: by_id("abstractNum", "abstractNumId"), ..Self::default() }
    }

    /// What stands before the next item at this `level` of the list `id`.
    pub(super) fn next(&mut self, id: &str, level: usize) -> Option<String> {
        let level = level.min(LEVELS - 1);
        let list = *self.lists.get(id)?;
        let kind_id = list.setting("abstractNumId")?;
        let of_level = |parent: &'a Element<'a>| {
            parent.children().take(3 * LEVELS).find(|child| child.number("ilvl") == Some(level))
        };
        let own = of_level(list);
        let form = own.and_then(|own| own.child("lvl")).or_else(|| of_level(self.kinds.get(&kind_id)?))?;
        let start = own.and_then(|own| own.setting("startOverride")).or_else(|| form.setting("start"));

        // Lists of one kind count on together, unless one says that it begins anew.
        let counter = if list.child("lvlOverride").is_some() { format!("list {id}") } else { kind_id };
        let counts = self.counts.entry(counter).or_default();
        let number =
            usize::from(start.and_then(|start| start.parse::<u16>().ok()).unwrap_or(1)) + counts[level];
        counts[level] += 1;
        counts[level + 1..].fill(0);

        let letter = |a: u8| char::from(a + (number.saturating_sub(1) % 26) as u8);
        match form.setting("numFmt").unwrap_or_default().as_str() {
            "none" => None,
            "lowerLetter" => Some(format!("{})", letter(b'a'))),
            "upperLetter" => Some(format!("{})", letter(b'A'))),
            // Roman numbers are those of a test's parts, or of a list within a question.
            "upperRoman" | "lowerRoman" => Some(format!("{}.", roman(number))),
            "bullet" => Some("•".into()),
            _ => Some(format!("{number}.")),
        }
    }
}

fn roman(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    "X".repeat(number / 10 % 10) + UNITS[number % 10]
}
