//! `abc405d.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
// In the order of `FOUR_WAY`, so that of several right arrows both draw the same.
const D: [(usize, usize, u8); 4] = [(!0, 0, b'v'), (0, !0, b'>'), (0, 1, b'<'), (1, 0, b'^')];
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [h, w] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let mut g: Vec<Vec<u8>> = it.map(Vec::from).collect();
    let mut q = VecDeque::new();
    for (r, row) in g.iter().enumerate() {
        q.extend((0..w).filter(|&c| row[c] == b'E').map(|c| (r, c)));
    }
    while let Some((r, c)) = q.pop_front() {
        for (a, b, arrow) in D {
            let (y, x) = (r.wrapping_add(a), c.wrapping_add(b));
            if y < h && x < w && g[y][x] == b'.' {
                g[y][x] = arrow;
                q.push_back((y, x));
            }
        }
    }
    println!("{}", String::from_utf8(g.join(&b'\n')).unwrap());
}
