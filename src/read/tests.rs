use super::find::Evidence;
use super::{Document, Markup};
use crate::workers::Alone;

const A: &str = "#####/#BOR#/#####";
const TALL: &str = "#####/#B..#/#.OR#/#####";

/// Each find as its rows, or as the evidence that it is a broken board.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let found = Document::new(text, Markup::Unknown, &Alone).into_finds();
    let found =
        found.filter(|find| find.evidence() > Evidence::None).map(|find| match find.board {
            Ok(board) => board.rows().join("/"),
            Err(malformed) => format!("{:?}", malformed.evidence),
        });
    assert_eq!(found.collect::<Vec<_>>(), expected, "{text}");
}

#[test]
fn a_commented_out_row_is_no_part_of_the_board() {
    for comment in [
        "# '#.#.#',",
        "#'#.#.#',",
        "// '#.#.#',",
        "/* '#.#.#', */",
        "-- '#.#.#'",
        "# the hole's row",
    ] {
        check(&format!("rows = [\n'#####',\n{comment}\n'#BOR#',\n'#####']"), &[A]);
        check(&format!("rows = [\n'#####',\n'#BOR#',\n{comment}\n'#####']"), &[A]);
    }
    check("[\n// '#####',\n'#####',\n'#BOR#', // '#...#'\n'#####',\n// '#####'\n]", &[A]);
    check("['#####', /* '#...#', */ '#BOR#', '#####']", &[A]);
    check("// #####\n// // #...#\n// #BOR#\n// #####", &[A]);
    check("# #####\n# # #...#\n# #BOR#\n# #####", &[A]);
    check("/* #####\n#BOR#\n##### */", &[A]);
    check("######\n# #.R#\n#BO..#\n######", &["Board"]);
}

#[test]
fn of_a_diff_only_the_new_side_is_read() {
    check(" #####\n-#B.R#\n+#BOR#\n #####", &[A]);
    check("-#####\n-#ROB#\n-#####\n+#####\n+#BOR#\n+#####", &[A]);
    check("@@ -1,4 +1,5 @@\n-3 5\n+4 5\n #####\n-#BOR#\n+#B..#\n+#.OR#\n #####\n", &[TALL]);
    check("```diff\n #B..#\n-#.RO#\n+#.OR#\n #####\n```", &["Sketch"]);
    check("- #####\n- #BOR#\n- #####", &[A]);
    check("'#####\\n'\n+ '#BOR#\\n'\n+ '#####'", &[A]);
}

#[test]
fn boards_may_stand_side_by_side() {
    check("#####\t#####\n#BOR#\t#B..#\n#####\t#.OR#\n\t#####", &[A, TALL]);
    check("// #####    #####\n// #B..# -> #BOR#\n// #.OR#    #####\n// #####", &[TALL, A]);
    check("# # # # #   # # # # #\n# B O R #   # B O R #\n# # # # #   # # # # #", &[A, A]);
    check("##### #BOR# #####\n##### #BOR# #####", &[A, A]);
}

#[test]
fn markup_is_taken_off() {
    let latex = |body: &str| format!("\\documentclass{{article}}\n{body}");
    check(
        &latex(
            "\\texttt{\\#\\#\\#\\#\\#}\\\\\n\\#\\textcolor{blue}{B}OR\\#\\\\\n% \
             \\#...\\#\n\\verb|#####|",
        ),
        &[A],
    );
    let wall = "\\# & \\# & \\# & \\# & \\# \\\\ \\hline\n";
    check(
        &latex(&format!(
            "\\begin{{tabular}}{{ccccc}}\n{wall}\\# & B & O & R & \\# \\\\\n{wall}\\end{{tabular}}"
        )),
        &[A],
    );
    let row = |row: &str| {
        row.chars()
            .map(|cell| format!("\n<td><p>{cell}</p></td>").replace('.', ""))
            .collect::<String>()
    };
    check(
        &format!(
            "<table><tr>{}</table>",
            TALL.split('/').map(row).collect::<Vec<_>>().join("<tr>")
        ),
        &[TALL],
    );
    check("#####\n#…#\n#BOR#\n#####", &["#####/#...#/#BOR#/#####"]);
}

#[test]
fn only_this_puzzles_grids_are_broken_boards() {
    for other in [
        "4 5\n#####\n#S.E#\n#.~.#\n#####",
        "3 5\n01100\n00101\n10001",
        "3 5\n#####\n#...#\n#####",
        "3 5\n#####\n#o.o#\n#####",
        "12 30",
    ] {
        check(&format!("Task A\n{other}\n\nTask B\n3 5\n#####\n#BOR#\n#####"), &[A]);
    }
    check("int steps[][2] = {\n{4, 4},\n};\n#####\n#BOR#\n#####", &[A]);
    check("```\n8 3\n```\n### Next\n```\n#####\n#BOR#\n#####\n```", &[A]);
    check("Before:\n#####\n#B.R#\n#####", &["Sketch"]);
    check("Input\n3 5\n#####\n#B.R#\n#####", &["Board"]);
    check("3 5\n#####\n#BOR#\n#####\n3 5\n#####\n#...#\n#####", &[A, "Board"]);
}

#[test]
fn a_file_cut_anywhere_after_a_size_line_has_a_broken_board() {
    let whole = "3 5\n#####\n#BOR#\n#####\n4 8\n########\n#B...OR#\n#......#\n########";
    for end in whole.find("4 8").unwrap() + 3..whole.len() {
        check(&whole[..end], &[A, "Board"]);
    }
}
