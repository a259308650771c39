//! The order of the choices on the board.

use super::*;

fn choices(file: &str, seed: u64) -> Vec<Vec<String>> {
    deck(&list(file).unwrap().entries, seed).into_iter().map(|question| question.choices).collect()
}

#[test]
fn a_right_choice_that_is_mostly_in_one_place_is_shuffled_in_any_layout() {
    let each = |form: &str| (0..20).map(|n| form.replace('#', &n.to_string())).collect::<String>();
    for file in [
        each("Who is #?,x,y,z\n"),
        format!("Question,A,B,C,Key\nOdd?,y,x,z,B\n{}", each("Who is #?,x,y,z,A\n")),
        each("Who is #?\nA. x\nB. y\nC. z\nANSWER: A\n"),
        each("Who is #? {=x ~y ~z}\n"),
    ] {
        assert_eq!(choices(&file, 1), choices(&file, 1));
        assert_ne!(choices(&file, 1), choices(&file, 2));
        assert!((0..3).all(|place| choices(&file, 1).iter().any(|choices| choices[place] == "x")), "{file}");
    }
}

#[test]
fn a_choice_that_sums_up_the_others_is_last() {
    for last in [
        "All of the above",
        "none of these",
        "Todas las anteriores",
        "Aucune de ces réponses",
        "Nessuna delle precedenti",
        "Keine der genannten",
        "Alle bovenstaande",
    ] {
        let file = format!("Question,Answer,Wrong,Wrong,Wrong\nWhich?,{last},All cats,y,z");
        assert!((0..10).all(|seed| choices(&file, seed)[0][3] == last), "{last}");
    }
}

#[test]
fn choices_that_name_others_keep_their_order_and_so_do_true_and_false() {
    for (row, expected) in [
        ("Both A and B,x,y", &["x", "y", "Both A and B"][..]),
        ("x,y,Weder a noch b", &["x", "y", "Weder a noch b"]),
        ("False,True,", &["True", "False"]),
    ] {
        let file = format!("Question,Answer,Wrong,Wrong\nWhich?,{row}");
        assert!((0..10).all(|seed| choices(&file, seed)[0] == expected), "{row}");
    }
}
