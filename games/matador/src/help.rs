//! The game's help sheet and keys.

use gridgame_api::Definition;

use crate::Matador;

const RULES: &str = "\
Everyone starts with 30,000 kr. Go round Copenhagen, buy what you land on, and charge the others \
rent until only you are left. Passing Start pays 4,000. Doubles give another roll, but the third \
in a row sends you to jail.

A property that you don't buy is auctioned. Everyone may bid, in hundreds and up to their cash. A \
pass is final.

With all the streets of a colour and letter, bare rent doubles and you may build, evenly; the fifth \
house is a hotel. The bank buys buildings back at half price. No rent is due on a mortgaged property, or to \
an owner in jail.

A mortgage brings half the price, and lifting it costs 10% more. In your own turn you may also \
offer a trade of cash, pardons and properties. A group with buildings can't be mortgaged or traded.

Leave jail by paying 1,000, by a pardon, or by rolling doubles. After the third failed turn you \
must pay.

If you can't pay a debt, you must sell, mortgage or trade until you can. If even that can't cover \
it, you are bankrupt, and your creditor gets all you have.

The simple rules have no auctions, mortgages or trades. You may build on any street you own, in \
any order, and Parking pays 5,000. With a round limit, the richest player wins when it is reached.";

pub fn describe(game: Definition<Matador>) -> Definition<Matador> {
    game.tagline("Buy up Copenhagen, build hotels, and be the last one solvent.")
        .rules(RULES)
        .control(
            "Click a button",
            "takes a step; the next one is at the top of the panel",
        )
        .control(
            "Click a field",
            "shows its deed, with buttons to build, sell and mortgage",
        )
        .control(
            "Click a field in a trade",
            "puts it in the offer, or takes it out",
        )
        .control("Click a player", "shows their statement and properties")
        .control("Right click", "closes a deed, statement or draft")
        .command("roll", "rolls the dice")
        .command("buy", "buys the property you stand on")
        .command("pass", "declines to buy, or leaves an auction")
        .command("bid AMOUNT", "bids in an auction, in hundreds")
        .command("end", "ends your turn")
        .command("next", "takes the obvious next step")
        .command(
            "build FIELD",
            "builds a house or hotel; a field is a number or a name",
        )
        .command("sell FIELD", "sells a building back at half price")
        .command("mortgage FIELD", "borrows half the property's price")
        .command("unmortgage FIELD", "lifts the mortgage")
        .command("tax 4000", "pays the fixed income tax")
        .command("tax 10%", "pays a tenth of your worth")
        .command("pay", "pays 1,000 to leave jail")
        .command("pardon", "uses a pardon to leave jail")
        .command(
            "offer PLAYER give ITEMS get ITEMS",
            "offers a trade, such as: offer blue give 7 1200kr get 12 pardon",
        )
        .command("accept", "accepts an offer")
        .command("decline", "declines an offer")
        .command("trade PLAYER", "drafts an offer in the panel")
        .command("deed FIELD", "shows a deed")
        .command(
            "statement PLAYER",
            "shows a statement; add page 2 for older lines",
        )
        .command("close", "closes a deed, statement or draft")
        .command("resign", "gives up, once you confirm with resign yes")
        .key("space", "next", "takes the obvious next step")
        .key("r", "roll", "rolls the dice")
        .key("b", "buy", "buys")
        .key("p", "pass", "passes")
        .key("e", "end", "ends your turn")
        .keys(
            &[("1", "tax 4000"), ("2", "tax 10%")],
            "pays income tax: 4,000 or 10%",
        )
        .keys(
            &[("f", "pay"), ("g", "pardon")],
            "leaves jail by fine or by pardon",
        )
        .keys(
            &[("c", "build"), ("x", "sell")],
            "builds or sells on the deed shown",
        )
        .keys(
            &[("m", "mortgage"), ("l", "unmortgage")],
            "mortgages the deed shown, or lifts its mortgage",
        )
        .key("t", "trade", "drafts an offer")
        .keys(
            &[(".", "draft pay 500"), (",", "draft ask 500")],
            "pays or asks 500 more in a draft",
        )
        .keys(
            &[("y", "accept"), ("n", "decline")],
            "accepts or declines an offer",
        )
        .key("s", "statement", "shows your statement")
        .key("backspace", "close", "closes a deed, statement or draft")
}
