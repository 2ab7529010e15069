//! `abc176d.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [h, w, sr, sc, tr, tc] = [0; 6].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let g: Vec<&[u8]> = (0..h).map(|_| it.next().unwrap().as_bytes()).collect();
    let mut d = vec![vec![u32::MAX; w]; h];
    d[sr - 1][sc - 1] = 0;
    let mut q = VecDeque::from([(sr - 1, sc - 1, 0)]);
    while let Some((r, c, k)) = q.pop_front() {
        if k > d[r][c] {
            continue;
        }
        for y in r.saturating_sub(2)..h.min(r + 3) {
            for x in c.saturating_sub(2)..w.min(c + 3) {
                let n = k + (r.abs_diff(y) + c.abs_diff(x) > 1) as u32;
                if g[y][x] == b'.' && n < d[y][x] {
                    d[y][x] = n;
                    if n == k { q.push_front((y, x, n)) } else { q.push_back((y, x, n)) }
                }
            }
        }
    }
    println!("{}", d[tr - 1][tc - 1] as i32);
}
