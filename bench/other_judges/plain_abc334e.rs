//! `abc334e.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 4] = [(0, 1), (1, 0), (0, !0), (!0, 0)];
const P: u64 = 998_244_353;
fn inv(n: u64) -> u64 {
    if n == 1 { 1 } else { (P - P / n) * inv(P % n) % P }
}
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [h, w] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let g: Vec<&[u8]> = it.map(str::as_bytes).collect();
    let near = |r: usize, c: usize| {
        let all = D.into_iter().map(move |(a, b)| (r.wrapping_add(a), c.wrapping_add(b)));
        all.filter(|&(y, x)| y < h && x < w && g[y][x] == b'#')
    };
    let (mut id, mut k, mut q) = (vec![vec![0u32; w]; h], 0, VecDeque::new());
    for i in 0..h {
        for j in 0..w {
            if g[i][j] == b'#' && id[i][j] == 0 {
                k += 1;
                id[i][j] = k;
                q.push_back((i, j));
                while let Some((r, c)) = q.pop_front() {
                    for (y, x) in near(r, c) {
                        if id[y][x] == 0 {
                            id[y][x] = k;
                            q.push_back((y, x));
                        }
                    }
                }
            }
        }
    }
    let (mut sum, mut n, mut seen) = (0, 0, Vec::new());
    for (i, row) in g.iter().enumerate() {
        for j in (0..w).filter(|&j| row[j] == b'.') {
            seen.clear();
            for (y, x) in near(i, j) {
                if !seen.contains(&id[y][x]) {
                    seen.push(id[y][x]);
                }
            }
            sum += k as u64 + 1 - seen.len() as u64;
            n += 1;
        }
    }
    println!("{}", sum % P * inv(n) % P);
}
