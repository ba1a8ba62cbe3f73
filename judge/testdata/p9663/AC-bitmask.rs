// Right: the textbook bitmask.
fn place(all: u32, columns: u32, left: u32, right: u32) -> u32 {
    if columns == all {
        return 1;
    }
    let (mut open, mut count) = (all & !(columns | left | right), 0);
    while open != 0 {
        let queen = open & open.wrapping_neg();
        open ^= queen;
        count += place(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: u32 = line.trim().parse().unwrap();
    println!("{}", place((1 << n) - 1, 0, 0, 0));
}
