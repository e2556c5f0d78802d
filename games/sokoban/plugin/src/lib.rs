gridgame_api::export!(gridgame_sokoban::game);
