//! Tic-tac-toe's named boards.

/// Each board's name and its `SIZE WIN`.
pub const BOARDS: [(&str, &str); 4] = [
    ("classic", include_str!("../tic-tac-toe/classic.txt")),
    ("four", include_str!("../tic-tac-toe/four.txt")),
    ("gomoku", include_str!("../tic-tac-toe/gomoku.txt")),
    ("vast", include_str!("../tic-tac-toe/vast.txt")),
];
