//! The game's traditional places, which the screen and the printed page both know by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Goose,
    Snake,
    Ladder,
    Bridge,
    Inn,
    Well,
    Maze,
    Prison,
    Death,
    Dice,
}

impl Landmark {
    /// The place that the built-in boards call so. A cell of that name is pictured as that place.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "The Goose" | "L'Oie" | "La Oca" => Self::Goose,
            "a snake" => Self::Snake,
            "a ladder" => Self::Ladder,
            "The Bridge" | "Le Pont" | "El Puente" => Self::Bridge,
            "The Inn" | "The Alehouse" | "L'Hôtel" | "La Posada" => Self::Inn,
            "The Well" | "Le Puits" | "El Pozo" => Self::Well,
            "The Maze" | "Le Labyrinthe" | "El Laberinto" => Self::Maze,
            "The Prison" | "La Prison" | "La Cárcel" => Self::Prison,
            "Death" | "La Tête de mort" | "La Calavera" => Self::Death,
            "Los Dados" => Self::Dice,
            _ => return None,
        })
    }
}
