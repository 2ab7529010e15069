//! `boj7576.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 4] = [(0, 1), (1, 0), (0, !0), (!0, 0)];
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [w, h] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let mut g: Vec<i32> = it.map(|t| t.parse().unwrap()).collect();
    let mut q: VecDeque<_> = (0..h * w).filter(|&i| g[i] == 1).map(|i| (i / w, i % w)).collect();
    while let Some((r, c)) = q.pop_front() {
        for (a, b) in D {
            let (y, x) = (r.wrapping_add(a), c.wrapping_add(b));
            if y < h && x < w && g[y * w + x] == 0 {
                g[y * w + x] = g[r * w + c] + 1;
                q.push_back((y, x));
            }
        }
    }
    println!("{}", if g.contains(&0) { -1 } else { g.iter().max().unwrap().max(&1) - 1 });
}
