//! The game on the API's front page is the measure of the API.

#[test]
fn the_readme_shows_the_front_pages_whole_game_in_at_most_sixty_lines() {
    let docs = include_str!("../../gridgame-api/src/lib.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("//!"));
    let docs = docs.map(|line| line.strip_prefix(' ').unwrap_or(line));
    // The doctest's hidden lines only play the game.
    let game: Vec<_> = docs
        .skip_while(|line| *line != "```")
        .skip(1)
        .take_while(|line| !line.starts_with("# "))
        .collect();
    assert!(game.len() <= 60 && game.last() == Some(&"gridgame_api::export!(game);"));
    let readme: Vec<_> = include_str!("../../README.md").lines().collect();
    assert!(readme.windows(game.len()).any(|lines| lines == game));
}
