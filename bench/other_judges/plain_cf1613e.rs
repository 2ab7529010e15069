//! `cf1613e.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 4] = [(0, 1), (1, 0), (0, !0), (!0, 0)];
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let mut out = Vec::new();
    for _ in 0..it.next().unwrap().parse::<usize>().unwrap() {
        let [h, w] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
        let mut g: Vec<u8> = it.by_ref().take(h).flat_map(str::bytes).collect();
        let near = |i: usize| {
            D.into_iter()
                .map(move |(a, b)| ((i / w).wrapping_add(a), (i % w).wrapping_add(b)))
                .filter(|&(y, x)| y < h && x < w)
                .map(|(y, x)| y * w + x)
        };
        let mut q = VecDeque::from([g.iter().position(|&t| t == b'L').unwrap()]);
        while let Some(i) = q.pop_front() {
            for j in near(i) {
                if g[j] == b'.' && near(j).filter(|&k| g[k] == b'.').count() <= 1 {
                    g[j] = b'+';
                    q.push_back(j);
                }
            }
        }
        g.chunks(w).for_each(|row| out.extend(row.iter().chain(b"\n")));
    }
    print!("{}", String::from_utf8(out).unwrap());
}
