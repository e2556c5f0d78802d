gridgame_api::export!(gridgame_fang_den_hut::game);
