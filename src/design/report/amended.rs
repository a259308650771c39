//! Writes the changes of a mended board into its author's file, and leaves the rest as it was written.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value};

use super::{changed_cells, new_question_squares};
use crate::design::deck;
use crate::goose::{Board, CellDescription, Description, Square};

/// `text` is the file of `original`, as it was decoded and straightened.
pub(super) fn amended(text: &str, original: &Board, mended: &Board) -> String {
    let amend = || {
        let mut file: DocumentMut = text.parse().ok()?;
        let description = mended.description();
        if description.head_start != original.description().head_start {
            set_head_starts(&mut file, &description.head_start)?;
        }
        for square in changed_cells(original, mended) {
            match mended.described(square) {
                Some(cell) => set_effect(cell_on(&mut file, square)?, cell)?,
                None => set_pair(&mut file, square, mended.effect(square).target()?)?,
            }
        }
        set_settings(&mut file, original.description(), description);
        for square in new_question_squares(original, mended) {
            list(&mut file, "question_squares")?.push(number(square));
        }
        if mended.questions() == original.questions() {
            return Some(file.to_string());
        }
        file.remove("question");
        Some(format!("{file}\n{}", deck::to_toml(mended.questions())))
    };
    amend().expect("the board was read from this text, so it has each of these values")
}

fn number(square: Square) -> i64 {
    square.number().into()
}

/// Keeps the comments and spaces around the value.
fn replace(old: &mut Value, new: impl Into<Value>) {
    let decor = old.decor().clone();
    *old = new.into();
    *old.decor_mut() = decor;
}

fn set(table: &mut dyn TableLike, key: &str, new: impl Into<Value>) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => replace(old, new),
        None => drop(table.insert(key, toml_edit::value(new.into()))),
    }
}

fn set_settings(file: &mut Table, before: &Description, after: &Description) {
    if after.turns != before.turns {
        set(file, "turns", "strict");
    }
    if after.right_percent != before.right_percent {
        set(file, "right_percent", i64::from(after.right_percent));
    }
    if let Some(language) = after.language
        && after.language != before.language
    {
        set(file, "language", language.code());
    }
}

/// The list under `key`, which is added if there is none.
fn list<'a>(file: &'a mut Table, key: &str) -> Option<&'a mut Array> {
    file.entry(key).or_insert(toml_edit::value(Array::new())).as_array_mut()
}

/// Seat by seat, since each may have a comment. Any further seats go back to Start.
fn set_head_starts(file: &mut DocumentMut, starts: &[Square]) -> Option<()> {
    let list = list(file, "head_start")?;
    for seat in 0..starts.len().max(list.len()) {
        let square = starts.get(seat).copied().map_or(0, number);
        match list.get_mut(seat) {
            Some(old) => replace(old, square),
            None => list.push(square),
        }
    }
    Some(())
}

fn set_pair(file: &mut DocumentMut, from: Square, to: Square) -> Option<()> {
    let lists = file.iter_mut().filter(|(key, _)| matches!(key.get(), "snakes" | "ladders"));
    let mut pairs = lists
        .filter_map(|(_, list)| list.as_array_mut())
        .flat_map(Array::iter_mut)
        .filter_map(Value::as_array_mut);
    let pair = pairs.find(|pair| pair.get(0).and_then(Value::as_integer) == Some(number(from)))?;
    replace(pair.get_mut(1)?, number(to));
    Some(())
}

/// The entry of `square`, which is added at the end if there is none. Cells may be tables or stand in a list.
fn cell_on(file: &mut DocumentMut, square: Square) -> Option<&mut dyn TableLike> {
    let is_wanted = |cell: &dyn TableLike| cell.get("at").and_then(Item::as_integer) == Some(number(square));
    let new = || InlineTable::from_iter([("at", number(square))]);
    match file.entry("cell").or_insert(ArrayOfTables::new().into()) {
        Item::ArrayOfTables(cells) => {
            if !cells.iter().any(|cell| is_wanted(cell)) {
                cells.push(Table::from_iter([("at", number(square))]));
            }
            cells.iter_mut().map(|cell| cell as &mut dyn TableLike).find(|cell| is_wanted(*cell))
        }
        list => {
            let cells = list.as_array_mut()?;
            if !cells.iter().filter_map(Value::as_inline_table).any(|cell| is_wanted(cell)) {
                cells.push(new());
            }
            let cells = cells.iter_mut().filter_map(Value::as_inline_table_mut);
            cells.map(|cell| cell as &mut dyn TableLike).find(|cell| is_wanted(*cell))
        }
    }
}

fn set_effect(table: &mut dyn TableLike, cell: &CellDescription) -> Option<()> {
    if let Some(to) = cell.jump {
        set(table, "jump", number(to));
    } else if let Some(squares) = cell.shift {
        set(table, "move", i64::from(squares));
    } else {
        // The rest takes over the comments of the trap.
        let key = Key::new("rest").with_leaf_decor(table.key("trap")?.leaf_decor().clone());
        let mut value = table.remove("trap")?;
        replace(value.as_value_mut()?, i64::from(cell.rest?));
        table.entry_format(&key).or_insert(value);
    }
    Some(())
}
