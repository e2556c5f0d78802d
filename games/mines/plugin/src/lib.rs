gridgame_api::export!(gridgame_mines::game);
