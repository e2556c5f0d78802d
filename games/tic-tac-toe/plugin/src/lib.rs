gridgame_api::export!(gridgame_tic_tac_toe::game);
