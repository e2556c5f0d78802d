gridgame_api::export!(gridgame_2048::game);
