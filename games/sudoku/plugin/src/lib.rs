gridgame_api::export!(gridgame_sudoku::game);
