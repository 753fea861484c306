use crate::*;

fn census(options: &str) -> String {
    run(&format!("census {options} --json"), "").ok()
}

fn desk_with_shards() -> Desk {
    Desk::new().with_copy("s", "tests/data/format-1/shards")
}

#[test]
fn counts_match_brute_force_either_way_round() {
    for known in json_lines(include_str!("../data/census.jsonl")) {
        let (rows, columns) = known["size"].as_str().unwrap().split_once('x').unwrap();
        for size in [format!("{rows}x{columns}"), format!("{columns}x{rows}")] {
            let ours = &json_lines(&census(&size))[0];
            for field in ["boards", "unsolvable", "boards_by_moves", "max_moves"] {
                assert_eq!(ours[field], known[field], "{field} of {size}");
            }
            assert_eq!(plain_shortest(&board_text(&ours["hardest"])), known["max_moves"].as_u64());
        }
    }
}

#[test]
fn threads_shards_and_vector_instructions_change_no_byte() {
    let size = sized("5x7", "5x8");
    let (desk, whole) = (Desk::new(), census(size));
    assert_eq!(census(&format!("{size} --threads 1")), whole);
    let mut portable = desk.command(&format!("census {size} --json"));
    assert_eq!(Ran::new(portable.env("TILTGRAPH_PORTABLE", "1")).ok(), whole);
    for shards in [1, 2, 7] {
        fs::create_dir(desk.path(&shards.to_string())).unwrap();
        for shard in 0..shards {
            desk.run(&format!("census {size} --shard {shard}/{shards} -o {shards}/{shard}.json"))
                .ok();
        }
        assert_eq!(desk.run(&format!("census merge --json {shards}")).ok(), whole);
    }
}

#[test]
fn stored_shards_of_format_1_merge_with_fresh_ones() {
    let desk = desk_with_shards();
    assert_eq!(desk.run("census merge --json s").ok(), census("6x6"));
    assert_eq!(census("6x6 --shard 1/3"), desk.read("s/1.json"));
}

#[test]
fn the_checkpoint_of_a_killed_run_resumes_to_the_same_result() {
    let desk = Desk::new().with_copy("state", "tests/data/format-1/checkpoint");
    desk.run("census merge state").refuses("unfinished");
    let whole = fs::read_to_string(in_repository("output/census/6x7.json")).unwrap();
    assert_eq!(desk.run("census 6x7 --json --checkpoint state").ok(), whole);
    assert_eq!(desk.run("census merge --json state").ok(), whole);
}

#[test]
fn merge_refuses_bad_shards_by_name() {
    let desk = desk_with_shards();
    let shard = desk.read("s/2.json");
    let desk = desk
        .with("copy.json", &shard)
        .with("cut.json", &shard[..shard.len() / 2])
        .with("edited.json", shard.replace(r#""boards_by_moves":[0,"#, r#""boards_by_moves":[0,1"#))
        .with("other.json", census("5x6 --shard 2/3"));
    for (files, words) in [
        ("", "missing shards: 2/3"),
        ("s/2.json copy.json", "s/2.json and copy.json are duplicates"),
        ("cut.json", "cut.json: it is cut short"),
        ("edited.json", "edited.json: it is damaged"),
        ("other.json", "other.json is shard 2/3 of 5x6"),
    ] {
        desk.run(&format!("census merge s/0.json s/1.json {files}")).refuses(words);
    }
}

#[test]
fn a_run_that_is_too_long_or_too_large_is_refused_with_a_way_out() {
    run("census 9x9", "").refuses("--checkpoint");
    run("census 10x10", "").refuses("--sample");
}

#[test]
fn a_sample_is_labelled_and_its_intervals_hold_the_truth() {
    let (exact, estimate) = (&json_lines(&census("6x6"))[0], census("6x6 --sample 40000"));
    assert_eq!(census("6x6 --sample 40000 --threads 1"), estimate);
    let estimate = &json_lines(&estimate)[0];
    assert_eq!((&exact["estimate"], &estimate["estimate"]), (&false.into(), &true.into()));
    let share = exact["unsolvable"].as_f64().unwrap() / exact["boards"].as_f64().unwrap();
    let [low, high] = ["low", "high"]
        .map(|end| estimate["sample"]["verdicts"]["unsolvable"][end].as_f64().unwrap());
    assert!(low < share && share < high && high - low < 0.011, "{low} {share} {high}");
}

/// By formula, for an interior of this size: red sees the hole, and blue does not follow it in.
fn won_in_one_move(rows: u64, columns: u64) -> u64 {
    let mut boards = 0;
    for (lines, length) in [(rows, columns), (columns, rows)] {
        for (red, hole) in
            (0..length).flat_map(|red| (red + 1..length).map(move |hole| (red, hole)))
        {
            let others = rows * columns - (hole - red + 1);
            let blue_follows: u64 = (1..=red).map(|behind| 1 << (others - behind)).sum();
            boards += 2 * lines * ((others << (others - 1)) - blue_follows);
        }
    }
    boards
}

#[test]
fn the_committed_results_hold() {
    let results = files(&in_repository("output/census"));
    assert!(results.contains_key("8x8.json"));
    for (name, bytes) in results.iter().filter(|(name, _)| name.ends_with(".json")) {
        let result: Value = serde_json::from_slice(bytes).unwrap();
        let size = result["size"].as_str().unwrap();
        let (rows, columns) = size.split_once('x').unwrap();
        let [rows, columns] = [rows, columns].map(|side| side.parse::<u64>().unwrap() - 2);
        let by_moves: Vec<u64> = serde_json::from_value(result["boards_by_moves"].clone()).unwrap();
        assert_eq!(
            plain_shortest(&board_text(&result["hardest"])),
            Some(by_moves.len() as u64 - 1),
            "{name}"
        );
        if result["estimate"] == false {
            assert_eq!(by_moves[1], won_in_one_move(rows, columns), "{name}");
        }
        if result["estimate"] == false && sized(size == "8x8", true) {
            let sample = &json_lines(&census(&format!("{size} --sample 20000")))[0];
            let share =
                |of: &Value| of["unsolvable"].as_f64().unwrap() / of["boards"].as_f64().unwrap();
            assert!((share(sample) - share(&result)).abs() < 0.015, "{name}");
        }
        if rows * columns <= sized(16, 20) {
            assert_eq!(census(size).as_bytes(), bytes, "{name}");
        }
    }
}
