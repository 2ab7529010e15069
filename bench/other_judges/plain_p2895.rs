//! `p2895.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 5] = [(0, 1), (1, 0), (0, !0), (!0, 0), (0, 0)];
const N: usize = 303;
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace().map(|t| t.parse::<usize>().unwrap());
    let mut hit = vec![vec![u32::MAX; N]; N];
    for _ in 0..it.next().unwrap() {
        let [r, c, t] = [0; 3].map(|_| it.next().unwrap());
        for (a, b) in D {
            let (y, x) = (r.wrapping_add(a), c.wrapping_add(b));
            if y < N && x < N {
                hit[y][x] = hit[y][x].min(t as u32);
            }
        }
    }
    let (mut seen, mut q) = (vec![vec![false; N]; N], VecDeque::from([(0_usize, 0_usize, 0)]));
    seen[0][0] = true;
    while let Some((r, c, t)) = q.pop_front() {
        if hit[r][c] == u32::MAX {
            return println!("{t}");
        }
        for (a, b) in &D[..4] {
            let (y, x) = (r.wrapping_add(*a), c.wrapping_add(*b));
            if y < N && x < N && !seen[y][x] && t + 1 < hit[y][x] {
                seen[y][x] = true;
                q.push_back((y, x, t + 1));
            }
        }
    }
    println!("-1");
}
