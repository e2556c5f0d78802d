/// The most players that the search can tell apart.
pub const MAX_PLAYERS: usize = 8;

/// What a position is worth to each player, from 0 (lost) to 1 (won).
///
/// ```
/// use gridgame_api::search::Shares;
///
/// assert_eq!(Shares::win(1).of(1), 1.0);
/// assert_eq!(Shares::draw(2), Shares::duel(0, 0.5));
/// assert_eq!(Shares::weighted([3.0, 0.0, 1.0]).of(2), 0.25);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shares([f32; MAX_PLAYERS]);

impl Shares {
    /// This player has won, and all others have lost.
    #[inline]
    pub fn win(player: usize) -> Self {
        let mut shares = Self::default();
        shares.0[player] = 1.0;
        shares
    }

    /// Equal shares for so many players.
    #[inline]
    pub fn draw(players: usize) -> Self {
        let mut shares = Self::default();
        shares.0[..players].fill(1.0 / players as f32);
        shares
    }

    /// Of two players, this one has `share` and the other the rest.
    #[inline]
    pub fn duel(player: usize, share: f32) -> Self {
        let mut shares = Self::default();
        shares.0[player] = share;
        shares.0[1 - player] = 1.0 - share;
        shares
    }

    /// Shares in proportion to each player's weight, which must not be negative.
    #[inline]
    pub fn weighted(weights: impl IntoIterator<Item = f32>) -> Self {
        let mut shares = [0.0; MAX_PLAYERS];
        for (player, weight) in weights.into_iter().enumerate() {
            shares[player] = weight;
        }
        let total = shares.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        Self(shares.map(|weight| weight / total))
    }

    /// One player's share.
    #[inline]
    pub fn of(&self, player: usize) -> f32 {
        self.0[player]
    }
}
