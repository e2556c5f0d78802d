gridgame_api::export!(gridgame_arrakis::game);
