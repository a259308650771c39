//! Writes a change of a board into its file, and leaves the rest as its author wrote it.

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Key, TableLike, Value};

use crate::goose::{Board, Description, Square, Turns};

/// The lists that a file may have in any order.
const LISTS_OF_SQUARES: [&str; 5] = ["geese", "snakes", "ladders", "question_squares", "cell"];

impl Board {
    /// `file` is this board's, as a `Document` has it. The result says `after`, which need not be a board.
    pub(crate) fn revised_file(&self, file: &str, after: &Description) -> String {
        let before = self.description();
        let mut old_keys = keys_of(before);
        if after.turns != before.turns {
            // Its default depends on the turns, so it has to be written out.
            old_keys.remove("collision");
        }
        let mut after = after.clone();
        if after.turns != Turns::Together {
            // Every seat keeps its place in the list, since it may have a comment.
            after.head_start.resize(before.head_start.len().max(after.head_start.len()), Square::START);
        }
        let mut written: DocumentMut = file.parse().expect("a board was read from this file");
        revise_keys(written.as_table_mut(), old_keys.as_table(), keys_of(&after).as_table());
        written.to_string()
    }
}

pub(super) fn keys_of(description: &Description) -> DocumentMut {
    let text = toml::to_string(description).ok();
    let mut keys: DocumentMut = text.and_then(|text| text.parse().ok()).expect("TOML can hold a description");
    // At its usual value it would be left out, and its comment with it.
    keys["right_percent"] = i64::from(description.right_percent).into();
    keys
}

fn revise_keys(written: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    let mut removed = Vec::new();
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        removed.extend(written.key(key).cloned().zip(written.remove(key)));
    }
    for (key, new) in after.iter() {
        let old = before.get(key).unwrap_or(&Item::None);
        if old.to_string() == new.to_string() {
            continue;
        }
        if !written.contains_key(key) {
            // In a cell it takes over the comments of a key that has gone, as a rest does those of a trap.
            let (comments, item) = match removed.pop().filter(|_| written.contains_key("at")) {
                Some((gone, item)) if new.is_value() && item.is_value() => (gone.leaf_decor().clone(), item),
                _ if new.is_value() => (Default::default(), toml_edit::value(0)),
                _ => (Default::default(), ArrayOfTables::new().into()),
            };
            written.entry_format(&Key::new(key).with_leaf_decor(comments)).or_insert(item);
        }
        let item = written.get_mut(key).expect("it is there by now");
        revise_item(item, old, new, LISTS_OF_SQUARES.contains(&key));
    }
}

fn revise_item(written: &mut Item, before: &Item, after: &Item, is_by_square: bool) {
    let is_list = |item: &Item| item.is_array() || item.is_array_of_tables();
    if is_list(written) && is_list(after) {
        revise_list(written, before, after, is_by_square);
    } else if let (Some(written), Some(after)) = (written.as_table_like_mut(), after.as_table_like()) {
        revise_keys(written, before.as_table_like().unwrap_or(&InlineTable::new()), after);
    } else if let (Some(written), Some(after)) = (written.as_value_mut(), after.as_value()) {
        let comments = written.decor().clone();
        *written = after.clone();
        *written.decor_mut() = comments;
    }
}

/// Its items may be values, `[[tables]]`, or tables that stand in a list. New ones go at the end.
fn revise_list(written: &mut Item, before: &Item, after: &Item, is_by_square: bool) {
    let [mut present, old, wanted] = [&*written, before, after].map(|list| identities(list, is_by_square));
    let mut stays = present.iter().map(|identity| wanted.contains(identity));
    match written {
        Item::ArrayOfTables(tables) => tables.retain(|_| stays.next() == Some(true)),
        Item::Value(Value::Array(values)) => values.retain(|_| stays.next() == Some(true)),
        _ => {}
    }
    present.retain(|identity| wanted.contains(identity));
    for (index, identity) in wanted.iter().enumerate() {
        let place_in = |list: &[i64]| list.iter().position(|other| other == identity);
        let new = &after[index];
        let place = place_in(&present).unwrap_or_else(|| {
            match written {
                Item::ArrayOfTables(tables) => tables.push(Default::default()),
                Item::Value(Value::Array(values)) if new.is_table() => values.push(InlineTable::new()),
                Item::Value(Value::Array(values)) => values.push(0),
                _ => {}
            }
            present.push(*identity);
            present.len() - 1
        });
        let old = place_in(&old).map_or(&Item::None, |place| &before[place]);
        revise_item(&mut written[place], old, new, false);
    }
}

/// What each item of a list is known by: its square, or else its place.
fn identities(list: &Item, is_by_square: bool) -> Vec<i64> {
    let square = |item: &Item| item.get("at").or(item.get(0)).unwrap_or(item).as_integer();
    let items = (0..).map_while(|index: usize| list.get(index));
    items.zip(0..).map(|(item, place)| square(item).filter(|_| is_by_square).unwrap_or(place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_written_anew() {
        let file = |percent, snake, effect| {
            format!(
                "size = 30 # short\nright_percent = {percent} # hard\nquestion_squares = [3]\n\
                 snakes = [\n[20, 2], # long\n[9, {snake}], # short\n]\n\
                 cell = [\n{{ at = 12, {effect} }}, # deep\n]\n[[question]]\nask = 'Why?'\n"
            )
        };
        let (before, after) = (file(60, 4, "rest = 1"), file(75, 6, "rest = 2"));
        let board = |file| Board::from_toml(file).unwrap();
        assert_eq!(board(&before).revised_file(&before, board(&after).description()), after);
    }
}
