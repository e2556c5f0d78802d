gridgame_api::export!(gridgame_continuo::game);
