gridgame_api::export!(gridgame_reversi::game);
