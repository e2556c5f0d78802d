gridgame_api::export!(gridgame_connect_four::game);
