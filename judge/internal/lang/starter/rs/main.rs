// Reads numbers and prints their sum. Replace that with your solution.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words = input.split_ascii_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());

    let sum: i64 = words.map(|word| word.parse::<i64>().unwrap()).sum();
    writeln!(out, "{}", sum).unwrap();
}
