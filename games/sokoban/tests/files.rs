mod common;

use common::{seeded, start};
use gridgame_api::LevelEntry;
use gridgame_sokoban::{FileError, read_collection};
use proptest::prelude::*;

const CLEAN: &str = "  ####\n###  #\n#@$*.#\n######";

fn read(text: &str) -> Vec<LevelEntry> {
    read_collection(text).unwrap()
}

fn slc(levels: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels>\n\
         <LevelCollection Copyright=\"Zoë\">\n{levels}\n</LevelCollection></SokobanLevels>"
    )
}

#[test]
fn every_form_of_a_board_gives_the_same_text() {
    for form in [
        CLEAN,
        "--####\r\n###__#  \r\n#@$*.#\t\r\n######\r\n",
        "\t  ####\n\t###  #\n\t#@$*.#\n\t######",
        "\u{a0}\u{a0}####\n###\u{a0}\u{a0}#\n#pbB.#\n######",
        "2-4#|3#2(-)#|#@$*.#|6#|",
        "##########\n# My set #\n##########\n\n# First\n  ####\n###  #\n#@$*.#\n######\n------",
        &slc("<Level><L>  ####</L><L>###&#32; #</L><L>#@$*.#</L><L><![CDATA[######]]></L></Level>"),
    ] {
        let texts: Vec<_> = read(form).into_iter().map(|level| level.text).collect();
        assert_eq!(texts, [CLEAN], "{form}");
    }
}

#[test]
fn titles_and_authors_are_found_before_or_after_their_boards() {
    for layout in [
        "Author: Zoë\n\n; One\n\nBOARD\n\n; 2\n'Two'\nBOARD",
        "; Copyright: Zoë\n\nBOARD\n; One\n\nBOARD\n; Two",
        "Title: Set\n\n1\nBOARD\nTitle: One\nAuthor: Zoë\n\n2\nBOARD\ntitle: Two",
        "Title: One\nAuthor: Zoë\nBOARD\n\nTitle: Two\nAuthor: Zoë\nBOARD",
        "Title: Set\nAuthor: Zoë\n\nOne\nBOARD\nComment:\nTitle: No\nComment-End:\n\nTwo\n\nBOARD\n\nSolution\nrR",
    ]
    .map(|layout| layout.replace("BOARD", CLEAN))
    {
        let levels = read(&layout);
        let titles: Vec<_> = levels.iter().map(|level| &*level.title).collect();
        assert_eq!((titles, &*levels[0].author), (vec!["One", "Two"], "Zoë"), "{layout}");
    }
    let level = &read(&slc(
        "<Level Id=\"R&amp;R \u{fffd}\"><L>5#|#@$.#|5#</L></Level>",
    ))[0];
    assert_eq!((&*level.title, &*level.author), ("R&R \u{fffd}", "Zoë"));
}

#[test]
fn a_bad_level_keeps_its_place_and_names_its_line_and_cause() {
    for (bad, problem) in [
        ("#####\n# $.#\n#####", "line 6: the level has no worker"),
        ("#####\n#   #\n#####", "line 6: the level has no worker"),
        (
            "######\n#@$.@#\n######",
            "line 7: there is a second worker in column 5",
        ),
        ("#####\n#@ .#\n#####", "line 6: the level has no box"),
        (
            "######\n#@$$.#\n######",
            "line 6: the level has 2 boxes but 1 goal",
        ),
        (
            "######\n#@$. #\n#### #",
            "line 8: the worker can walk out at column 5",
        ),
        (
            "######\n#@$x.#\n######",
            "line 7: 'x' in column 4 is not part of a board",
        ),
        ("######\n#@$ .# oops\n######", "line 7: 'o' in column 8"),
        ("#####\n#@$.o\n#####", "line 7: 'o' in column 5"),
        ("5#|#@$x.#|5#", "line 6: 'x' in column 7"),
        ("5#|2(#@$.#|5#", "line 6: the brackets don't match"),
        ("999999999#", "line 6: the level is larger than the limit"),
        ("1001(#|)", "line 6: the level is larger than the limit"),
    ] {
        let levels = read(&format!("{CLEAN}\n\n{bad}\n\n{CLEAN}"));
        let problems: Vec<_> = levels
            .iter()
            .map(|level| level.problem.as_deref())
            .collect();
        assert!(
            matches!(problems[..], [None, Some(found), None] if found.starts_with(problem)),
            "{bad}: {problems:?}"
        );
    }
}

#[test]
fn damaged_xml_costs_only_the_level_that_it_is_in() {
    let good = "<Level>\n<L>#####</L>\n<L>#@$.#</L>\n<L>#####</L>\n</Level>\n";
    let text = slc(&[good, &good.replace('.', "?"), good, good].concat());
    let levels = read(&text[..text.rfind("<L>").unwrap()]);
    let problems: Vec<_> = levels
        .iter()
        .map(|level| level.problem.as_deref())
        .collect();
    assert!(matches!(problems[..], [None, Some(symbol), None, Some(cut)]
        if symbol.starts_with("line 11: '?'") && cut.starts_with("line 22: the XML is damaged")));
}

#[test]
fn a_file_with_no_level_or_past_a_limit_is_refused_whole() {
    for (text, error) in [
        ("Dear reader,\n#1\n########\n".into(), FileError::NoLevels),
        ("#@\n\n".repeat(200_001), FileError::TooManyLevels),
        ("1000(1000#|)\n\n".repeat(65), FileError::TooManyCells),
    ] {
        assert_eq!(read_collection(&text), Err(error));
    }
}

#[test]
fn an_endless_author_is_cut_short() {
    let long = "é".repeat(9_000);
    let xml = slc("<Level><L>5#|#@$.#|5#</L></Level>").replace("Zoë", &long);
    for text in [format!("Author: {long}\n\n{CLEAN}"), xml] {
        assert_eq!(read(&text)[0].author, "é".repeat(200));
    }
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = [
        "#",
        "#####",
        "#@$.#",
        "@",
        "$",
        ".",
        "*",
        "+",
        " ",
        "-",
        "\t",
        "\n",
        "\n\n",
        "|",
        "(",
        ")",
        "3",
        "0",
        "99999999999999999999",
        "é",
        "Title: ",
        "; ",
        "<Level>",
        "</Level>",
        "<L>",
        "</L>",
        "<Level Id=\"",
        "&#",
        "<!--",
        "\n#####\n#@$.#\n#####\n",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..24).prop_map(|all| all.concat())
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_text_gives_an_error_or_levels_that_start_and_read_back_the_same(
        text in prop_oneof![
            scraps(),
            scraps().prop_map(|scraps| slc(&scraps)),
            any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        ]
    ) {
        for level in read_collection(&text).unwrap_or_default() {
            match level.problem {
                Some(problem) => prop_assert!(problem.starts_with("line ")),
                None => {
                    start(&level.text).refresh();
                    prop_assert_eq!(&read(&level.text)[0].text, &level.text);
                }
            }
        }
    }
}
