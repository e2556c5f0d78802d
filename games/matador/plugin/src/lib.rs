gridgame_api::export!(gridgame_matador::game);
